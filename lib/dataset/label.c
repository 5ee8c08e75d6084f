/* Labels an array of positions. Threads take runs of them in turn, each with its own analyzer. */
#include <ttt4/label.h>

#include "analysis/analyzer.h"
#include "core/clock.h"
#include "core/pool.h"
#include "core/thread.h"

/* A run is long enough to be cheap to take, and short enough to leave each thread many. */
enum { LONGEST_RUN = 256, RUNS_PER_THREAD = 64 };

typedef struct {
    ttt4_label_arrays arrays;
    ttt4_game empty;
    ttt4_limits limits; /* for one position */
    ttt4_budget budget; /* for the whole call: it has no limit, and reports and cancels */
    ttt4_analyzer *analyzer;
    size_t run;
    atomic_size_t next, labelled;
    atomic_size_t end; /* no position from here on is needed: a failure has come before it */
    atomic_int others_done;
    atomic_bool has_begun, is_cancelled;
    ttt4_status statuses[TTT4_MAX_THREADS];
    size_t failed_at[TTT4_MAX_THREADS];
} labelling;

typedef struct {
    labelling *work;
    int member;
    size_t index;
    ttt4_analyzer *analyzer;
    ttt4_limits limits;
    ttt4_game game;
    ttt4_score scores[TTT4_MAX_CELLS];
} labeller;

/* Only the caller's thread may report. It tells the others if that cancels. */
static bool may_go_on(labeller *self) {
    labelling *work = self->work;
    if (!self->member) {
        work->budget.nodes = atomic_load(&work->labelled);
        if (!ttt4_budget_check(&work->budget, 0)) atomic_store(&work->is_cancelled, true);
    }
    return !atomic_load(&work->is_cancelled);
}

static bool is_still_needed(void *context, const ttt4_progress *progress) {
    (void)progress;
    labeller *self = context;
    return may_go_on(self) && self->index < atomic_load(&self->work->end);
}

static void write_labels(const labeller *self, const ttt4_result *found) {
    const ttt4_label_arrays *out = &self->work->arrays;
    size_t index = self->index, cells = out->cells, row = index * cells;
    size_t count = ttt4_game_find_all_moves(&self->game, NULL, 0);
    const ttt4_score *scores = self->scores;
    if (out->winners) out->winners[index] = (int8_t)found->winner;
    if (out->plies) out->plies[index] = (int16_t)found->plies;
    if (out->moves) out->moves[index] = found->move;
    if (out->move_winners) {
        int8_t *winners = memset(out->move_winners + row, 0, cells);
        for (size_t i = 0; i < count; i++)
            winners[scores[i].move] = (int8_t)scores[i].winner;
    }
    if (out->move_plies) {
        int16_t *plies = memset(out->move_plies + row, 0, cells * sizeof *plies);
        for (size_t i = 0; i < count; i++)
            plies[scores[i].move] = (int16_t)scores[i].plies;
    }
    if (out->move_best) {
        int8_t *best = memset(out->move_best + row, 0, cells);
        for (size_t i = 0; i < count; i++)
            best[scores[i].move] = (int8_t)scores[i].best;
    }
}

static ttt4_status label_one(labeller *self) {
    const ttt4_label_arrays *in = &self->work->arrays;
    ttt4_status status = ttt4_board_load_bytes(&self->game, in->boards + self->index * in->cells,
                                               in->to_move ? in->to_move[self->index] : 0);
    if (status) return status;
    ttt4_result found;
    if (!ttt4_tablebase_look_up(&self->analyzer->tablebase, &self->game, &self->limits,
                                in->winners_only, &found, self->scores))
        status = ttt4_analyzer_search(self->analyzer, &self->game, &self->limits, in->winners_only,
                                      &found, self->scores);
    if (status) return status;
    if (found.stopped == TTT4_ERR_CANCELLED) return found.stopped;
    write_labels(self, &found);
    return TTT4_OK;
}

