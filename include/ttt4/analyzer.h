/** @file
 * The result of every move on a board: the search for distances, and the solver for winners
 * where the distance is out of reach.
 */
#ifndef TTT4_ANALYZER_H
#define TTT4_ANALYZER_H

#include <ttt4/game.h>
#include <ttt4/limits.h>
#include <ttt4/result.h>

TTT4_BEGIN_DECLS

/** An analyzer and its tables, which live from call to call; opaque. */
typedef struct ttt4_analyzer ttt4_analyzer;

/** Makes an analyzer, which the caller frees. */
TTT4_API ttt4_status ttt4_analyzer_new(ttt4_analyzer **analyzer);

/** Frees an analyzer; takes NULL. */
TTT4_API void ttt4_analyzer_free(ttt4_analyzer *analyzer);

/** Gives the position's result, and a score for each move in rising order of cell. Fails with
 * #TTT4_ERR_CAPACITY if there are more moves than `capacity`. With no limit of time or nodes it
 * proves every winner, however long that takes, and spends a few seconds at most on distances; at
 * Connect Four it finds them all. Moves that mirror each other have the same score. */
TTT4_API ttt4_status ttt4_analyzer_score_moves(ttt4_analyzer *analyzer, const ttt4_game *game,
                                               const ttt4_limits *limits, ttt4_result *result,
                                               ttt4_score *scores, size_t capacity);

/** As ttt4_analyzer_score_moves(), but spends nothing on distances, which on larger boards is many
 * times faster. A distance is given only for a tie, and for a move that ends the game; `best` is
 * unknown where it would take more. `result->stopped` is #TTT4_OK if every winner is proven. */
TTT4_API ttt4_status ttt4_analyzer_find_winners(ttt4_analyzer *analyzer, const ttt4_game *game,
                                                const ttt4_limits *limits, ttt4_result *result,
                                                ttt4_score *scores, size_t capacity);

TTT4_END_DECLS

#endif
