#include "gomoku/patterns.h"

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
static void count_growth(const uint8_t *patterns, unsigned code, int *ways) {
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

/* Fills in the patterns of one side, whose codes start at `first`. */
static void grow_patterns(pattern_table *table, const ttt4_game *game, int side, unsigned first) {
    bool has_fouls = board_is_renju(game) && side_is_exact(game, side);
    /* A mark raises a code, so going down meets each pattern after all that it can grow into. */
    for (unsigned one = (2u << table->reach) - 1; one > 0; one--)
        for (unsigned other = one; other > 0; other--) {
            uint8_t *by_one = table->patterns[first + one] + first;
            uint8_t *by_other = table->patterns[first + other] + first;
            int run = run_of(one) + 1 + run_of(other), ways[PATTERN_FOUL + 1] = {0};
            count_growth(by_other, one, ways);
            count_growth(by_one, other, ways);
            bool wins = side_is_exact(game, side) ? run == game->k : run >= game->k;
            uint8_t pattern = wins ? PATTERN_FIVE : pattern_that_grows(ways);
            if (has_fouls && (run > game->k || (pattern == PATTERN_OPEN_FOUR && run < game->k - 1)))
                pattern = PATTERN_FOUL;
            by_one[other] = by_other[one] = pattern;
        }
}

void ttt4_patterns_init(pattern_table *table, const ttt4_game *game) {
    int reach = table->reach = game->k - !board_lines_are_exact(game);
    for (int side = 0; side < 2; side++) {
        uint8_t first = side && board_is_renju(game) ? RENJU_O_CODES : 0;
        for (unsigned half = 0; half < 1u << 2 * reach; half++) {
            table->before[half][side] = first | half_code(half, side, reach, reach - 1, -1);
            table->after[half][side] = first | half_code(half, side, reach, 0, 1);
        }
        if (!side || first) grow_patterns(table, game, side, first);
    }
}
