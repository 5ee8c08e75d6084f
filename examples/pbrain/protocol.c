/* The engine is always X, whoever began. A command that gets ERROR changes nothing. */
#include "protocol.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "settings.h"

enum { K = 5, MAX_LINE = 256 };

typedef struct {
    ttt4_player at[TTT4_MAX_CELLS];
} marks;

typedef struct {
    FILE *in, *out;
    ttt4_bot *bot;
    brain_settings settings;
    int width, height; /* zero before START */
    marks board;
    bool has_ended;
    char line[MAX_LINE];
} brain;

/* Reads a line that is not blank, in lower case and trimmed. A byte that no command has, or the
 * rest of a line that is too long, becomes a '?'. At END or the end of the input, returns false. */
static bool read_line(brain *self) {
    size_t length = 0;
    for (int byte; (byte = getc(self->in)) != EOF;) {
        bool ends_line = byte == '\n' || byte == '\r';
        if (ends_line && length) break;
        if (isspace(byte) && (!length || self->line[length - 1] == ' ')) continue;
        if (length == MAX_LINE - 1) {
            self->line[length - 1] = '?';
            continue;
        }
        if (isspace(byte)) byte = ' ';
        self->line[length++] = (char)(isprint(byte) ? tolower(byte) : '?');
    }
    if (length && self->line[length - 1] == ' ') length--;
    self->line[length] = '\0';
    self->has_ended = !length || !strcmp(self->line, "end");
    return !self->has_ended;
}

/* Ends the first word of a text, and returns what follows it. */
static char *split(char *text) {
    char *rest = text + strcspn(text, " ");
    if (*rest) *rest++ = '\0';
    return rest;
}

/* Reads a text that is just `count` numbers, with commas between. */
static bool read_numbers(const char *text, int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end;
        errno = 0;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text || errno) return false;
        if (*end == ' ') end++;
        if (*end != (i + 1 < count ? ',' : '\0')) return false;
        text = end + 1;
    }
    return true;
}

/* Each of the functions below returns what is wrong, or NULL. */

static const char *find_cell(const brain *self, const int64_t place[2], int *cell) {
    if (!self->width) return "no game has been started";
    if (place[0] < 0 || place[0] >= self->width || place[1] < 0 || place[1] >= self->height)
        return "the cell is off the board";
    *cell = (int)(place[1] * self->width + place[0]);
    return NULL;
}

static const char *put_mark(const brain *self, marks *board, const int64_t place[2],
                            ttt4_player mark) {
    int cell = 0;
    const char *error = find_cell(self, place, &cell);
    if (error) return error;
    if (board->at[cell]) return "the cell is taken";
    board->at[cell] = mark;
    return NULL;
}

/* Answers with a move on `board`, which then becomes the game's. */
static const char *play(brain *self, const marks *board) {
    if (!self->width) return "no game has been started";
    const char *complaint = settings_complaint(&self->settings);
    if (complaint) return complaint;
    ttt4_rules rules = TTT4_RULES_INIT;
    rules.rows = self->height;
    rules.cols = self->width;
    rules.k = K;
    if (self->settings.values[RULE] == RULE_EXACT) rules.variant = TTT4_EXACT;

    ttt4_game *game = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    size_t cells = (size_t)self->width * (size_t)self->height;
    ttt4_status status = ttt4_game_from_cells(&rules, board->at, cells, TTT4_X, &game);
    if (!status) {
        int free_cells = (int)ttt4_game_find_all_moves(game, NULL, 0);
        ttt4_limits limits = settings_limits(&self->settings, free_cells);
        status = ttt4_bot_choose(self->bot, game, &limits, &result);
    }
    ttt4_game_free(game);
    if (status) return ttt4_status_message(status);

    settings_spend(&self->settings, result.seconds);
    self->board = *board;
    self->board.at[result.move] = TTT4_X;
    fprintf(self->out, "%d,%d\n", result.move % self->width, result.move / self->width);
    return NULL;
}

