/* Speed and strength under the further rules.
 *
 *     bench_variants [GAMES [SEED]]     the length of the match at Connect Four; by default 60
 */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

static void score_every_move(void *game) {
    ttt4_analyzer *analyzer = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[16] = {TTT4_SCORE_INIT};
    ttt4_status status = ttt4_analyzer_new(&analyzer);
    if (!status) status = ttt4_analyzer_score_moves(analyzer, game, NULL, &result, scores, 16);
    bench_require(!status && !result.stopped && result.winner == TTT4_O_WINS && result.plies == 15,
                  "O wins on move 15");
    ttt4_analyzer_free(analyzer);
}

static void bench_misere(void) {
    ttt4_game *game = bench_game("4x4 rules=misere");
    double floor = bench_floor_seconds(), ours = bench_best_of(5, score_every_move, game);
    printf("4x4 misere, every move from cold: %.3f s, %.2f x the floor's time\n", ours,
           ours / floor);
    ttt4_game_free(game);
}

static void bench_connect_four(uint64_t games, uint64_t seed) {
    ttt4_game *start = bench_game("6x7 k=4 rules=gravity");
    ttt4_limits limits = {.size = sizeof limits, .seconds = 0.1};
    ttt4_contestant sides[2];
    for (int i = 0; i < 2; i++) {
        ttt4_bot_options options = {sizeof options, i ? TTT4_MCTS : TTT4_PERFECT, seed};
        sides[i] = (ttt4_contestant){.size = sizeof *sides, .limits = &limits};
        bench_require(!ttt4_bot_new(&options, &sides[i].bot), "a bot is made");
    }
    ttt4_match_options options = {.size = sizeof options, .games = games, .swap_sides = true};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    ttt4_rating rating = TTT4_RATING_INIT;
    bench_require(!ttt4_match_play(start, &sides[0], &sides[1], &options, &result) &&
                      !ttt4_match_rate(&result, &rating),
                  "the match runs");
    printf("Connect Four, 0.1 s a move, perfect against mcts: +%d =%d -%d, %.1f%% (%.1f to %.1f)\n",
           (int)rating.wins, (int)result.ties, (int)rating.losses, 100 * rating.share,
           100 * rating.share_low, 100 * rating.share_high);
    ttt4_bot_free(sides[0].bot);
    ttt4_bot_free(sides[1].bot);
    ttt4_game_free(start);
}

int main(int argc, char **argv) {
    bench_misere();
    bench_connect_four(argc > 1 ? strtoull(argv[1], NULL, 10) : 60,
                       argc > 2 ? strtoull(argv[2], NULL, 10) : 1);
    return 0;
}
