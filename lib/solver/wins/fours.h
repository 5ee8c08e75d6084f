/* Runs of fours: moves that each threaten to win, so that the other side never has a choice. A four
 * is such a move whatever k is. */
#ifndef TTT4_SOLVER_WINS_FOURS_H
#define TTT4_SOLVER_WINS_FOURS_H

#include "solver/wins/zone.h"

typedef struct {
    int length;
    int16_t cells[CELL_ROOM]; /* a four and its block in turn, and last the winning mark */
    int steps;                /* fours tried: a running total, for the budget */
} four_run;

typedef struct {
    int16_t move, block;
    bool has_sequel; /* it makes room for another four */
} four;

/* Says whether a side's mark on a free cell is a four that leaves the other side no threat.
 * `second` gets another cell that it threatens, or TTT4_NO_MOVE. */
bool ttt4_four_at(const tally *board, int side, int cell, four *found, int *second);

/* Looks briefly for a run of the side that is to move, which has no threat. It follows only fours
 * that build on the last one. */
bool ttt4_find_quick_run(tally *board, int side, four_run *run);

/* The zone of one of the attacker's runs. */
void ttt4_run_zone(const four_run *run, const board_layout *layout, win_zone *zone);

#endif
