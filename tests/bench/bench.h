/* What the benchmarks share. They report times and ratios, and fail only on a wrong answer. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <ttt4/ttt4.h>

/* Elapsed seconds on a steady clock. */
double bench_now(void);

/* The least elapsed time of `runs` calls. */
double bench_best_of(int runs, void (*work)(void *context), void *context);

/* The floor's time for every move to depth 7 on 4x4, measured now. */
double bench_floor_seconds(void);

/* Exits with a message unless the condition holds. */
void bench_require(bool holds, const char *what);

/* The game that a line of position text describes; the caller frees it. */
ttt4_game *bench_game(const char *position);

#endif
