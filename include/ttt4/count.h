/** @file
 * Counting and listing what can be reached from a state of any game.
 *
 * An answer is whole or absent: a limit that runs out is an error here, with the status that
 * names it. No hook that prunes is used.
 */
#ifndef TTT4_COUNT_H
#define TTT4_COUNT_H

#include <ttt4/limits.h>
#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** Writes to `counts[i]` the number of move sequences of length i + 1, for each i below `depth`,
 * which is from 1 to #TTT4_MAX_PLIES. */
TTT4_API ttt4_status ttt4_state_perft(ttt4_state state, const ttt4_limits *limits, int32_t depth,
                                      uint64_t *counts);

/** What can be reached from a state, that state included. */
typedef struct ttt4_counts {
    size_t size;        /**< `sizeof(ttt4_counts)`. */
    uint64_t positions; /**< Distinct states. */
    uint64_t classes;   /**< Distinct states up to symmetry; `positions` without a `class_key`. */
    uint64_t games;     /**< Move sequences that end the game. */
    uint64_t x_wins;    /**< Games that X wins. */
    uint64_t o_wins;    /**< Games that O wins. */
    uint64_t ties;      /**< Games that are tied. */
    /** Play can repeat a state. There is then no end to its games, and their four counts are 0. */
    bool is_endless;
} ttt4_counts;

/** Fills an empty #ttt4_counts. */
#define TTT4_COUNTS_INIT                                                                           \
    { sizeof(ttt4_counts), 0, 0, 0, 0, 0, 0, 0 }

/** Counts positions, classes and games. Fails with #TTT4_ERR_NO_KEY or #TTT4_ERR_OVERFLOW, or at a
 * limit. */
TTT4_API ttt4_status ttt4_state_count(ttt4_state state, const ttt4_limits *limits,
                                      ttt4_counts *counts);

/** Which states a walk visits. */
typedef struct ttt4_walk_options {
    size_t size;     /**< `sizeof(ttt4_walk_options)`. */
    size_t unique;   /**< Non-zero: one state of each class. */
    uint64_t sample; /**< Non-zero: this many, drawn uniformly; all, if there are fewer. */
    uint64_t seed;   /**< Chooses the sample. */
} ttt4_walk_options;

/** Fills a #ttt4_walk_options with the defaults. */
#define TTT4_WALK_OPTIONS_INIT                                                                     \
    { sizeof(ttt4_walk_options), 0, 0, 0 }

/** Receives a state, and leaves it as it found it. Any status but #TTT4_OK ends the walk. */
typedef ttt4_status (*ttt4_visitor)(void *context, ttt4_state state);

/** Calls `visit` once for each distinct state that can be reached, the first one included, depth
 * first. It counts them beforehand, so the limits of memory and depth strike before any visit.
 * Fails with #TTT4_ERR_NO_KEY. `options` may be NULL. */
TTT4_API ttt4_status ttt4_state_walk(ttt4_state state, const ttt4_walk_options *options,
                                     const ttt4_limits *limits, ttt4_visitor visit, void *context);

TTT4_END_DECLS

#endif
