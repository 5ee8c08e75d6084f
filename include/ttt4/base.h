/** @file
 * The types and conventions that every other header builds on.
 *
 * - A call that fails changes nothing, unless its contract says what it reports.
 * - A pointer may be NULL only where its contract says so. Elsewhere NULL gives
 *   #TTT4_ERR_ARGUMENT or, from a call that returns no status, an empty answer.
 * - Fill a struct that starts with `size` with its `_INIT` macro, whether it carries options or
 *   receives results. A zero field means the default. Any other size than its own gives
 *   #TTT4_ERR_STRUCT_SIZE.
 * - Separate handles are safe on separate threads, and so are calls that share a `const` handle.
 */
#ifndef TTT4_BASE_H
#define TTT4_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** @cond */
#if defined(__ELF__) && defined(__GNUC__) && __GNUC__ >= 6 && !defined(__clang__)
/* A move takes nanoseconds, so the jump through the PLT is worth saving. */
#define TTT4_API __attribute__((visibility("default"), noplt))
#elif !defined(_WIN32) && defined(__GNUC__)
#define TTT4_API __attribute__((visibility("default")))
#else
/* A DLL's exports are listed as it is linked, so that the static library has none. */
#define TTT4_API
#endif

#ifdef __cplusplus
#define TTT4_BEGIN_DECLS extern "C" {
#define TTT4_END_DECLS }
#else
#define TTT4_BEGIN_DECLS
#define TTT4_END_DECLS
#endif
/** @endcond */

/** A move; never negative. On a board it is the cell, `row * cols + col` from the top left. */
typedef int32_t ttt4_move;
#define TTT4_NO_MOVE (-1) /**< Stands where there is no move to give. */

/** A side, or the mark in a cell. Values are X's, so the opponent of `player` is `-player`. */
typedef int32_t ttt4_player;
#define TTT4_X 1      /**< Player 1. */
#define TTT4_O (-1)   /**< Player 2. */
#define TTT4_NOBODY 0 /**< Neither side; a free cell. */

/** How a game has ended, or how it ends under best play. */
typedef int32_t ttt4_outcome;
#define TTT4_IN_PLAY 0 /**< The game has not ended. */
#define TTT4_X_WINS 1  /**< A win for X. */
#define TTT4_O_WINS 2  /**< A win for O. */
#define TTT4_TIE 3     /**< A tie. */

/** Stands for an outcome, a distance or a yes-or-no answer that was not proven. */
#define TTT4_UNKNOWN (-1)

/** The most moves that a search, a count or a check follows from its starting state. */
#define TTT4_MAX_PLIES 1024

#endif
