/** @file
 * Alpha-beta search of any game, exact where it can reach the end, and selective where it cannot.
 *
 * With no limits a search runs until its answer is exact. If a limit is set and the state has an
 * `evaluate` hook, it plays as well as it can, and gives proof more of the budget the likelier that
 * is to end. Endless play is a tie, and with margins is worth 0. That is proven if the game has a
 * key and its states fit the memory limit, and is otherwise unknown. Give limits to a game that has
 * cycles and no key.
 *
 * With more than one thread, the state's functions are called on several threads at once, each on a
 * copy of its own. What is proven is the same; moves among equals, estimates and node counts vary.
 */
#ifndef TTT4_SEARCH_H
#define TTT4_SEARCH_H

#include <ttt4/limits.h>
#include <ttt4/result.h>
#include <ttt4/state.h>

TTT4_BEGIN_DECLS

/** A search and its tables, which live from call to call; opaque. */
typedef struct ttt4_search ttt4_search;

/** Makes a search, which the caller frees. */
TTT4_API ttt4_status ttt4_search_new(ttt4_search **search);

/** Frees a search; takes NULL. */
TTT4_API void ttt4_search_free(ttt4_search *search);

/** Finds a best move, the winner and the distance. The tables are emptied if the state's functions
 * or the memory limit differ from the last call's, or its object does without `shares_tables`. */
TTT4_API ttt4_status ttt4_search_best_move(ttt4_search *search, ttt4_state state,
                                           const ttt4_limits *limits, ttt4_result *result);

/** As ttt4_search_best_move(), but it stops at the winner and a move that keeps it. `plies` is
 * known only if it came at no cost. Without it, a winner who always plays this move may go round.
 */
TTT4_API ttt4_status ttt4_search_solve(ttt4_search *search, ttt4_state state,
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

/** As ttt4_search_score_moves(), but it stops at the winner after each move. */
TTT4_API ttt4_status ttt4_search_find_winners(ttt4_search *search, ttt4_state state,
                                              const ttt4_limits *limits, ttt4_result *result,
                                              ttt4_score *scores, size_t capacity);

TTT4_END_DECLS

#endif
