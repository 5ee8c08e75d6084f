/* How long every move of a Connect Four position takes by default, from cold and with the book.
 *
 *     bench_openings [COUNT]      that many random positions of each length; by default 20
 */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "core/random.h"

enum { COLUMNS = 7 };

static ttt4_game *random_position(int plies, ttt4_random *random) {
    ttt4_game *game = bench_game("connect4");
    for (int played = 0; played < plies;) {
        ttt4_move moves[COLUMNS];
        size_t count = ttt4_game_find_all_moves(game, moves, COLUMNS);
        ttt4_game_do_move(game, moves[random_below(random, (uint32_t)count)]);
        played++;
        if (!ttt4_game_over(game)) continue;
        ttt4_game_reset(game);
        played = 0;
    }
    return game;
}

static double seconds_for(const ttt4_game *game, bool wants_distances) {
    ttt4_analyzer *analyzer = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[COLUMNS] = {TTT4_SCORE_INIT};
    bench_require(!ttt4_analyzer_new(&analyzer), "there is an analyzer");
    ttt4_status status = (wants_distances ? ttt4_analyzer_score_moves : ttt4_analyzer_find_winners)(
        analyzer, game, NULL, &result, scores, COLUMNS);
    bench_require(!status && !result.stopped, "every move is solved");
    ttt4_analyzer_free(analyzer);
    return result.seconds;
}

static void report(int first, int last, bool wants_distances, long count) {
    ttt4_random random = random_from_seed(1);
    double total = 0, most = 0;
    for (int plies = first; plies <= last; plies++)
        for (long i = 0; i < count; i++) {
            ttt4_game *game = random_position(plies, &random);
            double seconds = seconds_for(game, wants_distances);
            total += seconds;
            if (seconds > most) most = seconds;
            ttt4_game_free(game);
        }
    printf("%s, %d to %d plies: %.4f s on average, and at most %.4f s\n",
           wants_distances ? "distances" : "winners", first, last,
           total / (double)count / (last - first + 1), most);
}

int main(int argc, char **argv) {
    long count = argc > 1 ? strtol(argv[1], NULL, 10) : 20;
    bench_require(count > 0, "the count is 1 or more");
    report(0, 5, true, count);
    report(6, 13, false, count);
    report(3, 13, true, count);
    return 0;
}
