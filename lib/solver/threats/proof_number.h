/* A proof number is a guess at the work left in a proof. PROVEN alone is a fact, and comes with a
 * zone. A penalty is a factor on a proof number, as its logarithm in 256ths of a doubling. */
#ifndef TTT4_SOLVER_THREATS_PROOF_NUMBER_H
#define TTT4_SOLVER_THREATS_PROOF_NUMBER_H

#include "core/bits.h"

enum { PN_BITS = 50, PENALTY_BITS = 8, PENALTY_DOUBLING = 1 << PENALTY_BITS };

#define PROVEN ((uint64_t)0)
#define HOPELESS ((uint64_t)1 << PN_BITS)

/* Rounds down. Between whole doublings, factors are linear in the penalty. */
static inline int doublings_in(int penalty) {
    return (penalty + 128 * PENALTY_DOUBLING) / PENALTY_DOUBLING - 128;
}

/* In 256ths: what is left of a penalty's factor without those. */
static inline uint64_t fraction_in(int penalty) {
    return (uint64_t)(PENALTY_DOUBLING + penalty - doublings_in(penalty) * PENALTY_DOUBLING);
}

static inline uint64_t at_most_hopeless(uint64_t pn) {
    return pn < HOPELESS ? pn : HOPELESS;
}

/* A proof number stays HOPELESS if it is, and never becomes PROVEN. */
static inline uint64_t with_penalty(uint64_t pn, int penalty) {
    int shift = doublings_in(penalty) - PENALTY_BITS;
    uint64_t scaled = pn * fraction_in(penalty);
    if (pn >= HOPELESS || (shift >= 0 && (shift >= PN_BITS || scaled >= HOPELESS >> shift)))
        return HOPELESS;
    scaled = shift >= 0 ? scaled << shift : scaled >> (shift > -63 ? -shift : 63);
    return at_most_hopeless(scaled + !scaled);
}

/* The least number that reaches `limit` with a penalty, which is not negative. */
static inline uint64_t before_penalty(uint64_t limit, int penalty) {
    if (limit >= HOPELESS) return HOPELESS;
    uint64_t pn = ((limit << PENALTY_BITS) + fraction_in(penalty) - 1) / fraction_in(penalty);
    return (pn + bit(doublings_in(penalty)) - 1) >> doublings_in(penalty);
}

#endif
