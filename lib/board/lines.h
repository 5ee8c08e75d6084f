/* How the tracks of a wide board lie on it. */
#ifndef TTT4_BOARD_LINES_H
#define TTT4_BOARD_LINES_H

#include "board/board.h"

/* Bits `begin` to `end` - 1 of a track are on the board; bit i is the cell `origin` + i * step. */
typedef struct {
    int origin, begin, end;
} track_span;

static inline int track_count(const ttt4_game *game, int direction) {
    if (direction == ACROSS) return game->rows;
    return direction == DOWN ? game->cols : game->rows + game->cols - 1;
}

static inline track_span track_layout(const ttt4_game *game, int direction, int track) {
    if (direction == ACROSS) return (track_span){track * game->cols, 0, game->cols};
    if (direction == DOWN) return (track_span){track, 0, game->rows};
    /* A diagonal's bits are its rows; `origin` is the column where it would cross row 0. */
    int origin = direction == DOWN_RIGHT ? track - (game->rows - 1) : track;
    int begin = direction == DOWN_RIGHT ? -origin : origin - (game->cols - 1);
    int end = begin + game->cols;
    return (track_span){origin, begin > 0 ? begin : 0, end < game->rows ? end : game->rows};
}

#endif
