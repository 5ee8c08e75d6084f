/* A match between two bots, and its report. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/output.h"
#include "../common/progress.h"
#include "simulation.h"

enum { CHART_ROWS = 14, CHART_WIDTH = 40, QUICK_GAMES_PER_LOOK = 4096 };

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

typedef struct {
    double share, low, high;
} estimate;

/* Wilson's 95% interval, which stays sound for shares near 0 and 1. */
static estimate estimate_share(uint64_t count, uint64_t games) {
    const double z = 1.959964, n = (double)games, share = (double)count / n;
    double centre = share + z * z / (2 * n), scale = 1 + z * z / n;
    double margin = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n));
    return (estimate){share, count ? (centre - margin) / scale : 0,
                      count < games ? (centre + margin) / scale : 1};
}

static double mean_length(const ttt4_match_result *result) {
    double moves = 0;
    for (int length = 0; length <= TTT4_MAX_CELLS; length++)
        moves += length * (double)result->lengths[length];
    return moves / (double)result->games;
}

static void print_json(FILE *out, const game_setup *setup, const ttt4_match_result *result) {
    const char *const names[] = {"x_wins", "o_wins", "ties"};
    const uint64_t counts[] = {result->x_wins, result->o_wins, result->ties};
    fprintf(out, "{\"games\":%" PRIu64, result->games);
    for (int i = 0; i < 3; i++)
        fprintf(out, ",\"%s\":%" PRIu64, names[i], counts[i]);
    fprintf(out, ",\"seed\":%" PRIu64 "", setup->seed);
    /* Many readers of JSON round a number above 2^53. */
    fprintf(out, ",\"seed_text\":\"%" PRIu64 "\",\"shares\":{", setup->seed);
    for (int i = 0; i < 3; i++) {
        estimate found = estimate_share(counts[i], result->games);
        fprintf(out, "%s\"%s\":{\"share\":%.6f,\"low\":%.6f,\"high\":%.6f}", i ? "," : "", names[i],
                found.share, found.low, found.high);
    }
    fprintf(out, "},\"mean_length\":%.4f,\"lengths\":{", mean_length(result));
    for (int length = 0, written = 0; length <= TTT4_MAX_CELLS; length++)
        if (result->lengths[length])
            fprintf(out, "%s\"%d\":%" PRIu64, written++ ? "," : "", length,
                    result->lengths[length]);
    fputs("}}\n", out);
}

/* Lengths share a row where there are too many for one each. */
static void print_chart(FILE *out, const ttt4_match_result *result) {
    int shortest = 0, longest = TTT4_MAX_CELLS;
    while (!result->lengths[shortest])
        shortest++;
    while (!result->lengths[longest])
        longest--;
    int span = (longest - shortest) / CHART_ROWS + 1;
    uint64_t rows[CHART_ROWS] = {0}, tallest = 1;
    for (int length = shortest; length <= longest; length++) {
        uint64_t *row = &rows[(length - shortest) / span];
        *row += result->lengths[length];
        if (*row > tallest) tallest = *row;
    }
    for (int row = 0, first = shortest; first <= longest; row++, first += span) {
        char label[24], bar[CHART_WIDTH + 1] = "";
        int length = snprintf(label, sizeof label, "%d", first);
        if (span > 1)
            snprintf(label + length, sizeof label - (size_t)length, "-%d", first + span - 1);
        memset(bar, '#', (size_t)ceil((double)rows[row] / (double)tallest * CHART_WIDTH));
        fprintf(out, "%7s | %-*s %" PRIu64 "\n", label, CHART_WIDTH, bar, rows[row]);
    }
}

static void print_report(FILE *out, const game_setup *setup, const ttt4_game *start,
                         const ttt4_match_result *result) {
    const char *const names[] = {"X wins", "O wins", "Ties"};
    const uint64_t counts[] = {result->x_wins, result->o_wins, result->ties};
    ttt4_rules rules = TTT4_RULES_INIT;
    cli_require(ttt4_game_get_rules(start, &rules));
    fprintf(out, "%" PRIu64 " game%s on %dx%d, k=%d: X %s, O %s, seed %" PRIu64 "\n", result->games,
            result->games == 1 ? "" : "s", (int)rules.rows, (int)rules.cols, (int)rules.k,
            ttt4_level_name(setup->levels[0]), ttt4_level_name(setup->levels[1]), setup->seed);
    for (int i = 0; i < 3; i++) {
        estimate found = estimate_share(counts[i], result->games);
        fprintf(out, "%-6s %10" PRIu64 " %7.2f%%  (95%% interval %.2f%% to %.2f%%)\n", names[i],
                counts[i], 100 * found.share, 100 * found.low, 100 * found.high);
    }
    fprintf(out, "Mean length %.2f moves. Games by length:\n", mean_length(result));
    print_chart(out, result);
}

static int open_records(const char *path) {
    if (!path) return -1;
    if (strcmp(path, "-") == 0) return STDOUT_FILENO;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (descriptor < 0) cli_fail("cannot write %s: %s", path, strerror(errno));
    return descriptor;
}

void run_match(const game_setup *setup, uint64_t games, const char *records_path, bool as_json) {
    ttt4_game *start = setup_game(setup);
    bool is_quick = setup->levels[0] == TTT4_RANDOM && setup->levels[1] == TTT4_RANDOM;
    observer watch = {.games = games,
                      .games_per_look = is_quick ? QUICK_GAMES_PER_LOOK : 1,
                      .start = cli_now(),
                      .records_path = records_path,
                      .records = open_records(records_path)};
    ttt4_limits limits = setup->limits;
    limits.progress = on_thinking;
    limits.context = &watch;
    ttt4_contestant x = {.size = sizeof x, .bot = setup_bot(setup, TTT4_X), .limits = &limits};
    ttt4_contestant o = {.size = sizeof o, .bot = setup_bot(setup, TTT4_O), .limits = &limits};
    ttt4_match_options options = {
        .size = sizeof options, .on_game = on_game, .context = &watch, .games = games};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    cli_require(ttt4_match_play(start, &x, &o, &options, &result));
    progress_clear();
    buffer_write(&watch.pending, watch.records, records_path);
    if (watch.records > STDERR_FILENO && close(watch.records))
        cli_fail("cannot write %s: %s", records_path, strerror(errno));

    if (as_json)
        print_json(output_stream(), setup, &result);
    else
        print_report(output_stream(), setup, start, &result);
    if (!output_flush(watch.records == STDOUT_FILENO ? STDERR_FILENO : STDOUT_FILENO))
        cli_require(TTT4_ERR_WRITE);
    free(watch.pending.bytes);
    ttt4_bot_free(x.bot);
    ttt4_bot_free(o.bot);
    ttt4_game_free(start);
}
