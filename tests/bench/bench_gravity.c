/* Solves each position on standard input with one solver, and prints the total time and nodes. Bare
 * moves are Connect Four's.
 *
 *     bench_gravity winner|distance [THREADS] < positions
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "solver/solver.h"

static void solve(ttt4_solver *solver, const ttt4_game *game, bool wants_distance,
                  ttt4_budget *budget) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_status status = wants_distance
                             ? ttt4_solver_measure(solver, game, budget, &result)
                             : ttt4_solver_run(solver, game, TTT4_NOBODY, budget, &result);
    bench_require(!status && result.winner != TTT4_UNKNOWN, "the position is solved");
}

int main(int argc, char **argv) {
    bench_require(argc > 1 && strchr("wd", *argv[1]), "the first argument is winner or distance");
    ttt4_limits limits = {.size = sizeof limits,
                          .threads = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 1,
                          .no_book = true};
    ttt4_budget budget;
    ttt4_solver *solver = NULL;
    bench_require(!ttt4_budget_start(&budget, &limits) && !ttt4_solver_new(&solver), "it starts");
    int count = 0;
    for (char line[256], text[300]; fgets(line, sizeof line, stdin); count++) {
        size_t columns = strspn(line, "1234567");
        snprintf(text, sizeof text, "connect4 moves=%.*s", (int)columns, line);
        ttt4_game *game = bench_game(strchr(line, '=') ? line : text);
        bench_require(ttt4_method_of_distances(game) != NO_METHOD, "the game has gravity alone");
        solve(solver, game, *argv[1] == 'd', &budget);
        ttt4_game_free(game);
    }
    ttt4_result total = TTT4_RESULT_INIT;
    ttt4_budget_report(&budget, total, &total);
    printf("%d positions: %" PRIu64 " nodes, %.2f s\n", count, total.nodes, total.seconds);
    ttt4_solver_free(solver);
    return 0;
}
