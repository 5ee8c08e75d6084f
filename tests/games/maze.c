/* A game that is only a large graph, with no order that would help a cache. A room's number tells
 * whose turn it is, where its doors lead, and whether it ends the game. */
#include <stdlib.h>

#include "games.h"

enum { DOORS = 8, ROOMS_PER_END = 24, LONGEST_PATH = 2 * TTT4_MAX_PLIES };

typedef struct {
    uint32_t rooms, length, path[LONGEST_PATH];
} maze;

static uint32_t room_of(const maze *game) {
    return game->path[game->length];
}

static uint32_t scramble(uint64_t number) {
    number *= 0x9E3779B97F4A7C15;
    return (uint32_t)((number ^ number >> 29) * 0xBF58476D1CE4E5B9 >> 32);
}

static bool game_over(const void *self) {
    return room_of(self) % ROOMS_PER_END >= ROOMS_PER_END - 2;
}

static ttt4_player to_move(const void *self) {
    return room_of(self) % 2 ? TTT4_O : TTT4_X;
}

/* Whoever enters an end loses, four times in five. */
static ttt4_status get_value(const void *self, int *value) {
    *value = scramble(room_of(self)) % 5 ? to_move(self) : -to_move(self);
    return game_over(self) ? TTT4_OK : TTT4_ERR_IN_PLAY;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    if (game_over(self)) return 0;
    for (size_t door = 0; door < DOORS && door < capacity; door++)
        moves[door] = (ttt4_move)door;
    return DOORS;
}

static ttt4_status do_move(void *self, ttt4_move door) {
    maze *game = self;
    if (game->length + 1 == LONGEST_PATH) return TTT4_ERR_CAPACITY;
    uint32_t room = room_of(game), drawn = scramble((uint64_t)room * DOORS + (uint64_t)door + 1);
    game->path[++game->length] = drawn % (game->rooms / 2) * 2 + (room % 2 == 0);
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move door) {
    (void)door;
    ((maze *)self)->length--;
    return TTT4_OK;
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    (void)capacity;
    uint64_t room = room_of(self);
    memcpy(key, &room, sizeof room);
    return sizeof room;
}

static const ttt4_state_ops maze_ops = {
    .size = sizeof maze_ops,
    .find_all_moves = find_all_moves,
    .do_move = do_move,
    .undo_move = undo_move,
    .game_over = game_over,
    .get_value = get_value,
    .to_move = to_move,
    .key = write_key,
};

ttt4_state start_maze(uint32_t rooms) {
    maze *game = calloc(1, sizeof *game);
    if (!game) abort();
    game->rooms = rooms;
    return (ttt4_state){&maze_ops, game};
}
