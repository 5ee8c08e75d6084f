#include "tactics/traits.h"

#include "core/bits.h"

_Static_assert(SHAPES < 16, "no four shapes look like MARKED");

static int threat_of(int best, int second) {
    if (best == SHAPE_FIVE) return THREAT_FIVE;
    if (best == SHAPE_OPEN_FOUR || second == SHAPE_FOUR) return THREAT_OPEN_FOUR;
    if (best < SHAPE_FOUR) return second >= SHAPE_OPEN_THREE ? THREAT_DOUBLE_THREE : THREAT_NONE;
    if (second >= SHAPE_OPEN_THREE) return THREAT_FOUR_THREE;
    return second >= SHAPE_OPEN_TWO ? THREAT_FOUR_PLUS : THREAT_FOUR;
}

static int weigh(const cell_weights *weights, const int shapes[4]) {
    int sum = weights->pair[pair_of(shapes[0], shapes[1])];
    for (int i = 0; i < 4; i++)
        sum += weights->line[shapes[i]];
    return sum;
}

static uint64_t clamp(int value, int least, int most) {
    if (value < least) value = least;
    return (uint64_t)(value > most ? most : value);
}

/* Takes the shapes best first. */
static cell_traits traits_of(const tactics_weights *weights, const int shapes[4]) {
    uint64_t worths = 0, urges = 0;
    for (int role = MOVER; role <= WAITER; role++) {
        worths += (uint64_t)weigh(&weights->worth[role], shapes) << WORTH_BITS * role;
        int urge = BASE_URGE + weigh(&weights->urge[role], shapes) / WEIGHT_GRAIN;
        urges |= clamp(urge, 1, MAX_URGE) << (URGE_SHIFT + 8 * role);
    }
    return (worths & low_bits(THREAT_SHIFT)) | urges |
           bit(THREAT_SHIFT + threat_of(shapes[0], shapes[1]));
}

/* Enters the traits under each of the 24 orders of their shapes. */
static void enter(cell_traits *table, const int shapes[4], cell_traits traits) {
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < 4; b++)
            for (int c = 0; c < 4; c++)
                if (a != b && a != c && b != c)
                    table[shapes[a] << 12 | shapes[b] << 8 | shapes[c] << 4 |
                          shapes[6 - a - b - c]] = traits;
}

void ttt4_traits_init(cell_traits table[MARKED + 1], const tactics_weights *weights) {
    int shapes[4];
    for (shapes[0] = 0; shapes[0] < SHAPES; shapes[0]++)
        for (shapes[1] = 0; shapes[1] <= shapes[0]; shapes[1]++)
            for (shapes[2] = 0; shapes[2] <= shapes[1]; shapes[2]++)
                for (shapes[3] = 0; shapes[3] <= shapes[2]; shapes[3]++)
                    enter(table, shapes, traits_of(weights, shapes));
    table[MARKED] = 0;
}
