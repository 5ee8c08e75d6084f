/** @file
 * Alpha-beta search of any game, with iterative deepening and a table.
 *
 * With no limits a search runs until its answer is exact. If a limit is set and the state has an
 * `evaluate` hook, part of the budget is kept for estimating what could not be proven. A cycle
 * gives an unknown winner, never a tie; give limits to a game that has cycles and no key.
 */
#ifndef TTT4_SEARCH_H
#define TTT4_SEARCH_H

#include <ttt4/limits.h>
#include <ttt4/result.h>
#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** A search and its table, which lives from call to call; opaque. */
typedef struct ttt4_search ttt4_search;

/** Makes a search, which the caller frees. */
TTT4_API ttt4_status ttt4_search_new(ttt4_search **search);

/** Frees a search; takes NULL. */
TTT4_API void ttt4_search_free(ttt4_search *search);

/** Finds a best move, the winner and the distance. The table is emptied if the state's functions
 * or the memory limit differ from the last call's. */
TTT4_API ttt4_status ttt4_search_best_move(ttt4_search *search, ttt4_state state,
                                           const ttt4_limits *limits, ttt4_result *result);

/** As ttt4_search_best_move(), and writes up to `capacity` moves of the line of best play, and
 * their number to `length`. If `result->stopped` is #TTT4_OK the line is proven, and runs to the
 * end of the game or of the array; otherwise it is an estimate, and may be a single move. */
TTT4_API ttt4_status ttt4_search_best_line(ttt4_search *search, ttt4_state state,
                                           const ttt4_limits *limits, ttt4_result *result,
                                           ttt4_move *line, size_t capacity, size_t *length);

/** As ttt4_search_best_move(), and writes a score for each move, in the order of `find_all_moves`.
 * Fails with #TTT4_ERR_CAPACITY if there are more moves than `capacity`. */
TTT4_API ttt4_status ttt4_search_score_moves(ttt4_search *search, ttt4_state state,
                                             const ttt4_limits *limits, ttt4_result *result,
                                             ttt4_score *scores, size_t capacity);

TTT4_END_DECLS

#endif
