#include "gomoku/field.h"

#include <assert.h>

_Static_assert(TTT4_MAX_SIDE + MAX_REACH <= 32, "a track has room for its edge");

#define TURN_KEY 0x9E3779B97F4A7C15
#define BOTH_MARKED UINT32_MAX

/* Gives a cell new patterns, and brings its threats and `sums` into line. */
static inline void set_cell(const gomoku_field *field, field_layer *layer, cell_traits sums[2],
                            int cell, uint32_t patterns) {
    uint32_t old = layer->patterns[cell];
    layer->patterns[cell] = patterns;
    cell_traits x = field->x_traits[patterns & MARKED], o = field->traits[patterns >> 16];
    sums[0] += x - field->x_traits[old & MARKED];
    sums[1] += o - field->traits[old >> 16];
    layer->threats[0][cell] = traits_threat_bit(x);
    layer->threats[1][cell] = traits_threat_bit(o);
    layer->policies[0][cell] = (uint8_t)(traits_policy(x, MOVER) + traits_policy(o, WAITER));
    layer->policies[1][cell] = (uint8_t)(traits_policy(o, MOVER) + traits_policy(x, WAITER));
}

/* A cell's `patterns` with those in one direction read anew. */
static inline uint32_t reread(const gomoku_field *field, uint32_t patterns, int direction,
                              int reach, uint64_t window) {
    uint32_t both = pattern_in(&field->patterns, reach, window, 0) |
                    pattern_in(&field->patterns, reach, window, 1) << 16;
    return (patterns & ~(0x000F000Fu << 4 * direction)) | both << 4 * direction;
}

static void unite_threats(field_layer *layer, int cells) {
    uint64_t any[2][2] = {{0}}; /* two words a side, which compilers make one vector */
    for (int first = 0; first < cells; first += SCAN_CELLS)
        for (int side = 0; side < 2; side++) {
            uint64_t block[2];
            memcpy(block, &layer->threats[side][first], sizeof block);
            any[side][0] |= block[0];
            any[side][1] |= block[1];
        }
    for (int side = 0; side < 2; side++) {
        uint64_t word = any[side][0] | any[side][1];
        word |= word >> 32;
        word |= word >> 16;
        layer->any_threats[side] = (uint8_t)(word | word >> 8);
    }
}

/* Flips a cell's `bits` on its four tracks. */
static inline void flip_tracks(gomoku_field *field, int cell, uint64_t bits) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        field->tracks[direction][field->places[cell].tracks[direction]] ^=
            bits << 2 * field_index(field, cell, direction);
}

void ttt4_field_init(gomoku_field *field, const gomoku_weights *weights) {
    field->k = 0;
    field->weights = weights;
    ttt4_traits_init(field->traits, weights, false);
}

static void lay_tracks(gomoku_field *field, const ttt4_game *game) {
    memset(field->tracks, 0xFF, sizeof field->tracks);
    for (int cell = 0; cell < game->cells; cell++) {
        uint8_t row = (uint8_t)(cell / game->cols), col = (uint8_t)(cell % game->cols);
        field->places[cell] = (field_place){
            {row, col, (uint8_t)(row - col + game->cols - 1), (uint8_t)(row + col)}, row, col};
        ttt4_player mark = board_mark(game, cell);
        flip_tracks(field, cell, mark ? bit(!side_of(mark)) : 3);
        if (mark) field->now->key ^= mark_hash(side_of(mark), cell);
        field->now->patterns[cell] = BOTH_MARKED;
    }
}

static void take_rules(gomoku_field *field, const ttt4_game *game) {
    field->k = game->k;
    field->variant = game->variant;
    ttt4_patterns_init(&field->patterns, game);
    if (board_is_renju(game)) ttt4_traits_init(field->renju_traits, field->weights, true);
    field->x_traits = board_is_renju(game) ? field->renju_traits : field->traits;
}

