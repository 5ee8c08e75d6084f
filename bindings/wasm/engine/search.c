/* The solver, the analyzer and the bots. */
#include <inttypes.h>
#include <string.h>

#include "engine.h"

static ttt4_limits limits = TTT4_LIMITS_INIT;

/* It is kept, so that a call builds on the one before. */
ttt4_status need_analyzer(ttt4_analyzer **kept) {
    static ttt4_analyzer *analyzer;
    ttt4_status status = analyzer ? TTT4_OK : ttt4_analyzer_new(&analyzer);
    *kept = analyzer;
    return status;
}

const ttt4_limits *current_limits(void) {
    return &limits;
}

void engine_limit(double nodes, double seconds, size_t memory, bool no_book) {
    limits.nodes = (uint64_t)nodes;
    limits.seconds = seconds;
    limits.memory = memory;
    limits.no_book = no_book;
}

void print_result(const ttt4_result *result) {
    putchar('{');
    print_verdict(result->winner, result->plies);
    printf(",\"stopped\":%s,\"nodes\":%" PRIu64 ",\"seconds\":%.6f,\"move\":",
           truth_json(result->stopped != TTT4_OK), result->nodes, result->seconds);
    if (result->move == TTT4_NO_MOVE) {
        printf("null");
        return;
    }
    putchar('{');
    print_move(current_game(), result->move);
    putchar('}');
}

void engine_solve(void) {
    ttt4_result result = TTT4_RESULT_INIT;
    if (!succeeds(ttt4_solve(current_game(), &limits, &result))) return;
    print_result(&result);
    end_line();
}

void engine_score_moves(bool winners_only) {
    const ttt4_game *game = current_game();
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_analyzer *analyzer = NULL;
    ttt4_status status = need_analyzer(&analyzer);
    if (!status)
        status = (winners_only ? ttt4_analyzer_find_winners : ttt4_analyzer_score_moves)(
            analyzer, game, &limits, &result, scores, TTT4_MAX_CELLS);
    if (!succeeds(status)) return;
    print_result(&result);
    printf(",\"scores\":[");
    for (size_t i = 0, count = ttt4_game_find_all_moves(game, NULL, 0); i < count; i++) {
        printf(i ? ",{" : "{");
        print_move(game, scores[i].move);
        putchar(',');
        print_verdict(scores[i].winner, scores[i].plies);
        printf(",\"best\":%s,\"estimate\":%" PRId64 "}", truth_json(scores[i].best),
               scores[i].estimate);
    }
    putchar(']');
    end_line();
}

ttt4_status new_bot(const char *level, uint64_t seed, ttt4_bot **bot) {
    ttt4_bot_options options = {.size = sizeof options, .level = TTT4_RANDOM, .seed = seed};
    for (; ttt4_level_name(options.level); options.level++)
        if (strcmp(level, ttt4_level_name(options.level)) == 0) return ttt4_bot_new(&options, bot);
    return TTT4_ERR_ARGUMENT;
}

void engine_choose(const char *level, double seed) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_bot *bot = NULL;
    ttt4_status status = new_bot(level, (uint64_t)seed, &bot);
    if (!status) status = ttt4_bot_choose(bot, current_game(), &limits, &result);
    ttt4_bot_free(bot);
    if (!succeeds(status)) return;
    print_result(&result);
    end_line();
}
