/* A solver whose table lives from call to call. */
#ifndef TTT4_SOLVER_SOLVER_H
#define TTT4_SOLVER_SOLVER_H

#include <ttt4/solver.h>

#include "core/budget.h"

typedef struct ttt4_solver ttt4_solver;

ttt4_status ttt4_solver_new(ttt4_solver **solver);

/* Takes NULL. */
void ttt4_solver_free(ttt4_solver *solver);

/* As ttt4_solve(), on the caller's budget; it overwrites all of `result`, whose nodes and seconds
 * are the budget's totals. The table is emptied if the board's size, k or the memory limit differ
 * from the last call's. A run that was cut short leaves its progress there for the next. */
ttt4_status ttt4_solver_run(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                            ttt4_result *result);

/* Keeps the solver from the processor's optional instructions, so that tests can compare. */
void ttt4_solver_stay_portable(ttt4_solver *solver);

#endif
