/* A solver whose table lives from call to call. */
#ifndef TTT4_SOLVER_SOLVER_H
#define TTT4_SOLVER_SOLVER_H

#include <ttt4/solver.h>

#include "core/budget.h"
#include "solver/engine.h"

typedef struct ttt4_solver ttt4_solver;

ttt4_status ttt4_solver_new(ttt4_solver **solver);

/* Takes NULL. */
void ttt4_solver_free(ttt4_solver *solver);

/* As ttt4_solve(), on the caller's budget; it overwrites all of `result`, whose nodes and seconds
 * are the budget's totals. The table is emptied if the board's size, k or the memory limit differ
 * from the last call's. A run that was cut short leaves its progress there for the next. */
ttt4_status ttt4_solver_run(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                            ttt4_result *result);

/* The same, where one side is known to have no forced win, or TTT4_NOBODY. A tie's move is then
 * only a guess. */
ttt4_status ttt4_solver_run_knowing(ttt4_solver *solver, const ttt4_game *game,
                                    ttt4_player cannot_win, ttt4_budget *budget,
                                    ttt4_result *result);

/* Strategy stealing. On an empty board the other side is no better off than the mover, and an extra
 * mark never hurts: if it could win after any move, so could the mover. */
static inline bool mover_cannot_lose(const ttt4_game *game) {
    return game->free_cells == game->cells;
}

/* Asks only whether one side can force a win. The game is unfinished, and its rules are plain. */
ttt4_status ttt4_solver_ask(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                            ttt4_budget *budget, ttt4_answer *answer);

/* Drafts the proof of that answer, unless the budget stops. It takes `memory` more meanwhile. */
void ttt4_solver_write(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                       ttt4_budget *budget, size_t memory, scribe *out);

/* Keeps the solver from the processor's optional instructions, so that tests can compare. */
void ttt4_solver_stay_portable(ttt4_solver *solver);

#endif
