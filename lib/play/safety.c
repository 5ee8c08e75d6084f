#include "play/safety.h"

bool ttt4_wins_at_once(ttt4_cursor *cursor, ttt4_move move) {
    ttt4_player mover = cursor_turn(cursor);
    if (!cursor_play(cursor, move)) return false;
    bool wins = cursor_is_over(cursor) && cursor_value(cursor) == mover;
    cursor_undo(cursor, move);
    return wins;
}

static bool can_win_at_once(ttt4_cursor *cursor) {
    move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
    bool wins = false;
    for (size_t i = 0; i < list.count && !wins && !cursor->status; i++)
        wins = ttt4_wins_at_once(cursor, cursor->stack[list.begin + i]);
    cursor_pop(cursor, list);
    return wins;
}

ttt4_move ttt4_only_safe_move(ttt4_cursor *cursor) {
    ttt4_player mover = cursor_turn(cursor);
    move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
    ttt4_move safe = TTT4_NO_MOVE;
    int count = 0;
    for (size_t i = 0; i < list.count && count < 2 && !cursor->status; i++) {
        ttt4_move move = cursor->stack[list.begin + i];
        if (!cursor_play(cursor, move)) break;
        bool is_over = cursor_is_over(cursor);
        if (!is_over && cursor_turn(cursor) == mover) {
            count = 2; /* after an extra turn, nothing is sure: the next move may lose as soon */
        } else if (is_over ? cursor_value(cursor) != -mover : !can_win_at_once(cursor)) {
            safe = move;
            count++;
        }
        cursor_undo(cursor, move);
    }
    cursor_pop(cursor, list);
    return count == 1 && !cursor->status ? safe : TTT4_NO_MOVE;
}
