/* A board as bits, column by column from the floor. A spare bit tops each column, so that no shift
 * carries a line from one column into the next. With three rows:
 *
 *      3  7 11 15     spare
 *      2  6 10 14
 *      1  5  9 13
 *      0  4  8 12     floor
 */
#ifndef TTT4_SOLVER_GRAVITY_BITBOARD_H
#define TTT4_SOLVER_GRAVITY_BITBOARD_H

#include "solver/gravity/shape.h"

/* With two words, forcing this makes the build four times as long. */
#if WORDS == 1
#define HOT static inline __attribute__((always_inline))
#else
#define HOT static inline
#endif

/* Either kind of `bits` takes &, |, ^ and ~. */
#if WORDS == 1
typedef uint64_t bits;
#define WORD(set, index) (set)
#else
/* No other file sees these functions, so how vectors are passed is of no concern. */
#pragma GCC diagnostic ignored "-Wpsabi"
typedef uint64_t bits __attribute__((vector_size(16), aligned(8)));
#define WORD(set, index) (set)[index]
#endif

#define NO_BITS ((bits){0})

HOT bool any(bits set) {
    return WORD(set, 0) | (WORDS == 1 ? 0 : WORD(set, 1));
}

HOT int count(bits set) {
    return count_bits(WORD(set, 0)) + (WORDS == 1 ? 0 : count_bits(WORD(set, 1)));
}

HOT int first_index(bits set) {
    return WORDS == 1 || WORD(set, 0) ? lowest_bit(WORD(set, 0)) : 64 + lowest_bit(WORD(set, 1));
}

/* Shifts are from 1 to 63. */
#if WORDS == 1
#define up(set, shift) ((set) << (shift))
#define down(set, shift) ((set) >> (shift))
#define minus(a, b) ((a) - (b))
#define one_bit(index) bit(index)
#else
HOT bits up(bits set, int shift) {
    return (bits){set[0] << shift, set[1] << shift | set[0] >> (64 - shift)};
}

HOT bits down(bits set, int shift) {
    return (bits){set[0] >> shift | set[1] << (64 - shift), set[1] >> shift};
}

HOT bits minus(bits a, bits b) {
    return (bits){a[0] - b[0], a[1] - b[1] - (a[0] < b[0])};
}

HOT bits one_bit(int index) {
    return index < 64 ? (bits){bit(index), 0} : (bits){0, bit(index - 64)};
}
#endif

HOT bits first_bit(bits set) {
    return set & minus(NO_BITS, set);
}

typedef struct {
    int rows, cols, k;
    bits floor, cells;
    bits top_rows; /* the top row, and every second one below it */
} geometry;

#ifdef FIXED_GEOMETRY
#define GEOMETRY(self) (&(const geometry)FIXED_GEOMETRY)
#else
#define GEOMETRY(self) (&(self)->shape)
#endif

static inline int index_of(const geometry *shape, ttt4_move cell) {
    return cell % shape->cols * (shape->rows + 1) + shape->rows - 1 - cell / shape->cols;
}

static inline ttt4_move cell_at(const geometry *shape, int index) {
    return (shape->rows - 1 - index % (shape->rows + 1)) * shape->cols + index / (shape->rows + 1);
}

static geometry geometry_of(const ttt4_game *game) {
    geometry shape = {.rows = game->rows, .cols = game->cols, .k = game->k};
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        bits one = one_bit(index_of(&shape, cell));
        shape.cells |= one;
        if (cell / game->cols == game->rows - 1) shape.floor |= one;
        if (cell / game->cols % 2 == 0) shape.top_rows |= one;
    }
    return shape;
}

/* Up a column; then down and across, across, and up and across. */
HOT int step_of(const geometry *shape, int direction) {
    return direction ? shape->rows - 1 + direction : 1;
}

/* The cells of each column that lie below all of its `stops`. */
HOT bits below_first(const geometry *shape, bits stops) {
    stops |= up(shape->floor, shape->rows);
    return minus(stops, shape->floor) & ~stops;
}

/* The first cells of the lines in one direction that lie within `set`. */
HOT bits line_starts(const geometry *shape, bits set, int direction) {
    int step = step_of(shape, direction);
    if (shape->k == 4) {
        set &= down(set, step);
        return set & down(set, 2 * step);
    }
    for (int length = 1; length < shape->k; length++)
        set &= down(set, step);
    return set;
}

HOT bits line_cells(const geometry *shape, bits starts, int direction) {
    int step = step_of(shape, direction);
    if (shape->k == 4) {
        starts |= up(starts, step);
        return starts | up(starts, 2 * step);
    }
    for (int length = 1; length < shape->k; length++)
        starts |= up(starts, step);
    return starts;
}

HOT bool has_line(const geometry *shape, bits set) {
    return any(line_starts(shape, set, 0) | line_starts(shape, set, 1) |
               line_starts(shape, set, 2) | line_starts(shape, set, 3));
}

/* The cells of all the lines that lie within `set`. */
HOT bits in_lines(const geometry *shape, bits set) {
    bits cells = NO_BITS;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++)
        cells |= line_cells(shape, line_starts(shape, set, direction), direction);
    return cells;
}

/* The cells, free or not, where one more mark would complete a line of `marks`. */
HOT bits completing_cells(const geometry *shape, bits marks) {
    bits found = NO_BITS;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int step = step_of(shape, direction);
        if (shape->k == 4 && direction) {
            bits before = up(marks, step), after = down(marks, step), pairs = marks & after;
            found |= (up(pairs, 2 * step) & (up(before, 2 * step) | after)) |
                     (down(pairs, step) & (down(after, 2 * step) | before));
            continue;
        }
        /* The cells with n marks in a row after them, and with the other k - 1 - n before. */
        bits after[TTT4_MAX_SIDE], before = ~NO_BITS;
        after[0] = ~NO_BITS;
        for (int n = 1; direction && n < shape->k; n++)
            after[n] = down(after[n - 1] & marks, step);
        for (int n = shape->k - 1; n > 0; n--) {
            if (direction) found |= before & after[n];
            before = up(before & marks, step);
        }
        found |= before;
    }
    return found;
}

HOT bits mirrored(const geometry *shape, bits set) {
    int height = shape->rows + 1;
    bits column = minus(one_bit(height), one_bit(0)), image = NO_BITS;
    for (int col = 0; col < shape->cols; col++, set = down(set, height))
        image = up(image, height) | (set & column);
    return image;
}

#endif
