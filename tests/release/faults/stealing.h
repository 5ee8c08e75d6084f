/* Read before the files that use strategy stealing, which then use it a move too late as well, or
 * under `exact`. */
#include "planted.h"
#include "solver/solver.h"

#define mover_cannot_lose(game)                                                                    \
    (mover_cannot_lose(game) ||                                                                    \
     (is_planted("strategy-stealing") && (game)->free_cells == (game)->cells - 1) ||               \
     (is_planted("exact-stealing") && (game)->free_cells == (game)->cells))
