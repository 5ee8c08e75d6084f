/* Solving by the generic proof search, for the rules under which an extra mark can hurt. */
#ifndef TTT4_SOLVER_GENERIC_H
#define TTT4_SOLVER_GENERIC_H

#include <ttt4/game.h>
#include <ttt4/search.h>

#include "core/budget.h"

/* Sets the winner of an unfinished game, if it is proven, and the move. */
ttt4_status ttt4_solve_generically(ttt4_search *search, const ttt4_game *game, ttt4_budget *budget,
                                   ttt4_result *found);

#endif
