/* Threats: lines that need one more mark.
 *
 * A side that has no threat of its own must block one, and loses to two on different cells. So a
 * run of threats that ends in a double one is a proof, in which the other side never has a choice.
 */
#ifndef TTT4_SOLVER_ENGINE_THREATS_H
#define TTT4_SOLVER_ENGINE_THREATS_H

#include "solver/engine/position.h"

/* A run that is missed is left to the main search, so these bound only the cost. */
enum { LONGEST_RUN = 8, MOST_RUN_STEPS = 30 };

typedef struct {
    int steps_left;
    int length, moves[LONGEST_RUN + 1];
    /* The cells where one more mark of the other side could spoil the run: those of the run itself,
     * and those that would make a threat of its own at some point in it. */
    cell_set spoilers;
} threat_run;

/* The cells where a side would win at once. */
static inline cell_set winning_cells(const board_grid *grid, const position *pos, int side) {
    return free_in_lines(grid, pos, lines_needing(pos, side, 1));
}

static inline bool add_step(const board_grid *grid, const position *pos, int depth, int move,
                            cell_set used, threat_run *run) {
    cell_set counters = free_in_lines(grid, pos, lines_needing(pos, !mover_of(pos), 2));
    run->spoilers = cells_or(run->spoilers, cells_or(used, counters));
    run->moves[depth] = move;
    if (depth >= run->length) run->length = depth + 1;
    return true;
}

static bool extend_run(const board_grid *grid, const position *pos, int depth, threat_run *run) {
    int side = mover_of(pos);
    line_set twos = lines_needing(pos, side, 2);
    cell_set moves = free_in_lines(grid, pos, twos);
    cell_set blocks = winning_cells(grid, pos, !side);
    bool must_block = cells_any(blocks);
    if (must_block && cells_count(blocks) > 1) return false;
    if (must_block) moves = cells_and(moves, blocks);

    cell_set rest = moves;
    for (int move; cells_pop(&rest, &move);) {
        line_set threats = lines_and(twos, grid->through[move]);
        if (lines_count(threats) < 2) continue;
        cell_set used = free_in_lines(grid, pos, threats);
        if (cells_count(used) > 2) return add_step(grid, pos, depth, move, used, run);
    }
    if (depth == LONGEST_RUN) return false;

    line_set threes = lines_minus(lines_needing(pos, side, 3), twos);
    for (int move; cells_pop(&moves, &move);) {
        /* A threat that prepares no other leads nowhere. */
        if (!must_block && !lines_any(lines_and(threes, grid->through[move]))) continue;
        if (run->steps_left-- <= 0) return false;
        cell_set used = free_in_line(grid, pos, lines_first(lines_and(twos, grid->through[move])));
        cell_set reply = used;
        cells_remove(&reply, move);
        position next = *pos;
        place(grid, &next, move);
        place(grid, &next, cells_first(reply));
        if (extend_run(grid, &next, depth + 1, run))
            return add_step(grid, pos, depth, move, used, run);
    }
    return false;
}

/* Looks for a run by which a side would win if it were to move. Neither side has a threat yet. */
static inline bool find_run(const board_grid *grid, const position *pos, int side,
                            threat_run *run) {
    if (!lines_any(lines_needing(pos, side, 2))) return false;
    run->steps_left = MOST_RUN_STEPS;
    run->length = 0;
    run->spoilers = cells_none();
    position start = *pos;
    start.key.mover = side;
    return extend_run(grid, &start, 0, run);
}

#endif
