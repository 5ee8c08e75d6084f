/* A board on which every free cell knows its patterns and threats, kept up move by move.
 *
 * Each row, column and diagonal is a track: a word of two bits a cell, as patterns.h reads them.
 * The bits that no cell takes are edge, and there are always MAX_REACH cells of them, so turning
 * the word gives any cell's window. A move changes only the cells within reach on its four tracks.
 */
#ifndef TTT4_GOMOKU_FIELD_H
#define TTT4_GOMOKU_FIELD_H

#include <stdlib.h>

#include "board/board.h"
#include "gomoku/traits.h"

enum {
    MAX_HEIGHT = 100, /* plies from the position that was loaded */
    NO_CELL = TTT4_MAX_CELLS,
    SCAN_CELLS = 16, /* threats and policies are scanned in blocks of this many */
    SCAN_ROOM = (TTT4_MAX_CELLS + SCAN_CELLS - 1) / SCAN_CELLS * SCAN_CELLS,
    MAX_GUESS = 20000,
};

/* Where a cell is. */
typedef struct {
    uint8_t tracks[DIRECTIONS];
    uint8_t row, col;
} field_place;

/* One position. A move copies it and changes the copy, which is quicker than undoing changes. */
typedef struct {
    uint64_t key;
    cell_traits sums[2];          /* [side]: over all cells */
    uint8_t any_threats[2];       /* [side]: the union of `threats` */
    int32_t move;                 /* that led here, or NO_CELL */
    uint32_t patterns[SCAN_ROOM]; /* four bits a direction: X's in the low half, O's above */
    /* [side][cell]: its threat there, as a bit, and its policy to play there. Both are zero on
     * marked cells, and on to the end of a block. */
    uint8_t threats[2][SCAN_ROOM], policies[2][SCAN_ROOM];
} field_layer;

typedef struct {
    int32_t cells, free_cells, steps[DIRECTIONS];
    int side;         /* to move */
    int height;       /* moves since loading */
    field_layer *now; /* the layer at that height */
    uint64_t tracks[DIRECTIONS][TRACKS_PER_DIRECTION];
    field_place places[TTT4_MAX_CELLS];

    renju_grid loaded; /* the marks before the first move */

    int32_t k; /* with `variant`, what the tables were made for */
    uint32_t variant;
    const gomoku_weights *weights;
    pattern_table patterns;
    const cell_traits *x_traits; /* one of the next two */
    cell_traits traits[MARKED + 1];
    field_layer layers[MAX_HEIGHT + 1];
    cell_traits renju_traits[MARKED + 1];
} gomoku_field;

/* Readies a field for ttt4_field_load(); it borrows the weights. */
void ttt4_field_init(gomoku_field *field, const gomoku_weights *weights);

/* Takes the position of a game with k up to MAX_REACH. */
void ttt4_field_load(gomoku_field *field, const ttt4_game *game);

/* Plays a free cell. It does not notice a win: look before playing. */
void ttt4_field_play(gomoku_field *field, int cell);

void ttt4_field_undo(gomoku_field *field);

/* A guess at the mover's lead, in points within MAX_GUESS. */
int ttt4_field_evaluate(const gomoku_field *field);

/* A side's four patterns at a cell. */
static inline unsigned field_patterns(const gomoku_field *field, int side, int cell) {
    return field->now->patterns[cell] >> 16 * side & MARKED;
}

static inline int field_pattern(const gomoku_field *field, int side, int cell, int direction) {
    return (int)(field_patterns(field, side, cell) >> 4 * direction & 15);
}

static inline bool field_is_free(const gomoku_field *field, int cell) {
    return field_patterns(field, 1, cell) != MARKED;
}

static inline cell_traits field_traits(const gomoku_field *field, int side, unsigned patterns) {
    return (side ? field->traits : field->x_traits)[patterns];
}

static inline bool field_is_renju(const gomoku_field *field) {
    return field->variant & TTT4_RENJU;
}

/* Says whether a side's mark on the cell would make this threat or a greater one. */
static inline bool field_makes(const gomoku_field *field, int side, int cell, int threat) {
    return field->now->threats[side][cell] >> threat;
}

/* Says whether it would on any cell. */
static inline bool field_has(const gomoku_field *field, int side, int threat) {
    return field->now->any_threats[side] >> threat;
}

/* The mover's policy to play a cell, by its patterns alone. */
static inline int field_policy(const gomoku_field *field, int cell) {
    return field->now->policies[field->side][cell];
}

static inline int field_best_threat(const gomoku_field *field, int side) {
    return highest_bit(field->now->any_threats[side] | 1u);
}

/* The last move of MOVER or WAITER; NO_CELL if that was before loading. */
static inline int field_last_move(const gomoku_field *field, int role) {
    if (role == WAITER) return field->now->move;
    return field->height ? field->now[-1].move : NO_CELL;
}

/* The index in the weights of the way from one cell to another. */
static inline int field_offset(const gomoku_field *field, int one, int other) {
    int rows = abs(field->places[one].row - field->places[other].row);
    int cols = abs(field->places[one].col - field->places[other].col);
    return pair_of(rows < FAR ? rows : FAR, cols < FAR ? cols : FAR);
}

/* A cell's index on its track. */
static inline int field_index(const gomoku_field *field, int cell, int direction) {
    return direction == ACROSS ? field->places[cell].col : field->places[cell].row;
}

/* A cell's track, turned so that it starts `back` cells before that cell. */
static inline uint64_t field_window(const gomoku_field *field, int cell, int direction, int back) {
    uint64_t track = field->tracks[direction][field->places[cell].tracks[direction]];
    unsigned turn = 2 * (unsigned)(field_index(field, cell, direction) - back);
    return track >> (turn & 63) | track << (-turn & 63);
}

/* The lower bit of each free cell in the window of a cell, but for the middle one. */
static inline uint64_t free_around(uint64_t window, int reach) {
    uint64_t around = (0x5555555555555555 & low_bits(4 * reach + 2)) ^ bit(2 * reach);
    return ~(window | window >> 1) & around;
}

#endif
