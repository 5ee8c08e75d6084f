#include "solver/oracle.h"

#include <stdlib.h>

enum { MOST_LINES = 4 * TTT4_MAX_CELLS };

typedef struct {
    uint32_t marks[2];
    int8_t is_used, least, most;
} memo_entry;

/* Side 0 moves first. Bit i stands for the i-th cell that was free at the start. */
typedef struct {
    uint32_t all;
    int line_count[2];
    uint32_t lines[2][MOST_LINES];
    uint32_t flanks[2][MOST_LINES]; /* under `exact`, the cells just beyond each line */
    uint64_t memo_size;
    memo_entry *memo;
} oracle;

static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* Lists the cells of the line from a cell in a direction; false if it leaves the board. */
static bool line_from(const ttt4_rules *rules, int row, int col, int direction, int *cells) {
    for (int i = 0; i < rules->k; i++, row += steps[direction][0], col += steps[direction][1]) {
        if (row < 0 || row >= rules->rows || col < 0 || col >= rules->cols) return false;
        cells[i] = row * rules->cols + col;
    }
    return true;
}

static uint32_t winning_moves(const oracle *search, const uint32_t marks[2], int side) {
    uint32_t moves = 0;
    for (int i = 0; i < search->line_count[side]; i++) {
        uint32_t missing = search->lines[side][i] & ~marks[side];
        if (search->flanks[side][i] & marks[side]) continue;
        if (!(missing & (missing - 1))) moves |= missing & ~marks[!side];
    }
    return moves;
}

/* The free cell that lies in most of a side's unblocked lines; 0 if there is no such line. */
static uint32_t busiest_cell(const oracle *search, const uint32_t marks[2], int side) {
    int uses[ORACLE_FREE_CELLS] = {0}, best = 0;
    for (int i = 0; i < search->line_count[side]; i++) {
        if (search->lines[side][i] & marks[!side]) continue;
        for (uint32_t rest = search->lines[side][i] & ~marks[side]; rest; rest &= rest - 1)
            if (++uses[__builtin_ctz(rest)] > uses[best]) best = __builtin_ctz(rest);
    }
    return uses[best] ? 1U << best : 0;
}

/* Whether the mover can get a value of `goal` or more, where a win is 1 and a loss is -1. */
static bool reaches(oracle *search, uint32_t marks[2], int side, int goal) {
    uint32_t moves = search->all & ~marks[0] & ~marks[1];
    if (!moves) return goal <= 0;
    if (winning_moves(search, marks, side)) return true;
    uint32_t blocks = winning_moves(search, marks, !side);
    if (blocks) moves = blocks;

    uint64_t hash = ((uint64_t)marks[0] << 32 | marks[1]) * 0x9E3779B97F4A7C15;
    memo_entry *slot = &search->memo[(hash >> 32) * search->memo_size >> 32], entry = *slot;
    if (!entry.is_used || entry.marks[0] != marks[0] || entry.marks[1] != marks[1])
        entry = (memo_entry){{marks[0], marks[1]}, true, -1, 1};
    if (entry.least >= goal || entry.most < goal) return entry.least >= goal;

    /* One side plays to win and the other to stop it, which is done once no line is left. */
    uint32_t first = busiest_cell(search, marks, goal > 0 ? side : !side);
    if (!first) return goal <= 0;
    bool reached = false;
    for (uint32_t move = 0; moves && !reached; moves ^= move) {
        move = moves & first ? first : moves & ~(moves - 1);
        marks[side] ^= move;
        reached = !reaches(search, marks, !side, 1 - goal);
        marks[side] ^= move;
    }
    if (reached)
        entry.least = (int8_t)goal;
    else
        entry.most = (int8_t)(goal - 1);
    *slot = entry;
    return reached;
}

