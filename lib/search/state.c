/* Calls through a state's functions. */
#include "search/cursor.h"

#include "core/sized.h"

ttt4_status ttt4_state_read_ops(ttt4_state state, ttt4_state_ops *ops) {
    *ops = (ttt4_state_ops)TTT4_STATE_OPS_INIT;
    ttt4_status status = SIZED_READ(ops, state.ops);
    if (status) return status;
    bool is_whole = ops->find_all_moves && ops->do_move && ops->undo_move && ops->game_over &&
                    ops->get_value && ops->to_move;
    return is_whole ? TTT4_OK : TTT4_ERR_ARGUMENT;
}

size_t ttt4_state_find_all_moves(ttt4_state state, ttt4_move *moves, size_t capacity) {
    if (SIZED_CHECK(state.ops) || !state.ops->find_all_moves) return 0;
    return state.ops->find_all_moves(state.self, moves, moves ? capacity : 0);
}

ttt4_status ttt4_state_do_move(ttt4_state state, ttt4_move move) {
    ttt4_status status = SIZED_CHECK(state.ops);
    if (status) return status;
    return state.ops->do_move ? state.ops->do_move(state.self, move) : TTT4_ERR_ARGUMENT;
}

ttt4_status ttt4_state_undo_move(ttt4_state state, ttt4_move move) {
    ttt4_status status = SIZED_CHECK(state.ops);
    if (status) return status;
    return state.ops->undo_move ? state.ops->undo_move(state.self, move) : TTT4_ERR_ARGUMENT;
}

bool ttt4_state_game_over(ttt4_state state) {
    return SIZED_CHECK(state.ops) || !state.ops->game_over || state.ops->game_over(state.self);
}

ttt4_status ttt4_state_get_value(ttt4_state state, int *value) {
    ttt4_status status = SIZED_CHECK(state.ops);
    if (status) return status;
    if (!value || !state.ops->get_value) return TTT4_ERR_ARGUMENT;
    return state.ops->get_value(state.self, value);
}

ttt4_player ttt4_state_to_move(ttt4_state state) {
    if (SIZED_CHECK(state.ops) || !state.ops->to_move) return TTT4_NOBODY;
    return state.ops->to_move(state.self);
}
