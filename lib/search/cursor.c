#include "search/cursor.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/sized.h"

ttt4_status ttt4_cursor_open(ttt4_cursor *cursor, ttt4_state state) {
    cursor->self = state.self;
    cursor->stack_used = cursor->stack_limit = 0;
    cursor->is_full = false;
    cursor->status = ttt4_state_read_ops(state, &cursor->ops);
    return cursor->status;
}

bool ttt4_cursor_has_game_of(const ttt4_cursor *cursor, ttt4_state state) {
    return !SIZED_CHECK(state.ops) &&
           !memcmp(&cursor->ops, state.ops, offsetof(ttt4_state_ops, shares_tables)) &&
           (cursor->self == state.self || (cursor->ops.shares_tables && state.ops->shares_tables));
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

move_list ttt4_cursor_push_long(ttt4_cursor *cursor, move_lister lister, size_t count) {
    move_list list = {cursor->stack_used, 0};
    if (!ttt4_cursor_make_room(cursor, count)) return list;
    if (lister(cursor->self, cursor->stack + list.begin, count) != count)
        cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    if (!cursor->status) list.count = count;
    cursor->stack_used += list.count;
    return list;
}
