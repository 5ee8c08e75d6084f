/* Symmetry: if a reflection or rotation maps the free cells and each side's live lines onto
 * themselves, a move and its image lead to the same result, and one of them is enough. */
#ifndef TTT4_SOLVER_ENGINE_SYMMETRY_H
#define TTT4_SOLVER_ENGINE_SYMMETRY_H

#include "solver/engine/position.h"

/* A symmetry is any mix of these; only a square board can be transposed. */
enum { FLIP_COLS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };

static inline int image_of(const board_grid *grid, int symmetry, int cell) {
    int row = cell / grid->cols, col = cell % grid->cols;
    if (symmetry & FLIP_COLS) col = grid->cols - 1 - col;
    if (symmetry & FLIP_ROWS) row = grid->rows - 1 - row;
    return symmetry & TRANSPOSE ? col * grid->cols + row : row * grid->cols + col;
}

static bool has_symmetry(const board_grid *grid, const position *pos, int symmetry) {
    cell_set cells = pos->key.free;
    for (int cell; cells_pop(&cells, &cell);)
        if (!cells_has(pos->key.free, image_of(grid, symmetry, cell))) return false;
    for (int side = 0; side < 2; side++) {
        line_set lines = pos->key.live[side];
        for (int line; lines_pop(&lines, &line);) {
            line_set image = pos->key.live[side];
            cells = grid->cells[line];
            for (int cell; cells_pop(&cells, &cell);)
                image = lines_and(image, grid->through[image_of(grid, symmetry, cell)]);
            if (!lines_any(image)) return false;
        }
    }
    return true;
}

/* Says whether it dropped any. */
static bool drop_symmetric_moves(const board_grid *grid, const position *pos, cell_set *moves) {
    bool dropped = false;
    for (int symmetry = 1; symmetry < (grid->rows == grid->cols ? 8 : 4); symmetry++) {
        if (!has_symmetry(grid, pos, symmetry)) continue;
        cell_set rest = *moves;
        for (int move; cells_pop(&rest, &move);) {
            int image = image_of(grid, symmetry, move);
            if (image >= move || !cells_has(*moves, image)) continue;
            cells_remove(moves, move);
            dropped = true;
        }
    }
    return dropped;
}

#endif
