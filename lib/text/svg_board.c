/* The board in a picture, with its pieces, a line of play and scores. */
#include <stdio.h>
#include <ttt4/why.h>

#include "core/outcome.h"
#include "text/canvas.h"

/* The hues are told apart under the common kinds of colour blindness, and no fact rests on colour
 * alone. */
#define FAINT "#777"
#define WOOD "#e6c27e"
#define RACK "#2457c5"
#define LINE_FILL "#ffe680"
#define LAST_FILL "#e8e8e8"
#define WIN_FILL "#9fdcc4"
#define TIE_FILL "#f4efd0"
#define LOSS_FILL "#f2b8c6"
#define FORBIDDEN "#b01818"

/* [look][side]: the colour of a piece, and of what is written on it. */
static const struct {
    char body[8], ink[8];
} paints[][2] = {[MARKS] = {{"#b8400a", "#fff"}, {"#0a62a8", "#fff"}},
                 [DISCS] = {{"#c92a21", "#fff"}, {"#fbd02c", "#4a3500"}},
                 [STONES] = {{"#16181d", "#fff"}, {"#fff", INK}}};

enum { PIECE_RADIUS = 17 };

typedef struct {
    int x, y;
} point;

static point centre_of(const canvas *out, ttt4_move cell) {
    return (point){out->left + cell % out->game->cols * CELL + CELL / 2,
                   out->top + cell / out->game->cols * CELL + CELL / 2};
}

/* Centres text by its baseline, which every converter understands. */
static void put_label(canvas *out, point at, int size, const char *colour, const char *text) {
    ttt4_canvas_put(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">%s</text>\n", at.x,
                    at.y + size * 7 / 20, size, colour, text);
}

static void put_square(canvas *out, point at, int side, const char *paint) {
    ttt4_canvas_put(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" %s/>\n",
                    at.x - side / 2, at.y - side / 2, side, side, paint);
}

static void put_circle(canvas *out, point at, int radius, const char *fill, const char *edge,
                       int width) {
    ttt4_canvas_put(
        out,
        "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
        at.x, at.y, radius, fill, edge, width);
}

static void put_sign(canvas *out, point at, ttt4_player mark, int reach, const char *colour) {
    int width = 1 + reach / 3;
    if (mark == TTT4_O)
        put_circle(out, at, reach + 1, "none", colour, width);
    else
        ttt4_canvas_put(out,
                        "<path d=\"M%d %dl%d %dm0-%dl-%d %d\" stroke=\"%s\" stroke-width=\"%d\" "
                        "stroke-linecap=\"round\"/>\n",
                        at.x - reach, at.y - reach, 2 * reach, 2 * reach, 2 * reach, 2 * reach,
                        2 * reach, colour, width);
}

/* Round the cells, or for stones through their centres. */
static void put_grid(canvas *out, bool is_for_stones) {
    int rows = out->game->rows - is_for_stones, cols = out->game->cols - is_for_stones;
    int left = out->left + is_for_stones * CELL / 2, top = out->top + is_for_stones * CELL / 2;
    ttt4_canvas_put(out, "<path fill=\"none\" stroke=\"%s\" stroke-linecap=\"square\" d=\"",
                    is_for_stones ? INK : FAINT);
    for (int row = 0; row <= rows; row++)
        ttt4_canvas_put(out, "M%d %dh%d", left, top + row * CELL, cols * CELL);
    for (int col = 0; col <= cols; col++)
        ttt4_canvas_put(out, "M%d %dv%d", left + col * CELL, top, rows * CELL);
    ttt4_canvas_put(out, "\"/>\n");
}

/* In the cells' corners where they have names of their own, and otherwise in the margins. */
static void put_names(canvas *out) {
    const ttt4_game *game = out->game;
    char name[TTT4_MAX_CELL_TEXT];
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        point at = centre_of(out, cell), above = {at.x, out->top - MARGIN / 2};
        ttt4_game_format_cell(game, cell, name, sizeof name);
        if (text_has_short_names(game)) {
            put_label(out, (point){at.x - CELL / 2 + 5, at.y - CELL / 2 + 6}, 7, FAINT, name);
        } else if (board_has_gravity(game)) {
            if (cell < game->cols) put_label(out, above, 12, FAINT, name);
        } else {
            if (cell % game->cols == 0)
                put_label(out, (point){out->left - MARGIN / 2, at.y}, 12, FAINT, name + 1);
            if (cell < game->cols) put_label(out, above, 12, FAINT, (char[]){*name, '\0'});
        }
    }
}

