/* Ataxx, on 7x7. A side adds a stone next to one of its own, or jumps one to a square two steps
 * away, and takes over the stones round the target. A side that cannot move passes. The game ends
 * when the board is full, a side has no stone, or 20 moves in a row have added none. */
#include <stdlib.h>
#include <string.h>

#include "games.h"

/* Each row is eight bits, of which the last stays empty. A move is its target; plus, for a jump,
 * SQUARES times one more than its start. */
enum { SQUARES = 64, PASS = 7, MOST_IDLE = 20, LONGEST_GAME = 49 * MOST_IDLE };

#define BOARD UINT64_C(0x007F7F7F7F7F7F7F)

typedef struct {
    uint64_t mover, other;
    uint8_t idle, is_o; /* moves since a stone was added; whose turn it is */
} position;

typedef struct {
    position line[LONGEST_GAME];
    int played;
} ataxx;

static const position *current(const void *self) {
    const ataxx *game = self;
    return &game->line[game->played];
}

/* The squares, and those next to them. */
static uint64_t grown(uint64_t squares) {
    squares |= squares << 1 | squares >> 1;
    return (squares | squares << 8 | squares >> 8) & BOARD;
}

static uint64_t free_squares(const position *now) {
    return BOARD & ~(now->mover | now->other);
}

static bool game_over(const void *self) {
    const position *now = current(self);
    return !now->mover || !now->other || !free_squares(now) || now->idle == MOST_IDLE;
}

static size_t list_targets(uint64_t targets, int base, ttt4_move *moves, size_t capacity,
                           size_t count) {
    for (; targets; targets &= targets - 1, count++)
        if (count < capacity) moves[count] = base + __builtin_ctzll(targets);
    return count;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const position *now = current(self);
    if (game_over(self)) return 0;
    size_t count = list_targets(grown(now->mover) & free_squares(now), 0, moves, capacity, 0);
    for (uint64_t stones = now->mover; stones; stones &= stones - 1) {
        uint64_t near = grown(stones & -stones);
        count = list_targets(grown(near) & ~near & free_squares(now),
                             (__builtin_ctzll(stones) + 1) * SQUARES, moves, capacity, count);
    }
    return count ? count : list_targets((uint64_t)1 << PASS, 0, moves, capacity, 0);
}

/* It trusts that the move was listed. */
static ttt4_status do_move(void *self, ttt4_move move) {
    ataxx *game = self;
    const position *now = current(game);
    uint64_t target = (uint64_t)1 << move % SQUARES & BOARD, taken = grown(target) & now->other;
    uint64_t start = move < SQUARES ? 0 : (uint64_t)1 << (move / SQUARES - 1);
    uint8_t idle = (uint8_t)(target && !start ? 0 : now->idle + 1);
    game->line[++game->played] =
        (position){now->other ^ taken, (now->mover ^ start) | target | taken, idle, !now->is_o};
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move move) {
    (void)move;
    ((ataxx *)self)->played--;
    return TTT4_OK;
}

static ttt4_player to_move(const void *self) {
    return current(self)->is_o ? TTT4_O : TTT4_X;
}

static int32_t evaluate(const void *self) {
    const position *now = current(self);
    return to_move(self) * (__builtin_popcountll(now->mover) - __builtin_popcountll(now->other));
}

static ttt4_status get_value(const void *self, int *value) {
    *value = evaluate(self);
    return game_over(self) ? TTT4_OK : TTT4_ERR_IN_PLAY;
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    const size_t length = offsetof(position, is_o) + 1;
    if (capacity >= length) memcpy(key, current(self), length);
    return length;
}

ttt4_state start_ataxx(void) {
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
    };
    ataxx *game = calloc(1, sizeof *game);
    if (game) game->line[0] = (position){.mover = 0x0040000000000001, .other = 0x0001000000000040};
    return (ttt4_state){&ops, game};
}
