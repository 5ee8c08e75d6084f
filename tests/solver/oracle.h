/* An exhaustive search to check the solver against, and positions to try it on. It knows only the
 * rules, and shares no code with the library. */
#ifndef TESTS_SOLVER_ORACLE_H
#define TESTS_SOLVER_ORACLE_H

#include "support/support.h"

enum { ORACLE_FREE_CELLS = 24 };

/* The result of best play, under the plain rules or `exact`, on any board with no more than
 * ORACLE_FREE_CELLS free. */
ttt4_outcome oracle_winner(const ttt4_game *game);

/* An unfinished position with `free_cells` free, either side to move, and any counts of marks. Most
 * have no threat, so that they take some search. NULL if the draw could not be completed. */
ttt4_game *random_position(int rows, int cols, int k, int free_cells, uint64_t *seed);

/* Frees a game, and returns its position under other rules. Takes NULL. */
ttt4_game *with_variant(ttt4_game *game, uint32_t variant);

#endif
