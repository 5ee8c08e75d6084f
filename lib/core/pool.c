#include "core/pool.h"

#include <stdlib.h>

#include "core/thread.h"

/* Some C libraries give a thread less than the search needs. */
enum { THREAD_STACK = 1 << 20 };

typedef struct {
    ttt4_thread thread;
    pool_seat seat;
    pool_job *job;
    void *context;
} assignment;

static void carry_out(void *argument) {
    const assignment *task = argument;
    task->job(task->context, task->seat);
    atomic_store(&task->seat.pool->is_done, true);
}

static ttt4_status run_threads(ttt4_pool *pool, assignment *tasks) {
    int started = 1;
    while (started < pool->size &&
           ttt4_thread_start(&tasks[started].thread, THREAD_STACK, carry_out, &tasks[started]))
        started++;
    if (started == pool->size) carry_out(&tasks[0]);
    atomic_store(&pool->is_done, true);
    for (int index = 1; index < started; index++)
        ttt4_thread_join(&tasks[index].thread);
    return started == pool->size ? TTT4_OK : TTT4_ERR_THREAD;
}

ttt4_status ttt4_pool_run(int size, pool_job *job, void *context) {
    ttt4_pool pool = {.size = size, .posts = calloc((size_t)size, sizeof *pool.posts)};
    assignment *tasks = calloc((size_t)size, sizeof *tasks);
    for (int index = 0; tasks && index < size; index++)
        tasks[index] = (assignment){.seat = {&pool, index}, .job = job, .context = context};
    ttt4_status status = pool.posts && tasks ? run_threads(&pool, tasks) : TTT4_ERR_NO_MEMORY;
    free(tasks);
    free(pool.posts);
    return status;
}

/* One thread's part in a search. */
typedef struct {
    const pool_search *how;
    void *context;
    ttt4_budget budget;
    char gap[64]; /* keeps two threads' budgets off one cache line */
} search_share;

static void search_in_seat(void *context, pool_seat seat) {
    search_share *own = (search_share *)context + seat.index;
    own->budget.is_needless = &seat.pool->is_done;
    own->how->search(own->context, seat, &own->budget);
}

/* Books what the threads spent, and any limit that they met but their own share of the nodes. */
static int settle_shares(search_share *shares, ttt4_budget *budget) {
    int finisher = NO_FINISHER;
    ttt4_status stopped = TTT4_OK;
    for (int index = budget->limits.threads; index--;) {
        const ttt4_budget *own = &shares[index].budget;
        if (!own->stopped) finisher = index;
        if (own->stopped > 0 && own->stopped != TTT4_ERR_NODE_LIMIT &&
            stopped != TTT4_ERR_CANCELLED)
            stopped = own->stopped;
        if (index) shares->budget.nodes += own->nodes - budget->nodes;
    }
    ttt4_budget_settle(budget, &shares->budget);
    if (finisher == NO_FINISHER) budget->stopped = stopped;
    return finisher;
}

/* Gives each thread an equal share of the nodes. All stop when one has spent its own. */
static ttt4_status search_together(const pool_search *how, void *context, ttt4_budget *budget,
                                   int *finisher) {
    int size = budget->limits.threads;
    search_share *shares = malloc((size_t)size * sizeof *shares);
    if (!shares) return TTT4_ERR_NO_MEMORY;
    uint64_t nodes = budget->limits.nodes ? budget->limits.nodes - budget->nodes : 0;
    ttt4_budget share = ttt4_budget_lend(budget, 100, nodes / (uint64_t)size);
    for (int index = 0; index < size; index++) {
        shares[index] = (search_share){.how = how, .context = context, .budget = share};
        share.limits.progress = NULL; /* only the caller's thread reports */
    }
    ttt4_status status = how->share(context, size);
    if (!status) status = ttt4_pool_run(size, search_in_seat, shares);
    if (!status) *finisher = settle_shares(shares, budget);
    free(shares);
    ttt4_status others = how->share(context, 1);
    return status ? status : others;
}

static bool wants_threads(const pool_search *how, const ttt4_budget *budget) {
    uint64_t least_nodes = 2 * how->solo_nodes + (uint64_t)budget->limits.threads;
    return budget->limits.threads > 1 && how->share &&
           (!budget->limits.nodes || budget->limits.nodes - budget->nodes > least_nodes);
}

ttt4_status ttt4_pool_search(const pool_search *how, void *context, ttt4_budget *budget,
                             int *finisher) {
    *finisher = NO_FINISHER;
    if (wants_threads(how, budget)) {
        ttt4_budget solo = ttt4_budget_lend(budget, 100, how->solo_nodes);
        how->search(context, (pool_seat){0}, &solo);
        ttt4_budget_settle(budget, &solo);
        if (solo.stopped != TTT4_ERR_NODE_LIMIT) budget->stopped = solo.stopped;
        if (!solo.stopped) *finisher = 0;
        ttt4_status status = TTT4_OK;
        while (!status && *finisher == NO_FINISHER && !budget->stopped &&
               wants_threads(how, budget))
            status = search_together(how, context, budget, finisher);
        if (status || *finisher != NO_FINISHER || budget->stopped) return status;
    }
    how->search(context, (pool_seat){0}, budget);
    if (!budget->stopped) *finisher = 0;
    return TTT4_OK;
}
