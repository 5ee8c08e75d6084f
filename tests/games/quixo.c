/* Quixo. A side takes a blank tile or one of its own from the border, makes it its own, and pushes
 * it back in from the far end of its row or column. A whole row, column or diagonal wins, but a
 * move that gives the other side one loses. */
#include <stdlib.h>

#include "games.h"

enum { MOST_SLIDES = 32, WAS_BLANK = MOST_SLIDES, MOST_LINES = 10 };

/* The tiles of `moved` shift by `step` into the gap at `from`, and the tile goes in at `to`. */
typedef struct {
    uint16_t from, to, moved;
    int step;
} slide;

/* A move is the number of its slide, plus WAS_BLANK if it takes a blank tile. */
typedef struct {
    uint16_t tiles[2]; /* X's and O's */
    int mover, side, slide_count;
    slide slides[MOST_SLIDES];
    uint16_t lines[MOST_LINES];
} quixo;

static bool has_line(const quixo *game, int player) {
    bool found = false;
    for (int i = 0; i < MOST_LINES; i++)
        found |= !(game->lines[i] & ~game->tiles[player]);
    return found;
}

static bool game_over(const void *self) {
    return has_line(self, 0) | has_line(self, 1);
}

static ttt4_player to_move(const void *self) {
    return ((const quixo *)self)->mover ? TTT4_O : TTT4_X;
}

static ttt4_status get_value(const void *self, int *value) {
    if (!game_over(self)) return TTT4_ERR_IN_PLAY;
    *value = has_line(self, ((const quixo *)self)->mover) ? to_move(self) : -to_move(self);
    return TTT4_OK;
}

static size_t find_all_moves(const void *self, ttt4_move *moves, size_t capacity) {
    const quixo *game = self;
    size_t count = 0;
    for (int i = game_over(game) ? game->slide_count : 0; i < game->slide_count; i++) {
        uint16_t from = game->slides[i].from;
        if (game->tiles[!game->mover] & from) continue;
        if (count < capacity) moves[count] = game->tiles[game->mover] & from ? i : i + WAS_BLANK;
        count++;
    }
    return count;
}

static uint16_t shifted(unsigned tiles, int step) {
    return (uint16_t)(tiles << (4 + step) >> 4);
}

static ttt4_status do_move(void *self, ttt4_move move) {
    quixo *game = self;
    const slide *way = &game->slides[move % WAS_BLANK];
    for (int player = 0; player < 2; player++) {
        uint16_t tiles = game->tiles[player];
        game->tiles[player] =
            (tiles & ~(way->moved | way->from)) | shifted(tiles & way->moved, way->step);
    }
    game->tiles[game->mover] |= way->to;
    game->mover ^= 1;
    return TTT4_OK;
}

static ttt4_status undo_move(void *self, ttt4_move move) {
    quixo *game = self;
    const slide *way = &game->slides[move % WAS_BLANK];
    uint16_t landed = shifted(way->moved, way->step);
    game->mover ^= 1;
    for (int player = 0; player < 2; player++) {
        uint16_t tiles = game->tiles[player];
        game->tiles[player] = (tiles & ~(landed | way->to)) | shifted(tiles & landed, -way->step);
    }
    if (move < WAS_BLANK) game->tiles[game->mover] |= way->from;
    return TTT4_OK;
}

static size_t write_board(uint32_t board, int mover, uint8_t *key) {
    memcpy(key, &board, sizeof board);
    key[sizeof board] = (uint8_t)mover;
    return sizeof board + 1;
}

static uint32_t board_of(const quixo *game) {
    return (uint32_t)game->tiles[1] << 16 | game->tiles[0];
}

static size_t write_key(const void *self, uint8_t *key, size_t capacity) {
    (void)capacity;
    return write_board(board_of(self), ((const quixo *)self)->mover, key);
}

/* Exchanges the bits of `mask` with those that are `distance` higher. */
static uint32_t exchange(uint32_t board, uint32_t mask, int distance) {
    uint32_t differ = (board ^ board >> distance) & mask;
    return board ^ differ ^ differ << distance;
}

/* Transposing and mirroring in turn goes through all eight images. */
static size_t write_class_key(const void *self, uint8_t *key, size_t capacity) {
    (void)capacity;
    const quixo *game = self;
    uint32_t board = board_of(game), least = board;
    for (int turn = 0; turn < 4; turn++) {
        board = exchange(exchange(board, 0x0A0A0A0A, 3), 0x00CC00CC, 6);
        least = board < least ? board : least;
        board = exchange(exchange(board, 0x55555555, 1), 0x33333333, 2) >> (4 - game->side);
        least = board < least ? board : least;
    }
    return write_board(least, game->mover, key);
}

static const ttt4_state_ops quixo_ops = {
    .size = sizeof quixo_ops,
    .find_all_moves = find_all_moves,
    .do_move = do_move,
    .undo_move = undo_move,
    .game_over = game_over,
    .get_value = get_value,
    .to_move = to_move,
    .key = write_key,
    .class_key = write_class_key,
};

static void add_slides(quixo *game, int row, int col) {
    int last = game->side - 1, from = row * 4 + col;
    const int ends[4] = {row * 4, row * 4 + last, col, last * 4 + col}, steps[4] = {1, -1, 4, -4};
    for (int way = 0; way < 4; way++) {
        slide made = {(uint16_t)(1 << from), (uint16_t)(1 << ends[way]), 0, steps[way]};
        for (int cell = ends[way]; cell != from; cell += steps[way])
            made.moved |= (uint16_t)(1 << cell);
        if (made.moved) game->slides[game->slide_count++] = made;
    }
}

ttt4_state start_quixo(int side) {
    quixo *game = calloc(1, sizeof *game);
    if (!game) abort();
    game->side = side;
    for (int i = 0; i < side; i++)
        for (int j = 0; j < side; j++) {
            if (i % (side - 1) == 0 || j % (side - 1) == 0) add_slides(game, i, j);
            game->lines[0] |= (uint16_t)(1 << j * 5);
            game->lines[1] |= (uint16_t)(1 << (j * 3 + side - 1));
            game->lines[2 + 2 * i] |= (uint16_t)(1 << (i * 4 + j));
            game->lines[3 + 2 * i] |= (uint16_t)(1 << (j * 4 + i));
        }
    for (int i = 2 + 2 * side; i < MOST_LINES; i++)
        game->lines[i] = game->lines[0];
    return (ttt4_state){&quixo_ops, game};
}

void set_quixo(ttt4_state state, uint16_t x_tiles, uint16_t o_tiles, ttt4_player mover) {
    quixo *game = state.self;
    game->tiles[0] = x_tiles;
    game->tiles[1] = o_tiles;
    game->mover = mover == TTT4_O;
}
