/* A match between two levels, which gives its tally as it goes. */
#include <inttypes.h>
#include <time.h>

#include "engine.h"

#define SECONDS_PER_TALLY 0.05

/* The clock is a call into JavaScript, and costs more than a small game. */
enum { MOST_GAMES_PER_LOOK = 1024 };

typedef struct {
    ttt4_match_result result;
    uint64_t lengths[TTT4_TIE + 1][TTT4_MAX_CELLS + 1]; /* [outcome][moves] */
    uint64_t games, next_look, games_per_look;
    double last_print;
} tally;

static double now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void print_tally(const tally *so_far, const ttt4_record *last_game) {
    const ttt4_match_result *result = &so_far->result;
    ttt4_rating rating = TTT4_RATING_INIT;
    ttt4_match_rate(result, &rating);
    char text[TTT4_MAX_RECORD_TEXT];
    ttt4_record_format(last_game, text, sizeof text);
    printf("{\"games\":%" PRIu64 ",\"X\":%" PRIu64 ",\"O\":%" PRIu64 ",\"tie\":%" PRIu64 ",",
           result->games, result->x_wins, result->o_wins, result->ties);
    printf(
        "\"points\":{\"share\":%.6f,\"low\":%.6f,\"high\":%.6f},\"lastGame\":\"%s\",\"lengths\":[",
        rating.share, rating.share_low, rating.share_high, text);
    const char *comma = "";
    for (int moves = 0; moves <= TTT4_MAX_CELLS; moves++) {
        uint64_t x = so_far->lengths[TTT4_X_WINS][moves], o = so_far->lengths[TTT4_O_WINS][moves],
                 ties = so_far->lengths[TTT4_TIE][moves];
        if (!(x + o + ties)) continue;
        printf("%s{\"moves\":%d,\"X\":%" PRIu64 ",\"O\":%" PRIu64 ",\"tie\":%" PRIu64 "}", comma,
               moves, x, o, ties);
        comma = ",";
    }
    putchar(']');
    end_line();
}

static bool is_time_to_print(tally *so_far) {
    if (so_far->result.games < so_far->next_look) return false;
    double time = now();
    bool is_due = time - so_far->last_print >= SECONDS_PER_TALLY;
    if (is_due) {
        so_far->last_print = time;
        so_far->games_per_look = 1;
    } else if (so_far->games_per_look < MOST_GAMES_PER_LOOK) {
        so_far->games_per_look++;
    }
    so_far->next_look = so_far->result.games + so_far->games_per_look;
    return is_due;
}

static ttt4_status on_game(void *context, const ttt4_record *record) {
    tally *so_far = context;
    ttt4_outcome outcome = ttt4_game_outcome(ttt4_record_game(record));
    so_far->lengths[outcome][ttt4_record_get_moves(record, NULL, 0)]++;
    so_far->result.games++;
    so_far->result.x_wins += outcome == TTT4_X_WINS;
    so_far->result.o_wins += outcome == TTT4_O_WINS;
    so_far->result.ties += outcome == TTT4_TIE;
    if (so_far->result.games == so_far->games || is_time_to_print(so_far))
        print_tally(so_far, record);
    return TTT4_OK;
}

void engine_match(const char *x_level, const char *o_level, double games, double seed) {
    tally so_far = {.result = TTT4_MATCH_RESULT_INIT, .games = (uint64_t)games};
    ttt4_match_options options = {
        .size = sizeof options, .on_game = on_game, .context = &so_far, .games = so_far.games};
    ttt4_contestant x = {.size = sizeof x, .limits = current_limits()}, o = x;
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    /* Seeded as ttt4-simulation seeds its bots, so that both play the same games. */
    ttt4_status status = new_bot(x_level, (uint64_t)seed, &x.bot);
    if (!status) status = new_bot(o_level, ~(uint64_t)seed, &o.bot);
    if (!status) status = ttt4_match_play(current_game(), &x, &o, &options, &result);
    succeeds(status);
    ttt4_bot_free(x.bot);
    ttt4_bot_free(o.bot);
}
