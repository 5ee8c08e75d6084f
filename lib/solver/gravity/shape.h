/* The search for gravity has one implementation, in the headers of this folder. Each shape_*.c
 * compiles it for some boards: for Connect Four with every shift a constant, and for any board that
 * fits one word or two. */
#ifndef TTT4_SOLVER_GRAVITY_SHAPE_H
#define TTT4_SOLVER_GRAVITY_SHAPE_H

#include "solver/method.h"

/* A score is the mover's. It is 0 for a tie, and for a win 1 more than the marks that the winner
 * has to spare when it ends. Both ends of the range are proven. */
typedef struct {
    int least, most;
    ttt4_move move; /* that gets `least`, or TTT4_NO_MOVE if none is known */
} gravity_range;

/* The score of a win that ends so many plies on, for its winner. */
static inline int score_of_win(const ttt4_game *game, int plies) {
    return (game->free_cells - plies) / 2 + 1;
}

typedef struct {
    void *(*open)(const ttt4_game *game, size_t memory);
    void (*close)(void *self);
    /* Narrows the range of an unfinished game until it lies at or above `target`, with a move, or
     * below it; or until the budget stops. */
    ttt4_status (*test)(void *self, const ttt4_game *game, int target, ttt4_budget *budget,
                        gravity_range *range);
} gravity_shape;

extern const gravity_shape ttt4_gravity_connect4, ttt4_gravity_narrow, ttt4_gravity_wide;

/* The method's tables: a shape, and what it opened. */
typedef struct {
    const gravity_shape *shape;
    void *search;
} gravity_tables;

#endif
