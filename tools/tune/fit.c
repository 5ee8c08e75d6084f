/* Fits the weights to games by gradient descent: the worths to how each position turned out, and
 * the policies to the move that the search chose. Both are sums of weights, in logits. */
#include <math.h>

#include "../choices.h"
#include "tune.h"

enum { WEIGHTS = sizeof(gomoku_weights) / sizeof(int16_t), CELL_TERMS = 5, BATCH_GAMES = 16 };

/* How hard each weight is pulled toward zero. */
#define WORTH_DECAY 1e-4
#define POLICY_DECAY 1e-5

typedef struct {
    const gomoku_weights *layout; /* a weight's place in this is its index below */
    double value[WEIGHTS], slope[WEIGHTS];
    double drift[WEIGHTS], spread[WEIGHTS]; /* running means of the slope and of its square */
    double result_share; /* of a position's target; the rest is the search's estimate */
    int steps, samples;
    double worth_loss, policy_loss;
    long worth_samples, policy_samples;
} model;

/* The indices of the weights that make up a sum. */
typedef struct {
    int count;
    int16_t at[2 * CELL_TERMS + 2];
} terms;

static void add_term(const model *fit, terms *sum, const int16_t *weight) {
    sum->at[sum->count++] = (int16_t)(weight - (const int16_t *)fit->layout);
}

static terms cell_terms(const model *fit, const cell_weights roles[2], const gomoku_field *field,
                        int cell) {
    terms sum = {0};
    for (int role = MOVER; role <= WAITER; role++) {
        int best = 0, second = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int pattern = field_pattern(field, field->side ^ role, cell, direction);
            if (pattern != PATTERN_DEAD) add_term(fit, &sum, &roles[role].line[pattern]);
            if (pattern > second) second = pattern < best ? pattern : best;
            if (pattern > best) best = pattern;
        }
        if (best != PATTERN_DEAD) add_term(fit, &sum, &roles[role].pair[pair_of(best, second)]);
    }
    return sum;
}

static double sum_of(const model *fit, const terms *sum) {
    double total = 0;
    for (int i = 0; i < sum->count; i++)
        total += fit->value[sum->at[i]];
    return total;
}

static void blame(model *fit, const terms *sum, double error) {
    for (int i = 0; i < sum->count; i++)
        fit->slope[sum->at[i]] += error;
}

static double chance_of(double logit) {
    return 1 / (1 + exp(-logit));
}

static void learn_worth(model *fit, const gomoku_field *field, double target) {
    terms sums[TTT4_MAX_CELLS + 1] = {{0}};
    int count = 1, own = field_best_threat(field, field->side);
    add_term(fit, sums, &fit->layout->stance[own][field_best_threat(field, !field->side)]);
    for (int cell = 0; cell < field->cells; cell++)
        if (field_is_free(field, cell))
            sums[count++] = cell_terms(fit, fit->layout->worth, field, cell);
    double logit = 0;
    for (int i = 0; i < count; i++)
        logit += sum_of(fit, &sums[i]);
    double error = chance_of(logit) - target;
    for (int i = 0; i < count; i++)
        blame(fit, &sums[i], error);
    fit->worth_loss += error * error;
    fit->worth_samples++;
}

static void learn_policy(model *fit, const gomoku_field *field, int best) {
    terms sums[TTT4_MAX_CELLS];
    double odds[TTT4_MAX_CELLS], total = 0;
    bool is_choice[TTT4_MAX_CELLS];
    find_choices(field, is_choice);
    if (!is_choice[best]) return;
    for (int cell = 0; cell < field->cells; cell++) {
        if (!is_choice[cell]) continue;
        sums[cell] = cell_terms(fit, fit->layout->policy, field, cell);
        for (int role = MOVER; role <= WAITER; role++) {
            int last = field_last_move(field, role);
            if (last == NO_CELL) continue;
            int offset = field_offset(field, cell, last);
            if (offset < OFFSETS - 1)
                add_term(fit, &sums[cell], &fit->layout->nearness[role][offset]);
        }
        total += odds[cell] = exp(sum_of(fit, &sums[cell]));
    }
    for (int cell = 0; cell < field->cells; cell++)
        if (is_choice[cell]) blame(fit, &sums[cell], odds[cell] / total - (cell == best));
    fit->policy_loss -= log(odds[best] / total);
    fit->policy_samples++;
}

/* Learns from a position unless the search would need neither sum there. */
static void learn(model *fit, ttt4_gomoku *player, const game_log *log, int ply) {
    const gomoku_field *field = &player->field;
    if (threats_verdict(field) || field_has(field, !field->side, THREAT_FIVE)) return;
    int estimate = log->at[ply].estimate, result = field->side ? -log->result : log->result;
    if (estimate > -ADVICE_DECISIVE) learn_policy(fit, field, log->at[ply].best);
    if (!ttt4_gomoku_vcf(player))
        learn_worth(fit, field,
                    fit->result_share * (result + 1) / 2 +
                        (1 - fit->result_share) * chance_of((double)estimate / POINTS_PER_LOGIT));
    fit->samples++;
}

