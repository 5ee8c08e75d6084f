/* Games as a user would write them, for tests and benchmarks of the search. Each has a key, and
 * the first four an evaluation. */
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

/* Quixo on a board of 3 or 4 a side, with a class key; play can be endless. A side's tiles have a
 * bit at row * 4 + column. */
ttt4_state start_quixo(int side);
void set_quixo(ttt4_state state, uint16_t x_tiles, uint16_t o_tiles, ttt4_player mover);
/* A random graph with so many rooms, eight doors from each, and some rooms that end the game. */
ttt4_state start_maze(uint32_t rooms);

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
