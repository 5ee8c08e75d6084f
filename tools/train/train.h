/* The tool that trains the gomoku engine's network, by self-play on 15x15 under each of its rules.
 * It plays with the engine's own integers, and learns in floating point. */
#ifndef TRAIN_TRAIN_H
#define TRAIN_TRAIN_H

#include <stdio.h>

#include "gomoku/network/weights.h"
#include "gomoku/state.h"
#include "tree.h"

enum { RULES = 3, TAUGHT_MOVES = 24 };

/* A position of a game, and what the network should say of it. */
typedef struct {
    uint64_t marks[(CELLS + 63) / 64][2];
    float value; /* the mover's, from -1 to 1 */
    uint8_t rule, side;
    uint8_t moves[TAUGHT_MOVES]; /* the likeliest, with their chances in 65,535ths */
    uint16_t chances[TAUGHT_MOVES];
} example;

/* One thread's engines, which also read the examples. */
typedef struct {
    ttt4_random random;
    int simulations;
    ttt4_budget unlimited;
    ttt4_gomoku *engines[RULES];
    shape_table shapes[RULES];
    tree search;
} player;

/* What the network sees of a position: its shapes with the mover's first, and the moves to rank. */
typedef struct {
    int roles[2];
    cell_shapes shapes[CELLS];
    bool is_choice[CELLS];
} position;

/* The network's weights, or a slope for each. A layer's are [input][output]. */
typedef struct {
    float shapes[SHAPES][2][VIEW_CHANNELS];
    float hidden[2 * POOLED][HIDDEN], second[HIDDEN][SECOND], policy[HIDDEN][2 * FEATURES];
    float hidden_bias[HIDDEN], second_bias[SECOND], policy_bias[2 * FEATURES];
    float value[SECOND], value_bias;
} __attribute__((aligned(64))) role_floats;

typedef struct {
    role_floats roles[ROLES];
    float taps[STAR_REACH][STAR_CHANNELS];
} floats;

/* The slopes of the loss over some examples. */
typedef struct {
    floats slopes;
    float uses[ROLES][SHAPES]; /* how often each shape was met */
    double policy_loss, value_loss;
} gradient;

typedef struct optimiser optimiser;

static inline _Noreturn void fail(const char *message, const char *detail) {
    fprintf(stderr, "train: %s%s\n", message, detail);
    exit(1);
}

/* Zeros, aligned for any vector. */
static inline void *allocate(size_t bytes) {
    void *block = aligned_alloc(64, (bytes + 63) / 64 * 64);
    if (!block) fail("out of memory", "");
    return memset(block, 0, bytes);
}

/* games.c */

void player_open(player *self, uint64_t seed, int simulations);
void player_close(player *self);

/* Plays a game with these weights, or with the patterns if they are NULL. Writes an example for
 * each move that was searched, and returns how many: CELLS at most. */
int play_game(player *self, const network_weights *weights, example *examples);

void read_position(player *self, const example *from, position *to);

/* model.c */

/* Adds up the slopes of `count` examples, which are drawn from the `total` given. */
void find_gradient(player *reader, const floats *weights, float value_weight,
                   const example *examples, size_t total, int count, gradient *sum);

/* optimiser.c */

/* Starts from these weights, or from random ones if they are NULL. Release it with free(). */
optimiser *optimiser_new(player *reader, const network_weights *start);

/* Takes a step down the slopes of `count` examples. The shapes and taps take `table_rate`. */
void optimiser_step(optimiser *self, const gradient *sum, int count, float rate, float table_rate);

/* The weights to take slopes at: the shapes and taps are rounded, as the engine will have them. */
const floats *optimiser_weights(const optimiser *self);

/* integers.c */

void to_integers(const floats *from, network_weights *to);
void from_integers(const network_weights *from, floats *to);

/* Prints the text of lib/gomoku/network/weights.c. */
void print_source(const network_weights *weights);

#endif
