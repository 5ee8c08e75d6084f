/* Positions under gravity, and their exact scores. A shape is rows, columns and k. */
#ifndef TESTS_SOLVER_GRAVITY_GAMES_H
#define TESTS_SOLVER_GRAVITY_GAMES_H

#include "solver/solver.h"
#include "support/support.h"

/* Connect Four; one word, to its last bit; and two words, with a column astride them. */
enum { LARGE_SHAPES = 9 };
extern const int large[LARGE_SHAPES][3];

ttt4_game *empty_with_gravity(const int shape[3]);

/* Plays at random, but neither wins nor lets the other win, until so many cells are free. */
ttt4_game *crowded(const int shape[3], int free_cells, uint64_t *seed);

/* The winner, the distance and a best move. It fills in the size of the limits. */
ttt4_result measure(ttt4_solver *solver, const ttt4_game *game, ttt4_limits limits);

#endif
