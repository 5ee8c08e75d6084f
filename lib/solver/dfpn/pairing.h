/* Pairings: disjoint pairs of free cells, with a whole pair in each of the attacker's lines.
 *
 * The defender answers a mark in a pair with the other cell, so the attacker fills no line, even if
 * it moves first and is given every unpaired cell.
 *
 * Finding one is NP-hard, so the search is greedy and may miss it. It covers the line with the
 * fewest cells left by its best pair, and when stuck goes back to the latest second best. Where k
 * is 9 or more, a pairing that repeats all over the board is tried first.
 */
#ifndef TTT4_SOLVER_DFPN_PAIRING_H
#define TTT4_SOLVER_DFPN_PAIRING_H

#include <limits.h>

#include "solver/dfpn/position.h"

enum {
    MOST_PAIRING_STEPS = MOST_CELLS / 2 + 32,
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
    int pair_count;  /* in the last pairing found: the `best` of each step */
    int steps_taken; /* a running total, for the budget */
} pairing_search;

static inline int shortest_line(const position *rest) {
    for (int most = 2; most < SHORT_LINE; most++)
        if (lines_any(lines_needing(rest, ATTACKER, most)))
            return lines_first(lines_needing(rest, ATTACKER, most));
    return lines_first(rest->key.live[ATTACKER]);
}

/* What the lines through both cells are worth to a pair of them; NO_PAIR if it would take one of
 * the last two cells of another line. */
static inline int cover_of(const board_grid *grid, const position *rest, int a, int b) {
    int cover = 0;
    word_span span = span_of_both(grid, a, b);
    for (int i = span.begin; i < span.end; i++) {
        uint64_t live = rest->key.live[ATTACKER].words[i];
        uint64_t of_a = live & grid->through[a].words[i], of_b = live & grid->through[b].words[i];
        if ((of_a ^ of_b) & rest->within[1].words[i]) return NO_PAIR;
        cover += 2 * weigh_word(rest, i, of_a & of_b) + COVER_BONUS * count_bits(of_a & of_b);
    }
    return cover;
}

/* A good pair covers many lines, and takes its cells from few others. */
static inline void choose_pairs(const board_grid *grid, pairing_step *step) {
    const position *rest = &step->rest;
    int cells[TTT4_MAX_SIDE], weights[TTT4_MAX_SIDE], count = 0;
    cell_set line = free_in_line(grid, rest, shortest_line(rest));
    for (int cell; cells_pop(&line, &cell); count++) {
        cells[count] = cell;
        weights[count] = weigh_cell(grid, rest, ATTACKER, cell);
    }
    step->best.score = step->second.score = NO_PAIR;
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && j <= i + WIDEST_PAIR; j++) {
            int cover = cover_of(grid, rest, cells[i], cells[j]);
            if (cover == NO_PAIR) continue;
            cell_pair pair = {cover - weights[i] - weights[j], {cells[i], cells[j]}};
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

enum { TILE_SIDE = 8 };

/* Each sign pairs its cell with the next one across (-), down (|), down and right (>) or down and
 * left (/). With the edges joined, every row, column and diagonal has one pair, so any nine cells
 * in a row of the tiled board hold a whole one. Hales and Jewett were the first to find such a
 * tile. */
static inline char tile_sign(int row, int col) {
    // clang-format off
    static const char tile[TILE_SIDE][TILE_SIDE + 1] = {
        "-.||||..",
        "-.....||",
        "||-.>>..",
        "..-.>../",
        ">>-.>../",
        "/..-.../",
        "////-...",
        "...-.>>.",
    };
    // clang-format on
    return tile[row % TILE_SIDE][col % TILE_SIDE];
}

/* The tile is not trusted: each line must show a pair of free cells that no other pair uses. */
__attribute__((cold)) static bool find_tiled_pairing(const board_grid *grid, const position *pos,
                                                     pairing_search *search, cell_set *paired) {
    line_set lines = pos->key.live[ATTACKER];
    cell_set free = pos->key.free;
    for (search->pair_count = 0; lines_any(lines); search->pair_count++) {
        const int *ends = grid->ends[lines_first(lines)];
        int step = (ends[1] - ends[0]) / (grid->k - 1), cell = ends[0];
        int sideways = ends[1] % grid->cols - ends[0] % grid->cols;
        char sign = "/|>"[(sideways >= 0) + (sideways > 0)];
        if (sideways > 0 && step == 1) sign = '-';
        while (cell < ends[1] && (tile_sign(cell / grid->cols, cell % grid->cols) != sign ||
                                  !cells_has(free, cell) || !cells_has(free, cell + step)))
            cell += step;
        if (cell == ends[1]) return false;
        search->steps[search->pair_count].best = (cell_pair){.cells = {cell, cell + step}};
        cells_remove(&free, cell);
        cells_remove(&free, cell + step);
        lines = lines_minus(lines, lines_and(grid->through[cell], grid->through[cell + step]));
    }
    *paired = cells_minus(pos->key.free, free);
    return true;
}

/* The attacker has no threat. On success `paired` gets the cells of the pairs. */
static bool find_pairing(const board_grid *grid, const position *pos, pairing_search *search,
                         cell_set *paired) {
    /* A pair lies in at most k - 1 lines. */
    if (2 * lines_count(pos->key.live[ATTACKER]) > (grid->k - 1) * cells_count(pos->key.free))
        return false;
    if (grid->k > TILE_SIDE && find_tiled_pairing(grid, pos, search, paired)) return true;

    pairing_step *step = search->steps;
    step->rest = *pos;
    for (int steps = 0; lines_any(step->rest.key.live[ATTACKER]); step++) {
        if (steps++ == MOST_PAIRING_STEPS) return false;
        search->steps_taken++;
        choose_pairs(grid, step);
        if (step->best.score == NO_PAIR) {
            while (step > search->steps && step->second.score == NO_PAIR)
                step--;
            if (step->second.score == NO_PAIR) return false;
            step->best = step->second;
            step->second.score = NO_PAIR;
        }
        step[1].rest = step->rest;
        take_pair(grid, &step[1].rest, step->best);
    }
    search->pair_count = (int)(step - search->steps);
    *paired = cells_minus(pos->key.free, step->rest.key.free);
    return true;
}

#endif
