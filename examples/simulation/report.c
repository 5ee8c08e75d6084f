/* The report of a match, for people or in JSON. */
#include <inttypes.h>
#include <math.h>

#include "../common/output.h"
#include "simulation.h"

enum { CHART_ROWS = 14, CHART_WIDTH = 40 };

typedef struct {
    double share, low, high;
} interval;

/* Wilson's 95% interval, which stays sound for shares near 0 and 1. */
static interval interval_of(uint64_t count, uint64_t games) {
    const double z = 1.959964, n = (double)games, share = (double)count / n;
    double centre = share + z * z / (2 * n), scale = 1 + z * z / n;
    double margin = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n));
    return (interval){share, count ? (centre - margin) / scale : 0,
                      count < games ? (centre + margin) / scale : 1};
}

static double mean_length(const ttt4_match_result *result) {
    double moves = 0;
    for (int length = 0; length <= TTT4_MAX_CELLS; length++)
        moves += length * (double)result->lengths[length];
    return moves / (double)result->games;
}

/* JSON has no infinity. */
static void print_json_elo(FILE *out, const char *key, double elo) {
    if (isinf(elo))
        fprintf(out, ",\"%s\":null", key);
    else
        fprintf(out, ",\"%s\":%.1f", key, elo);
}

static void print_json_rating(FILE *out, const ttt4_rating *rating) {
    fprintf(out,
            ",\"rating\":{\"wins\":%" PRIu64 ",\"losses\":%" PRIu64
            ",\"share\":%.6f,\"low\":%.6f,\"high\":%.6f",
            rating->wins, rating->losses, rating->share, rating->share_low, rating->share_high);
    print_json_elo(out, "elo", rating->elo);
    print_json_elo(out, "elo_low", rating->elo_low);
    print_json_elo(out, "elo_high", rating->elo_high);
    fputc('}', out);
}

static void print_json(FILE *out, const game_setup *setup, const ttt4_match_result *result,
                       const ttt4_rating *rating) {
    const char *const names[] = {"x_wins", "o_wins", "ties"};
    const uint64_t counts[] = {result->x_wins, result->o_wins, result->ties};
    fprintf(out, "{\"games\":%" PRIu64, result->games);
    for (int i = 0; i < 3; i++)
        fprintf(out, ",\"%s\":%" PRIu64, names[i], counts[i]);
    fprintf(out, ",\"seed\":%" PRIu64 "", setup->seed);
    /* Many readers of JSON round a number above 2^53. */
    fprintf(out, ",\"seed_text\":\"%" PRIu64 "\",\"shares\":{", setup->seed);
    for (int i = 0; i < 3; i++) {
        interval found = interval_of(counts[i], result->games);
        fprintf(out, "%s\"%s\":{\"share\":%.6f,\"low\":%.6f,\"high\":%.6f}", i ? "," : "", names[i],
                found.share, found.low, found.high);
    }
    fprintf(out, "},\"mean_length\":%.4f,\"lengths\":{", mean_length(result));
    for (int length = 0, written = 0; length <= TTT4_MAX_CELLS; length++)
        if (result->lengths[length])
            fprintf(out, "%s\"%d\":%" PRIu64, written++ ? "," : "", length,
                    result->lengths[length]);
    fputc('}', out);
    if (rating) print_json_rating(out, rating);
    fputs("}\n", out);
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
                         const ttt4_match_result *result, const ttt4_rating *rating) {
    const char *const names[] = {"X wins", "O wins", "Ties"};
    const uint64_t counts[] = {result->x_wins, result->o_wins, result->ties};
    fprintf(out, "%" PRIu64 " game%s on %s: X %s, O %s, seed %" PRIu64 "\n", result->games,
            result->games == 1 ? "" : "s", title_of(start).text, ttt4_level_name(setup->levels[0]),
            ttt4_level_name(setup->levels[1]), setup->seed);
    for (int i = 0; i < 3; i++) {
        interval found = interval_of(counts[i], result->games);
        fprintf(out, "%-6s %10" PRIu64 " %7.2f%%  (95%% interval %.2f%% to %.2f%%)\n", names[i],
                counts[i], 100 * found.share, 100 * found.low, 100 * found.high);
    }
    if (rating)
        fprintf(out,
                "With sides swapped in each pair, %s (-x) won %" PRIu64 " and lost %" PRIu64
                ":\n%.2f%% of the points, %+.0f Elo (95%% interval %+.0f to %+.0f)\n",
                ttt4_level_name(setup->levels[0]), rating->wins, rating->losses,
                100 * rating->share, rating->elo, rating->elo_low, rating->elo_high);
    fprintf(out, "Mean length %.2f moves. Games by length:\n", mean_length(result));
    print_chart(out, result);
}

void report_match(const game_setup *setup, const match_plan *plan, const ttt4_game *start,
                  const ttt4_match_result *result) {
    ttt4_rating rating = TTT4_RATING_INIT;
    cli_require(ttt4_match_rate(result, &rating));
    /* With the sides fixed, a rating would measure the first move as much as the bots. */
    const ttt4_rating *if_fair = plan->options.swap_sides ? &rating : NULL;
    if (plan->as_json)
        print_json(output_stream(), setup, result, if_fair);
    else
        print_report(output_stream(), setup, start, result, if_fair);
}
