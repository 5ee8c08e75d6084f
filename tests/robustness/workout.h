/* A tour of every call that allocates or searches. */
#ifndef ROBUSTNESS_WORKOUT_H
#define ROBUSTNESS_WORKOUT_H

#include "support/support.h"

typedef struct {
    const char *position;
    uint64_t nodes;
    int32_t threads;
    /* If set, hears of each call that fails; the call is then made again, on the same handles. */
    void (*on_failure)(ttt4_status status);
} workout;

/* Returns a digest of the answers: of the proven winners alone, and of all that a seed decides. */
typedef struct {
    uint64_t winners, everything;
} workout_digest;

workout_digest run_workout(const workout *plan);

#endif
