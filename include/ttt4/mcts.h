/** @file
 * Monte Carlo tree search of any game: UCT, with proven results passed up the tree.
 */
#ifndef TTT4_MCTS_H
#define TTT4_MCTS_H

#include <ttt4/limits.h>
#include <ttt4/result.h>
#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** How MCTS chooses. */
typedef struct ttt4_mcts_options {
    size_t size;        /**< `sizeof(ttt4_mcts_options)`. */
    uint64_t seed;      /**< Without a time limit, a seed replays exactly on any platform. */
    double exploration; /**< UCT's constant, for rewards from 0 to 1; up to 100, by default 1. */
} ttt4_mcts_options;

/** Fills a #ttt4_mcts_options with the defaults. */
#define TTT4_MCTS_OPTIONS_INIT                                                                     \
    { sizeof(ttt4_mcts_options), 0, 0 }

/** Chooses a move. `limits->nodes` counts simulations: 10,000 if neither it nor the time is set,
 * and 2^31 at most. A tree that reaches the limit of memory or depth stops growing, and the
 * simulations go on. The search ends early once the winner is proven; the distance stays unknown.
 * `estimate` is X's mean result, from -1000 to 1000. `options` may be NULL. */
TTT4_API ttt4_status ttt4_mcts_best_move(ttt4_state state, const ttt4_mcts_options *options,
                                         const ttt4_limits *limits, ttt4_result *result);

TTT4_END_DECLS

#endif
