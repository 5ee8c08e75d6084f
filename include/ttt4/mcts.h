/** @file
 * Monte Carlo tree search of any game: UCT, with proven results passed up the tree. If the game has
 * a key, a state that is proven once is known wherever it comes up.
 *
 * A search with a guide takes no help from the game's hooks: the guide is offered every legal move,
 * and the visits are those of the same game with only its six functions.
 */
#ifndef TTT4_MCTS_H
#define TTT4_MCTS_H

#include <ttt4/limits.h>
#include <ttt4/result.h>
#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** Judges an unfinished state that is new to the tree, and leaves it as it found it.
 *
 * `priors` has a weight for each of the `count` moves, all 1 at first; it may change them to any
 * that are finite and not negative. `*value` is NaN, which asks for a random playout; it may set it
 * to X's expected result, from -1 to 1. Other numbers give #TTT4_ERR_BAD_HOOK, and any status but
 * #TTT4_OK ends the search. */
typedef ttt4_status (*ttt4_mcts_guide)(void *context, ttt4_state state, const ttt4_move *moves,
                                       size_t count, double *priors, double *value);

/** The states that a batch guide is to judge, in the order in which it was shown them. Each has its
 * moves, priors and value as for a #ttt4_mcts_guide. */
typedef struct ttt4_mcts_leaves {
    size_t size;  /**< `sizeof(ttt4_mcts_leaves)`. */
    size_t count; /**< How many: from 1 to the options' `batch_size`. */
    const size_t
        *starts; /**< Leaf i has the moves and priors from `starts[i]` to `starts[i + 1]`. */
    const ttt4_move *moves; /**< All their legal moves. */
    double *priors;         /**< A weight for each of those. */
    double *values;         /**< One for each leaf. */
} ttt4_mcts_leaves;

/** Fills an empty #ttt4_mcts_leaves. */
#define TTT4_MCTS_LEAVES_INIT                                                                      \
    { sizeof(ttt4_mcts_leaves), 0, 0, 0, 0, 0 }

#define TTT4_MAX_MCTS_BATCH 16384 /**< The largest `batch_size`. */

/** How MCTS chooses. */
typedef struct ttt4_mcts_options {
    size_t size;        /**< `sizeof(ttt4_mcts_options)`. */
    uint64_t seed;      /**< Without a time limit, a seed replays exactly on any platform. */
    double exploration; /**< UCT's constant, for rewards from 0 to 1; up to 100, by default 1. */
    /** If set, it is asked once for each state that joins the tree, and for each simulation that
     * ends where the tree cannot grow. Moves are then chosen by PUCT, with the same constant. */
    ttt4_mcts_guide guide;
    void *context; /**< Passed to `guide`, `note_leaf` and `batch_guide`. */
    /** In place of `guide`, and with `note_leaf`: judges many states in one call. While a state
     * waits, the moves that lead to it count as lost, so that the next simulation goes elsewhere.
     */
    ttt4_status (*batch_guide)(void *context, const ttt4_mcts_leaves *leaves);
    /** Is shown each state that will be leaf `index` of the next batch, to encode it for a network,
     * say. It leaves the state as it found it. */
    ttt4_status (*note_leaf)(void *context, ttt4_state state, size_t index);
    size_t batch_size; /**< The most leaves in a batch; by default 64. */
    /** With a guide, the share of each root's priors, from 0 to 1, that is drawn from a Dirichlet
     * distribution. With this or a temperature, a seed replays only on the same platform. */
    double noise;
    double noise_alpha; /**< That distribution's parameter, up to 100; by default 0.3. */
    /** Above 0, the move is drawn with a chance in proportion to its `policy` to the power of
     * 1 / `temperature`. By default it is the best. */
    double temperature;
} ttt4_mcts_options;

/** Fills a #ttt4_mcts_options with the defaults. */
#define TTT4_MCTS_OPTIONS_INIT                                                                     \
    { sizeof(ttt4_mcts_options), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** Chooses a move. `limits->nodes` counts simulations: 10,000 if neither it nor the time is set,
 * and 2^31 at most. A tree that reaches the limit of memory or depth stops growing, and the
 * simulations go on. The search ends early once the winner is proven; the distance and the margin
 * stay unknown. `estimate` is X's mean result, from -1000 to 1000. It uses one thread. `options`
 * may be NULL. */
TTT4_API ttt4_status ttt4_mcts_best_move(ttt4_state state, const ttt4_mcts_options *options,
                                         const ttt4_limits *limits, ttt4_result *result);

/** A tree that lives from move to move; opaque. */
typedef struct ttt4_mcts ttt4_mcts;

/** Makes an empty tree, which the caller frees. NULL `options` are the defaults. */
TTT4_API ttt4_status ttt4_mcts_new(const ttt4_mcts_options *options, ttt4_mcts **mcts);

/** Frees a tree; takes NULL. */
TTT4_API void ttt4_mcts_free(ttt4_mcts *mcts);

/** As ttt4_mcts_best_move(), but adds to the tree if that is known to be this state's: by the `key`
 * hook, or without one because ttt4_mcts_do_move() led here since the last search. Otherwise, after
 * a failure, or where a search would empty its tables, it starts a new tree. */
TTT4_API ttt4_status ttt4_mcts_search(ttt4_mcts *mcts, ttt4_state state, const ttt4_limits *limits,
                                      ttt4_result *result);

/** Plays a move on the state, and keeps the part of the tree below it. Play both sides' moves this
 * way. Fails as the state's `do_move` does. */
TTT4_API ttt4_status ttt4_mcts_do_move(ttt4_mcts *mcts, ttt4_state state, ttt4_move move);

/** What the tree knows of a move. In an array of these, only the first needs its `size` set. */
typedef struct ttt4_mcts_move {
    size_t size;         /**< `sizeof(ttt4_mcts_move)`. */
    ttt4_move move;      /**< The move. */
    ttt4_outcome winner; /**< Who is proven to win after it, #TTT4_TIE or #TTT4_UNKNOWN. */
    uint64_t visits;     /**< Simulations that began with it. */
    double value; /**< X's result, from -1 to 1: the proven one, or the mean; 0 with no visit. */
    /** Its share of a training target, which sums to 1. Proven wins share it evenly, as do proven
     * ties unless another move looks better. Otherwise it goes by visits, and a proven loss has
     * none unless all moves lose. */
    double policy;
} ttt4_mcts_move;

/** Fills an empty #ttt4_mcts_move. */
#define TTT4_MCTS_MOVE_INIT                                                                        \
    { sizeof(ttt4_mcts_move), 0, 0, 0, 0, 0 }

/** Writes the number of moves at the tree's root to `count`, and the first `capacity` of them, the
 * best first, to `moves`; takes NULL, 0. Without a guide, they are the game's candidates. */
TTT4_API ttt4_status ttt4_mcts_get_moves(const ttt4_mcts *mcts, ttt4_mcts_move *moves,
                                         size_t capacity, size_t *count);

TTT4_END_DECLS

#endif
