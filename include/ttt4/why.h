/** @file
 * Why a position is won, lost or tied: a line of play that shows it, to the end of the game.
 */
#ifndef TTT4_WHY_H
#define TTT4_WHY_H

#include <ttt4/analyzer.h>
#include <ttt4/game.h>
#include <ttt4/limits.h>
#include <ttt4/search.h>

TTT4_BEGIN_DECLS

/** Proves the winner, as ttt4_solve() does, and writes a line in which every move keeps that
 * result, and its number of moves to `length`. The line is empty if the winner is unknown or the
 * game is over. `capacity` must be at least the number of free cells (#TTT4_ERR_CAPACITY).
 *
 * If `result->plies` is known, the line is proven to be best play. Otherwise the distance was out
 * of reach, and the loser resists as long as the search can see. With no limit of time or nodes,
 * the distance gets a second or two at most.
 *
 * The line ends the game unless `result->stopped` names a limit, which may also run out after the
 * winner is proven. `result->move` is the line's first move, if it has one. Progress names a move
 * once the winner is proven, and not before. */
TTT4_API ttt4_status ttt4_why(const ttt4_game *game, const ttt4_limits *limits, ttt4_result *result,
                              ttt4_move *line, size_t capacity, size_t *length);

/** As ttt4_why(), with an analyzer's tables. It builds on what that has proven under the same limit
 * of memory, so after the scores of a position it need not prove the winner again. */
TTT4_API ttt4_status ttt4_analyzer_why(ttt4_analyzer *analyzer, const ttt4_game *game,
                                       const ttt4_limits *limits, ttt4_result *result,
                                       ttt4_move *line, size_t capacity, size_t *length);

/** As ttt4_why(), in any game; the state is left as it was. `search` may be NULL, or lends its
 * tables, such as those of a game with endless play. With margins, best play is that of the best
 * margin.
 *
 * Where play is endless, the line of a tie ends as soon as it repeats a state. A line that outgrows
 * `capacity` or #TTT4_MAX_PLIES stops there, with #TTT4_ERR_DEPTH_LIMIT in `result->stopped`. */
TTT4_API ttt4_status ttt4_why_for_state(ttt4_search *search, ttt4_state state,
                                        const ttt4_limits *limits, ttt4_result *result,
                                        ttt4_move *line, size_t capacity, size_t *length);

/** Says whether a legal move is forced: it does not win at once, and any other would lose at once,
 * by leaving the opponent a line to complete or, under #TTT4_MISERE, by completing one. Against
 * several threats, only a move that blocks one counts. */
TTT4_API bool ttt4_game_is_forced(const ttt4_game *game, ttt4_move move);

TTT4_END_DECLS

#endif
