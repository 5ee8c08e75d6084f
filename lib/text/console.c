/* Asking for moves, and playing scripted ones. */
#include <ttt4/console.h>

#include <errno.h>
#include <unistd.h>
#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#endif

#include "text/text.h"

enum { MAX_ECHO = 60, MAX_ANSWER = 64 };

static ttt4_status flush(FILE *out) {
    return fflush(out) || ferror(out) ? TTT4_ERR_WRITE : TTT4_OK;
}

static int number_of(ttt4_player player) {
    return player == TTT4_X ? 1 : 2;
}

/* After a failed read: says whether it only met a signal or an empty non-blocking stream, and waits
 * for the latter. */
static bool can_read_on(FILE *in) {
#ifndef _WIN32
    if (errno == EAGAIN) {
        struct pollfd input = {fileno(in), POLLIN, 0};
        int flags = fcntl(input.fd, F_GETFL);
        if (flags >= 0 && flags & O_NONBLOCK && poll(&input, 1, -1) > 0) return true;
    }
#endif
    (void)in;
    return errno == EINTR;
}

static int read_byte(FILE *in) {
    for (;; clearerr(in)) {
        errno = 0;
        int byte = getc(in);
        if (byte != EOF || feof(in) || !can_read_on(in)) return byte;
    }
}

/* Reads to the end of the line whatever it holds, so that a bad line is never met twice. */
static ttt4_status read_line(FILE *in, char *line, size_t capacity) {
    static const unsigned char byte_order_mark[] = {0xEF, 0xBB, 0xBF};
    size_t length = 0, trimmed = 0, mark_bytes = 0;
    ttt4_status status = TTT4_OK;
    int character = read_byte(in);
    bool is_at_end = character == EOF;
    for (; character != EOF && character != '\n'; character = read_byte(in)) {
        bool is_blank = text_is_space((char)character);
        if (is_blank && !length) continue;
        if (!character) status = TTT4_ERR_SYNTAX;
        if (mark_bytes == length && length < 3 && character == byte_order_mark[length])
            mark_bytes++;
        if (length + 1 < capacity) line[length] = (char)character;
        if (length < SIZE_MAX - 1) length++;
        if (!is_blank) trimmed = length;
        if (mark_bytes == 3) length = trimmed = mark_bytes = 0;
    }
    if (!status && trimmed >= capacity) status = TTT4_ERR_CAPACITY;
    if (is_at_end) status = TTT4_ERR_END_OF_INPUT;
    if (character == EOF && !feof(in)) status = TTT4_ERR_READ;
    line[status ? 0 : trimmed] = '\0';
    return status;
}

/* In lower case, so that a transcript does not depend on how its input was typed. */
static void echo(const char *line, FILE *out) {
    for (size_t i = 0; line[i] && i < MAX_ECHO; i++)
        fputc(line[i] >= ' ' && line[i] <= '~' ? text_lower(line[i]) : '?', out);
    fputc('\n', out);
}

ttt4_status ttt4_console_prompt(const char *prompt, FILE *in, FILE *out, char *line,
                                size_t capacity) {
    if (!prompt || !in || !out || !line || !capacity) return TTT4_ERR_ARGUMENT;
    fputs(prompt, out);
    if (flush(out)) return TTT4_ERR_WRITE;
    ttt4_status status = read_line(in, line, capacity);
    if (status == TTT4_ERR_READ) return status;
    if (status == TTT4_ERR_END_OF_INPUT || !isatty(fileno(in))) echo(line, out);
    return flush(out) ? TTT4_ERR_WRITE : status;
}

/* Asks once. An answer that is refused gets its reason, and leaves `cell` as it was. */
static ttt4_status ask_for_cell(const ttt4_game *game, FILE *in, FILE *out, ttt4_move *cell) {
    char prompt[48], answer[MAX_ANSWER];
    snprintf(prompt, sizeof prompt, "Player %d, make your move => ", number_of(game->to_move));
    ttt4_status status = ttt4_console_prompt(prompt, in, out, answer, sizeof answer);
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_move named = TTT4_NO_MOVE;
    if (status == TTT4_ERR_CAPACITY || status == TTT4_ERR_SYNTAX)
        fprintf(out, "Sorry, that line is %s.\n",
                status == TTT4_ERR_CAPACITY ? "too long" : "not plain text");
    else if (status)
        return status;
    else if (ttt4_game_parse_cell(game, answer, &named, &error))
        fprintf(out, "Sorry, %s.\n", error.message);
    else if (!board_is_legal(game, named))
        fprintf(out, "Sorry, %s.\n", ttt4_status_message(board_refusal(game, named)));
    else
        *cell = named;
    return TTT4_OK;
}

ttt4_status ttt4_console_input(ttt4_game *game, FILE *in, FILE *out, ttt4_move *move) {
    if (!game || !in || !out) return TTT4_ERR_ARGUMENT;
    if (game->outcome != TTT4_IN_PLAY) return TTT4_ERR_GAME_OVER;
    ttt4_move cell = TTT4_NO_MOVE;
    ttt4_status status = ttt4_console_print_board(game, NULL, out);
    while (!status && cell == TTT4_NO_MOVE)
        status = ask_for_cell(game, in, out, &cell);
    if (status) return status;
    fputc('\n', out);
    if (flush(out)) return TTT4_ERR_WRITE;
    board_play(game, cell);
    if (move) *move = cell;
    return TTT4_OK;
}

static ttt4_status play_in_turn(ttt4_game *game, ttt4_player player, ttt4_move cell) {
    if (!is_player(player)) return TTT4_ERR_NO_SUCH_PLAYER;
    bool is_early = player != game->to_move && game->outcome == TTT4_IN_PLAY;
    if (is_early && board_has_cell(game, cell)) return TTT4_ERR_OUT_OF_TURN;
    return ttt4_game_do_move(game, cell);
}

ttt4_status ttt4_console_simulate_input(ttt4_game *game, ttt4_player player, ttt4_move cell,
                                        FILE *out) {
    if (!game || !out) return TTT4_ERR_ARGUMENT;
    ttt4_game after = *game;
    ttt4_status refusal = play_in_turn(&after, player, cell);
    if (refusal) {
        fprintf(out, "Move refused: %s.\n", ttt4_status_message(refusal));
    } else {
        char name[TTT4_MAX_CELL_TEXT];
        ttt4_game_format_cell(game, cell, name, sizeof name);
        ttt4_console_print_board(&after, NULL, out);
        fprintf(out, "Player %d (%c) moved to %s.\n", number_of(player), mark_of(player), name);
    }
    if (flush(out)) return TTT4_ERR_WRITE;
    *game = after;
    return refusal;
}
