/* Actions: a board's moves as a network numbers them. */
#include <ttt4/batch.h>

#include "board/board.h"

int32_t ttt4_game_count_actions(const ttt4_game *game) {
    if (!game) return 0;
    return board_has_gravity(game) ? game->cols : game->cells;
}

int32_t ttt4_game_action_of(const ttt4_game *game, ttt4_move cell) {
    return game && board_has_cell(game, cell) ? cell % ttt4_game_count_actions(game) : TTT4_NO_MOVE;
}

ttt4_move ttt4_game_move_of(const ttt4_game *game, int32_t action) {
    if (action < 0 || action >= ttt4_game_count_actions(game)) return TTT4_NO_MOVE;
    ttt4_move cell = board_has_gravity(game) ? ttt4_board_landing(game, action) : action;
    return board_is_legal(game, cell) ? cell : TTT4_NO_MOVE;
}
