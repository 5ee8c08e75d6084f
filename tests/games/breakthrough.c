/* Breakthrough. Each side has two rows of pawns, which step forward, straight or diagonally, and
 * capture only diagonally. A side wins by reaching the far row, or when the other has no pawn. */
#include <stdlib.h>
#include <string.h>

#include "games.h"

enum { LONGEST_GAME = 256, WAYS = 3 };

#define FAR_ROW UINT64_C(0xFF00000000000000)
#define HOME_ROW UINT64_C(0xFF)
#define LEFT_COLUMN UINT64_C(0x0101010101010101)

/* The board is turned over after each move, so that the mover's pawns always go up the bits. A move
 * is its target square * WAYS + its way: to the left, straight or to the right. */
typedef struct {
    uint64_t mover, other;
} position;

typedef struct {
    position line[LONGEST_GAME];
    int played;
} breakthrough;

static const position *current(const void *self) {
    const breakthrough *game = self;
    return &game->line[game->played];
}

static bool game_over(const void *self) {
    return current(self)->other & HOME_ROW || !current(self)->mover;
}

static uint64_t targets(const position *now, int way) {
    if (way == 1) return now->mover << 8 & ~(now->mover | now->other);
    uint64_t edge = way ? LEFT_COLUMN << 7 : LEFT_COLUMN;
    return (now->mover & ~edge) << (7 + way) & ~now->mover;
}

static size_t list_moves(const void *self, uint64_t wanted, ttt4_move *moves, size_t capacity) {
    size_t count = 0;
    for (int way = 0; way < WAYS && !game_over(self); way++)
        for (uint64_t left = targets(current(self), way) & wanted; left; left &= left - 1, count++)
            if (count < capacity) moves[count] = __builtin_ctzll(left) * WAYS + way;
    return count;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    return list_moves(self, UINT64_MAX, moves, capacity);
}

static size_t noisy_moves(const void *self, ttt4_move *moves, size_t capacity) {
    return list_moves(self, current(self)->other | FAR_ROW, moves, capacity);
}

static ttt4_status do_move(void *self, ttt4_move move) {
    breakthrough *game = self;
    const position *now = current(game);
    uint64_t to = move >= 0 && move < 64 * WAYS ? (uint64_t)1 << move / WAYS : 0;
    if (!to || !(to & targets(now, move % WAYS))) return TTT4_ERR_ARGUMENT;
    uint64_t moved = now->mover ^ to ^ to >> (7 + move % WAYS);
    game->line[++game->played] =
        (position){__builtin_bswap64(now->other & ~to), __builtin_bswap64(moved)};
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move move) {
    (void)move;
    ((breakthrough *)self)->played--;
    return TTT4_OK;
}

static ttt4_player to_move(const void *self) {
    return ((const breakthrough *)self)->played % 2 ? TTT4_O : TTT4_X;
}

static ttt4_status get_value(const void *self, int *value) {
    *value = -to_move(self);
    return game_over(self) ? TTT4_OK : TTT4_ERR_IN_PLAY;
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    if (capacity > sizeof(position)) {
        memcpy(key, current(self), sizeof(position));
        key[sizeof(position)] = to_move(self) == TTT4_X;
    }
    return sizeof(position) + 1;
}

/* A pawn is worth more the further it has come, or while it guards the home row. */
static int32_t worth_of(uint64_t pawns) {
    static const int32_t by_row[] = {112, 100, 103, 108, 116, 130, 160, 0};
    int32_t worth = 0;
    for (; pawns; pawns &= pawns - 1)
        worth += by_row[__builtin_ctzll(pawns) / 8];
    return worth;
}

static int32_t evaluate(const void *self) {
    const position *now = current(self);
    return to_move(self) * (worth_of(now->mover) - worth_of(__builtin_bswap64(now->other)));
}

static void *copy_state(const void *self) {
    breakthrough *copy = malloc(sizeof *copy);
    if (copy) *copy = *(const breakthrough *)self;
    return copy;
}

ttt4_state start_breakthrough(void) {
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
        .noisy_moves = noisy_moves,
        .copy_state = copy_state,
        .free_state = free,
    };
    return (ttt4_state){&ops, copy_state(&(breakthrough){.line = {{0xFFFF, 0xFFFF000000000000}}})};
}