/* A disc of a side's colour, with a label unless that is empty. */
static void put_piece(canvas *out, ttt4_move cell, ttt4_player player, int radius,
                      const char *label) {
    board_look look = look_of(out->game);
    point at = centre_of(out, cell);
    put_circle(out, at, radius, paints[look][side_of(player)].body, INK, look != MARKS);
    if (*label)
        put_label(out, at, radius + 3 - 2 * (int)strlen(label), paints[look][side_of(player)].ink,
                  label);
}

static bool is_forbidden(const ttt4_game *game, ttt4_move free_cell) {
    return game->variant & TTT4_RENJU && !game->outcome && !board_is_legal(game, free_cell);
}

static void put_cell(canvas *out, ttt4_move cell, const ttt4_svg_options *options) {
    board_look look = look_of(out->game);
    ttt4_player mark = board_mark(out->game, cell);
    point at = centre_of(out, cell);
    if (!mark) {
        if (look == DISCS) put_circle(out, at, PIECE_RADIUS, "#fff", "none", 0);
        if (!options->line_length && is_forbidden(out->game, cell))
            put_sign(out, at, TTT4_X, 7, FORBIDDEN);
        return;
    }
    if (look == MARKS) {
        put_sign(out, at, mark, 10, paints[look][side_of(mark)].body);
        return;
    }
    char number[16] = "";
    for (size_t i = 0; look == STONES && i < options->played_count; i++)
        if (options->played[i] == cell) snprintf(number, sizeof number, "%d", (int)i + 1);
    put_piece(out, cell, mark, PIECE_RADIUS, number);
    const char *ink = paints[look][side_of(mark)].ink;
    if (look == DISCS) put_sign(out, at, mark, 6, ink);
    if (options->last_move && *options->last_move == cell) put_circle(out, at, 14, "none", ink, 1);
}

static void put_line(canvas *out, const ttt4_svg_options *options) {
    ttt4_game game;
    board_copy(&game, out->game);
    for (size_t i = 0; i < options->line_length; i++) {
        ttt4_move cell = options->line[i];
        char label[16];
        snprintf(label, sizeof label, "%c%d", mark_of(game.to_move), (int)i + 1);
        put_piece(out, cell, game.to_move, 14, label);
        if (ttt4_game_is_forced(&game, cell))
            put_circle(out, centre_of(out, cell), 17, "none", INK, 2);
        board_play(&game, cell);
    }
}

/* In its cell, or over its column. */
static void put_score(canvas *out, ttt4_score score) {
    point at = centre_of(out, score.move);
    if (look_of(out->game) == DISCS) at.y = out->top - MARGIN - CELL / 2 + 2;
    int side = look_of(out->game) == MARKS ? CELL : CELL - 6;
    if (score.winner != TTT4_UNKNOWN) {
        static const char fills[][16] = {"fill=\"" LOSS_FILL "\"", "fill=\"" TIE_FILL "\"",
                                         "fill=\"" WIN_FILL "\""};
        int result = winner_of(score.winner) * out->game->to_move + 1;
        char label[16] = {"LTW"[result]};
        if (score.winner != TTT4_TIE && score.plies > 0)
            snprintf(label + 1, sizeof label - 1, "%d", (int)score.plies);
        put_square(out, at, side, fills[result]);
        put_label(out, at, 13, INK, label);
    }
    if (score.best == 1)
        put_square(out, at, side - 2, "fill=\"none\" stroke=\"" INK "\" stroke-width=\"2\"");
}

void ttt4_canvas_put_board(canvas *out, const ttt4_svg_options *options, const ttt4_game *end) {
    const ttt4_game *game = out->game;
    board_look look = look_of(game);
    if (look != MARKS)
        ttt4_canvas_put(
            out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"%s\"/>\n",
            out->left, out->top, game->cols * CELL, game->rows * CELL, look == DISCS ? RACK : WOOD);
    else if (options->last_move)
        put_square(out, centre_of(out, *options->last_move), CELL, "fill=\"" LAST_FILL "\"");
    ttt4_move winning[TTT4_MAX_CELLS];
    size_t winning_count = ttt4_game_winning_cells(end, winning, TTT4_MAX_CELLS);
    for (size_t i = 0; i < winning_count; i++)
        put_square(out, centre_of(out, winning[i]), CELL, "fill=\"" LINE_FILL "\"");
    if (look == STONES) put_grid(out, true);
    for (size_t i = 0; i < options->score_count; i++)
        put_score(out, options->scores[i]);
    if (look == MARKS) put_grid(out, false);
    put_names(out);
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        put_cell(out, cell, options);
    put_line(out, options);
}