void ttt4_field_load(gomoku_field *field, const ttt4_game *game) {
    if (field->k != game->k || field->variant != game->variant) take_rules(field, game);
    field->loaded = renju_grid_of(game);
    field->cells = game->cells;
    field->free_cells = game->free_cells;
    field->side = side_of(game->to_move);
    field->height = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        field->steps[direction] = board_step(game, direction);
    int variant = board_is_renju(game) << 24 | game->rows << 16 | game->cols << 8 | game->k << 1 |
                  board_lines_are_exact(game);
    field_layer *layer = field->now = field->layers;
    *layer = (field_layer){.key = mix_bits((uint64_t)variant), .move = NO_CELL};
    if (field->side) layer->key ^= TURN_KEY;
    lay_tracks(field, game);

    int reach = field->patterns.reach;
    for (int cell = 0; cell < game->cells; cell++) {
        if (!board_is_free(game, cell)) continue;
        uint32_t patterns = 0;
        for (int way = 0; way < DIRECTIONS; way++)
            patterns = reread(field, patterns, way, reach, field_window(field, cell, way, reach));
        set_cell(field, layer, layer->sums, cell, patterns);
    }
    unite_threats(layer, game->cells);
}

static inline __attribute__((always_inline)) void put_mark(gomoku_field *field, int move,
                                                           int reach) {
    field_layer *layer = field->now;
    cell_traits sums[2] = {layer->sums[0], layer->sums[1]};
    set_cell(field, layer, sums, move, BOTH_MARKED);
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t windows = field_window(field, move, direction, 2 * reach);
        int step = field->steps[direction], first = move - reach * step;
        for (uint64_t rest = free_around(windows >> 2 * reach, reach); rest; rest &= rest - 1) {
            int shift = lowest_bit(rest), cell = first + (shift >> 1) * step;
            set_cell(field, layer, sums, cell,
                     reread(field, layer->patterns[cell], direction, reach, windows >> shift));
        }
    }
    layer->sums[0] = sums[0];
    layer->sums[1] = sums[1];
}

void ttt4_field_play(gomoku_field *field, int cell) {
    assert(field->height < MAX_HEIGHT && field_is_free(field, cell));
    const field_layer *old = field->now;
    field_layer *layer = ++field->now;
    size_t cells = ((size_t)field->cells + SCAN_CELLS - 1) / SCAN_CELLS * SCAN_CELLS;
    memcpy(layer, old, offsetof(field_layer, patterns) + cells * sizeof *old->patterns);
    for (int side = 0; side < 2; side++) {
        memcpy(layer->threats[side], old->threats[side], cells);
        memcpy(layer->policies[side], old->policies[side], cells);
    }
    layer->move = cell;
    layer->key ^= TURN_KEY ^ mark_hash(field->side, cell);
    flip_tracks(field, cell, bit(field->side));
    if (field->patterns.reach == 4) /* plain gomoku gets a copy with constant shifts */
        put_mark(field, cell, 4);
    else
        put_mark(field, cell, field->patterns.reach);
    unite_threats(layer, field->cells);
    field->free_cells--;
    field->height++;
    field->side ^= 1;
}

void ttt4_field_undo(gomoku_field *field) {
    assert(field->height > 0);
    int cell = field->now->move;
    field->now--;
    field->height--;
    field->side ^= 1;
    flip_tracks(field, cell, bit(field->side));
    field->free_cells++;
}

int ttt4_field_evaluate(const gomoku_field *field) {
    int own = field->side, other = !own;
    int worth =
        traits_worth(field->now->sums[own], MOVER) + traits_worth(field->now->sums[other], WAITER) +
        field->weights->stance[field_best_threat(field, own)][field_best_threat(field, other)];
    if (worth < -MAX_GUESS * WEIGHT_GRAIN) return -MAX_GUESS;
    return worth > MAX_GUESS * WEIGHT_GRAIN ? MAX_GUESS : worth / WEIGHT_GRAIN;
}
