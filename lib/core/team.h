/* Several threads on one question.
 *
 * Each runs the whole search, on one table. They post the moves that they are searching, and steer
 * clear of one another's. Only the caller's thread, member 0, changes the budget.
 */
#ifndef TTT4_CORE_TEAM_H
#define TTT4_CORE_TEAM_H

#include <stdatomic.h>

#include "core/budget.h"

/* Below this depth threads seldom meet, and posting would cost more than it saves. */
enum { POSTED_DEPTH = 16 };

/* A post is some bits of a position's hash, and a move from it in the low bits; 0 is none. */
enum { POSTED_MOVE_MASK = 1023 };

typedef struct {
    int size;
    ttt4_budget *budget;
    atomic_bool is_done;
    atomic_uint unpaid_nodes;           /* the teammates', not yet on the budget */
    atomic_uint (*posts)[POSTED_DEPTH]; /* [member][depth] */
} ttt4_team;

typedef void team_job(void *context, ttt4_team *team, int member);

/* Runs the job on the budget's threads, the caller's among them, and waits for all. The first to
 * return sets `is_done`, which the others watch. */
ttt4_status ttt4_team_run(ttt4_budget *budget, team_job *job, void *context);

/* Books a member's nodes. False means stop. */
bool ttt4_team_spend(ttt4_team *team, int member, unsigned nodes);

/* Says which move a member is searching from a position; TTT4_NO_MOVE withdraws it. */
static inline void team_post(ttt4_team *team, int member, int depth, uint64_t hash, int move) {
    if (depth >= POSTED_DEPTH) return;
    unsigned post = ((unsigned)hash & ~(unsigned)POSTED_MOVE_MASK) | (unsigned)(move + 1);
    atomic_store_explicit(&team->posts[member][depth], post, memory_order_relaxed);
}

/* The move that a member is searching from a position, or TTT4_NO_MOVE. It is only a hint: another
 * position may have the same bits. */
static inline int team_posted_move(ttt4_team *team, int member, int depth, uint64_t hash) {
    if (depth >= POSTED_DEPTH) return TTT4_NO_MOVE;
    unsigned post = atomic_load_explicit(&team->posts[member][depth], memory_order_relaxed);
    if ((post ^ (unsigned)hash) > POSTED_MOVE_MASK) return TTT4_NO_MOVE;
    return (int)(post & POSTED_MOVE_MASK) - 1;
}

#endif
