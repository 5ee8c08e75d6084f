/* What a mark on a free cell would make along one line through it.
 *
 * Shapes are worked out from k and the rules, and named as they are for k = 5: a five wins, and
 * every other shape is one mark short of a better one. An open shape leads to an open four, which
 * has two cells that win and so cannot be blocked.
 *
 * A line is read from a window of two bits a cell: 01 for X, 10 for O, 11 beyond the edge.
 *
 *     low bits   O . X X [.] . X . #   high bits
 *                '-----'     '-----'
 *                before      after       each `reach` cells
 *
 * Only the cells up to the first that is closed to a side matter to it, so each half shrinks to a
 * small code, and two codes index the table of shapes.
 */
#ifndef TTT4_TACTICS_SHAPES_H
#define TTT4_TACTICS_SHAPES_H

#include <stdbool.h>
#include <stdint.h>

/* From worst to best. A wide shape has more ways to grow than the one before it. */
enum {
    SHAPE_DEAD,
    SHAPE_ROOM, /* still less than a one, as only k = 6 allows */
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_WIDE_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_WIDEST_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPES
};

enum { MAX_REACH = 6, HALF_WINDOWS = 1 << 2 * MAX_REACH, HALF_CODES = 2 << MAX_REACH };

typedef struct {
    int reach; /* k - 1, or k where a longer run would spoil a line */
    /* [half of a window][side]: a bit for each of the side's marks, the nearest lowest, under a
     * bit that stands for the first closed cell. */
    uint8_t before[HALF_WINDOWS][2], after[HALF_WINDOWS][2];
    uint8_t shapes[HALF_CODES][HALF_CODES];
} shape_table;

/* Takes any k up to MAX_REACH. */
void ttt4_shapes_init(shape_table *table, int k, bool exact);

/* A side's shape at the middle of a window; bits above the window are ignored. */
static inline unsigned shape_in(const shape_table *table, int reach, uint64_t window, int side) {
    uint64_t half = ((uint64_t)1 << 2 * reach) - 1;
    return table->shapes[table->before[window & half][side]]
                        [table->after[window >> (2 * reach + 2) & half][side]];
}

#endif