static const char *start_game(brain *self, int64_t width, int64_t height) {
    if (width < K || width > TTT4_MAX_SIDE || height < K || height > TTT4_MAX_SIDE)
        return "a side of the board must be from 5 to 26";
    self->width = (int)width;
    self->height = (int)height;
    self->board = (marks){{0}};
    settings_start_game(&self->settings);
    fputs("OK\n", self->out);
    return NULL;
}

static const char *on_start(brain *self, const int64_t *side) {
    return start_game(self, *side, *side);
}

static const char *on_rectstart(brain *self, const int64_t *sides) {
    return start_game(self, sides[0], sides[1]);
}

static const char *on_restart(brain *self, const int64_t *none) {
    (void)none;
    return self->width ? start_game(self, self->width, self->height) : "no game has been started";
}

static const char *on_takeback(brain *self, const int64_t *place) {
    int cell = 0;
    const char *error = find_cell(self, place, &cell);
    if (error) return error;
    if (!self->board.at[cell]) return "the cell is free";
    self->board.at[cell] = TTT4_NOBODY;
    fputs("OK\n", self->out);
    return NULL;
}

static const char *on_begin(brain *self, const int64_t *none) {
    (void)none;
    return play(self, &self->board);
}

static const char *on_turn(brain *self, const int64_t *place) {
    marks board = self->board;
    const char *error = put_mark(self, &board, place, TTT4_O);
    return error ? error : play(self, &board);
}

/* It reads on to DONE after a fault, so that one command still gets one answer. */
static const char *on_board(brain *self, const int64_t *none) {
    (void)none;
    marks board = {{0}};
    const char *error = NULL;
    while (read_line(self) && strcmp(self->line, "done") != 0) {
        int64_t mark[3];
        if (error) continue;
        if (!read_numbers(self->line, mark, 3) || (mark[2] != 1 && mark[2] != 2))
            error = "expected x,y,1 or x,y,2";
        else
            error = put_mark(self, &board, mark, mark[2] == 1 ? TTT4_X : TTT4_O);
    }
    if (self->has_ended) return NULL;
    return error ? error : play(self, &board);
}

static const char *on_about(brain *self, const int64_t *none) {
    (void)none;
    fprintf(self->out, "name=\"ttt4\", version=\"%s\"\n", ttt4_version());
    return NULL;
}

static const struct {
    const char *name;
    int numbers;
    const char *(*run)(brain *self, const int64_t *numbers);
} commands[] = {
    {"start", 1, on_start},       {"rectstart", 2, on_rectstart}, {"restart", 0, on_restart},
    {"takeback", 2, on_takeback}, {"begin", 0, on_begin},         {"turn", 2, on_turn},
    {"board", 0, on_board},       {"about", 0, on_about},
};

static void answer(brain *self) {
    char *rest = split(self->line);
    int64_t numbers[2];
    if (!strcmp(self->line, "info")) {
        const char *value = split(rest);
        settings_set(&self->settings, rest, read_numbers(value, numbers, 1) ? numbers : NULL);
        return;
    }
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(self->line, commands[i].name) != 0) continue;
        const char *error = commands[i].numbers == 1 ? "expected a number" : "expected x,y";
        if (read_numbers(rest, numbers, commands[i].numbers))
            error = commands[i].run(self, numbers);
        if (error) fprintf(self->out, "ERROR %s\n", error);
        return;
    }
    fprintf(self->out, "UNKNOWN no such command: %s\n", self->line);
}

int protocol_serve(FILE *in, FILE *out) {
    brain self = {.in = in, .out = out, .settings = settings_defaults()};
    if (ttt4_bot_new(NULL, &self.bot)) return 1;
    while (!self.has_ended && !ferror(out) && read_line(&self)) {
        answer(&self);
        fflush(out);
    }
    ttt4_bot_free(self.bot);
    return ferror(in) || ferror(out);
}
