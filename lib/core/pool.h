/* The thread pool, and the one way in which a search uses it.
 *
 * Every thread runs the whole search, on its own position and budget and on one shared table. Each
 * posts the moves that it is searching and steers clear of the others', so that they spread over
 * the tree and meet each other's results in the table. The first to finish stops the rest. */
#ifndef TTT4_CORE_POOL_H
#define TTT4_CORE_POOL_H

#include <stdatomic.h>

#include "core/budget.h"

/* Below this depth threads seldom meet, and posting would cost more than it saves. */
enum { POSTED_DEPTH = 16 };

/* A post is some bits of a position's hash, and a move from it in the low bits; 0 is none. */
enum { POSTED_MOVE_MASK = 1023 };

/* Posts at great depths change often, so each has a line of the cache to itself. */
typedef struct {
    atomic_uint value;
    char gap[60];
} pool_slot;

typedef struct {
    int size;
    atomic_bool is_done;
    pool_slot (*posts)[POSTED_DEPTH]; /* [thread][depth] */
} ttt4_pool;

/* One thread's place. A zeroed seat is that of the caller's thread, working alone. */
typedef struct {
    ttt4_pool *pool;
    int index; /* the caller's thread is 0 */
} pool_seat;

typedef void pool_job(void *context, pool_seat seat);

/* Runs the job on `size` threads, and waits for all. The first to return sets `is_done`. */
ttt4_status ttt4_pool_run(int size, pool_job *job, void *context);

typedef struct {
    /* Most searches are over before a thread could start, so the caller's first has this many. */
    uint64_t solo_nodes;
    /* Readies a worker for each of `size` threads and shares the tables; or with 1 undoes that,
     * even after a failure, and returns any failure of the other workers. NULL keeps to one thread.
     */
    ttt4_status (*share)(void *context, int size);
    /* Searches, taking up what the tables hold, until it is done or its budget stops. */
    void (*search)(void *context, pool_seat seat, ttt4_budget *budget);
} pool_search;

enum { NO_FINISHER = -1 };

/* Runs a search on the budget's threads. `finisher` gets the index of one that was done before its
 * budget stopped, or NO_FINISHER. */
ttt4_status ttt4_pool_search(const pool_search *how, void *context, ttt4_budget *budget,
                             int *finisher);

/* Says which move this thread is searching from a position; TTT4_NO_MOVE withdraws it. */
static inline void pool_post(pool_seat seat, int depth, uint64_t hash, int move) {
    if (!seat.pool || depth >= POSTED_DEPTH) return;
    unsigned post = ((unsigned)hash & ~(unsigned)POSTED_MOVE_MASK) | (unsigned)(move + 1);
    atomic_store_explicit(&seat.pool->posts[seat.index][depth].value, post, memory_order_relaxed);
}

/* Says whether another thread is searching a move from a position. It is only a hint: another
 * position may have the same bits. */
static inline bool pool_is_taken(pool_seat seat, int depth, uint64_t hash, int move) {
    unsigned post = ((unsigned)hash & ~(unsigned)POSTED_MOVE_MASK) | (unsigned)(move + 1);
    for (int other = 0; seat.pool && depth < POSTED_DEPTH && other < seat.pool->size; other++)
        if (other != seat.index && atomic_load_explicit(&seat.pool->posts[other][depth].value,
                                                        memory_order_relaxed) == post)
            return true;
    return false;
}

#endif
