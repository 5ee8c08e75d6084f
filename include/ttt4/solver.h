/** @file
 * The exact solver: who wins a position on any board, and a move that keeps that result.
 *
 * It reaches much larger boards than the generic search, because it proves only the winner and not
 * the distance. docs/solver.md explains the method. That holds for the plain rules, and for `exact`
 * or gravity alone; under any other, it answers through the generic search. Connect Four's openings
 * come from a book, unless the limits have `no_book`.
 */
#ifndef TTT4_SOLVER_H
#define TTT4_SOLVER_H

#include <ttt4/game.h>
#include <ttt4/limits.h>
#include <ttt4/result.h>

TTT4_BEGIN_DECLS

/** Proves the winner of a position, and gives a move that keeps the result, though not always the
 * fastest. `plies` is 0 if the game is over and #TTT4_UNKNOWN otherwise.
 *
 * If time, nodes or depth run out, or the caller cancels, the winner is #TTT4_UNKNOWN, `stopped`
 * says why, and the move is a guess. A small `memory` slows the proof and never stops it. The
 * search stops as soon as it would go beyond `depth`, which counts only plies where a side has a
 * choice. On a large board a position costs several nodes.
 *
 * With one thread, the move and the node count are the same on every platform. With more, only the
 * winner is. Fails with #TTT4_ERR_NO_MEMORY or #TTT4_ERR_THREAD if the system refuses either. */
TTT4_API ttt4_status ttt4_solve(const ttt4_game *game, const ttt4_limits *limits,
                                ttt4_result *result);

/** A solver whose tables live from call to call; opaque. */
typedef struct ttt4_solver ttt4_solver;

/** Makes a solver, which the caller frees. */
TTT4_API ttt4_status ttt4_solver_new(ttt4_solver **solver);

/** Frees a solver; takes NULL. */
TTT4_API void ttt4_solver_free(ttt4_solver *solver);

/** As ttt4_solve(), but it builds on earlier calls: a later position of the same game is quicker,
 * and a proof that a limit cut short is taken up again. The tables are emptied if the board, its
 * rules or the memory limit differ from the last call's. */
TTT4_API ttt4_status ttt4_solver_solve(ttt4_solver *solver, const ttt4_game *game,
                                       const ttt4_limits *limits, ttt4_result *result);

TTT4_END_DECLS

#endif
