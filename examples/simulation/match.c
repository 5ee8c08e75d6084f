/* A match between two bots. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/output.h"
#include "../common/progress.h"
#include "simulation.h"

enum { QUICK_GAMES_PER_LOOK = 4096 };

typedef struct {
    uint64_t games, played, games_per_look;
    double start;
    const char *records_path;
    int records; /* a file descriptor, or -1 */
    text_buffer pending;
} observer;

static void look_up(observer *watch) {
    if (watch->records == STDOUT_FILENO && watch->pending.length) progress_clear();
    buffer_write(&watch->pending, watch->records, watch->records_path);
    double elapsed = cli_now() - watch->start;
    if (elapsed > 0.2)
        progress_show("%" PRIu64 " of %" PRIu64 " games, %.0f s", watch->played, watch->games,
                      elapsed);
}

static bool on_thinking(void *context, const ttt4_progress *progress) {
    if (progress->seconds > 0.01) look_up(context);
    return true;
}

static ttt4_status on_game(void *context, const ttt4_record *record) {
    observer *watch = context;
    if (watch->records >= 0) {
        char *line = buffer_room(&watch->pending, TTT4_MAX_RECORD_TEXT);
        watch->pending.length += ttt4_record_format(record, line, TTT4_MAX_RECORD_TEXT);
        buffer_add(&watch->pending, "\n");
    }
    bool is_due = (++watch->played & (watch->games_per_look - 1)) == 0;
    if (is_due || watch->pending.length > OUTPUT_CHUNK) look_up(watch);
    return TTT4_OK;
}

static ttt4_limits limits_for(const game_setup *setup, const ttt4_limits *own, observer *watch) {
    ttt4_limits limits = setup->limits;
    if (own->nodes) limits.nodes = own->nodes;
    if (own->seconds > 0) limits.seconds = own->seconds;
    limits.progress = on_thinking;
    limits.context = watch;
    return limits;
}

void run_match(const game_setup *setup, const match_plan *plan) {
    const char *records_path = plan->records_path;
    ttt4_game *start = setup_game(setup);
    bool is_quick = setup->levels[0] == TTT4_RANDOM && setup->levels[1] == TTT4_RANDOM;
    observer watch = {.games = plan->options.games,
                      .games_per_look = is_quick ? QUICK_GAMES_PER_LOOK : 1,
                      .start = cli_now(),
                      .records_path = records_path,
                      .records = open_records(records_path)};
    ttt4_limits x_limits = limits_for(setup, &plan->limits[seat_of(TTT4_X)], &watch);
    ttt4_limits o_limits = limits_for(setup, &plan->limits[seat_of(TTT4_O)], &watch);
    ttt4_contestant x = {.size = sizeof x, .bot = setup_bot(setup, TTT4_X), .limits = &x_limits};
    ttt4_contestant o = {.size = sizeof o, .bot = setup_bot(setup, TTT4_O), .limits = &o_limits};
    ttt4_match_options options = plan->options;
    options.on_game = on_game;
    options.context = &watch;
    options.seed = setup->seed;
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    cli_require(ttt4_match_play(start, &x, &o, &options, &result));
    progress_clear();
    buffer_write(&watch.pending, watch.records, records_path);
    if (watch.records > STDERR_FILENO && close(watch.records))
        cli_fail("cannot write %s: %s", records_path, strerror(errno));

    report_match(setup, plan, start, &result);
    if (!output_flush(watch.records == STDOUT_FILENO ? STDERR_FILENO : STDOUT_FILENO))
        cli_require(TTT4_ERR_WRITE);
    free(watch.pending.bytes);
    ttt4_bot_free(x.bot);
    ttt4_bot_free(o.bot);
    ttt4_game_free(start);
}
