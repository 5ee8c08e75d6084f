/* Shares a budget among the methods that serve a position.
 *
 * They take turns on each goal, in rounds that grow by half, so that a short proof of one kind is
 * never starved by a long search for another. Each keeps its progress in its tables. */
#ifndef TTT4_SOLVER_SCHEDULER_H
#define TTT4_SOLVER_SCHEDULER_H

#include "solver/methods.h"

/* A zeroed struct holds nothing. */
typedef struct {
    size_t memory;              /* the limit that the tables are for */
    ttt4_game rules;            /* and the board */
    line_table *lines;          /* of that board */
    void *tables[MOST_METHODS]; /* each made at its method's first turn */
} solver_scheduler;

void ttt4_scheduler_clear(solver_scheduler *self);

/* Works on one goal, or on both sides', until an attacker wins, all are answered, no method can get
 * further or the budget stops. Each comes with its game and attacker, and the rest zero. */
ttt4_status ttt4_scheduler_pursue(solver_scheduler *self, solver_goal *goals, int count,
                                  ttt4_budget *budget);

/* Calls `measure` of the game's method of distances, which it must have. */
ttt4_status ttt4_scheduler_measure(solver_scheduler *self, const ttt4_game *game,
                                   ttt4_budget *budget, ttt4_result *result);

#endif
