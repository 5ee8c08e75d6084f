/* Kalah. A side sows a pit's seeds one to a pit, and past the other's store. Ending in its own
 * store earns another turn; ending in an empty pit of its own takes the seeds opposite, if there
 * are any. When a side's pits are empty, the other keeps what is left in its own. */
#include <stdlib.h>
#include <string.h>

#include "games.h"

enum { PITS = 6, SIDE = PITS + 1, HOLES = 2 * SIDE, LONGEST_GAME = 512 };

typedef struct {
    uint8_t seeds[HOLES]; /* X's pits and store, then O's */
    uint8_t first_pit;    /* of the side to move */
    bool is_over;
} position;

typedef struct {
    position line[LONGEST_GAME];
    int played;
} kalah;

static const position *current(const void *self) {
    const kalah *game = self;
    return &game->line[game->played];
}

static int seeds_in_pits(const position *now, int first_pit) {
    int seeds = 0;
    for (int pit = first_pit; pit < first_pit + PITS; pit++)
        seeds += now->seeds[pit];
    return seeds;
}

static bool game_over(const void *self) {
    return current(self)->is_over;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const position *now = current(self);
    size_t count = 0;
    for (int pit = 0; pit < PITS && !now->is_over; pit++) {
        if (!now->seeds[now->first_pit + pit]) continue;
        if (count < capacity) moves[count] = pit;
        count++;
    }
    return count;
}

static ttt4_status do_move(void *self, ttt4_move pit) {
    kalah *game = self;
    position next = *current(game);
    int hole = next.first_pit + pit, store = next.first_pit + PITS;
    if (game->played + 1 == LONGEST_GAME) return TTT4_ERR_CAPACITY;
    if (pit < 0 || pit >= PITS || !next.seeds[hole]) return TTT4_ERR_ARGUMENT;
    int hand = next.seeds[hole], skipped = (store + SIDE) % HOLES;
    for (next.seeds[hole] = 0; hand;) {
        hole = hole + 1 == HOLES ? 0 : hole + 1;
        if (hole != skipped) next.seeds[hole]++, hand--;
    }
    int opposite = 2 * PITS - hole;
    if (hole >= next.first_pit && hole < store && next.seeds[hole] == 1 && next.seeds[opposite]) {
        next.seeds[store] += (uint8_t)(next.seeds[opposite] + 1);
        next.seeds[hole] = next.seeds[opposite] = 0;
    }
    if (hole != store) next.first_pit = SIDE - next.first_pit;
    next.is_over = !seeds_in_pits(&next, 0) || !seeds_in_pits(&next, SIDE);
    game->line[++game->played] = next;
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move pit) {
    (void)pit;
    ((kalah *)self)->played--;
    return TTT4_OK;
}

static int32_t evaluate(const void *self) {
    return current(self)->seeds[PITS] - current(self)->seeds[SIDE + PITS];
}

static ttt4_status get_value(const void *self, int *value) {
    *value = evaluate(self) + seeds_in_pits(current(self), 0) - seeds_in_pits(current(self), SIDE);
    return game_over(self) ? TTT4_OK : TTT4_ERR_IN_PLAY;
}

static ttt4_player to_move(const void *self) {
    return current(self)->first_pit ? TTT4_O : TTT4_X;
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    if (capacity >= sizeof(position)) memcpy(key, current(self), sizeof(position));
    return sizeof(position);
}

static int32_t max_margin(const void *self) {
    const position *now = current(self);
    return abs(evaluate(self)) + seeds_in_pits(now, 0) + seeds_in_pits(now, SIDE);
}

static void *copy_state(const void *self) {
    kalah *copy = malloc(sizeof *copy);
    if (copy) *copy = *(const kalah *)self;
    return copy;
}

ttt4_state start_kalah(int seeds) {
    static const ttt4_state_ops ops = {
        .size = sizeof ops,
        .find_all_moves = find_all_moves,
        .do_move = do_move,
        .undo_move = undo_move,
        .game_over = game_over,
        .get_value = get_value,
        .to_move = to_move,
        .key = write_key,
        .evaluate = evaluate,
        .max_margin = max_margin,
        .copy_state = copy_state,
        .free_state = free,
    };
    kalah game = {0};
    memset(game.line->seeds, seeds, PITS);
    memset(game.line->seeds + SIDE, seeds, PITS);
    return (ttt4_state){&ops, copy_state(&game)};
}
