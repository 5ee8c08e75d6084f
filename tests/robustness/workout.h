/* A tour of every call that allocates or searches. */
#ifndef ROBUSTNESS_WORKOUT_H
#define ROBUSTNESS_WORKOUT_H

#include "support/support.h"

enum { EVERY_PART = 0, NO_PART = -1 };

typedef struct {
    const char *position;
    uint64_t nodes;
    int32_t threads;
    /* If set, hears of each call that fails; the call is then made again, on the same handles. */
    void (*on_failure)(ttt4_status status);
    /* Or else the one part to run, counted from 1. The parts share only the calls before them. */
    int part;
} workout;

/* Returns a digest of the answers: of the proven winners alone, and of all that a seed decides. */
typedef struct {
    uint64_t winners, everything;
    int parts; /* run or not */
} workout_digest;

workout_digest run_workout(const workout *plan);

#endif
