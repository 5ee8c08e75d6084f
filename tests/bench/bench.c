#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "floor.h"

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double bench_best_of(int runs, void (*work)(void *context), void *context) {
    double best = 0;
    for (int run = 0; run < runs; run++) {
        double start = bench_now();
        work(context);
        double seconds = bench_now() - start;
        if (!run || seconds < best) best = seconds;
    }
    return best;
}

static void run_floor(void *context) {
    (void)context;
    bench_require(floor_make_all_moves(7).moves == 58907872, "the floor makes every move");
}

double bench_floor_seconds(void) {
    return bench_best_of(5, run_floor, NULL);
}

void bench_require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "not true: %s\n", what);
    exit(EXIT_FAILURE);
}

ttt4_game *bench_game(const char *position) {
    ttt4_game *game = NULL;
    bench_require(ttt4_game_parse(position, 0, &game, NULL) == TTT4_OK, position);
    return game;
}
