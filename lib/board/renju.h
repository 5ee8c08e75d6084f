/* The moves that renju forbids to X.
 *
 * Unless a mark makes exactly five, it may not make a run of six or more, two fours, or two threes.
 * A four is four marks that one more makes exactly five. A three is three marks that one more makes
 * a straight four, which either end makes exactly five. It counts only if that further mark would
 * itself be allowed and make no five, so the rule recurs. */
#ifndef TTT4_BOARD_RENJU_H
#define TTT4_BOARD_RENJU_H

#include "board/bitboard.h"

enum { RENJU_K = 5 };

static inline bool board_is_renju(const ttt4_game *game) {
    return game->variant & TTT4_RENJU;
}

/* All that the rule looks at. The marks are laid out as in a game. */
typedef struct {
    int rows, cols;
    uint64_t marks[BOARD_WORDS][2];
} renju_grid;

static inline renju_grid renju_grid_of(const ttt4_game *game) {
    renju_grid grid = {.rows = game->rows, .cols = game->cols};
    memcpy(grid.marks, game->marks, (size_t)board_words(game) * sizeof *grid.marks);
    return grid;
}

/* Why X may not mark a free cell, or TTT4_OK. It leaves the grid as it was. */
ttt4_status ttt4_renju_foul(renju_grid *grid, int cell);

/* The same in a game. */
ttt4_status ttt4_board_foul(const ttt4_game *game, ttt4_move cell);

/* ttt4_game_find_all_moves() for X in an unfinished game. */
size_t ttt4_board_find_allowed(const ttt4_game *game, ttt4_move *moves, size_t capacity);

/* Says whether X is allowed any of the free cells. */
bool ttt4_board_allows_any(const ttt4_game *game);

#endif
