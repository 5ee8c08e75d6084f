/* Exact alpha-beta, as yes-or-no tests: does the score reach a target?
 *
 * A test returns a bound. At or above the target, the true score is at least that; below it, the
 * true score is at most that. The target "win in d" needs no horizon, since it cannot be met more
 * than d plies away. So every bound is a fact, the table needs no depths, and a cycle cannot pass
 * for a tie.
 *
 * A margin does need a horizon. There one side, the prover, is taken to lose, so its successes are
 * still facts. Its failures are facts only if no horizon was met below them. A state that repeats
 * one of its own line is a horizon too; retrograde.h values what lies beyond. */
#ifndef TTT4_SEARCH_PROVE_H
#define TTT4_SEARCH_PROVE_H

#include <string.h>

#include "search/score.h"
#include "search/worker.h"

/* A test of a move, for the side that makes it. */
typedef struct {
    ttt4_player mover;
    ttt4_move move;
    int target;
    int horizon;        /* for a margin */
    ttt4_player prover; /* the same */
} move_test;

/* The answer to a test that the horizon left open. */
enum { TEST_IN_DOUBT = INT32_MAX };

/* A worker_job for a move_test, on the table of proofs. */
int32_t ttt4_test_move(search_worker *self, const void *test);

/* A finished state's score for a side. */
static inline int score_of_end(ttt4_cursor *cursor, ttt4_player side) {
    int value = cursor_margin(cursor);
    if (!cursor->ops.max_margin) return sign_of(value) * side * SCORE_WON;
    if (value >= -TTT4_MAX_MARGIN && value <= TTT4_MAX_MARGIN) return value * side;
    cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    return SCORE_TIE;
}

/* What the table of proofs says of a state, for its side to move. */
static inline score_range range_in(table_entry entry) {
    score_range range = any_score();
    if (entry.work) memcpy(&range, &entry.value, sizeof range);
    return range;
}

#endif
