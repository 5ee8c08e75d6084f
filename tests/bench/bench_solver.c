/* Solving empty boards from a cold start. The targets and the peers' times hold where the floor
 * takes REFERENCE_FLOOR seconds, so they are scaled by the floor in this run. Given positions as
 * arguments, it solves those instead. */
#include <inttypes.h>
#include <stdio.h>

#include "bench.h"

#define REFERENCE_FLOOR 0.28

typedef struct {
    ttt4_game *game;
    ttt4_limits limits;
    ttt4_result result;
} solve_job;

static void run_job(void *context) {
    solve_job *job = context;
    bench_require(ttt4_solve(job->game, &job->limits, &job->result) == TTT4_OK, "the solver runs");
}

/* The result, with the least time of the runs in place of its own. */
static ttt4_result measure(const char *position, int threads, int runs) {
    solve_job job = {bench_game(position), TTT4_LIMITS_INIT, TTT4_RESULT_INIT};
    job.limits.threads = threads;
    double seconds = bench_best_of(runs, run_job, &job);
    job.result.seconds = seconds;
    ttt4_game_free(job.game);
    return job.result;
}

static const char *name_of(ttt4_outcome winner) {
    if (winner == TTT4_TIE) return "tie";
    return winner == TTT4_X_WINS ? "X" : "O";
}

static void print_result(const char *position, const ttt4_result *result) {
    printf("%-9s %-3s %9" PRIu64 " nodes %8.4f s", position, name_of(result->winner), result->nodes,
           result->seconds);
}

static void run_table(void) {
    static const struct {
        const char *position;
        ttt4_outcome winner;
        double target, peer; /* 0 where no peer finishes */
    } rows[] = {
        {"5x5 k=4", TTT4_TIE, 0.03, 0.17},  {"5x6 k=4", TTT4_X_WINS, 0.02, 20},
        {"6x5 k=4", TTT4_X_WINS, 0.02, 20}, {"4x7 k=4", TTT4_TIE, 0.2, 2.1},
        {"7x4 k=4", TTT4_TIE, 0.2, 2.1},    {"4x8 k=4", TTT4_TIE, 3.5, 34},
        {"8x4 k=4", TTT4_TIE, 3.5, 34},     {"4x9 k=4", TTT4_X_WINS, 10, 0},
        {"9x4 k=4", TTT4_X_WINS, 10, 0},    {"6x7 k=5", TTT4_TIE, 0.03, 0.07},
        {"7x6 k=5", TTT4_TIE, 0.03, 0.07},  {"7x7 k=5", TTT4_TIE, 0.6, 1.85},
    };
    double floor = bench_floor_seconds(), scale = floor / REFERENCE_FLOOR;
    printf("floor %.3f s: targets and peers' times are scaled by %.2f\n", floor, scale);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        ttt4_result result = measure(rows[i].position, 1, 3);
        bench_require(result.winner == rows[i].winner, rows[i].position);
        print_result(rows[i].position, &result);
        printf(", %.3f x the target's time", result.seconds / (rows[i].target * scale));
        if (rows[i].peer > 0)
            printf(", %.0f x as fast as the peer", rows[i].peer * scale / result.seconds);
        putchar('\n');
    }
    ttt4_result one = measure("4x8 k=4", 1, 5), two = measure("4x8 k=4", 2, 5);
    bench_require(two.winner == one.winner, "two threads agree with one");
    print_result("4x8 k=4", &two);
    printf(" with two threads, %.2f x as fast as one (target 1.5)\n", one.seconds / two.seconds);
}

int main(int argc, char **argv) {
    if (argc == 1) run_table();
    for (int i = 1; i < argc; i++) {
        ttt4_result result = measure(argv[i], 1, 1);
        print_result(argv[i], &result);
        putchar('\n');
    }
    return 0;
}
