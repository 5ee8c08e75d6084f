/* Dominated cells: if every live line through one cell, of either side, also passes through
 * another, the other is at least as good a move. A side that takes it can play on as if the two
 * were swapped, and every line it would have filled or blocked is still filled or blocked. Under
 * `exact` the other cell must flank no live line. */
#ifndef TTT4_SOLVER_DFPN_DOMINANCE_H
#define TTT4_SOLVER_DFPN_DOMINANCE_H

#include "solver/dfpn/position.h"
#include "solver/dfpn/pruned.h"

/* Those of `cells` that lie in every live line through `move`. */
static inline cell_set in_all_lines_of(const board_grid *grid, const position *pos, int move,
                                       cell_set cells) {
    word_span span = span_of(grid, move);
    for (int i = span.begin; i < span.end; i++) {
        uint64_t live = pos->key.live[ATTACKER].words[i] | pos->key.live[DEFENDER].words[i];
        for (live &= grid->through[move].words[i]; live; live &= live - 1) {
            cells = cells_and(cells, grid->cells[64 * i + lowest_bit(live)]);
            if (!cells_any(cells)) return cells;
        }
    }
    return cells;
}

static inline cell_set without_flanks(const board_grid *grid, const position *pos, cell_set cells) {
    line_set live = lines_or(pos->key.live[ATTACKER], pos->key.live[DEFENDER]);
    cell_set rest = cells;
    for (int cell; cells_pop(&rest, &cell);)
        if (lines_any(lines_and(live, grid->flanked[cell]))) cells_remove(&cells, cell);
    return cells;
}

/* Returns the moves that stand in for the dropped ones; a zone must keep those free. */
static inline cell_set drop_dominated_moves(const board_grid *grid, const position *pos,
                                            cell_set *moves, pruned_moves *pruned) {
    cell_set stand_ins = cells_none(), rest = *moves;
    cell_set harmless = grid->is_exact ? without_flanks(grid, pos, rest) : rest;
    for (int move; cells_pop(&rest, &move);) {
        cell_set others = *moves;
        cells_remove(&others, move);
        cell_set better = in_all_lines_of(grid, pos, move, cells_and(others, harmless));
        if (!cells_any(better)) continue;
        *moves = others;
        cells_add(&stand_ins, cells_first(better));
        note_pruned(pruned, move, cells_first(better), 0);
    }
    return stand_ins;
}

#endif
