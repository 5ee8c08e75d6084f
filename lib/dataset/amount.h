/* Counts far beyond 64 bits, rounded to 53. They use no floating point, so that a seed replays. */
#ifndef TTT4_DATASET_AMOUNT_H
#define TTT4_DATASET_AMOUNT_H

#include "core/random.h"

enum { AMOUNT_BITS = 53 };

/* It is digits × 2^shift. Unless `shift` is 0, `digits` has all AMOUNT_BITS bits. */
typedef struct {
    uint64_t digits;
    int shift;
} amount;

static inline amount amount_of(uint64_t digits, int shift) {
    if (!digits) return (amount){0, 0};
    int excess = highest_bit(digits) + 1 - AMOUNT_BITS;
    if (excess < -shift) excess = -shift;
    return (amount){excess > 0 ? digits >> excess : digits << -excess, shift + excess};
}

/* The amount in units of 2^shift, which are no smaller than its own. */
static inline uint64_t amount_in(amount count, int shift) {
    return shift - count.shift < 64 ? count.digits >> (shift - count.shift) : 0;
}

static inline amount amount_add(amount a, amount b) {
    int shift = a.shift > b.shift ? a.shift : b.shift;
    return amount_of(amount_in(a, shift) + amount_in(b, shift), shift);
}

/* `times` is below 2^11. */
static inline amount amount_scale(amount count, int times, int over) {
    return amount_of(count.digits * (uint64_t)times / (uint64_t)over, count.shift);
}

/* Draws an index, each as often as its part of `total`, which is their sum and not 0. */
static inline int amount_pick(const amount *parts, int count, amount total, ttt4_random *random) {
    for (;;) {
        uint64_t left = random_next(random) & low_bits(highest_bit(total.digits) + 1);
        for (int i = 0; i < count; i++) {
            uint64_t part = amount_in(parts[i], total.shift);
            if (left < part) return i;
            left -= part;
        }
    }
}

#endif