static void learn_game(model *fit, ttt4_gomoku *player, const ttt4_rules *rules,
                       const game_log *log) {
    replay(log, rules, log->plies); /* to refuse a damaged one */
    for (int ply = log->opening; ply < log->plies; ply++) {
        int past = ply < 2 ? ply : 2;
        ttt4_game game = replay(log, rules, ply - past);
        ttt4_field_load(&player->field, &game);
        for (; past; past--)
            ttt4_field_play(&player->field, log->at[ply - past].played);
        learn(fit, player, log, ply);
    }
}

static bool is_worth(int index) {
    return (size_t)index < offsetof(gomoku_weights, policy) / sizeof(int16_t);
}

static double weights_per_logit(int index) {
    return WEIGHT_GRAIN * (is_worth(index) ? POINTS_PER_LOGIT : POLICY_PER_LOGIT);
}

/* Makes a weak pattern worth as much to one side as it costs the other. Open space is then worth
 * nothing, whatever the size of the board. */
static void balance(const model *fit, double *numbers) {
    const cell_weights *roles = fit->layout->worth;
    for (int best = 0; best < PATTERN_TWO; best++)
        for (int second = -1; second <= best; second++) {
            terms both = {0};
            for (int role = MOVER; role <= WAITER; role++)
                add_term(fit, &both,
                         second < 0 ? &roles[role].line[best]
                                    : &roles[role].pair[pair_of(best, second)]);
            numbers[both.at[MOVER]] = (numbers[both.at[MOVER]] - numbers[both.at[WAITER]]) / 2;
            numbers[both.at[WAITER]] = -numbers[both.at[MOVER]];
        }
}

/* One step of Kingma and Ba's Adam. A weight that many cells share takes a shorter one. */
static void descend(model *fit, double rate) {
    fit->steps++;
    balance(fit, fit->slope);
    for (int i = 0; i < WEIGHTS; i++) {
        double slope = fit->slope[i] / fmax(fit->samples, 1) +
                       (is_worth(i) ? WORTH_DECAY : POLICY_DECAY) * fit->value[i];
        fit->drift[i] += 0.1 * (slope - fit->drift[i]);
        fit->spread[i] += 0.005 * (slope * slope - fit->spread[i]);
        double spread = sqrt(fit->spread[i] / (1 - pow(0.995, fit->steps)));
        double stride = is_worth(i) ? 0.004 / (1 + 10 * spread) : 0.03;
        fit->value[i] -= rate * stride * fit->drift[i] / (spread + 1e-4);
        fit->slope[i] = 0;
    }
    fit->samples = 0;
}

static game_log *read_logs(size_t *count) {
    game_log *logs = NULL;
    for (size_t capacity = *count = 0;; ++*count) {
        if (*count == capacity) logs = realloc(logs, (capacity = 2 * capacity + 64) * sizeof *logs);
        if (!logs) fail("out of memory", "");
        if (!read_log(&logs[*count])) return logs;
    }
}

void fit_weights(tune_options *options) {
    static model fit;
    int16_t numbers[WEIGHTS];
    memcpy(numbers, &options->weights, sizeof numbers);
    fit.layout = &options->weights;
    fit.result_share = options->results / 100.0;
    for (int i = 0; i < WEIGHTS; i++)
        fit.value[i] = numbers[i] / weights_per_logit(i);
    balance(&fit, fit.value);

    size_t count;
    game_log *logs = read_logs(&count);
    if (!count) fail("no games on standard input", "");
    ttt4_gomoku *player = new_player(setup_of(options));
    ttt4_budget unlimited;
    ttt4_budget_start(&unlimited, NULL);
    player->budget = &unlimited;
    for (int pass = 0; pass < options->count; pass++) {
        for (size_t i = 0; i < count; i++) {
            size_t drawn = i + random_below(&options->random, (uint32_t)(count - i));
            game_log log = logs[drawn];
            logs[drawn] = logs[i];
            logs[i] = log;
            learn_game(&fit, player, &options->rules, &log);
            double left = 1 - (pass + (double)i / (double)count) / options->count;
            if (i % BATCH_GAMES == BATCH_GAMES - 1) descend(&fit, left * options->rate / 100);
        }
        fprintf(stderr,
                "pass %d: squared error %.5f on %ld positions, surprise %.4f on %ld moves\n",
                pass + 1, fit.worth_loss / (double)fit.worth_samples, fit.worth_samples,
                fit.policy_loss / (double)fit.policy_samples, fit.policy_samples);
        fit.worth_loss = fit.policy_loss = 0;
        fit.worth_samples = fit.policy_samples = 0;
    }
    ttt4_gomoku_free(player);
    free(logs);

    for (int i = 0; i < WEIGHTS; i++)
        numbers[i] = (int16_t)lround(fmin(fmax(fit.value[i] * weights_per_logit(i), -9999), 9999));
    memcpy(&options->weights, numbers, sizeof numbers);
    write_weights(&options->weights);
}
