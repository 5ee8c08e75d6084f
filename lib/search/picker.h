/* Hands out a state's moves, the most promising first.
 *
 * On the cursor's stack a rank follows each move of the list, which keeps its own order, so that a
 * place in it can serve as the table's hint:
 *
 *     move 0 ... move n-1   rank 0 ... rank n-1
 */
#ifndef TTT4_SEARCH_PICKER_H
#define TTT4_SEARCH_PICKER_H

#include "search/worker.h"

enum {
    RANK_TAKEN = INT32_MIN,
    RANK_PUT_OFF = INT32_MIN + 1,
    RANK_HINT = INT32_MAX,
    SORTED_PICKS = 24,
};

typedef struct {
    move_list list;
    size_t picks;        /* so far */
    size_t sorted_picks; /* past this many, order hardly matters, and moves come as listed */
    size_t scan;         /* there, every move before this place is taken or put off */
} move_picker;

static inline ttt4_move picker_move(const search_worker *self, const move_picker *picker,
                                    size_t place) {
    return self->cursor.stack[picker->list.begin + place];
}

/* Valid until the next push. */
static inline int32_t *picker_ranks(const search_worker *self, const move_picker *picker) {
    return self->cursor.stack + picker->list.begin + picker->list.count;
}

/* Gives a list on top of the stack its ranks, in its own order. After a failure it has no moves. */
static inline move_picker picker_open(search_worker *self, move_list list) {
    ttt4_cursor *cursor = &self->cursor;
    if (list.count > cursor->stack_capacity - cursor->stack_used &&
        !ttt4_cursor_make_room(cursor, list.count))
        list.count = 0;
    move_picker picker = {.list = list, .sorted_picks = SORTED_PICKS};
    cursor->stack_used += list.count;
    int32_t *ranks = picker_ranks(self, &picker);
    for (size_t place = 0; place < list.count; place++)
        ranks[place] = -(int32_t)place;
    return picker;
}

static inline void picker_take_hint(const search_worker *self, const move_picker *picker,
                                    uint8_t hint) {
    if (hint && hint <= picker->list.count) picker_ranks(self, picker)[hint - 1] = RANK_HINT;
}

/* Raises each move's rank by how well it has done lately: at this ply, after the same move, and
 * anywhere. The worker has its history tables. */
void ttt4_picker_recall(const search_worker *self, const move_picker *picker, ttt4_player mover,
                        int ply);

/* Notes that the move at `place` was good enough, and that those taken before it were not. */
void ttt4_picker_reward(const search_worker *self, const move_picker *picker, ttt4_player mover,
                        int ply, size_t place, int bonus);

/* picker_next() for a worker that is not alone. */
size_t ttt4_picker_next_in_pool(const search_worker *self, move_picker *picker, int ply);

static inline size_t best_ranked(const int32_t *ranks, size_t count) {
    size_t best = 0;
    int32_t best_rank = ranks[0];
    for (size_t place = 1; place < count; place++) {
        best = ranks[place] > best_rank ? place : best;
        best_rank = ranks[place] > best_rank ? ranks[place] : best_rank;
    }
    return best;
}

static inline size_t next_in_order(const int32_t *ranks, move_picker *picker) {
    if (picker->picks >= picker->sorted_picks) {
        while (picker->scan < picker->list.count && ranks[picker->scan] <= RANK_PUT_OFF)
            picker->scan++;
        if (picker->scan < picker->list.count) return picker->scan;
    }
    return best_ranked(ranks, picker->list.count);
}

/* The place of the next move, of which there must be one. A move that another thread is
 * searching is put off to the end, when the table may have its answer; but never the first move,
 * which is likely to be the only one needed. */
static inline size_t picker_next(const search_worker *self, move_picker *picker, int ply) {
    int32_t *ranks = picker_ranks(self, picker);
    size_t place = self->seat.pool && ply < POSTED_DEPTH
                       ? ttt4_picker_next_in_pool(self, picker, ply)
                       : next_in_order(ranks, picker);
    ranks[place] = RANK_TAKEN;
    picker->picks++;
    return place;
}

#endif
