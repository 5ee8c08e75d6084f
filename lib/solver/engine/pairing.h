/* Pairings: disjoint pairs of free cells, with a whole pair in each of the attacker's lines.
 *
 * The defender answers a mark in a pair with the other cell, so the attacker fills no line, even if
 * it moves first and is given every unpaired cell.
 *
 * Finding one is NP-hard, so the search is greedy and may miss it. It covers the line with the
 * fewest cells left by its best pair, and goes back to a second best a few times.
 */
#ifndef TTT4_SOLVER_ENGINE_PAIRING_H
#define TTT4_SOLVER_ENGINE_PAIRING_H

#include <limits.h>

#include "solver/engine/position.h"

enum {
    MOST_RETRIES = 20,
    WIDEST_PAIR = 4,  /* in free cells along the line */
    COVER_BONUS = 8,  /* for each line that a pair covers, on top of twice its weight */
    NO_PAIR = INT_MIN /* as a score */
};

typedef struct {
    int score, cells[2];
} cell_pair;

/* The cells and lines that earlier pairs have left, and the pairs still to try for one line. */
typedef struct {
    position rest;
    cell_pair best, second;
} pairing_step;

typedef struct {
    pairing_step steps[MOST_CELLS / 2 + 1];
    int steps_taken; /* a running total, for the budget */
} pairing_search;

static inline int shortest_line(const position *rest) {
    for (int most = 2; most < SHORT_LINE; most++)
        if (lines_any(lines_needing(rest, ATTACKER, most)))
            return lines_first(lines_needing(rest, ATTACKER, most));
    return lines_first(rest->key.live[ATTACKER]);
}

/* A good pair covers many lines, and takes its cells from few others. */
static inline void choose_pairs(const board_grid *grid, pairing_step *step) {
    const position *rest = &step->rest;
    int cells[TTT4_MAX_SIDE], weights[TTT4_MAX_SIDE], count = 0;
    cell_set line = free_in_line(grid, rest, shortest_line(rest));
    for (int cell; cells_pop(&line, &cell); count++) {
        cells[count] = cell;
        weights[count] = weigh(rest, live_through(grid, rest, ATTACKER, cell));
    }
    step->best.score = step->second.score = NO_PAIR;
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && j <= i + WIDEST_PAIR; j++) {
            line_set a = live_through(grid, rest, ATTACKER, cells[i]);
            line_set b = live_through(grid, rest, ATTACKER, cells[j]);
            line_set covered = lines_and(a, b), shortened = lines_minus(lines_or(a, b), covered);
            if (lines_any(lines_and(shortened, rest->within[1]))) continue; /* too short to pair */
            int gain = 2 * weigh(rest, covered) + COVER_BONUS * lines_count(covered);
            cell_pair pair = {gain - weights[i] - weights[j], {cells[i], cells[j]}};
            if (pair.score > step->best.score) {
                step->second = step->best;
                step->best = pair;
            } else if (pair.score > step->second.score) {
                step->second = pair;
            }
        }
    }
}

static inline void take_pair(const board_grid *grid, position *rest, cell_pair pair) {
    line_set covered = lines_and(grid->through[pair.cells[0]], grid->through[pair.cells[1]]);
    take_cell(grid, rest, pair.cells[0]);
    take_cell(grid, rest, pair.cells[1]);
    rest->key.live[ATTACKER] = lines_minus(rest->key.live[ATTACKER], covered);
}

/* The attacker has no threat. On success `paired` gets the cells of the pairs. */
static bool find_pairing(const board_grid *grid, const position *pos, pairing_search *search,
                         cell_set *paired) {
    /* A pair lies in at most k - 1 lines. */
    if (2 * lines_count(pos->key.live[ATTACKER]) > (grid->k - 1) * cells_count(pos->key.free))
        return false;

    pairing_step *step = search->steps;
    step->rest = *pos;
    for (int retries = 0; lines_any(step->rest.key.live[ATTACKER]); step++) {
        search->steps_taken++;
        choose_pairs(grid, step);
        if (step->best.score == NO_PAIR) {
            while (step > search->steps && step->second.score == NO_PAIR)
                step--;
            if (step->second.score == NO_PAIR || retries++ == MOST_RETRIES) return false;
            step->best = step->second;
            step->second.score = NO_PAIR;
        }
        step[1].rest = step->rest;
        take_pair(grid, &step[1].rest, step->best);
    }
    *paired = cells_minus(pos->key.free, step->rest.key.free);
    return true;
}

#endif
