/* One thread of a search: its state, what it keeps for each ply of the current line, and what it
 * has learnt about the order of moves. */
#ifndef TTT4_SEARCH_WORKER_H
#define TTT4_SEARCH_WORKER_H

#include "core/budget.h"
#include "core/pool.h"
#include "search/cursor.h"
#include "search/history_tables.h"
#include "search/table.h"

enum { MAX_ESTIMATE_PLIES = 64 };

/* Kept on the heap, so that the longest line fits a small stack. */
typedef struct {
    state_key key;
    ttt4_move move;       /* the one being searched from here */
    ttt4_move killers[2]; /* the last two that were good enough at this ply */
    ttt4_move refutation; /* the same, in a proof */
    uint32_t usual_nodes; /* a running mean of the nodes below a state of this ply, in a proof */
} ply_frame;

typedef struct {
    size_t length;
    ttt4_move moves[MAX_ESTIMATE_PLIES];
} estimated_line;

/* What a proof that was cut short got through. */
typedef struct {
    int deepest;         /* the ply of the deepest state that it opened */
    uint64_t most_nodes; /* below any one state that it finished */
    int their_ply;       /* the ply of that state */
} proof_reach;

/* A zeroed struct is a new worker. */
typedef struct {
    ttt4_cursor cursor;
    ttt4_budget *budget;
    ttt4_table *table; /* of the job at hand */
    pool_seat seat;
    int32_t answer; /* to that job */

    ply_frame *frames;
    size_t frame_count;
    history_tables *history; /* made when first needed */

    proof_reach reach;
    uint64_t doubts;         /* states that a proof of a margin left open at its horizon */
    bool has_met_cycle;      /* a line has repeated a state */
    uint64_t ends, horizons; /* where the lines of estimates stopped */
    estimated_line *lines;   /* from each ply, the best line; made when first needed */
} search_worker;

/* Frees what a worker holds, and leaves it new. */
void ttt4_worker_clear(search_worker *self);

/* Each makes what it names, or fails. */
bool ttt4_worker_add_frames(search_worker *self, int ply);
bool ttt4_worker_need_history(search_worker *self);

static inline bool worker_has_frame(search_worker *self, int ply) {
    return (size_t)ply < self->frame_count || ttt4_worker_add_frames(self, ply);
}

static inline bool worker_is_halted(const search_worker *self) {
    return self->cursor.status || self->budget->stopped;
}

/* Spends a node on a move, and says whether it was played. */
static inline bool worker_play(search_worker *self, ttt4_move move) {
    return budget_spend(self->budget) && cursor_play(&self->cursor, move);
}

static inline void worker_store(search_worker *self, const state_key *key, table_entry entry) {
    ttt4_status status = ttt4_table_store(self->table, key, entry, self->seat.index == 0);
    if (status) cursor_fail(&self->cursor, status);
}

/* The workers of one search. The first plays on the caller's state, and the rest on copies. */
typedef struct {
    search_worker first;
    search_worker *others;
    size_t other_count;
    int copies; /* how many of them hold a copy now */
} search_workers;

void ttt4_workers_clear(search_workers *workers);

/* Answers a question about the worker's state. The answer is void if the worker has halted. */
typedef int32_t worker_job(search_worker *self, const void *question);

/* Runs a job on `table`, with the budget's threads if the state allows them and the job is long
 * enough to repay them. Returns the worker that has the answer; or NULL, after a failure in the
 * first worker's cursor or a stop of `budget`. */
const search_worker *ttt4_workers_run(search_workers *workers, ttt4_table *table,
                                      ttt4_budget *budget, worker_job *job, const void *question);

#endif
