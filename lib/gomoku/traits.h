/* What a cell's four patterns amount to for one side: a threat, a worth in the evaluation, and a
 * policy, which says how likely the cell is to be the best move. */
#ifndef TTT4_GOMOKU_TRAITS_H
#define TTT4_GOMOKU_TRAITS_H

#include "gomoku/patterns.h"

/* What a mark on the cell would make. From THREAT_FOUR up, it forces the reply or wins. */
enum {
    THREAT_NONE,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_PLUS,  /* a four, and something to go on with in another line */
    THREAT_FOUR_THREE, /* a four and an open three */
    THREAT_OPEN_FOUR,  /* or two fours */
    THREAT_FIVE,
    THREATS,
    /* Under renju X wins nothing by a double three, so its bit marks the cells that may be fouls.
     */
    THREAT_SUSPECT = THREAT_DOUBLE_THREE
};

/* Whose patterns they are. */
enum { MOVER, WAITER };

enum {
    PATTERN_PAIRS = PATTERNS * (PATTERNS + 1) / 2,
    MARKED = 0xFFFF, /* stands for the four patterns of a cell that is not free */
    FAR = 5,         /* rows or columns; any more count the same */
    OFFSETS = (FAR + 1) * (FAR + 2) / 2,

    /* A lead of POINTS_PER_LOGIT makes the odds of winning e to 1, and a policy that is greater by
     * POLICY_PER_LOGIT makes a move e times as likely to be the best. Weights are finer than both.
     */
    POINTS_PER_LOGIT = 200,
    POLICY_PER_LOGIT = 8,
    WEIGHT_GRAIN = 8,
    BASE_POLICY =
        16, /* of dead patterns; a side's policy stays from 1 to MAX_POLICY on a free cell */
    MAX_POLICY = 127,
};

/* A cell weighs the sum of its four `line`s, and the `pair` of its two best. */
typedef struct {
    int16_t line[PATTERNS], pair[PATTERN_PAIRS];
} cell_weights;

/* Fitted to the engine's own games by tools/tune. */
typedef struct {
    cell_weights worth[2];            /* [MOVER or WAITER]: to the mover, of every free cell */
    int16_t stance[THREATS][THREATS]; /* [the mover's best threat][the waiter's] */
    cell_weights policy[2];           /* [MOVER or WAITER] */
    int16_t nearness[2][OFFSETS];     /* [MOVER or WAITER]: policy, by the way to its last mark */
} gomoku_weights;

extern const gomoku_weights ttt4_gomoku_weights;

/* The traits of four patterns, packed so that adding words adds their worths:
 *
 *     63   56 55   48 47   40 39        20 19         0
 *     | policy  | policy  |threat |   worth    |   worth   |
 *     |WAITER | MOVER |as a bit   WAITER   |   MOVER   |
 */
typedef uint64_t cell_traits;

enum { WORTH_BITS = 20, THREAT_SHIFT = 40, POLICY_SHIFT = 48 };

/* Fills in the traits of every four patterns, indexed by four bits each. `has_fouls` is for X under
 * renju. */
void ttt4_traits_init(cell_traits table[MARKED + 1], const gomoku_weights *weights, bool has_fouls);

/* Takes one cell's traits, or a sum of them. A sum wraps at a lead of 65,000 points, which takes
 * hundreds of open fours, so no search would ask. */
static inline int traits_worth(cell_traits traits, int role) {
    const uint64_t half = 1 << (WORTH_BITS - 1); /* added to both, so that neither borrows */
    uint64_t raised = (traits + half + (half << WORTH_BITS)) >> WORTH_BITS * role;
    return (int)(raised & (2 * half - 1)) - (int)half;
}

static inline uint8_t traits_threat_bit(cell_traits traits) {
    return (uint8_t)(traits >> THREAT_SHIFT);
}

static inline int traits_policy(cell_traits traits, int role) {
    return (uint8_t)(traits >> (POLICY_SHIFT + 8 * role));
}

/* Numbers the pairs of small numbers, in either order. */
static inline int pair_of(int one, int other) {
    return one > other ? one * (one + 1) / 2 + other : other * (other + 1) / 2 + one;
}

#endif
