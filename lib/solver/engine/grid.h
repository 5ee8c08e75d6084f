/* The winning lines of a board, numbered in the order of their first cells:
 *
 *      0 1 2      line 0 = {0 1 2}   line 3 = {1 4 7}   line 6 = {3 4 5}
 *      3 4 5      line 1 = {0 3 6}   line 4 = {2 5 8}   line 7 = {6 7 8}
 *      6 7 8      line 2 = {0 4 8}   line 5 = {2 4 6}   through[4] = {2 3 5 6}
 */
#ifndef TTT4_SOLVER_ENGINE_GRID_H
#define TTT4_SOLVER_ENGINE_GRID_H

#include <stdlib.h>

#include "board/board.h"
#include "solver/engine/sets.h"

/* Words `begin` to `end` - 1 of a set of lines. */
typedef struct {
    int begin, end;
} word_span;

typedef struct {
    int rows, cols, k, line_count;
    line_set through[MOST_CELLS];
    word_span spans[MOST_CELLS]; /* where `through` is not zero */
    cell_set cells[MOST_LINES];
    int ends[MOST_LINES][2];
    int off_centre[MOST_CELLS]; /* in half steps across and down */
} board_grid;

/* The words that hold a cell's lines: on a large board, few of them. */
static inline word_span span_of(const board_grid *grid, int cell) {
    return LINE_WORDS > 2 ? grid->spans[cell] : (word_span){0, LINE_WORDS};
}

static inline word_span span_of_both(const board_grid *grid, int a, int b) {
    word_span span = span_of(grid, a), other = span_of(grid, b);
    if (other.begin < span.begin) span.begin = other.begin;
    if (other.end > span.end) span.end = other.end;
    return span;
}

static void add_line(board_grid *grid, int first, int step) {
    int line = grid->line_count++;
    grid->ends[line][0] = first;
    grid->ends[line][1] = first + (grid->k - 1) * step;
    for (int i = 0, cell = first; i < grid->k; i++, cell += step) {
        cells_add(&grid->cells[line], cell);
        lines_add(&grid->through[cell], line);
        if (!grid->spans[cell].end) grid->spans[cell].begin = line / 64;
        grid->spans[cell].end = line / 64 + 1;
    }
}

static void *new_grid(const ttt4_game *game) {
    board_grid *grid = calloc(1, sizeof *grid);
    if (!grid) return NULL;
    grid->rows = game->rows;
    grid->cols = game->cols;
    grid->k = game->k;
    for (int row = 0, cell = 0; row < game->rows; row++) {
        for (int col = 0; col < game->cols; col++, cell++) {
            grid->off_centre[cell] = abs(2 * row + 1 - game->rows) + abs(2 * col + 1 - game->cols);
            for (int direction = 0; direction < DIRECTIONS; direction++)
                if (board_starts_line(game, row, col, direction))
                    add_line(grid, cell, board_step(game, direction));
        }
    }
    return grid;
}

#endif
