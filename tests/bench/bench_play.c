/* Matches and bots: speed, keeping to time, and strength. */
#include <stdio.h>

#include "bench.h"
#include "floor.h"

static ttt4_bot *new_bot(ttt4_level level, uint64_t seed) {
    ttt4_bot_options options = {sizeof options, level, seed};
    ttt4_bot *bot = NULL;
    bench_require(!ttt4_bot_new(&options, &bot), "a bot is made");
    return bot;
}

typedef struct {
    const char *position;
    ttt4_level x, o;
    uint64_t games;
    double seconds; /* for a move */
    ttt4_match_result result;
} match;

static void play_match(void *context) {
    match *work = context;
    ttt4_game *start = bench_game(work->position);
    ttt4_limits limits = {.size = sizeof limits, .seconds = work->seconds};
    ttt4_contestant x = {.size = sizeof x, .bot = new_bot(work->x, 1), .limits = &limits};
    ttt4_contestant o = {.size = sizeof o, .bot = new_bot(work->o, 2), .limits = &limits};
    ttt4_match_options options = {.size = sizeof options, .games = work->games};
    work->result.size = sizeof work->result;
    bench_require(!ttt4_match_play(start, &x, &o, &options, &work->result), "the match runs");
    ttt4_bot_free(x.bot);
    ttt4_bot_free(o.bot);
    ttt4_game_free(start);
}

static void play_floor(void *context) {
    uint64_t games = *(uint64_t *)context;
    bench_require(floor_random_games(games) * 100 / games == 58, "X wins 58% on the floor");
}

static void bench_random_games(void) {
    match small = {.position = "4x4", .x = TTT4_RANDOM, .o = TTT4_RANDOM, .games = 3000000};
    match large = {.position = "15x15 k=5", .x = TTT4_RANDOM, .o = TTT4_RANDOM, .games = 200000};
    double floor = bench_best_of(5, play_floor, &small.games),
           ours = bench_best_of(5, play_match, &small);
    printf("random games, 4x4: %.0f/s, floor %.0f/s, %.2f x the floor's time\n",
           (double)small.games / ours, (double)small.games / floor, ours / floor);
    printf("random games, 15x15 k=5: %.0f/s\n",
           (double)large.games / bench_best_of(5, play_match, &large));
}

typedef struct {
    const char *position;
    ttt4_level level;
    double seconds;
} question;

static void answer_from_cold(void *context) {
    const question *asked = context;
    ttt4_game *game = bench_game(asked->position);
    ttt4_bot *bot = new_bot(asked->level, 1);
    ttt4_limits limits = {.size = sizeof limits, .seconds = asked->seconds};
    ttt4_result result = TTT4_RESULT_INIT;
    bench_require(!ttt4_bot_choose(bot, game, &limits, &result), "the bot moves");
    ttt4_bot_free(bot);
    ttt4_game_free(game);
}

static double slowest_answer(ttt4_level level, double seconds) {
    static const char *const positions[] = {
        "26x26 k=5",  "26x26 k=5 moves=m13,n14,m14,l12", "26x26 k=3", "26x26 k=9 moves=m13",
        "26x26 k=26", "15x15 k=5 moves=h8,i9",           "8x8 k=5",   "4x9 k=4 moves=a1"};
    double slowest = 0;
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
        double taken = bench_best_of(seconds > 0 ? 3 : 1, answer_from_cold,
                                     &(question){positions[i], level, seconds});
        if (taken > slowest) slowest = taken;
    }
    return slowest;
}

static void bench_bots(void) {
    for (int k = 3; k <= 4; k++)
        printf("perfect, empty 4x4 k=%d, set-up included: %.3f ms\n", k,
               1e3 * bench_best_of(5, answer_from_cold,
                                   &(question){k == 3 ? "4x4" : "4x4 k=4", TTT4_PERFECT, 0}));
    for (ttt4_level level = TTT4_EASY; ttt4_level_name(level); level++)
        printf("%s, slowest move on large boards: %.3f s by default; %.1f ms given 1 ms, %.1f ms "
               "given 100 ms\n",
               ttt4_level_name(level), slowest_answer(level, 0), 1e3 * slowest_answer(level, 0.001),
               1e3 * slowest_answer(level, 0.1));
}

static void bench_strength(const char *position, ttt4_level level, ttt4_level other, uint64_t pairs,
                           double seconds) {
    match as_x = {position, level, other, pairs, seconds, {0}},
          as_o = {position, other, level, pairs, seconds, {0}};
    play_match(&as_x);
    play_match(&as_o);
    printf("%s against %s, %s: wins %.0f as X and %.0f as O, of %.0f each\n",
           ttt4_level_name(level), ttt4_level_name(other), position, (double)as_x.result.x_wins,
           (double)as_o.result.o_wins, (double)pairs);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    bench_random_games();
    bench_bots();
    for (ttt4_level level = TTT4_EASY; level <= TTT4_PERFECT; level++)
        bench_strength("4x4", level, level - 1, 5000, 0);
    bench_strength("15x15 k=5", TTT4_PERFECT, TTT4_MCTS, 50, 0.05);
    return 0;
}
