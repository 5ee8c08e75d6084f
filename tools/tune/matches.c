/* Matches between two sets of numbers: to judge a change, and to tune the parameters. */
#include <math.h>

#include "tune.h"

#define PARAMETER_ROW(name, value, step) {#name, offsetof(gomoku_parameters, name), step},
static const struct {
    const char *name;
    size_t offset;
    int step;
} parameter_rows[] = {GOMOKU_PARAMETERS(PARAMETER_ROW)};

enum {
    PARAMETERS = sizeof parameter_rows / sizeof *parameter_rows,
    FEWEST_PAIRS = 50,
    PAIRS_PER_REPORT = 250
};

static int *parameter_at(gomoku_parameters *parameters, int row) {
    return (int *)((char *)parameters + parameter_rows[row].offset);
}

bool set_parameter(gomoku_parameters *parameters, const char *name, int value) {
    for (int row = 0; row < PARAMETERS; row++)
        if (!strcmp(name, parameter_rows[row].name)) {
            *parameter_at(parameters, row) = value;
            return true;
        }
    return false;
}

/* Plays a new opening from both sides. Returns the first player's wins less its losses. */
static int play_pair(tune_options *options, ttt4_gomoku *one, ttt4_gomoku *other) {
    game_log logs[2];
    logs[0] = logs[1] = draw_opening(options, other, options->nodes / 2 + 1, POINTS_PER_LOGIT / 2);
    for (int i = 0; i < 2; i++) {
        ttt4_cache_release(&one->cache);
        ttt4_cache_release(&other->cache);
        play_out(options, (ttt4_gomoku *[]){i ? other : one, i ? one : other}, &logs[i], 0);
    }
    return logs[0].result - logs[1].result;
}

static double elo_of(double share) {
    share = fmin(fmax(share, 0.001), 0.999);
    return 400 * log10(share / (1 - share));
}

/* Wald's sequential test of "2 points in 100 better" against "no better", at 5% risk each way. */
void play_match(tune_options *options) {
    const double gain = 0.02, decisive = log(0.95 / 0.05);
    ttt4_gomoku *changed = new_player(&options->weights, &options->parameters);
    ttt4_gomoku *present =
        new_player(&ttt4_gomoku_weights, &(gomoku_parameters)GOMOKU_PARAMETERS_INIT);
    double sum = 0, squares = 0, mean = 0, variance = 0, evidence = 0;
    int pairs = 0;
    while (pairs < options->count && fabs(evidence) < decisive) {
        double lead = play_pair(options, changed, present) / 4.0;
        pairs++;
        sum += lead;
        squares += lead * lead;
        mean = sum / pairs;
        variance = squares / pairs - mean * mean;
        if (pairs >= FEWEST_PAIRS)
            evidence = pairs * gain * (mean - gain / 2) / fmax(variance, 1e-9);
    }
    double error = 1.96 * sqrt(variance / fmax(pairs, 1));
    const char *verdict = evidence > 0 ? "better" : "no better";
    printf("%d games: %.1f%% +- %.1f, Elo %+.0f: %s\n", 2 * pairs, 100 * (0.5 + mean), 100 * error,
           elo_of(0.5 + mean), fabs(evidence) < decisive ? "undecided" : verdict);
    ttt4_gomoku_free(changed);
    ttt4_gomoku_free(present);
}

static void print_parameters(const double *values) {
    for (int row = 0; row < PARAMETERS; row++)
        printf("%s=%.0f%c", parameter_rows[row].name, values[row],
               row + 1 < PARAMETERS ? ' ' : '\n');
    fflush(stdout);
}

/* Spall's simultaneous perturbation: every parameter is set a step up in one player and a step down
 * in the other, and all move a little toward the winner's. */
void tune_parameters(tune_options *options) {
    ttt4_gomoku *up = new_player(&options->weights, &options->parameters);
    ttt4_gomoku *down = new_player(&options->weights, &options->parameters);
    double values[PARAMETERS], steps[PARAMETERS];
    for (int row = 0; row < PARAMETERS; row++)
        values[row] = *parameter_at(&options->parameters, row);
    for (int pair = 0; pair < options->count; pair++) {
        for (int row = 0; row < PARAMETERS; row++) {
            steps[row] = parameter_rows[row].step * (random_below(&options->random, 2) ? 1 : -1);
            *parameter_at(&up->parameters, row) = (int)lround(fmax(values[row] + steps[row], 0));
            *parameter_at(&down->parameters, row) = (int)lround(fmax(values[row] - steps[row], 0));
        }
        double rate = 0.025 - 0.02 * pair / options->count;
        int lead = play_pair(options, up, down);
        for (int row = 0; row < PARAMETERS; row++)
            values[row] = fmax(values[row] + rate * lead * steps[row], 0);
        if ((options->count - pair) % PAIRS_PER_REPORT == 1) print_parameters(values);
    }
    ttt4_gomoku_free(up);
    ttt4_gomoku_free(down);
}
