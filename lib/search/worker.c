#include "search/worker.h"

#include <stdlib.h>
#include <string.h>

/* Starting a thread takes as long as about this many nodes. */
enum { SOLO_NODES = 1000 };

void ttt4_worker_clear(search_worker *self) {
    ttt4_cursor_free(&self->cursor);
    free(self->frames);
    free(self->history);
    free(self->lines);
    memset(self, 0, sizeof *self);
}

void ttt4_workers_clear(search_workers *workers) {
    ttt4_worker_clear(&workers->first);
    while (workers->other_count)
        ttt4_worker_clear(&workers->others[--workers->other_count]);
    free(workers->others);
    workers->others = NULL;
}

bool ttt4_worker_add_frames(search_worker *self, int ply) {
    size_t count = 2 * (size_t)ply + 8;
    ply_frame *frames = realloc(self->frames, count * sizeof *frames);
    if (!frames) {
        cursor_fail(&self->cursor, TTT4_ERR_NO_MEMORY);
        return false;
    }
    for (ply_frame *added = frames + self->frame_count; added < frames + count; added++) {
        added->move = added->refutation = added->killers[0] = added->killers[1] = TTT4_NO_MOVE;
        added->usual_nodes = 0;
    }
    self->frames = frames;
    self->frame_count = count;
    return true;
}

bool ttt4_worker_need_history(search_worker *self) {
    if (!self->history) self->history = calloc(1, sizeof *self->history);
    if (!self->history) cursor_fail(&self->cursor, TTT4_ERR_NO_MEMORY);
    return self->history != NULL;
}

typedef struct {
    search_workers *workers;
    worker_job *job;
    const void *question;
} shared_job;

static search_worker *worker_at(search_workers *workers, int index) {
    return index ? &workers->others[index - 1] : &workers->first;
}

static void run_job(void *context, pool_seat seat, ttt4_budget *budget) {
    const shared_job *task = context;
    search_worker *self = worker_at(task->workers, seat.index);
    self->seat = seat;
    self->budget = budget;
    self->answer = task->job(self, task->question);
    if (self->cursor.is_full) { /* a limit, and no failure */
        self->cursor.is_full = false;
        self->cursor.status = TTT4_OK;
        budget->stopped = TTT4_ERR_MEMORY_LIMIT;
    }
}

static bool add_workers(search_workers *workers, size_t count) {
    if (count <= workers->other_count) return true;
    search_worker *others = realloc(workers->others, count * sizeof *others);
    if (!others) return false;
    memset(others + workers->other_count, 0, (count - workers->other_count) * sizeof *others);
    workers->others = others;
    workers->other_count = count;
    return true;
}

/* Each other worker plays on a copy of the state, for as long as the table is shared. */
static ttt4_status share_job(void *context, int size) {
    search_workers *workers = ((shared_job *)context)->workers;
    search_worker *first = &workers->first;
    for (; workers->copies; workers->copies--) {
        const ttt4_cursor *other = &worker_at(workers, workers->copies)->cursor;
        cursor_fail(&first->cursor, other->status);
        other->ops.free_state(other->self);
    }
    if (!add_workers(workers, (size_t)size - 1)) return TTT4_ERR_NO_MEMORY;
    while (workers->copies < size - 1) {
        void *copy = first->cursor.ops.copy_state(first->cursor.self);
        if (!copy) return TTT4_ERR_NO_MEMORY;
        search_worker *other = worker_at(workers, ++workers->copies);
        ttt4_cursor_open(&other->cursor, (ttt4_state){&first->cursor.ops, copy});
        other->cursor.stack_limit = first->cursor.stack_limit;
        other->table = first->table;
        other->reach = first->reach;
    }
    ttt4_status status = ttt4_table_share(first->table, size > 1 ? size : 0);
    return first->cursor.status ? first->cursor.status : status;
}

const search_worker *ttt4_workers_run(search_workers *workers, ttt4_table *table,
                                      ttt4_budget *budget, worker_job *job, const void *question) {
    ttt4_cursor *cursor = &workers->first.cursor;
    if (cursor->status || budget->stopped) return NULL;
    workers->first.table = table;
    bool can_share = cursor->ops.copy_state && cursor->ops.free_state && cursor_class_key(cursor);
    pool_search how = {SOLO_NODES, can_share ? share_job : NULL, run_job};
    int finisher;
    cursor_fail(cursor,
                ttt4_pool_search(&how, &(shared_job){workers, job, question}, budget, &finisher));
    return finisher == NO_FINISHER || cursor->status ? NULL : worker_at(workers, finisher);
}
