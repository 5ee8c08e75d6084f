#include "solver/layout.h"

#include <assert.h>
#include <string.h>

void ttt4_layout_init(board_layout *layout, const ttt4_game *game) {
    layout->k = game->k;
    layout->cell_count = game->cells;
    int lines = 0;
    for (int cell = 0; cell < game->cells; cell++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (!board_starts_line(game, cell / game->cols, cell % game->cols, direction)) continue;
            layout->first[lines] = (int16_t)cell;
            layout->step[lines++] = (int16_t)board_step(game, direction);
        }
    }
    layout->line_count = lines;
    assert(lines * game->k <= MOST_CROSSINGS);

    /* A counting sort: each cell's start is first its end, and comes down as its lines go in. */
    memset(layout->starts, 0, sizeof layout->starts);
    for (int line = 0; line < lines; line++)
        for (int i = 0; i < game->k; i++)
            layout->starts[line_cell(layout, line, i)]++;
    for (int cell = 1; cell <= game->cells; cell++)
        layout->starts[cell] = (uint16_t)(layout->starts[cell] + layout->starts[cell - 1]);
    for (int line = lines - 1; line >= 0; line--)
        for (int i = 0; i < game->k; i++)
            layout->crossings[--layout->starts[line_cell(layout, line, i)]] = (uint16_t)line;
}
