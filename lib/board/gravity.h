/* The shortcuts of shortcuts.h for Connect Four and its kin, on whole words at a time. */
#ifndef TTT4_BOARD_GRAVITY_H
#define TTT4_BOARD_GRAVITY_H

#include "board/board.h"

static inline bool gravity_serves(const ttt4_game *game) {
    return game->variant == TTT4_GRAVITY && board_is_one_word(game);
}

size_t ttt4_gravity_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity);
int32_t ttt4_gravity_soonest_win(const ttt4_game *game, ttt4_player player);
int32_t ttt4_gravity_evaluate(const ttt4_game *game);

#endif
