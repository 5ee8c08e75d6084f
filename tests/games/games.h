/* Games as a user would write them, for tests and benchmarks of the search. Each has a key and an
 * evaluation. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include <string.h>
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

/* A game's functions, without the hooks from an offset on. */
static inline ttt4_state_ops hooks_before(ttt4_state state, size_t offset) {
    ttt4_state_ops ops = TTT4_STATE_OPS_INIT;
    memcpy(&ops, state.ops, offset);
    return ops;
}

/* A game's six functions, key and evaluation, and no other hook. */
static inline ttt4_state_ops basic_hooks(ttt4_state state) {
    return hooks_before(state, offsetof(ttt4_state_ops, playout));
}

#endif
