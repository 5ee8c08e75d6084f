/* Symmetry: if a reflection or rotation maps the free cells and each side's live lines onto
 * themselves, a move and its image lead to the same result, and one of them is enough. */
#ifndef TTT4_SOLVER_DFPN_SYMMETRIC_MOVES_H
#define TTT4_SOLVER_DFPN_SYMMETRIC_MOVES_H

#include "solver/dfpn/position.h"
#include "solver/dfpn/pruned.h"

static inline int image_of(const board_grid *grid, int symmetry, int cell) {
    return cell_image(grid->rows, grid->cols, symmetry, cell);
}

/* Its two ends tell a line from every other. */
static inline bool image_is_in(const board_grid *grid, int symmetry, int line,
                               const line_set *lines) {
    int a = image_of(grid, symmetry, grid->ends[line][0]);
    int b = image_of(grid, symmetry, grid->ends[line][1]);
    word_span span = span_of(grid, a);
    for (int i = span.begin; i < span.end; i++)
        if (lines->words[i] & grid->through[a].words[i] & grid->through[b].words[i]) return true;
    return false;
}

static bool is_symmetric(const board_grid *grid, const position *pos, int symmetry) {
    cell_set cells = pos->key.free;
    for (int cell; cells_pop(&cells, &cell);)
        if (!cells_has(pos->key.free, image_of(grid, symmetry, cell))) return false;
    for (int side = 0; side < 2; side++) {
        const line_set *live = &pos->key.live[side];
        for (int i = 0; i < LINE_WORDS; i++)
            for (uint64_t word = live->words[i]; word; word &= word - 1)
                if (!image_is_in(grid, symmetry, 64 * i + lowest_bit(word), live)) return false;
    }
    return true;
}

/* Says whether it dropped any. */
static bool drop_symmetric_moves(const board_grid *grid, const position *pos, cell_set *moves,
                                 pruned_moves *pruned) {
    bool dropped = false;
    for (int symmetry = 1; symmetry < shape_symmetries(grid->rows, grid->cols); symmetry++) {
        if (!is_symmetric(grid, pos, symmetry)) continue;
        cell_set rest = *moves;
        for (int move; cells_pop(&rest, &move);) {
            int image = image_of(grid, symmetry, move);
            if (image >= move || !cells_has(*moves, image)) continue;
            cells_remove(moves, move);
            note_pruned(pruned, move, image, symmetry);
            dropped = true;
        }
    }
    return dropped;
}

#endif
