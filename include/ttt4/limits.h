/** @file
 * Limits, progress and cancelling, shared by every call that searches or counts.
 */
#ifndef TTT4_LIMITS_H
#define TTT4_LIMITS_H

#include <ttt4/status.h>

TTT4_BEGIN_DECLS

/** A flag with which another thread, or a signal handler, stops a call; opaque. */
typedef struct ttt4_cancel ttt4_cancel;

/** Makes a flag that is not set, which the caller frees. */
TTT4_API ttt4_status ttt4_cancel_new(ttt4_cancel **cancel);

/** Frees a flag that no call is using; takes NULL. */
TTT4_API void ttt4_cancel_free(ttt4_cancel *cancel);

/** Sets or clears the flag; safe on any thread and in a signal handler, and takes NULL. While it is
 * set, every call that was given it stops within about a millisecond. */
TTT4_API void ttt4_cancel_set(ttt4_cancel *cancel, bool cancelled);

/** How far a call has come. The library fills it. */
typedef struct ttt4_progress {
    size_t size;      /**< `sizeof(ttt4_progress)`. */
    int64_t depth;    /**< The depth being searched, or 0 where the call has none. */
    uint64_t nodes;   /**< Nodes so far. */
    double seconds;   /**< Time so far. */
    ttt4_move move;   /**< The best move so far, or #TTT4_NO_MOVE where the call has none. */
    int32_t estimate; /**< A guess at that move's worth, as in #ttt4_result. */
    /** The solver's: how many replies the side that looks beaten has at its first choice; 0 where
     * the call has none. */
    int32_t replies;
    /** How many of those are settled. The count starts again if the solver turns to another move,
     * and when it begins to write a certificate. */
    int32_t settled;
    uint64_t bytes; /**< Of a certificate, written so far. */
    /** The gomoku engine's: the play that it expects, from `move` on. It is a guess, and is valid
     * during the callback alone. */
    const ttt4_move *line;
    size_t length; /**< Of `line`; 0 where the call has none. */
} ttt4_progress;

/** Fills an empty #ttt4_progress. */
#define TTT4_PROGRESS_INIT                                                                         \
    { sizeof(ttt4_progress), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** What one call may spend. A call takes NULL for the defaults. Zero means no limit, unless the
 * field or the call names another default. Negative values give #TTT4_ERR_ARGUMENT. */
typedef struct ttt4_limits {
    size_t size;   /**< `sizeof(ttt4_limits)`. */
    size_t memory; /**< Bytes for tables and trees, touched only as needed; by default 256 MiB. */
    /** Called on the caller's thread, as the work starts and then about every 20 ms. Returning
     * false cancels. It must not use the handle or the state that is being searched. */
    bool (*progress)(void *context, const ttt4_progress *progress);
    void *context;             /**< Passed to `progress`. */
    const ttt4_cancel *cancel; /**< A flag to watch, or NULL. */
    int32_t depth;             /**< Plies to look ahead. */
    /** Threads for a search, up to #TTT4_MAX_THREADS; by default 1. A library that was built
     * without threads takes any such number, and uses one. */
    int32_t threads;
    /** States to visit; for MCTS, simulations. The gomoku engine visits up to 16 for each. */
    uint64_t nodes;
    double seconds; /**< Elapsed time. Unlike `nodes`, it does not replay exactly. */
    /** Proves Connect Four's openings afresh, and takes nothing from the opening book. */
    bool no_book;
} ttt4_limits;

/** Fills a #ttt4_limits with the defaults. */
#define TTT4_LIMITS_INIT                                                                           \
    { sizeof(ttt4_limits), 0, 0, 0, 0, 0, 0, 0, 0, 0 }

#define TTT4_MAX_THREADS 256 /**< The most threads that a call takes. */

TTT4_END_DECLS

#endif
