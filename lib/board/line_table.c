#include "board/line_table.h"

#include <assert.h>
#include <string.h>

/* Notes a line with the cells just beyond its ends, where those are on the board. */
static void add_flanks(line_table *lines, const ttt4_game *game, int line, int direction) {
    int first = lines->first[line], across = (direction != DOWN) - 2 * (direction == DOWN_LEFT);
    for (int index = -1; index <= game->k; index += game->k + 1) {
        int row = first / game->cols + index * (direction != ACROSS);
        int col = first % game->cols + index * across, cell = row * game->cols + col;
        if (row >= 0 && row < game->rows && col >= 0 && col < game->cols)
            lines->flanked[cell][lines->flanked_count[cell]++] = (uint16_t)line;
    }
}

void ttt4_line_table_init(line_table *lines, const ttt4_game *game) {
    lines->k = game->k;
    lines->cell_count = game->cells;
    lines->is_exact = board_lines_are_exact(game);
    memset(lines->flanked_count, 0, sizeof lines->flanked_count);
    int count = 0;
    for (int cell = 0; cell < game->cells; cell++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (!board_starts_line(game, cell / game->cols, cell % game->cols, direction)) continue;
            lines->first[count] = (int16_t)cell;
            lines->step[count] = (int16_t)board_step(game, direction);
            if (lines->is_exact) add_flanks(lines, game, count, direction);
            count++;
        }
    }
    lines->line_count = count;
    assert(count * game->k <= MOST_CROSSINGS);

    /* A counting sort: each cell's start is first its end, and comes down as its lines go in. */
    memset(lines->starts, 0, sizeof lines->starts);
    for (int line = 0; line < count; line++)
        for (int i = 0; i < game->k; i++)
            lines->starts[line_cell(lines, line, i)]++;
    for (int cell = 1; cell <= game->cells; cell++)
        lines->starts[cell] = (uint16_t)(lines->starts[cell] + lines->starts[cell - 1]);
    for (int line = count - 1; line >= 0; line--)
        for (int i = 0; i < game->k; i++)
            lines->crossings[--lines->starts[line_cell(lines, line, i)]] = (uint16_t)line;
}
