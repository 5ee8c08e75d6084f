/* Small games that test the state interface's contract where a board cannot. */
#ifndef TESTS_TOY_GAMES_H
#define TESTS_TOY_GAMES_H

#include <ttt4/ttt4.h>

enum { GRAPH_NODES = 64, GRAPH_EDGES = 6 };

/* A game given as a graph. Any node may belong to either side, so there are extra turns, and edges
 * may lead back, so there can be cycles. A move is the place of its edge times 7, listed in falling
 * order. A node with no edges ends the game with its value. */
typedef struct {
    struct {
        ttt4_player mover;
        int value, edge_count, edges[GRAPH_EDGES];
    } nodes[GRAPH_NODES];
    int path[TTT4_MAX_PLIES * 3], depth; /* the current node is path[depth] */
} graph_game;

/* With a key, whose length varies from node to node. */
extern const ttt4_state_ops graph_ops;

/* A random graph that starts at node 0. */
graph_game random_graph(uint64_t seed, bool with_cycles);

/* A single pile from which each side takes 1 to `most`; whoever takes the last wins. */
typedef struct {
    int left, most;
    ttt4_player mover;
} pile_game;

extern const ttt4_state_ops pile_ops;

#endif
