#include "search/cursor.h"

#include <stdlib.h>

#include "core/memory.h"

ttt4_status ttt4_cursor_open(ttt4_cursor *cursor, ttt4_state state) {
    cursor->self = state.self;
    cursor->stack_used = cursor->stack_limit = 0;
    cursor->is_full = false;
    cursor->status = ttt4_state_read_ops(state, &cursor->ops);
    return cursor->status;
}

void ttt4_cursor_free(ttt4_cursor *cursor) {
    free(cursor->stack);
}

bool ttt4_cursor_make_room(ttt4_cursor *cursor, size_t count) {
    size_t used = cursor->stack_used;
    if (used && cursor->stack_limit &&
        (count > cursor->stack_limit || used > cursor->stack_limit - count)) {
        cursor->is_full |= !cursor->status;
        cursor_fail(cursor, TTT4_ERR_MEMORY_LIMIT);
        return false;
    }
    ttt4_move *stack = NULL;
    if (count < SIZE_MAX - used)
        stack = ttt4_grow(cursor->stack, &cursor->stack_capacity, used + count, sizeof *stack);
    if (stack)
        cursor->stack = stack;
    else
        cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    return stack != NULL;
}

move_list ttt4_cursor_push_any(ttt4_cursor *cursor, move_lister lister) {
    size_t begin = cursor->stack_used;
    move_list none = {begin, 0};
    if (!cursor->stack && !ttt4_cursor_make_room(cursor, 1)) return none;
    size_t room = cursor->stack_capacity - begin;
    size_t count = lister(cursor->self, cursor->stack + begin, room);
    bool is_over_limit = cursor->stack_limit && begin + count > cursor->stack_limit;
    if (count > room || is_over_limit) {
        if (!ttt4_cursor_make_room(cursor, count)) return none;
        if (lister(cursor->self, cursor->stack + begin, count) != count)
            cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    }
    if (cursor->status) return none;
    cursor->stack_used += count;
    return (move_list){begin, count};
}
