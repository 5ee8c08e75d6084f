#include "gomoku/patterns.h"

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

/* Counts, by pattern, what one more mark in the half `code` would make. */
static void count_growth(const uint8_t *patterns, unsigned code, int ways[PATTERNS]) {
    for (int cell = 0; cell < highest_bit(code); cell++)
        if (!(code >> cell & 1)) ways[patterns[code | 1u << cell]]++;
}

static int ways_to(const int ways[PATTERNS], int first, int last) {
    int sum = 0;
    for (int pattern = first; pattern <= last; pattern++)
        sum += ways[pattern];
    return sum;
}

static uint8_t pattern_that_grows(const int ways[PATTERNS]) {
    int count = ways[PATTERN_FIVE];
    if (count) return count > 1 ? PATTERN_OPEN_FOUR : PATTERN_FOUR;
    count = ways[PATTERN_OPEN_FOUR];
    if (count) return count > 1 ? PATTERN_WIDE_THREE : PATTERN_OPEN_THREE;
    if (ways[PATTERN_FOUR]) return PATTERN_THREE;
    count = ways_to(ways, PATTERN_OPEN_THREE, PATTERN_WIDE_THREE);
    if (count > 3) return PATTERN_WIDEST_TWO;
    if (count) return count > 2 ? PATTERN_WIDE_TWO : PATTERN_OPEN_TWO;
    if (ways[PATTERN_THREE]) return PATTERN_TWO;
    count = ways_to(ways, PATTERN_OPEN_TWO, PATTERN_WIDEST_TWO);
    if (count) return count > 4 ? PATTERN_WIDE_ONE : PATTERN_OPEN_ONE;
    if (ways[PATTERN_TWO]) return PATTERN_ONE;
    return ways_to(ways, PATTERN_ONE, PATTERN_WIDE_ONE) ? PATTERN_ROOM : PATTERN_DEAD;
}

void ttt4_patterns_init(pattern_table *table, int k, bool exact) {
    int reach = table->reach = exact ? k : k - 1;
    for (unsigned half = 0; half < 1u << 2 * reach; half++)
        for (int side = 0; side < 2; side++) {
            table->before[half][side] = half_code(half, side, reach, reach - 1, -1);
            table->after[half][side] = half_code(half, side, reach, 0, 1);
        }
    /* A mark raises a code, so going down meets each pattern after all that it can grow into. */
    for (unsigned one = (2u << reach) - 1; one > 0; one--)
        for (unsigned other = one; other > 0; other--) {
            int run = run_of(one) + 1 + run_of(other), ways[PATTERNS] = {0};
            count_growth(table->patterns[other], one, ways);
            count_growth(table->patterns[one], other, ways);
            bool wins = exact ? run == k : run >= k;
            table->patterns[one][other] = table->patterns[other][one] =
                wins ? PATTERN_FIVE : pattern_that_grows(ways);
        }
}
