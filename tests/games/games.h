/* Games as a user would write them, for tests and benchmarks of the search. Each has a key and an
 * evaluation. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include <ttt4/ttt4.h>

/* Each returns the start of a game, whose `self` the caller gives to free(). */

/* With noisy moves, margins and threads. */
ttt4_state start_othello(void);
/* Six pits a side, with this many seeds in each; with margins and threads. */
ttt4_state start_kalah(int seeds);
/* On 8x8, with about 25 moves a position; with noisy moves and threads. */
ttt4_state start_breakthrough(void);
/* With about 50 moves a position. */
ttt4_state start_ataxx(void);

/* A game's six functions, key and evaluation, and no other hook. */
static inline ttt4_state_ops basic_hooks(ttt4_state state) {
    ttt4_state_ops ops = *state.ops;
    ops.size = offsetof(ttt4_state_ops, playout);
    return ops;
}

#endif
