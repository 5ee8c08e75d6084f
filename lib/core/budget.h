/* Keeps a call to its limits: counts nodes, and now and then looks at the clock, the cancel flag
 * and the progress callback. A budget belongs to one thread. */
#ifndef TTT4_CORE_BUDGET_H
#define TTT4_CORE_BUDGET_H

#include <stdatomic.h>
#include <ttt4/limits.h>
#include <ttt4/result.h>

#include "core/sized.h"

/* In `stopped`, and never seen by a caller: another thread has ended the work. */
enum { BUDGET_NEEDLESS = -1 };

typedef struct {
    /* The caller's, with memory, depth and threads filled in. `nodes` and `seconds` stay zero
     * where there is no limit, and both count from the start of the call. */
    ttt4_limits limits;
    uint64_t nodes;                 /* spent so far */
    ttt4_status stopped;            /* the limit that ran out, or TTT4_OK */
    const atomic_bool *is_needless; /* a thread pool's flag that stops the work, or NULL */

    /* For progress reports; the search keeps them up to date. */
    int32_t depth, estimate;
    ttt4_move move;
    const ttt4_move *line; /* that starts with the move, while there is a length */
    size_t line_length;
    bool is_aside; /* the work is on another position than the caller's, so its move is not */
    int32_t replies, settled;
    int nesting;             /* the work is within so many replies, and then its own do not count */
    const uint64_t *written; /* the size of a certificate, or NULL */

    uint64_t next_check, stride; /* in nodes */
    double start;                /* on the clock */
    double last_check, next_report;
} ttt4_budget;

/* Checks the caller's limits, which may be NULL, and starts the clock. */
ttt4_status ttt4_budget_start(ttt4_budget *budget, const ttt4_limits *limits);

/* The slow part of budget_spend_many(). */
bool ttt4_budget_check(ttt4_budget *budget, uint64_t nodes);

/* Asks to do the work of `nodes` nodes. False means stop, for the reason in `stopped`, and every
 * later request gets the same answer. */
static inline bool budget_spend_many(ttt4_budget *budget, uint64_t nodes) {
    if (budget->nodes + nodes >= budget->next_check) return ttt4_budget_check(budget, nodes);
    budget->nodes += nodes;
    return true;
}

static inline bool budget_spend(ttt4_budget *budget) {
    return budget_spend_many(budget, 1);
}

/* Asks to do a step of work that takes time, and is not counted as a node. */
static inline bool budget_step(ttt4_budget *budget) {
    if (budget->nodes + 1 >= budget->next_check) return ttt4_budget_check(budget, 0);
    budget->next_check--;
    return true;
}

/* Names the best move so far, with a guess in which more is better for X. */
static inline void budget_suggest(ttt4_budget *budget, ttt4_move move, int32_t estimate) {
    if (budget->is_aside) return;
    budget->move = move;
    budget->estimate = estimate;
}

static inline void budget_count_replies(ttt4_budget *budget, int settled, int replies) {
    if (budget->nesting || budget->is_aside) return;
    budget->settled = settled;
    budget->replies = replies;
}

/* About how many more nodes the limits allow, at the rate so far; UINT64_MAX without limits. */
uint64_t ttt4_budget_nodes_left(const ttt4_budget *budget);

/* Says whether time or nodes can run out. */
static inline bool budget_is_bounded(const ttt4_budget *budget) {
    return budget->limits.nodes || budget->limits.seconds > 0;
}

/* Lends one stage of the work `percent` of the time and nodes that are left, and no more than
 * `most_nodes` unless that is zero. */
ttt4_budget ttt4_budget_lend(const ttt4_budget *budget, unsigned percent, uint64_t most_nodes);

/* Books what a stage spent. The lender stops if the stage was cancelled, or met its limit too. */
void ttt4_budget_settle(ttt4_budget *budget, const ttt4_budget *stage);

/* Adds the nodes and time spent to `ours`, and copies it to a caller's checked result. */
void ttt4_budget_report(const ttt4_budget *budget, ttt4_result ours, ttt4_result *given);

#endif
