/* The search of one move in self-play: Gumbel AlphaZero (Danihelka and others, 2022), which
 * improves on a policy with a few dozen simulations. The root draws some moves, and halves them
 * round by round. Below it, moves are chosen by PUCT. Values are X's, from -1 to 1. */
#ifndef TRAIN_TREE_H
#define TRAIN_TREE_H

#include <stdbool.h>

#include "core/random.h"

enum { SIDE = 15, CELLS = SIDE * SIDE, MAX_EDGES = 16, MAX_SIMULATIONS = 128 };

/* What a network says of a position, or should. The value is the mover's. */
typedef struct {
    float policy[CELLS]; /* logits from a network; probabilities as its target */
    float value;
} guess;

typedef struct {
    float prior; /* at the root, the logit with its noise */
    float total; /* of the values of its visits */
    int16_t visits, move;
    int16_t child;   /* a node, or 0 */
    bool is_settled; /* its value is certain */
} edge;

typedef struct {
    int sign; /* 1 if X is to move, -1 if O is */
    int count;
    bool is_complete; /* every choice has an edge */
    float value;
    edge edges[MAX_EDGES];
} node;

typedef struct {
    int simulations;
    int count;           /* of nodes; the first is the root */
    int contenders;      /* the root's first edges, which are still in the running */
    int phases_left;     /* halvings, with this one */
    int rounds_left;     /* in this phase; a round visits each contender once */
    float logits[CELLS]; /* the root's; minus infinity for a cell that is no choice */
    node nodes[2 * MAX_SIMULATIONS];
} tree;

/* The edges from the root to a leaf, each with the node that it leaves. */
typedef struct {
    int length;
    node *nodes[MAX_SIMULATIONS];
    edge *edges[MAX_SIMULATIONS];
} path;

void tree_start(tree *self, int simulations, const guess *root, const bool *is_choice, int sign,
                ttt4_random *random);

/* Goes down from one of the contenders to an edge that is settled or has no node. */
void tree_descend(tree *self, int contender, path *line);

/* Ends a simulation with a new node, or with a value that is certain. */
void tree_expand(tree *self, const path *line, const guess *leaf, const bool *is_choice, int sign);
void tree_settle(const path *line, float value);

/* Ends a round, and says whether the search goes on. */
bool tree_next_round(tree *self);

/* After the search: gives the improved policy and value, and returns the move to play. */
int tree_conclude(tree *self, guess *target);

static inline float edge_value(const edge *move) {
    return move->total / (float)move->visits;
}

#endif
