#include "search/cursor.h"

#include <stdlib.h>

#include "core/memory.h"

ttt4_status ttt4_cursor_open(ttt4_cursor *cursor, ttt4_state state) {
    cursor->self = state.self;
    cursor->stack_used = 0;
    cursor->status = ttt4_state_read_ops(state, &cursor->ops);
    return cursor->status;
}

void ttt4_cursor_free(ttt4_cursor *cursor) {
    free(cursor->stack);
}

static bool make_room(ttt4_cursor *cursor, size_t count) {
    ttt4_move *stack = NULL;
    if (count < SIZE_MAX - cursor->stack_used)
        stack = ttt4_grow(cursor->stack, &cursor->stack_capacity, cursor->stack_used + count,
                          sizeof *stack);
    if (stack)
        cursor->stack = stack;
    else
        cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    return stack != NULL;
}

move_list ttt4_cursor_push(ttt4_cursor *cursor, move_lister lister) {
    size_t begin = cursor->stack_used;
    move_list none = {begin, 0};
    if (!cursor->stack && !make_room(cursor, 1)) return none;
    size_t room = cursor->stack_capacity - begin;
    size_t count = lister(cursor->self, cursor->stack + begin, room);
    if (count > room) {
        if (!make_room(cursor, count)) return none;
        if (lister(cursor->self, cursor->stack + begin, count) != count)
            cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    }
    if (!count) cursor_fail(cursor, TTT4_ERR_NO_MOVES);
    if (cursor->status) return none;
    cursor->stack_used += count;
    return (move_list){begin, count};
}
