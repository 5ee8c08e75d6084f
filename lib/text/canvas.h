/* A picture in SVG, as it is being written. Every number is whole, so that the locale has no say.
 */
#ifndef TTT4_TEXT_CANVAS_H
#define TTT4_TEXT_CANVAS_H

#include <ttt4/svg.h>

#include "text/text.h"

/* In the drawing's units. */
enum { CELL = 40, EDGE = 6, MARGIN = 22 };

#define INK "#222"

/* A game looks as its players know it: Connect Four has discs, and gomoku stones on lines. */
typedef enum { MARKS, DISCS, STONES } board_look;

static inline board_look look_of(const ttt4_game *game) {
    if (board_has_gravity(game)) return DISCS;
    return game->k >= 5 && game->rows >= 9 && game->cols >= 9 ? STONES : MARKS;
}

typedef struct {
    char *text;
    size_t capacity, length; /* the length counts what did not fit too */
    const ttt4_game *game;
    int left, top; /* of the first cell */
} canvas;

__attribute__((format(printf, 2, 3))) void ttt4_canvas_put(canvas *out, const char *format, ...);

/* Draws the canvas's game with options that are checked. `end` is the game after their line. */
void ttt4_canvas_put_board(canvas *out, const ttt4_svg_options *options, const ttt4_game *end);

#endif
