/* A line of play that shows a result. */
#include "lessons.h"
#include "scores.h"

enum { SCREEN_COLUMNS = 79 };

ttt4_status find_line(const ttt4_game *game, const ttt4_limits *limits, shown_line *line) {
    ttt4_game *replay = NULL;
    line->result = (ttt4_result)TTT4_RESULT_INIT;
    ttt4_status status =
        ttt4_why(game, limits, &line->result, line->moves, TTT4_MAX_CELLS, &line->length);
    if (!status) status = ttt4_game_clone(game, &replay);
    for (size_t i = 0; !status && i < line->length; i++) {
        line->is_forced[i] = ttt4_game_is_forced(replay, line->moves[i]);
        status = ttt4_game_do_move(replay, line->moves[i]);
    }
    ttt4_game_free(replay);
    return status;
}

static ttt4_player mover_at(const ttt4_game *game, size_t index) {
    return index % 2 ? -ttt4_game_to_move(game) : ttt4_game_to_move(game);
}

/* Labels such as "9:o2!", in small letters to tell them from the marks that are there. */
static void add_numbered_board(text_buffer *out, const ttt4_game *game, const shown_line *line,
                               bool colour) {
    char texts[TTT4_MAX_CELLS][sizeof "g:x2147483647!"];
    const char *labels[TTT4_MAX_CELLS] = {NULL};
    for (size_t i = 0; i < line->length; i++) {
        char name[2] = "";
        if (shows_names(game)) ttt4_game_format_cell(game, line->moves[i], name, sizeof name);
        snprintf(texts[i], sizeof texts[i], "%s%s%c%u%s", name, *name ? ":" : "",
                 mover_at(game, i) == TTT4_X ? 'x' : 'o', (unsigned)i + 1,
                 line->is_forced[i] ? "!" : "");
        labels[line->moves[i]] = texts[i];
    }
    add_board(out, game, &(ttt4_board_style){sizeof(ttt4_board_style), colour, NULL, labels});
}

static void add_moves(text_buffer *out, const ttt4_game *game, const shown_line *line) {
    size_t row_start = out->length;
    for (size_t i = 0; i < line->length; i++) {
        if (out->length - row_start + strlen("  676. X z26!") > SCREEN_COLUMNS) {
            buffer_add(out, "\n");
            row_start = out->length;
        }
        buffer_format(out, "  %zu. %c ", i + 1, mark_of(mover_at(game, i)));
        add_cell_name(out, game, line->moves[i]);
        if (line->is_forced[i]) buffer_add(out, "!");
    }
    buffer_add(out, "\n");
}

static const char *nature_of(const shown_line *line) {
    if (line->result.winner == TTT4_UNKNOWN) return ", so there is no line to show";
    if (line->result.stopped) return "; a limit cut the line short";
    if (!line->length) return "";
    return line->result.plies == TTT4_UNKNOWN ? "; one way, not proven to be best play"
                                              : ", with best play";
}

void add_line_text(text_buffer *out, const ttt4_game *game, const shown_line *line, bool colour) {
    add_numbered_board(out, game, line, colour);
    add_turn_and_result(out, game, &line->result);
    buffer_format(out, "%s%c\n", nature_of(line), line->length ? ':' : '.');
    if (!line->length) return;
    add_moves(out, game, line);
    if (memchr(line->is_forced, true, line->length))
        buffer_add(out, "(! forced: any other move loses at once)\n");
}
