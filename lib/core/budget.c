#include "core/budget.h"

#include "core/cancel.h"
#include "core/clock.h"
#include "core/sized.h"
#include "core/thread.h"

enum { DEFAULT_MEMORY = 256 << 20, FIRST_STRIDE = 1, MAX_STRIDE = 128 };
#define SECONDS_PER_CHECK 0.0001
#define SECONDS_PER_REPORT 0.02

ttt4_status ttt4_budget_start(ttt4_budget *budget, const ttt4_limits *limits) {
    ttt4_limits own = TTT4_LIMITS_INIT;
    ttt4_status status = SIZED_READ(&own, limits);
    if (status) return status;
    bool seconds_valid = own.seconds >= 0; /* false for NaN too */
    if (!seconds_valid || own.depth < 0 || own.threads < 0 || own.threads > TTT4_MAX_THREADS)
        return TTT4_ERR_ARGUMENT;
    if (!own.memory) own.memory = DEFAULT_MEMORY;
    if (!own.depth || own.depth > TTT4_MAX_PLIES) own.depth = TTT4_MAX_PLIES;
    if (!own.threads || !HAS_THREADS) own.threads = 1;
    *budget = (ttt4_budget){
        .limits = own, .move = TTT4_NO_MOVE, .stride = FIRST_STRIDE, .start = ttt4_clock_seconds()};
    return TTT4_OK;
}

static bool caller_wants_more(ttt4_budget *budget, double elapsed) {
    const ttt4_limits *limits = &budget->limits;
    if (ttt4_cancel_is_set(limits->cancel)) return false;
    if (!limits->progress || elapsed < budget->next_report) return true;
    budget->next_report = elapsed + SECONDS_PER_REPORT;
    ttt4_progress progress = {
        sizeof progress, budget->depth,      budget->nodes,
        elapsed,         budget->move,       budget->estimate,
        budget->replies, budget->settled,    budget->written ? *budget->written : 0,
        budget->line,    budget->line_length};
    return limits->progress(limits->context, &progress);
}

/* A node may take nanoseconds or milliseconds, so the stride between looks follows the clock. */
static void look_up_from_work(ttt4_budget *budget) {
    if (budget->is_needless && atomic_load(budget->is_needless)) {
        budget->stopped = BUDGET_NEEDLESS;
        return;
    }
    if (!budget->limits.cancel && !budget->limits.progress && budget->limits.seconds == 0) {
        budget->stride = MAX_STRIDE;
        return;
    }
    double elapsed = ttt4_clock_seconds() - budget->start;
    double since_last = elapsed - budget->last_check;
    budget->last_check = elapsed;
    if (since_last > 2 * SECONDS_PER_CHECK)
        budget->stride = (uint64_t)((double)budget->stride * SECONDS_PER_CHECK / since_last) + 1;
    else if (since_last < SECONDS_PER_CHECK && budget->stride < MAX_STRIDE && budget->nodes)
        budget->stride *= 2;

    if (!caller_wants_more(budget, elapsed))
        budget->stopped = TTT4_ERR_CANCELLED;
    else if (budget->limits.seconds > 0 && elapsed >= budget->limits.seconds)
        budget->stopped = TTT4_ERR_TIME_LIMIT;
}

bool ttt4_budget_check(ttt4_budget *budget, uint64_t nodes) {
    uint64_t most = budget->limits.nodes ? budget->limits.nodes : UINT64_MAX;
    if (!budget->stopped) look_up_from_work(budget);
    if (!budget->stopped && budget->nodes + nodes > most) budget->stopped = TTT4_ERR_NODE_LIMIT;
    if (budget->stopped) {
        budget->next_check = 0;
        return false;
    }
    budget->nodes += nodes;
    uint64_t next = budget->nodes + budget->stride;
    budget->next_check = next < most ? next : most;
    return true;
}

uint64_t ttt4_budget_nodes_left(const ttt4_budget *budget) {
    const ttt4_limits *limits = &budget->limits;
    uint64_t left = limits->nodes ? limits->nodes - budget->nodes : UINT64_MAX;
    if (limits->seconds == 0) return left;
    double elapsed = ttt4_clock_seconds() - budget->start + 1e-6;
    double in_time = (double)budget->nodes * (limits->seconds - elapsed) / elapsed;
    if (in_time < 0) return 0;
    return in_time < (double)left ? (uint64_t)in_time : left;
}

ttt4_budget ttt4_budget_lend(const ttt4_budget *budget, unsigned percent, uint64_t most_nodes) {
    ttt4_budget stage = *budget;
    stage.next_check = 0;
    stage.stride = FIRST_STRIDE; /* the stage's nodes may be far slower than the last one's */
    if (budget->limits.seconds > 0 && percent < 100) {
        double left = budget->limits.seconds - (ttt4_clock_seconds() - budget->start);
        if (left > 0) stage.limits.seconds -= left * (100 - percent) / 100;
    }
    if (budget->limits.nodes > budget->nodes) {
        uint64_t left = budget->limits.nodes - budget->nodes;
        stage.limits.nodes -= left / 100 * (100 - percent) + left % 100 * (100 - percent) / 100;
    }
    if (most_nodes && (!stage.limits.nodes || stage.limits.nodes > budget->nodes + most_nodes))
        stage.limits.nodes = budget->nodes + most_nodes;
    return stage;
}

void ttt4_budget_settle(ttt4_budget *budget, const ttt4_budget *stage) {
    budget->nodes = stage->nodes;
    budget->depth = stage->depth;
    budget_suggest(budget, stage->move, stage->estimate);
    budget_count_replies(budget, stage->settled, stage->replies);
    budget->last_check = stage->last_check;
    budget->next_report = stage->next_report;
    budget->next_check = 0;
    const ttt4_limits *own = &budget->limits, *lent = &stage->limits;
    if (stage->stopped == TTT4_ERR_CANCELLED ||
        (stage->stopped == BUDGET_NEEDLESS && budget->is_needless) ||
        (stage->stopped == TTT4_ERR_NODE_LIMIT && lent->nodes == own->nodes) ||
        (stage->stopped == TTT4_ERR_TIME_LIMIT && lent->seconds == own->seconds))
        budget->stopped = stage->stopped;
}

void ttt4_budget_report(const ttt4_budget *budget, ttt4_result ours, ttt4_result *given) {
    ours.nodes = budget->nodes;
    ours.seconds = ttt4_clock_seconds() - budget->start;
    ours.size = sizeof ours;
    *given = ours;
}
