#ifndef TTT4_BOARD_PLAYOUT_H
#define TTT4_BOARD_PLAYOUT_H

#include "board/board.h"

/* Plays uniformly random moves to the end, and returns how many. `cells` holds every free cell in
 * any order, and is shuffled so that the moves played come first. `seed` must be well mixed. */
size_t ttt4_board_play_out(ttt4_game *game, ttt4_move *cells, uint64_t seed);

#endif
