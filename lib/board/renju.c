#include "board/renju.h"

/* A row is the cells that matter to a mark in one direction, a bit for each:
 *
 *      0   1 2 3 4 [5] 6 7 8 9   10       A line through the mark starts at bit 1 to 5.
 *    flank                      flank
 */
enum { MIDDLE = RENJU_K, FIVE = 0x1F, SIX = 0x3F };

typedef struct {
    unsigned own, free;
} row_bits;

static const int downs[DIRECTIONS] = {0, 1, 1, 1}, rights[DIRECTIONS] = {1, 0, 1, -1};

/* The cell `offset` steps from a row and column, or -1 off the board. */
static int cell_at(const renju_grid *grid, int row, int col, int direction, int offset) {
    row += offset * downs[direction];
    col += offset * rights[direction];
    return row < 0 || row >= grid->rows || col < 0 || col >= grid->cols ? -1
                                                                        : row * grid->cols + col;
}

static row_bits read_row(const renju_grid *grid, int row, int col, int direction) {
    row_bits bits = {0};
    for (int index = 0; index <= 2 * MIDDLE; index++) {
        int cell = cell_at(grid, row, col, direction, index - MIDDLE);
        if (cell < 0) continue;
        const uint64_t *marks = grid->marks[cell / 64];
        bits.own |= (unsigned)(marks[0] >> cell % 64 & 1) << index;
        bits.free |= (unsigned)(~(marks[0] | marks[1]) >> cell % 64 & 1) << index;
    }
    return bits;
}

/* X's marks in the line from `start`; none if it can no longer be exactly five. */
static unsigned marks_in_line(row_bits row, int start) {
    unsigned line = (unsigned)FIVE << start, flanks = (line << 1 | line >> 1) & ~line;
    return line & ~(row.own | row.free) || row.own & flanks ? 0 : row.own & line;
}

/* What the middle mark makes in one row. */
typedef struct {
    bool five, overline;
    int fours;
    unsigned growth; /* the cells that would make a three into a straight four */
} row_shapes;

static row_shapes shapes_in(row_bits row) {
    row_shapes made = {0};
    unsigned before = 0;
    for (int start = 0; start <= MIDDLE; start++) {
        made.overline |= (row.own >> start & SIX) == SIX;
        unsigned marks = start ? marks_in_line(row, start) : 0;
        int count = count_bits(marks);
        /* Two lines, one cell apart, that hold the same marks are the two ends of one shape. */
        made.five |= count == 5;
        made.fours += count == 4 && marks != before;
        if (count == 3 && marks == before) made.growth |= (unsigned)FIVE >> 1 << start & ~marks;
        before = marks;
    }
    return made;
}

/* Beside the statuses: the mark wins, and so is allowed whatever else it makes. */
enum { MAKES_FIVE = -1 };

static ttt4_status judge_mark(renju_grid *grid, int cell);

static bool has_true_three(renju_grid *grid, int cell, int direction, unsigned growth) {
    int step = downs[direction] * grid->cols + rights[direction];
    for (; growth; growth &= growth - 1)
        if (judge_mark(grid, cell + (lowest_bit(growth) - MIDDLE) * step) == TTT4_OK) return true;
    return false;
}

/* The mark is on the grid. */
static ttt4_status judge_shapes(renju_grid *grid, int cell) {
    row_shapes made[DIRECTIONS];
    int row = cell / grid->cols, col = cell % grid->cols, fours = 0, threes = 0;
    bool has_overline = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        made[direction] = shapes_in(read_row(grid, row, col, direction));
        if (made[direction].five) return MAKES_FIVE;
        has_overline |= made[direction].overline;
        fours += made[direction].fours;
        threes += made[direction].growth != 0;
    }
    if (has_overline) return TTT4_ERR_OVERLINE;
    if (fours > 1) return TTT4_ERR_DOUBLE_FOUR;
    for (int direction = 0; direction < DIRECTIONS && threes > 1; direction++)
        threes -= made[direction].growth &&
                  !has_true_three(grid, cell, direction, made[direction].growth);
    return threes > 1 ? TTT4_ERR_DOUBLE_THREE : TTT4_OK;
}

static ttt4_status judge_mark(renju_grid *grid, int cell) {
    grid->marks[cell / 64][0] ^= bit(cell % 64);
    ttt4_status verdict = judge_shapes(grid, cell);
    grid->marks[cell / 64][0] ^= bit(cell % 64);
    return verdict;
}

ttt4_status ttt4_renju_foul(renju_grid *grid, int cell) {
    ttt4_status verdict = judge_mark(grid, cell);
    return verdict == MAKES_FIVE ? TTT4_OK : verdict;
}

ttt4_status ttt4_board_foul(const ttt4_game *game, ttt4_move cell) {
    renju_grid grid = renju_grid_of(game);
    return ttt4_renju_foul(&grid, cell);
}

size_t ttt4_board_find_allowed(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    /* Any foul takes four more marks that can share a line with the cell, and few cells have so
     * many. */
    renju_grid grid = renju_grid_of(game);
    uint8_t partners[TTT4_MAX_CELLS + 1] = {0}; /* from the cell -1 */
    for (int word = 0; word < board_words(game); word++)
        for (uint64_t rest = game->marks[word][0]; rest; rest &= rest - 1) {
            int mark = 64 * word + lowest_bit(rest), row = mark / grid.cols, col = mark % grid.cols;
            for (int direction = 0; direction < DIRECTIONS; direction++)
                for (int offset = 1 - RENJU_K; offset < RENJU_K; offset++)
                    partners[1 + cell_at(&grid, row, col, direction, offset)]++;
        }
    size_t count = 0;
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        if (!board_is_free(game, cell) || (partners[1 + cell] >= 4 && ttt4_renju_foul(&grid, cell)))
            continue;
        if (moves && count < capacity) moves[count] = cell;
        count++;
    }
    return count;
}

bool ttt4_board_allows_any(const ttt4_game *game) {
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (board_is_free(game, cell) && !ttt4_board_foul(game, cell)) return true;
    return false;
}
