#ifndef TTT4_BOARD_PLAYOUT_H
#define TTT4_BOARD_PLAYOUT_H

#include "board/board.h"

/* Plays uniformly random moves to the end, and returns how many. `cells` has room for every free
 * cell, and holds the legal moves in any order, or what an earlier call on this position left. The
 * moves played come first in it. `seed` must be well mixed. */
size_t ttt4_board_play_out(ttt4_game *game, ttt4_move *cells, uint64_t seed);

#endif