/* Leaves `index` at the position that failed, if one does. */
static ttt4_status label_runs(labeller *self) {
    labelling *work = self->work;
    for (;;) {
        size_t first = self->index = atomic_fetch_add(&work->next, work->run);
        size_t end = atomic_load(&work->end);
        if (first >= end) return TTT4_OK;
        if (!may_go_on(self)) return TTT4_ERR_CANCELLED;
        ttt4_status status = self->analyzer ? TTT4_OK : ttt4_analyzer_new(&self->analyzer);
        if (end - first > work->run) end = first + work->run;
        while (!status && self->index < end) {
            status = label_one(self);
            self->index += !status;
        }
        atomic_fetch_add(&work->labelled, self->index - first);
        if (status) return status;
    }
}

static void lower_end(labelling *work, size_t index) {
    size_t end = atomic_load(&work->end);
    while (index < end && !atomic_compare_exchange_weak(&work->end, &end, index)) {
    }
}

static void take_part(void *context, pool_seat seat) {
    labelling *work = context;
    int member = seat.index;
    /* The caller's thread comes last, and not at all if another could not be started. */
    if (!member) atomic_store(&work->has_begun, true);
    while (HAS_THREADS && !atomic_load(&work->has_begun)) {
        if (atomic_load(&seat.pool->is_done) && !atomic_load(&work->has_begun)) return;
        ttt4_thread_yield();
    }
    labeller self;
    self.work = work;
    self.member = member;
    self.analyzer = member ? NULL : work->analyzer;
    self.limits = work->limits;
    self.limits.context = &self;
    self.scores[0].size = sizeof *self.scores;
    board_copy(&self.game, &work->empty);
    work->statuses[member] = label_runs(&self);
    work->failed_at[member] = self.index;
    if (work->statuses[member]) lower_end(work, self.index);
    if (member) {
        ttt4_analyzer_free(self.analyzer);
        atomic_fetch_add(&work->others_done, 1);
        return;
    }
    /* Another thread's last position may take long, and the caller can cancel until it is done. */
    while (HAS_THREADS && atomic_load(&work->others_done) < seat.pool->size - 1 && may_go_on(&self))
        ttt4_clock_nap();
}

static ttt4_status prepare(labelling *work, const ttt4_rules *rules,
                           const ttt4_label_arrays *arrays, const ttt4_limits *limits) {
    ttt4_label_arrays *own = &work->arrays;
    ttt4_status status = SIZED_READ(own, arrays);
    if (!status) status = ttt4_board_init(&work->empty, rules);
    if (!status) status = ttt4_budget_start(&work->budget, limits);
    if (status) return status;
    if (own->positions && !own->boards) return TTT4_ERR_ARGUMENT;
    if (own->cells != (size_t)work->empty.cells || own->positions > PTRDIFF_MAX / own->cells)
        return TTT4_ERR_SHAPE;

    ttt4_limits *whole = &work->budget.limits;
    size_t threads = (size_t)whole->threads;
    work->limits = *whole;
    work->limits.memory = (whole->memory - 1) / threads + 1;
    work->limits.threads = 1;
    work->limits.progress = is_still_needed;
    whole->nodes = 0;
    whole->seconds = 0;
    work->run = own->positions / threads / RUNS_PER_THREAD + 1;
    if (work->run > LONGEST_RUN) work->run = LONGEST_RUN;
    atomic_store(&work->end, own->positions);
    return TTT4_OK;
}

/* Every run that was taken is whole, unless it holds a failure; so the first failure ends them. */
static ttt4_status label_all(labelling *work, size_t *done) {
    ttt4_status status = ttt4_pool_run(work->budget.limits.threads, take_part, work);
    size_t taken = atomic_load(&work->next), end = atomic_load(&work->end);
    *done = taken < end ? taken : end;
    for (int member = 0; !status && member < work->budget.limits.threads; member++)
        if (work->failed_at[member] == end) status = work->statuses[member];
    return status;
}

ttt4_status ttt4_analyzer_label(ttt4_analyzer *analyzer, const ttt4_rules *rules,
                                const ttt4_label_arrays *arrays, const ttt4_limits *limits,
                                size_t *done) {
    labelling work = {.arrays = TTT4_LABEL_ARRAYS_INIT, .analyzer = analyzer};
    size_t labelled = 0;
    ttt4_status status =
        analyzer && arrays ? prepare(&work, rules, arrays, limits) : TTT4_ERR_ARGUMENT;
    if (!status) status = label_all(&work, &labelled);
    if (done) *done = labelled;
    return status;
}
