/* The solver's calls for the rest of the library, which work on a budget. */
#ifndef TTT4_SOLVER_SOLVER_H
#define TTT4_SOLVER_SOLVER_H

#include <ttt4/solver.h>

#include "solver/methods.h"

/* As ttt4_solver_solve(); the result's nodes and seconds are the budget's totals. `cannot_win` is a
 * side that is known to have no forced win, or TTT4_NOBODY; with one, a tie's move is only a guess.
 */
ttt4_status ttt4_solver_run(ttt4_solver *solver, const ttt4_game *game, ttt4_player cannot_win,
                            ttt4_budget *budget, ttt4_result *result);

/* Proves the winner, the distance and a best move, or as much of that as the budget allows. The
 * game must have a method of distances. */
ttt4_status ttt4_solver_measure(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                                ttt4_result *result);

/* Strategy stealing. On an empty board the other side is no better off than the mover: if it could
 * win after any move, so could the mover, whose extra mark would do no harm. */
static inline bool mover_cannot_lose(const ttt4_game *game) {
    return board_marks_never_hurt(game) && game->free_cells == game->cells;
}

/* Asks only whether one side can force a win in an unfinished game. */
ttt4_status ttt4_solver_ask(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                            ttt4_budget *budget, ttt4_answer *answer);

/* Drafts the proof of that answer, unless the budget stops. It takes `memory` more meanwhile. */
void ttt4_solver_write(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                       ttt4_budget *budget, size_t memory, certificate_writer *out);

#endif
