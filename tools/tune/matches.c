/* Matches between two sets of numbers: to judge a change, and to tune the parameters. */
#include <math.h>

#include "tune.h"

#define PARAMETER_ROW(name, patterns, network, step)                                               \
    {#name, offsetof(gomoku_parameters, name), step},
static const struct {
    const char *name;
    size_t offset;
    int step;
} parameter_rows[] = {GOMOKU_PARAMETERS(PARAMETER_ROW)};

enum {
    PARAMETERS = sizeof parameter_rows / sizeof *parameter_rows,
    FEWEST_PAIRS = 50,
    PAIRS_PER_REPORT = 250,
    PAIRS_PER_TURN = 4, /* that a thread plays before all are counted */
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

typedef struct {
    gomoku_parameters parameters[2];
    int lead; /* the first player's wins less its losses */
} game_pair;

/* One thread's two players. Each of its pairs of games has parameters for both. */
typedef struct {
    tune_options options;
    gomoku_parameters parameters[2];
    ttt4_gomoku *players[2];
    game_pair pairs[PAIRS_PER_TURN];
} court;

static court *open_courts(tune_options *options, gomoku_setup opponent) {
    court *courts = calloc((size_t)options->threads, sizeof *courts);
    if (!courts) fail("out of memory", "");
    for (court *each = courts; each < courts + options->threads; each++) {
        each->options = *options;
        each->options.random = random_from_seed(random_next(&options->random));
        for (int i = 0; i < 2; i++) {
            gomoku_setup setup = i ? opponent : setup_of(options);
            setup.parameters = &each->parameters[i];
            each->players[i] = new_player(setup);
        }
    }
    return courts;
}

static void close_courts(court *courts, int count) {
    for (int i = 0; i < 2 * count; i++)
        ttt4_gomoku_free(courts[i / 2].players[i % 2]);
    free(courts);
}

static void forget(ttt4_gomoku *player) {
    ttt4_cache_release(&player->cache);
    memset(player->evaluations, 0, sizeof player->evaluations);
}

/* Plays a new opening from both sides. */
static int play_pair(tune_options *options, ttt4_gomoku *one, ttt4_gomoku *other) {
    game_log logs[2];
    logs[0] = logs[1] = draw_opening(options, other, options->nodes / 2 + 1, POINTS_PER_LOGIT / 2);
    for (int i = 0; i < 2; i++) {
        forget(one);
        forget(other);
        play_out(options, (ttt4_gomoku *[]){i ? other : one, i ? one : other}, &logs[i], 0);
    }
    return logs[0].result - logs[1].result;
}

static void play_on_court(void *context, pool_seat seat) {
    court *own = (court *)context + seat.index;
    for (int i = 0; i < PAIRS_PER_TURN; i++) {
        memcpy(own->parameters, own->pairs[i].parameters, sizeof own->parameters);
        own->pairs[i].lead = play_pair(&own->options, own->players[0], own->players[1]);
    }
}

static void play_turn(court *courts, int count) {
    if (ttt4_pool_run(count, play_on_court, courts)) fail("cannot start the threads", "");
}

static game_pair *pair_at(court *courts, int index) {
    return &courts[index / PAIRS_PER_TURN].pairs[index % PAIRS_PER_TURN];
}

static double elo_of(double share) {
    share = fmin(fmax(share, 0.001), 0.999);
    return 400 * log10(share / (1 - share));
}

/* Wald's sequential test of "2 points in 100 better" against "no better", at 5% risk each way. */
void play_match(tune_options *options) {
    const double gain = 0.02, decisive = log(0.95 / 0.05);
    court *courts = open_courts(options, (gomoku_setup){.evaluator = options->opponent});
    int turn = options->threads * PAIRS_PER_TURN;
    ttt4_game empty = empty_board(options);
    for (int i = 0; i < turn; i++) {
        pair_at(courts, i)->parameters[0] = options->parameters;
        pair_at(courts, i)->parameters[1] =
            ttt4_gomoku_parameters(&(gomoku_setup){.evaluator = options->opponent}, &empty);
    }
    double sum = 0, squares = 0, mean = 0, variance = 0, evidence = 0;
    int pairs = 0;
    while (pairs < options->count && fabs(evidence) < decisive) {
        if (pairs % turn == 0) play_turn(courts, options->threads);
        double lead = pair_at(courts, pairs % turn)->lead / 4.0;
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
    close_courts(courts, options->threads);
}

static void print_parameters(const double *values) {
    for (int row = 0; row < PARAMETERS; row++)
        printf("%s=%.0f%c", parameter_rows[row].name, values[row],
               row + 1 < PARAMETERS ? ' ' : '\n');
    fflush(stdout);
}

/* Sets every parameter a step up in one player, and a step down in the other. */
static void perturb(const double *values, ttt4_random *random, gomoku_parameters pair[2]) {
    for (int row = 0; row < PARAMETERS; row++) {
        int step = parameter_rows[row].step * (random_below(random, 2) ? 1 : -1);
        *parameter_at(&pair[0], row) = (int)lround(fmax(values[row] + step, 0));
        *parameter_at(&pair[1], row) = (int)lround(fmax(values[row] - step, 0));
    }
}

/* Spall's simultaneous perturbation: after each pair of games, all the parameters move a little
 * toward the winner's. */
void tune_parameters(tune_options *options) {
    court *courts = open_courts(options, setup_of(options));
    int turn = options->threads * PAIRS_PER_TURN;
    double values[PARAMETERS];
    for (int row = 0; row < PARAMETERS; row++)
        values[row] = *parameter_at(&options->parameters, row);
    for (int pair = 0; pair < options->count; pair++) {
        for (int i = 0; pair % turn == 0 && i < turn; i++)
            perturb(values, &options->random, pair_at(courts, i)->parameters);
        if (pair % turn == 0) play_turn(courts, options->threads);
        gomoku_parameters *played = pair_at(courts, pair % turn)->parameters;
        double pull = (0.025 - 0.02 * pair / options->count) * options->rate / 100 *
                      pair_at(courts, pair % turn)->lead;
        for (int row = 0; row < PARAMETERS; row++) {
            bool is_up = *parameter_at(&played[0], row) > *parameter_at(&played[1], row);
            values[row] = fmax(values[row] + (is_up ? pull : -pull) * parameter_rows[row].step, 0);
        }
        if ((options->count - pair) % PAIRS_PER_REPORT == 1) print_parameters(values);
    }
    close_courts(courts, options->threads);
}
