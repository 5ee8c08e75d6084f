#include "gomoku/traits.h"

#include "core/bits.h"

_Static_assert(PATTERNS < 16, "but for fouls, no four patterns look like MARKED");

static int threat_of(int best, int second) {
    if (best == PATTERN_FIVE) return THREAT_FIVE;
    if (best == PATTERN_OPEN_FOUR || second == PATTERN_FOUR) return THREAT_OPEN_FOUR;
    if (best < PATTERN_FOUR)
        return second >= PATTERN_OPEN_THREE ? THREAT_DOUBLE_THREE : THREAT_NONE;
    if (second >= PATTERN_OPEN_THREE) return THREAT_FOUR_THREE;
    return second >= PATTERN_OPEN_TWO ? THREAT_FOUR_PLUS : THREAT_FOUR;
}

static int weigh(const cell_weights *weights, const int patterns[4]) {
    int sum = weights->pair[pair_of(patterns[0], patterns[1])];
    for (int i = 0; i < 4; i++)
        sum += weights->line[patterns[i]];
    return sum;
}

static uint64_t clamp(int value, int least, int most) {
    if (value < least) value = least;
    return (uint64_t)(value > most ? most : value);
}

/* Takes the patterns best first. */
static cell_traits traits_of(const gomoku_weights *weights, const int patterns[4]) {
    uint64_t worths = 0, policies = 0;
    for (int role = MOVER; role <= WAITER; role++) {
        worths += (uint64_t)weigh(&weights->worth[role], patterns) << WORTH_BITS * role;
        int policy = BASE_POLICY + weigh(&weights->policy[role], patterns) / WEIGHT_GRAIN;
        policies |= clamp(policy, 1, MAX_POLICY) << (POLICY_SHIFT + 8 * role);
    }
    return (worths & low_bits(THREAT_SHIFT)) | policies |
           bit(THREAT_SHIFT + threat_of(patterns[0], patterns[1]));
}

/* Under renju a five wins before all. Two threes are a foul unless one is false, which the patterns
 * cannot tell; until then the cell is worth nothing to X. Takes the patterns best first. */
static cell_traits restricted_traits_of(const gomoku_weights *weights, const int patterns[4]) {
    int fives = 0, fours = 0, threes = 0;
    for (int i = 0; i < 4; i++) {
        fives += patterns[i] == PATTERN_FIVE;
        fours += patterns[i] == PATTERN_FOUR || patterns[i] == PATTERN_OPEN_FOUR;
        threes += patterns[i] == PATTERN_OPEN_THREE || patterns[i] == PATTERN_WIDE_THREE;
    }
    if (fives) return traits_of(weights, (int[4]){PATTERN_FIVE});
    if (patterns[0] != PATTERN_FOUL && fours < 2 && threes < 2) return traits_of(weights, patterns);
    return traits_of(weights, (int[4]){PATTERN_DEAD}) ^ bit(THREAT_SHIFT + THREAT_NONE) ^
           bit(THREAT_SHIFT + THREAT_SUSPECT);
}

/* Enters the traits under each of the 24 orders of their patterns. */
static void enter(cell_traits *table, const int patterns[4], cell_traits traits) {
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < 4; b++)
            for (int c = 0; c < 4; c++)
                if (a != b && a != c && b != c)
                    table[patterns[a] << 12 | patterns[b] << 8 | patterns[c] << 4 |
                          patterns[6 - a - b - c]] = traits;
}

void ttt4_traits_init(cell_traits table[MARKED + 1], const gomoku_weights *weights,
                      bool has_fouls) {
    int patterns[4];
    for (patterns[0] = 0; patterns[0] < PATTERNS + has_fouls; patterns[0]++)
        for (patterns[1] = 0; patterns[1] <= patterns[0]; patterns[1]++)
            for (patterns[2] = 0; patterns[2] <= patterns[1]; patterns[2]++)
                for (patterns[3] = 0; patterns[3] <= patterns[2]; patterns[3]++)
                    enter(table, patterns,
                          (has_fouls ? restricted_traits_of : traits_of)(weights, patterns));
    table[MARKED] = 0;
}
