/* Threats: lines that need one more mark.
 *
 * A side that has no threat of its own must block one, and loses to two on different cells. So a
 * VCF of threats that ends in a double one is a proof, in which the other side never has a choice.
 */
#ifndef TTT4_SOLVER_DFPN_VCF_H
#define TTT4_SOLVER_DFPN_VCF_H

#include "solver/dfpn/position.h"

/* A VCF that is missed is left to the main search, so these bound only the cost. */
enum { LONGEST_VCF = 8, MOST_VCF_STEPS = 30 };

typedef struct {
    int steps_left;
    int length, moves[LONGEST_VCF + 1];
    /* The cells where one more mark of the other side could spoil the VCF: those of the VCF itself,
     * and those that would make a threat of its own at some point in it. */
    cell_set spoilers;
} vcf_line;

/* The cells where a side would win at once. */
static inline cell_set winning_cells(const board_grid *grid, const position *pos, int side) {
    return free_in_lines(grid, pos, lines_needing(pos, side, 1));
}

static inline bool add_step(const board_grid *grid, const position *pos, int depth, int move,
                            cell_set used, vcf_line *vcf) {
    cell_set counters = free_in_lines(grid, pos, lines_needing(pos, !mover_of(pos), 2));
    vcf->spoilers = cells_or(vcf->spoilers, cells_or(used, counters));
    vcf->moves[depth] = move;
    if (depth >= vcf->length) vcf->length = depth + 1;
    return true;
}

/* Inlined into itself, it takes a third of the time to compile, and is no faster. */
__attribute__((noinline)) static bool extend_vcf(const board_grid *grid, const position *pos,
                                                 int depth, vcf_line *vcf) {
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
        if (cells_count(used) > 2) return add_step(grid, pos, depth, move, used, vcf);
    }
    if (depth == LONGEST_VCF) return false;

    line_set threes = lines_minus(lines_needing(pos, side, 3), twos);
    for (int move; cells_pop(&moves, &move);) {
        /* A threat that prepares no other leads nowhere. */
        if (!must_block && !lines_any(lines_and(threes, grid->through[move]))) continue;
        if (vcf->steps_left-- <= 0) return false;
        cell_set used = free_in_line(grid, pos, lines_first(lines_and(twos, grid->through[move])));
        cell_set reply = used;
        cells_remove(&reply, move);
        position next = *pos;
        place(grid, &next, move);
        place(grid, &next, cells_first(reply));
        if (extend_vcf(grid, &next, depth + 1, vcf))
            return add_step(grid, pos, depth, move, used, vcf);
    }
    return false;
}

/* Looks for a VCF by which a side would win if it were to move. Neither side has a threat yet. */
static inline bool find_vcf(const board_grid *grid, const position *pos, int side, vcf_line *vcf) {
    if (!lines_any(lines_needing(pos, side, 2))) return false;
    vcf->steps_left = MOST_VCF_STEPS;
    vcf->length = 0;
    vcf->spoilers = cells_none();
    position start = *pos;
    start.key.mover = side;
    return extend_vcf(grid, &start, 0, vcf);
}

#endif
