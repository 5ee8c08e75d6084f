/* Our own random numbers (SplitMix64), so that a seed replays anywhere. */
#ifndef TTT4_CORE_RANDOM_H
#define TTT4_CORE_RANDOM_H

#include "core/bits.h"

typedef struct {
    uint64_t state;
} ttt4_random;

static inline ttt4_random random_from_seed(uint64_t seed) {
    return (ttt4_random){mix_bits(seed)};
}

static inline uint64_t random_next(ttt4_random *random) {
    random->state += 0x9E3779B97F4A7C15;
    return mix_bits(random->state);
}

/* A number from 0 to `bound` - 1; its bias is below `bound` / 2^32. */
static inline uint32_t random_below(ttt4_random *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

#endif
