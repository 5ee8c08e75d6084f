/* The sizes of the network, and its weights, which tools/train makes. network.h says what they do.
 */
#ifndef TTT4_GOMOKU_NETWORK_WEIGHTS_H
#define TTT4_GOMOKU_NETWORK_WEIGHTS_H

#include "gomoku/network/shapes.h"

enum {
    PLAIN_CHANNELS = 16,
    STAR_CHANNELS = 16,
    STAR_REACH = SHAPE_K - 1,
    /* Where the parts of one view of a shape start, after its plain channels; and its size. */
    OWN_PART = PLAIN_CHANNELS,
    MESSAGE_PART = OWN_PART + STAR_CHANNELS,
    GATE_PART = MESSAGE_PART + STAR_CHANNELS,
    VIEW_CHANNELS = GATE_PART + STAR_CHANNELS,
    /* Of one view: a cell's plain and star features; and their sums, then the stars' peaks. */
    FEATURES = PLAIN_CHANNELS + STAR_CHANNELS,
    POOLED = FEATURES + STAR_CHANNELS,
    HIDDEN = 64,
    SECOND = 32,
};

/* How many bits of each kind of number are its fraction. */
enum { FEATURE_BITS = 6, TAP_BITS = 4, HEAD_BITS = 7, WEIGHT_BITS = 12 };

/* A layer's weights are [pair of inputs][output][input of the pair], as a processor multiplies
 * them. The mover's view comes first in all. */
typedef struct {
    int8_t shapes[SHAPES * 2 * VIEW_CHANNELS]; /* [shape][its side's view, or the other's] */
    int16_t hidden[2 * POOLED * HIDDEN], second[HIDDEN * SECOND], policy[HIDDEN * 2 * FEATURES];
    int16_t value[SECOND];
    int32_t hidden_bias[HIDDEN], second_bias[SECOND], policy_bias[2 * FEATURES], value_bias[1];
} __attribute__((aligned(64))) role_weights;

typedef struct {
    role_weights roles[ROLES];
    int16_t taps[STAR_REACH * STAR_CHANNELS]; /* [distance - 1][channel] */
} network_weights;

extern const network_weights ttt4_network_weights;

/* Stars lie on a grid with a margin, which takes the messages that leave the board. Its rows are
 * `pitch` places apart. */
#define STAR_PITCH(cols) ((cols) + STAR_REACH)
#define STAR_PLACES(rows, cols) (((rows) + 2 * STAR_REACH) * STAR_PITCH(cols) + STAR_REACH)

static inline int star_place(int cols, int cell) {
    return (cell / cols + STAR_REACH) * STAR_PITCH(cols) + STAR_REACH + cell % cols;
}

static inline int star_step(int pitch, int direction) {
    return direction == ACROSS ? 1 : pitch + (direction == DOWN_RIGHT) - (direction == DOWN_LEFT);
}

#endif
