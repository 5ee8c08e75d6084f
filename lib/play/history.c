#include "play/history.h"

#include <stdlib.h>

#include "core/memory.h"
#include "search/cursor.h"

struct ttt4_history {
    ttt4_cursor cursor; /* each call clears its status first */
    ttt4_move *moves;
    size_t length, capacity;
};

ttt4_status ttt4_history_new(ttt4_state state, ttt4_history **history) {
    ttt4_history own = {0};
    ttt4_status status = history ? ttt4_cursor_open(&own.cursor, state) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    ttt4_history *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = own;
    *history = made;
    return TTT4_OK;
}

void ttt4_history_free(ttt4_history *history) {
    if (!history) return;
    ttt4_cursor_free(&history->cursor);
    free(history->moves);
    free(history);
}

static ttt4_status play_legal_move(ttt4_history *history, ttt4_move move) {
    ttt4_move *moves =
        ttt4_grow(history->moves, &history->capacity, history->length + 1, sizeof *moves);
    if (!moves) return TTT4_ERR_NO_MEMORY;
    history->moves = moves;
    if (cursor_play(&history->cursor, move)) moves[history->length++] = move;
    return history->cursor.status;
}

static move_list list_moves(ttt4_cursor *cursor) {
    cursor->status = cursor_is_over(cursor) ? TTT4_ERR_GAME_OVER : TTT4_OK;
    move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
    cursor_pop(cursor, list);
    return list;
}

ttt4_status ttt4_history_do_move(ttt4_history *history, ttt4_move move) {
    if (!history) return TTT4_ERR_ARGUMENT;
    ttt4_cursor *cursor = &history->cursor;
    if (cursor_lists(cursor, list_moves(cursor), move)) return play_legal_move(history, move);
    if (!cursor->status)
        cursor_fail(cursor,
                    cursor_turn(cursor) == TTT4_X ? TTT4_ERR_ILLEGAL_X : TTT4_ERR_ILLEGAL_O);
    return cursor->status;
}

ttt4_status ttt4_history_do_any_move(ttt4_history *history, ttt4_random *random) {
    ttt4_cursor *cursor = &history->cursor;
    move_list list = list_moves(cursor);
    if (cursor->status) return cursor->status;
    return play_legal_move(history,
                           cursor->stack[list.begin + random_below(random, (uint32_t)list.count)]);
}

ttt4_status ttt4_history_undo_last(ttt4_history *history) {
    if (!history) return TTT4_ERR_ARGUMENT;
    if (!history->length) return TTT4_ERR_NO_HISTORY;
    history->cursor.status = TTT4_OK;
    cursor_undo(&history->cursor, history->moves[history->length - 1]);
    history->length -= !history->cursor.status;
    return history->cursor.status;
}

ttt4_state ttt4_history_state(const ttt4_history *history) {
    return (ttt4_state){&history->cursor.ops, history->cursor.self};
}

const ttt4_move *ttt4_history_moves(const ttt4_history *history, size_t *length) {
    *length = history->length;
    return history->moves;
}

size_t ttt4_history_get_moves(const ttt4_history *history, ttt4_move *moves, size_t capacity) {
    if (!history) return 0;
    for (size_t i = 0; moves && i < history->length && i < capacity; i++)
        moves[i] = history->moves[i];
    return history->length;
}
