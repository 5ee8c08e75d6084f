/* First guesses at each move's proof numbers. They steer the search and prove nothing.
 *
 * The size of a defence grows about exponentially with the attacker's potential, and shrinks with
 * the defender's. So the guesses are sums of logarithms, in 256ths of a doubling. The constants
 * were fitted to node counts on boards with k = 4 and k = 5.
 */
#ifndef TTT4_SOLVER_DFPN_CHILDREN_H
#define TTT4_SOLVER_DFPN_CHILDREN_H

#include "solver/dfpn/position.h"

enum {
    DOUBLING = 256,
    /* A move's score adds up the weights of both sides' lines through it. */
    ATTACKER_LINE_SCORE = 8,
    TIE_BREAKS = 2 * TTT4_MAX_SIDE, /* of equal moves, the most central comes first */
    /* The danger of a position: how hard it is to defend, and how easy to win. */
    DANGER_PER_ATTACKER_WEIGHT = 41,
    DANGER_PER_DEFENDER_WEIGHT = -18,
    MOST_DANGER = 10 * DOUBLING,
    MOST_LOG_PROOF = 24 * DOUBLING,
};

/* What depends on who moves. A move is less promising the further its score lies below the best,
 * and the later its rank. */
static const struct {
    int defender_line_score, per_score_gap, per_rank_doubling;
    int log_proof[2]; /* at no danger */
} tuning[2] = {
    [ATTACKER] = {.defender_line_score = 4,
                  .per_score_gap = 6,
                  .per_rank_doubling = 410,
                  .log_proof = {2458, 1024}},
    [DEFENDER] = {.defender_line_score = 6,
                  .per_score_gap = 7,
                  .per_rank_doubling = 128,
                  .log_proof = {1613, 1382}},
};

typedef struct {
    uint32_t proof_number[2];
    int16_t move, danger;
} child;

static inline int clamp(int value, int least, int most) {
    if (value < least) return least;
    return value > most ? most : value;
}

/* The inverse of log_in_256ths(). */
static inline uint32_t proof_number_from_log(int log) {
    log = clamp(log, DOUBLING, MOST_LOG_PROOF);
    return (uint32_t)((uint64_t)(DOUBLING + log % DOUBLING) << log / DOUBLING >> 8);
}

/* Lists `moves`, best first, and returns how many there are. */
static int list_children(const board_grid *grid, const position *pos, cell_set moves,
                         child *children) {
    int side = mover_of(pos), count = 0, scores[MOST_CELLS];
    int danger = clamp(DANGER_PER_ATTACKER_WEIGHT * weigh_side(pos, ATTACKER) +
                           DANGER_PER_DEFENDER_WEIGHT * weigh_side(pos, DEFENDER),
                       -MOST_DANGER, MOST_DANGER);
    for (int move; cells_pop(&moves, &move);) {
        int attack = weigh_cell(grid, pos, ATTACKER, move);
        int defence = weigh_cell(grid, pos, DEFENDER, move);
        int score = ATTACKER_LINE_SCORE * attack + tuning[side].defender_line_score * defence;
        score = score * TIE_BREAKS - grid->off_centre[move];
        /* A move doubles the weight of the mover's lines through it, and kills the other's. */
        int shift = DANGER_PER_ATTACKER_WEIGHT * attack - DANGER_PER_DEFENDER_WEIGHT * defence;
        int rank = count++;
        for (; rank && scores[rank - 1] < score; rank--) {
            scores[rank] = scores[rank - 1];
            children[rank] = children[rank - 1];
        }
        scores[rank] = score;
        children[rank].move = (int16_t)move;
        children[rank].danger = (int16_t)(side == ATTACKER ? danger + shift : danger - shift);
    }
    for (int rank = 0; rank < count; rank++) {
        int logs[2] = {
            [ATTACKER] = tuning[side].log_proof[ATTACKER] - children[rank].danger / 2,
            [DEFENDER] = tuning[side].log_proof[DEFENDER] + children[rank].danger,
        };
        logs[side] += tuning[side].per_score_gap * (scores[0] - scores[rank]) / TIE_BREAKS +
                      tuning[side].per_rank_doubling * log_in_256ths(rank + 1) / DOUBLING;
        children[rank].proof_number[ATTACKER] = proof_number_from_log(logs[ATTACKER]);
        children[rank].proof_number[DEFENDER] = proof_number_from_log(logs[DEFENDER]);
    }
    return count;
}

#endif
