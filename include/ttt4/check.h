/** @file
 * A checker for your own game: random play against the contracts of #ttt4_state_ops.
 */
#ifndef TTT4_CHECK_H
#define TTT4_CHECK_H

#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** How much the checker plays. */
typedef struct ttt4_check_options {
    size_t size;    /**< `sizeof(ttt4_check_options)`. */
    uint64_t games; /**< Random games, each cut off at #TTT4_MAX_PLIES; by default 100. */
    uint64_t seed;  /**< The same seed plays the same games. */
} ttt4_check_options;

/** Fills a #ttt4_check_options with the defaults. */
#define TTT4_CHECK_OPTIONS_INIT                                                                    \
    { sizeof(ttt4_check_options), 0, 0 }

/** The rule that a game broke, and how to get there. */
typedef struct ttt4_check_report {
    size_t size;                     /**< `sizeof(ttt4_check_report)`. */
    size_t length;                   /**< How many of `moves` are filled. */
    ttt4_move moves[TTT4_MAX_PLIES]; /**< From the given state to the fault. */
    char message[160];               /**< The broken rule, in words; empty if there is none. */
} ttt4_check_report;

/** Fills an empty #ttt4_check_report. */
#define TTT4_CHECK_REPORT_INIT                                                                     \
    {                                                                                              \
        sizeof(ttt4_check_report), 0, {0}, {                                                       \
            0                                                                                      \
        }                                                                                          \
    }

/** Plays random games from `state`, and near their ends compares the hooks that prune with a plain
 * minimax. It can miss a fault, but never invents one. A broken rule gives #TTT4_ERR_NO_MOVES,
 * #TTT4_ERR_MOVE_REFUSED, #TTT4_ERR_UNDO_INCOMPLETE, #TTT4_ERR_KEY_CLASH or #TTT4_ERR_BAD_HOOK, and
 * is described in `report`. The state is restored as far as its own undo allows. `options` and
 * `report` may be NULL. */
TTT4_API ttt4_status ttt4_state_check(ttt4_state state, const ttt4_check_options *options,
                                      ttt4_check_report *report);

TTT4_END_DECLS

#endif
