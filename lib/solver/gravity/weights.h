/* The traits that order moves under gravity, and their weights. */
#ifndef TTT4_SOLVER_GRAVITY_WEIGHTS_H
#define TTT4_SOLVER_GRAVITY_WEIGHTS_H

#include <stdbool.h>
#include <stdint.h>

/* The traits of the side that chooses, then the same of the other side, and then the rest. Lines
 * are those that a side can still fill, but for upright ones. One is begun with a mark, near with
 * two, good if its free cells are on good rows, and low if they can be played within a move. */
enum {
    LINES,
    BEGUN_LINES,
    NEAR_LINES,
    GOOD_LINES,
    HAS_GOOD_LINE,
    THREATS,
    BAD_THREATS,
    HAS_GOOD_THREAT,
    STACKED_THREATS,
    DENIED_COLUMNS,
    NEAR_GOOD_LINES,
    LOW_NEAR_LINES,
    UPRIGHT_PAIRS,
    SIDE_TRAITS,
    MOVES_AGAIN = 2 * SIDE_TRAITS,
    FORCED_PLIES,
    SAFE_MOVES,
    ORDERING_TRAITS
};

/* The leader and the follower each have a set of weights for each aim: to hold out for some time,
 * to tie, to win, and to win in time. */
enum { WEIGHT_SETS = 8 };

static inline int weight_set(int target, bool is_follower) {
    return 2 * ((target >= 0) + (target >= 1) + (target >= 2)) + is_follower;
}

extern const int16_t ttt4_gravity_weights[WEIGHT_SETS][ORDERING_TRAITS];

#ifndef WEIGHTS_OF /* the tuner has its own */
#define WEIGHTS_OF(set) ttt4_gravity_weights[set]
#endif

#endif
