/* Dominated cells: if every live line through one cell, of either side, also passes through
 * another, the other is at least as good a move. A side that takes it can play on as if the two
 * were swapped, and every line it would have filled or blocked is still filled or blocked. */
#ifndef TTT4_SOLVER_ENGINE_DOMINANCE_H
#define TTT4_SOLVER_ENGINE_DOMINANCE_H

#include "solver/engine/position.h"

/* Every move lies in a live line. Returns the moves that stand in for the dropped ones. */
static inline cell_set drop_dominated_moves(const board_grid *grid, const position *pos,
                                            cell_set *moves) {
    line_set live = lines_or(pos->key.live[ATTACKER], pos->key.live[DEFENDER]);
    cell_set stand_ins = cells_none(), rest = *moves;
    for (int move; cells_pop(&rest, &move);) {
        cell_set better = *moves;
        cells_remove(&better, move);
        line_set lines = lines_and(live, grid->through[move]);
        for (int line; cells_any(better) && lines_pop(&lines, &line);)
            better = cells_and(better, grid->cells[line]);
        if (!cells_any(better)) continue;
        cells_remove(moves, move);
        cells_add(&stand_ins, cells_first(better));
    }
    return stand_ins;
}

#endif