ttt4_outcome oracle_winner(const ttt4_game *game) {
    if (ttt4_game_over(game)) return ttt4_game_outcome(game);
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_game_get_rules(game, &rules));
    ttt4_player mover = ttt4_game_to_move(game);
    oracle search = {0};
    uint32_t bits[TTT4_MAX_CELLS] = {0};
    int free_cells = 0;
    for (int cell = 0; cell < rules.rows * rules.cols; cell++) {
        if (ttt4_game_cell(game, cell)) continue;
        REQUIRE(free_cells < ORACLE_FREE_CELLS);
        search.all |= bits[cell] = 1U << free_cells++;
    }
    for (int start = 0; start < rules.rows * rules.cols * 4; start++) {
        int cells[TTT4_MAX_SIDE], cell = start / 4;
        if (!line_from(&rules, cell / rules.cols, cell % rules.cols, start % 4, cells)) continue;
        uint32_t line = 0;
        bool marked[2] = {false, false};
        for (int i = 0; i < rules.k; i++) {
            line |= bits[cells[i]];
            if (!bits[cells[i]]) marked[ttt4_game_cell(game, cells[i]) != mover] = true;
        }
        uint32_t flanks = 0;
        for (int i = -1; rules.variant == TTT4_EXACT && i <= rules.k; i += rules.k + 1) {
            int row = cell / rules.cols + i * steps[start % 4][0];
            int col = cell % rules.cols + i * steps[start % 4][1], flank = row * rules.cols + col;
            if (row < 0 || row >= rules.rows || col < 0 || col >= rules.cols) continue;
            flanks |= bits[flank];
            if (!bits[flank]) marked[ttt4_game_cell(game, flank) == mover] = true;
        }
        for (int side = 0; side < 2; side++) {
            if (marked[!side]) continue;
            search.flanks[side][search.line_count[side]] = flanks;
            search.lines[side][search.line_count[side]++] = line;
        }
    }
    search.memo_size = (uint64_t)2 << free_cells;
    search.memo = calloc((size_t)search.memo_size, sizeof *search.memo);
    REQUIRE(search.memo);
    uint32_t marks[2] = {0, 0};
    int value = reaches(&search, marks, 0, 1) ? 1 : reaches(&search, marks, 0, 0) - 1;
    free(search.memo);
    if (!value) return TTT4_TIE;
    return value * mover > 0 ? TTT4_X_WINS : TTT4_O_WINS;
}

/* The fewest free cells in any line through a marked cell that its owner can still fill. */
static int fewest_needed(const ttt4_rules *rules, const ttt4_player *marks, const bool *stays_free,
                         int cell) {
    int fewest = TTT4_MAX_SIDE;
    for (int direction = 0; direction < 4; direction++) {
        for (int back = 0; back < rules->k; back++) {
            int cells[TTT4_MAX_SIDE], needed = 0;
            bool is_open =
                line_from(rules, cell / rules->cols - back * steps[direction][0],
                          cell % rules->cols - back * steps[direction][1], direction, cells);
            for (int i = 0; is_open && i < rules->k; i++) {
                needed += stays_free[cells[i]];
                is_open = stays_free[cells[i]] || marks[cells[i]] == marks[cell];
            }
            if (is_open && needed < fewest) fewest = needed;
        }
    }
    return fewest;
}

ttt4_game *random_position(int rows, int cols, int k, int free_cells, uint64_t *seed) {
    ttt4_rules rules = {sizeof rules, rows, cols, k, TTT4_X};
    int count = rows * cols;
    /* The free cells lie close together, or on a large board they would share no line. */
    int height = 1, width = 1;
    while (height * width < count && height * width < free_cells * 3 / 2) {
        height += height < rows;
        width += width < cols;
    }
    int corner = draw(seed, rows - height + 1) * cols;
    corner += draw(seed, cols - width + 1);
    bool stays_free[TTT4_MAX_CELLS] = {false};
    for (int chosen = 0; chosen < free_cells;) {
        int place = draw(seed, height * width),
            cell = corner + place / width * cols + place % width;
        chosen += !stays_free[cell];
        stays_free[cell] = true;
    }

    /* Marks are flipped at random until none makes a line, nor, mostly, a threat. */
    int least_needed = draw(seed, 8) ? 2 : 1;
    ttt4_player marks[TTT4_MAX_CELLS] = {0};
    for (int cell = 0; cell < count; cell++)
        if (!stays_free[cell]) marks[cell] = draw(seed, 2) ? TTT4_X : TTT4_O;
    bool is_quiet = false;
    for (int round = 0; round < 30 && !is_quiet; round++) {
        is_quiet = true;
        for (int cell = 0; cell < count; cell++) {
            if (!marks[cell] || fewest_needed(&rules, marks, stays_free, cell) >= least_needed)
                continue;
            is_quiet = false;
            if (!draw(seed, 2)) marks[cell] = -marks[cell];
        }
    }
    ttt4_game *game = NULL;
    ttt4_player mover = draw(seed, 2) ? TTT4_X : TTT4_O;
    if (is_quiet) OK(ttt4_game_from_cells(&rules, marks, (size_t)count, mover, &game));
    return game;
}

ttt4_game *with_variant(ttt4_game *game, uint32_t variant) {
    if (!game) return NULL;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_player marks[TTT4_MAX_CELLS];
    OK(ttt4_game_get_rules(game, &rules));
    rules.variant = variant;
    size_t count = ttt4_game_get_cells(game, marks, TTT4_MAX_CELLS);
    ttt4_game *changed = NULL;
    OK(ttt4_game_from_cells(&rules, marks, count, ttt4_game_to_move(game), &changed));
    ttt4_game_free(game);
    return changed;
}
