/* The board's table of lines, as sets of this width. */
#ifndef TTT4_SOLVER_DFPN_GRID_H
#define TTT4_SOLVER_DFPN_GRID_H

#include <stdlib.h>

#include "board/line_table.h"
#include "solver/dfpn/sets.h"

/* Words `begin` to `end` - 1 of a set of lines. */
typedef struct {
    int begin, end;
} word_span;

typedef struct {
    int rows, cols, k, line_count;
    bool is_exact;
    line_set through[MOST_CELLS];
    word_span spans[MOST_CELLS]; /* where `through` is not zero */
    cell_set cells[MOST_LINES];
    int ends[MOST_LINES][2];
    int off_centre[MOST_CELLS]; /* in half steps across and down */
    line_set flanked[MOST_CELLS];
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

static void *new_grid(const ttt4_game *game, const line_table *lines) {
    board_grid *grid = calloc(1, sizeof *grid);
    if (!grid) return NULL;
    grid->rows = game->rows;
    grid->cols = game->cols;
    grid->k = game->k;
    grid->is_exact = lines->is_exact;
    grid->line_count = lines->line_count;
    for (int line = 0; line < lines->line_count; line++) {
        grid->ends[line][0] = line_cell(lines, line, 0);
        grid->ends[line][1] = line_cell(lines, line, game->k - 1);
    }
    for (int cell = 0; cell < game->cells; cell++) {
        int row = cell / game->cols, col = cell % game->cols;
        grid->off_centre[cell] = abs(2 * row + 1 - game->rows) + abs(2 * col + 1 - game->cols);
        line_span each = lines_through(lines, cell);
        if (each.at < each.end)
            grid->spans[cell] = (word_span){*each.at / 64, each.end[-1] / 64 + 1};
        for (; each.at < each.end; each.at++) {
            cells_add(&grid->cells[*each.at], cell);
            lines_add(&grid->through[cell], *each.at);
        }
        for (each = lines_flanked_by(lines, cell); each.at < each.end; each.at++)
            lines_add(&grid->flanked[cell], *each.at);
    }
    return grid;
}

#endif
