/* Renju's forbidden moves, by trying marks as the rule's words say. */
#include "naive.h"

/* A cell, and a way through it. */
typedef struct {
    naive_board *board;
    int row, col, down, right;
} ray;

static ray ray_of(naive_board *board, int cell, int way) {
    static const int downs[] = {0, 1, 1, 1}, rights[] = {1, 0, 1, -1};
    return (ray){board, cell / board->cols, cell % board->cols, downs[way], rights[way]};
}

/* The cell so many steps along, if it holds this mark; or -1. */
static int holding(ray line, int steps, int mark) {
    int row = line.row + steps * line.down, col = line.col + steps * line.right;
    if (row < 0 || row >= line.board->rows || col < 0 || col >= line.board->cols) return -1;
    int cell = row * line.board->cols + col;
    return line.board->cells[cell] == mark ? cell : -1;
}

/* The first step, one way, that is not X's. */
static int end_of_run(ray line, int way) {
    int steps = way;
    while (holding(line, steps, 1) >= 0)
        steps += way;
    return steps;
}

static int run_length(ray line) {
    return end_of_run(line, 1) - end_of_run(line, -1) - 1;
}

/* How many of the two cells at the run's ends would make it exactly five. */
static int count_fives(ray line) {
    int count = 0;
    for (int way = -1; way <= 1; way += 2) {
        int cell = holding(line, end_of_run(line, way), 0);
        if (cell < 0) continue;
        line.board->cells[cell] = 1;
        count += run_length(line) == 5;
        line.board->cells[cell] = 0;
    }
    return count;
}

static bool is_straight_four(ray line) {
    return run_length(line) == 4 && count_fives(line) == 2;
}

static bool makes_five(naive_board *board, int cell) {
    for (int way = 0; way < 4; way++)
        if (run_length(ray_of(board, cell, way)) == 5) return true;
    return false;
}

static naive_foul foul_of_mark(naive_board *board, int cell);

static bool is_three(ray line) {
    bool found = false;
    for (int steps = -3; steps <= 3 && !found && !is_straight_four(line); steps++) {
        int cell = holding(line, steps, 0);
        if (cell < 0) continue;
        line.board->cells[cell] = 1;
        found = is_straight_four(line) && !makes_five(line.board, cell) &&
                !foul_of_mark(line.board, cell);
        line.board->cells[cell] = 0;
    }
    return found;
}

static naive_foul foul_of_mark(naive_board *board, int cell) {
    if (makes_five(board, cell)) return NAIVE_ALLOWED;
    int fours = 0, threes = 0;
    for (int way = 0; way < 4; way++) {
        ray line = ray_of(board, cell, way);
        if (run_length(line) > 5) return NAIVE_OVERLINE;
        fours += is_straight_four(line) ? 1 : count_fives(line);
    }
    if (fours > 1) return NAIVE_DOUBLE_FOUR;
    for (int way = 0; way < 4; way++)
        threes += is_three(ray_of(board, cell, way));
    return threes > 1 ? NAIVE_DOUBLE_THREE : NAIVE_ALLOWED;
}

naive_foul naive_foul_at(const naive_board *board, int cell) {
    naive_board copy = *board;
    copy.cells[cell] = 1;
    return foul_of_mark(&copy, cell);
}
