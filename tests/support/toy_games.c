#include "toy_games.h"

#include <string.h>

#include "support.h"

enum { MOVE_STEP = 7 };

static int graph_node(const graph_game *game) {
    return game->path[game->depth];
}

static size_t graph_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const graph_game *game = self;
    int count = game->nodes[graph_node(game)].edge_count;
    for (int i = 0; i < count && (size_t)i < capacity; i++)
        moves[i] = (count - 1 - i) * MOVE_STEP;
    return (size_t)count;
}

static ttt4_status graph_do(void *self, ttt4_move move) {
    graph_game *game = self;
    int node = graph_node(game);
    REQUIRE(move % MOVE_STEP == 0 && move / MOVE_STEP < game->nodes[node].edge_count);
    REQUIRE(game->depth + 1 < LENGTH(game->path));
    game->path[++game->depth] = game->nodes[node].edges[move / MOVE_STEP];
    return TTT4_OK;
}

static ttt4_status graph_undo(void *self, ttt4_move move) {
    graph_game *game = self;
    int node = graph_node(game);
    REQUIRE(game->depth-- > 0);
    REQUIRE(game->nodes[graph_node(game)].edges[move / MOVE_STEP] == node);
    return TTT4_OK;
}

static bool graph_over(const void *self) {
    return !graph_moves(self, NULL, 0);
}

static ttt4_status graph_value(const void *self, int *value) {
    const graph_game *game = self;
    *value = game->nodes[graph_node(game)].value;
    return graph_over(self) ? TTT4_OK : TTT4_ERR_IN_PLAY;
}

static ttt4_player graph_mover(const void *self) {
    const graph_game *game = self;
    return game->nodes[graph_node(game)].mover;
}

/* Keys that differ only in their length, or only in their last byte. */
static size_t graph_key(const void *self, uint8_t *key, size_t capacity) {
    size_t node = (size_t)graph_node(self), length = 1 + node / 2;
    memset(key, 0xEE, capacity); /* what lies past the length must not count */
    memset(key, 0, length);
    key[length - 1] = node % 2;
    return length;
}

const ttt4_state_ops graph_ops = {
    .size = sizeof graph_ops,
    .find_all_moves = graph_moves,
    .do_move = graph_do,
    .undo_move = graph_undo,
    .game_over = graph_over,
    .get_value = graph_value,
    .to_move = graph_mover,
    .key = graph_key,
};

graph_game random_graph(uint64_t seed, bool with_cycles) {
    graph_game game = {0};
    for (int node = 0; node < GRAPH_NODES; node++) {
        int later = GRAPH_NODES - 1 - node, count = 1 + draw(&seed, 3);
        game.nodes[node].mover = draw(&seed, 2) ? TTT4_X : TTT4_O;
        game.nodes[node].value = (draw(&seed, 3) - 1) * (1 + draw(&seed, 50));
        game.nodes[node].edge_count = !later || (node > 20 && !draw(&seed, 4)) ? 0 : count;
        for (int i = 0; i < game.nodes[node].edge_count; i++) {
            int onward = node + 1 + draw(&seed, later < 16 ? later : 16);
            game.nodes[node].edges[i] =
                with_cycles && !draw(&seed, 3) ? draw(&seed, node + 1) : onward;
        }
    }
    return game;
}

static size_t pile_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const pile_game *game = self;
    int count = game->left < game->most ? game->left : game->most;
    int listed = (size_t)count < capacity ? count : (int)capacity;
    for (int i = 0; i < listed; i++)
        moves[i] = i + 1;
    return (size_t)count;
}

static ttt4_status pile_do(void *self, ttt4_move move) {
    pile_game *game = self;
    game->left -= move;
    game->mover = -game->mover;
    return TTT4_OK;
}

static ttt4_status pile_undo(void *self, ttt4_move move) {
    return pile_do(self, -move);
}

static bool pile_over(const void *self) {
    return ((const pile_game *)self)->left == 0;
}

static ttt4_player pile_mover(const void *self) {
    return ((const pile_game *)self)->mover;
}

static ttt4_status pile_value(const void *self, int *value) {
    *value = -pile_mover(self);
    return TTT4_OK;
}

static size_t pile_key(const void *self, uint8_t *key, size_t capacity) {
    if (capacity >= sizeof(pile_game)) memcpy(key, self, sizeof(pile_game));
    return sizeof(pile_game);
}

const ttt4_state_ops pile_ops = {
    .size = sizeof pile_ops,
    .find_all_moves = pile_moves,
    .do_move = pile_do,
    .undo_move = pile_undo,
    .game_over = pile_over,
    .get_value = pile_value,
    .to_move = pile_mover,
    .key = pile_key,
};
