#include "tactics/shapes.h"

#include "core/bits.h"

/* The code of a half whose nearest cell is at index `nearest`, and whose next is `step` on. */
static uint8_t half_code(unsigned half, int side, int reach, int nearest, int step) {
    unsigned code = 0;
    int length = 0;
    for (; length < reach; length++) {
        unsigned cell = half >> 2 * (nearest + length * step);
        if (cell >> !side & 1) break;
        code |= (cell >> side & 1) << length;
    }
    return (uint8_t)(code | 1u << length);
}

/* How many of the side's marks touch the middle in a row. */
static int run_of(unsigned code) {
    return lowest_bit(~(code ^ bit(highest_bit(code))));
}

/* Counts, by shape, what one more mark in the half `code` would make. */
static void count_growth(const uint8_t *shapes, unsigned code, int ways[SHAPES]) {
    for (int cell = 0; cell < highest_bit(code); cell++)
        if (!(code >> cell & 1)) ways[shapes[code | 1u << cell]]++;
}

static int ways_to(const int ways[SHAPES], int first, int last) {
    int sum = 0;
    for (int shape = first; shape <= last; shape++)
        sum += ways[shape];
    return sum;
}

static uint8_t shape_that_grows(const int ways[SHAPES]) {
    int count = ways[SHAPE_FIVE];
    if (count) return count > 1 ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    count = ways[SHAPE_OPEN_FOUR];
    if (count) return count > 1 ? SHAPE_WIDE_THREE : SHAPE_OPEN_THREE;
    if (ways[SHAPE_FOUR]) return SHAPE_THREE;
    count = ways_to(ways, SHAPE_OPEN_THREE, SHAPE_WIDE_THREE);
    if (count > 3) return SHAPE_WIDEST_TWO;
    if (count) return count > 2 ? SHAPE_WIDE_TWO : SHAPE_OPEN_TWO;
    if (ways[SHAPE_THREE]) return SHAPE_TWO;
    count = ways_to(ways, SHAPE_OPEN_TWO, SHAPE_WIDEST_TWO);
    if (count) return count > 4 ? SHAPE_WIDE_ONE : SHAPE_OPEN_ONE;
    if (ways[SHAPE_TWO]) return SHAPE_ONE;
    return ways_to(ways, SHAPE_ONE, SHAPE_WIDE_ONE) ? SHAPE_ROOM : SHAPE_DEAD;
}

void ttt4_shapes_init(shape_table *table, int k, bool exact) {
    int reach = table->reach = exact ? k : k - 1;
    for (unsigned half = 0; half < 1u << 2 * reach; half++)
        for (int side = 0; side < 2; side++) {
            table->before[half][side] = half_code(half, side, reach, reach - 1, -1);
            table->after[half][side] = half_code(half, side, reach, 0, 1);
        }
    /* A mark raises a code, so going down meets each shape after all that it can grow into. */
    for (unsigned one = (2u << reach) - 1; one > 0; one--)
        for (unsigned other = one; other > 0; other--) {
            int run = run_of(one) + 1 + run_of(other), ways[SHAPES] = {0};
            count_growth(table->shapes[other], one, ways);
            count_growth(table->shapes[one], other, ways);
            bool wins = exact ? run == k : run >= k;
            table->shapes[one][other] = table->shapes[other][one] =
                wins ? SHAPE_FIVE : shape_that_grows(ways);
        }
}
