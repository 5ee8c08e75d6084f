/* A cost is a guess at the work left in a proof. PROVEN alone is a fact, and comes with a zone.
 * A toll is a factor on a cost, as its logarithm in 256ths of a doubling. */
#ifndef TTT4_SOLVER_WINS_COST_H
#define TTT4_SOLVER_WINS_COST_H

#include "core/bits.h"

enum { COST_BITS = 50, TOLL_BITS = 8, TOLL_DOUBLING = 1 << TOLL_BITS };

#define PROVEN ((uint64_t)0)
#define HOPELESS ((uint64_t)1 << COST_BITS)

/* Rounds down. Between whole doublings, factors are linear in the toll. */
static inline int doublings_in(int toll) {
    return (toll + 128 * TOLL_DOUBLING) / TOLL_DOUBLING - 128;
}

/* In 256ths: what is left of a toll's factor without those. */
static inline uint64_t fraction_in(int toll) {
    return (uint64_t)(TOLL_DOUBLING + toll - doublings_in(toll) * TOLL_DOUBLING);
}

static inline uint64_t at_most_hopeless(uint64_t cost) {
    return cost < HOPELESS ? cost : HOPELESS;
}

/* A cost stays HOPELESS if it is, and never becomes PROVEN. */
static inline uint64_t with_toll(uint64_t cost, int toll) {
    int shift = doublings_in(toll) - TOLL_BITS;
    uint64_t scaled = cost * fraction_in(toll);
    if (cost >= HOPELESS || (shift >= 0 && (shift >= COST_BITS || scaled >= HOPELESS >> shift)))
        return HOPELESS;
    scaled = shift >= 0 ? scaled << shift : scaled >> (shift > -63 ? -shift : 63);
    return at_most_hopeless(scaled + !scaled);
}

/* The least cost that reaches `limit` with a toll, which is not negative. */
static inline uint64_t before_toll(uint64_t limit, int toll) {
    if (limit >= HOPELESS) return HOPELESS;
    uint64_t cost = ((limit << TOLL_BITS) + fraction_in(toll) - 1) / fraction_in(toll);
    return (cost + bit(doublings_in(toll)) - 1) >> doublings_in(toll);
}

#endif
