#include "floor.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

enum { BOARD = 0xFFFF, LEFT_HALF = 0x3333, RIGHT_HALF = 0xCCCC };

static inline unsigned triples(unsigned marks, int step) {
    return marks & marks >> step & marks >> 2 * step;
}

static inline unsigned has_line(unsigned marks) {
    return ((triples(marks, 1) | triples(marks, 5)) & LEFT_HALF) | triples(marks, 4) |
           (triples(marks, 3) & RIGHT_HALF);
}

static move_tally make_moves(unsigned mover, unsigned other, int depth) {
    move_tally tally = {0, 0};
    for (unsigned open = BOARD ^ mover ^ other; open; open &= open - 1) {
        unsigned after = mover | (open & -open);
        tally.moves++;
        if (has_line(after)) {
            tally.wins++;
        } else if (depth > 1) {
            move_tally below = make_moves(other, after, depth - 1);
            tally.moves += below.moves;
            tally.wins += below.wins;
        }
    }
    return tally;
}

move_tally floor_make_all_moves(int depth) {
    return make_moves(0, 0, depth);
}

static inline unsigned nth_set_bit(unsigned bits, unsigned n) {
#ifdef __BMI2__
    return _pdep_u32(1U << n, bits);
#else
    for (; n; n--)
        bits &= bits - 1;
    return bits & -bits;
#endif
}

uint64_t floor_random_games(uint64_t games) {
    uint64_t random = 1, x_wins = 0;
    for (; games; games--) {
        unsigned mover = 0, other = 0;
        for (unsigned open = 16; open; open--) {
            random = random * 6364136223846793005U + 1442695040888963407U;
            unsigned drawn = (unsigned)((random >> 32) * open >> 32);
            unsigned after = mover | nth_set_bit(BOARD ^ mover ^ other, drawn);
            if (has_line(after)) {
                x_wins += open % 2 == 0;
                break;
            }
            mover = other;
            other = after;
        }
    }
    return x_wins;
}
