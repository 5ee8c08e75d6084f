/* Retrograde analysis of large games with endless play: 200 positions of each, from random play,
 * through one handle with 1 GiB. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "../games/games.h"
#include "bench.h"
#include "core/random.h"

enum { POSITIONS = 200, MOST_PLIES = 30, MOST_MOVES = 32 };

static int play_randomly(ttt4_state state, ttt4_move *line, ttt4_random *random) {
    int length = 0;
    for (int plies = 1 + (int)random_below(random, MOST_PLIES); length < plies; length++) {
        ttt4_move moves[MOST_MOVES];
        size_t count = ttt4_state_find_all_moves(state, moves, MOST_MOVES);
        if (!count) break;
        line[length] = moves[random_below(random, (uint32_t)count)];
        bench_require(!ttt4_state_do_move(state, line[length]), "a move is played");
    }
    return length;
}

static void solve_positions(const char *name, ttt4_state state) {
    ttt4_search *search = NULL;
    bench_require(!ttt4_search_new(&search), "there is a search");
    ttt4_limits limits = {.size = sizeof limits, .memory = (size_t)1 << 30};
    ttt4_result first = TTT4_RESULT_INIT, result = first;
    ttt4_score scores[MOST_MOVES] = {TTT4_SCORE_INIT};
    bench_require(!ttt4_search_score_moves(search, state, &limits, &first, scores, MOST_MOVES) &&
                      !first.stopped,
                  "the start is solved");
    double rest = 0;
    int ties = 0;
    ttt4_random random = random_from_seed(1);
    for (int i = 1; i < POSITIONS; i++) {
        ttt4_move line[MOST_PLIES];
        int length = play_randomly(state, line, &random);
        bench_require(
            !ttt4_search_score_moves(search, state, &limits, &result, scores, MOST_MOVES) &&
                !result.stopped,
            "each position is solved");
        rest += result.seconds;
        ties += result.winner == TTT4_TIE;
        while (length)
            ttt4_state_undo_move(state, line[--length]);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%s: the start (winner %d in %d) in %.1f s and %" PRIu64 " nodes; the rest (%d ties) in "
           "%.3f s; at most %ld MiB so far\n",
           name, (int)first.winner, (int)first.plies, first.seconds, first.nodes, ties, rest,
           usage.ru_maxrss / 1024);
    ttt4_search_free(search);
    free(state.self);
}

int main(void) {
    solve_positions("a maze of 7 million states", start_maze(7700000));
    solve_positions("Quixo on 4x4", start_quixo(4));
    return 0;
}
