/* What a search may skip, and what it may guess: the hooks `candidate_moves`, `soonest_win` and
 * `evaluate`, for an unfinished game under any rules. rules.h says which shortcuts are sound. */
#ifndef TTT4_BOARD_SHORTCUTS_H
#define TTT4_BOARD_SHORTCUTS_H

#include "board/board.h"

size_t ttt4_board_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity);
int32_t ttt4_board_soonest_win(const ttt4_game *game, ttt4_player player);
int32_t ttt4_board_evaluate(const ttt4_game *game);

#endif
