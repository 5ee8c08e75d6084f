/* The network of lib/gomoku/network/network.h in floating point, forwards and backwards. Until the
 * features are pooled no channel meets another, so that part goes a vector of channels at a time.
 */
#include <math.h>

#include "train.h"

#if defined(__AVX512F__)
enum { WIDTH = 16 };
#elif defined(__AVX__)
enum { WIDTH = 8 };
#else
enum { WIDTH = 4 };
#endif

typedef float vector __attribute__((vector_size(WIDTH * sizeof(float)), may_alias));
typedef int32_t mask __attribute__((vector_size(WIDTH * sizeof(float))));

enum { PLACES = STAR_PLACES(SIDE, SIDE), PITCH = STAR_PITCH(SIDE) };
enum { USES_ONE_IN = 8 }; /* of the examples are enough to count the shapes by */

#define AT(address) (*(vector *)(address))
#define UNROLLED _Pragma("GCC unroll 8")

_Static_assert(PLAIN_CHANNELS == STAR_CHANNELS, "one loop serves both kinds of channel");

/* The engine takes its sums of features for inputs as they are, with a bit more of fraction. */
#define POOLED_SCALE (1.0f / (1 << (HEAD_BITS - FEATURE_BITS)))

static inline vector where(mask is_kept, vector value) {
    return (vector)(is_kept & (mask)value);
}

static inline vector clip(vector value) {
    return where((value > 0) & (value < 1), value) + where(value >= 1, (vector){0} + 1);
}

/* The slope before clip(), given a value before or after it. */
static inline vector through_clip(vector value, vector slope) {
    return where((value > 0) & (value < 1), slope);
}

typedef struct {
    _Alignas(64) float features[CELLS][2][FEATURES];
    float pooled[2][POOLED], tastes[2][FEATURES], pooled_slopes[2][POOLED];
    /* On the grid of stars, whose margin stays zero. */
    vector messages[2][STAR_CHANNELS / WIDTH][DIRECTIONS][PLACES], star_slopes[PLACES];
    const floats *weights;
    gradient *sum;
    position seen;
    float policy_slopes[CELLS];
} pass;

/* [direction][the view's own side, or the other]: where a cell's rows lie in the weights. */
typedef size_t row_places[DIRECTIONS][2];

static inline void find_rows(const position *seen, int cell, int view, int channel,
                             row_places rows) {
    UNROLLED for (int each = 0; each < 2 * DIRECTIONS; each++) {
        int side = view ^ each % 2, shape = seen->shapes[cell].of[each / 2][side];
        rows[each / 2][each % 2] =
            (size_t)seen->roles[side] * (sizeof(role_floats) / sizeof(float)) +
            (size_t)((2 * shape + each % 2) * VIEW_CHANNELS + channel);
    }
}

static inline vector along(const float *table, row_places rows, int way, int part) {
    return AT(table + rows[way][0] + part) + AT(table + rows[way][1] + part);
}

static inline vector around(const float *table, row_places rows, int part) {
    return along(table, rows, 0, part) + along(table, rows, 1, part) + along(table, rows, 2, part) +
           along(table, rows, 3, part);
}

static inline vector both_ways(const vector *centre, int way, int step) {
    return centre[(step + 1) * star_step(PITCH, way)] + centre[-(step + 1) * star_step(PITCH, way)];
}

static void find_features(pass *self, int view, int channel) {
    const float *table = (const float *)self->weights;
    vector taps[STAR_REACH], plain_sum = {0}, star_sum = {0}, peak = {0};
    vector(*messages)[PLACES] = self->messages[view][channel / WIDTH];
    for (int step = 0; step < STAR_REACH; step++)
        taps[step] = AT(&self->weights->taps[step][channel]);
    for (int cell = 0; cell < CELLS; cell++) {
        row_places rows;
        find_rows(&self->seen, cell, view, channel, rows);
        vector plain = clip(around(table, rows, 0)), message = around(table, rows, MESSAGE_PART);
        plain_sum += AT(&self->features[cell][view][channel]) = plain;
        AT(&self->features[cell][view][PLAIN_CHANNELS + channel]) = around(table, rows, OWN_PART);
        UNROLLED for (int way = 0; way < DIRECTIONS; way++) messages[way][star_place(SIDE, cell)] =
            clip(message + along(table, rows, way, GATE_PART));
    }
    for (int cell = 0; cell < CELLS; cell++) {
        vector *kept = &AT(&self->features[cell][view][PLAIN_CHANNELS + channel]), star = *kept;
        UNROLLED for (int step = 0; step < STAR_REACH; step++) {
            vector heard = {0};
            UNROLLED for (int way = 0; way < DIRECTIONS; way++) heard +=
                both_ways(messages[way] + star_place(SIDE, cell), way, step);
            star += heard * taps[step];
        }
        *kept = star = clip(star);
        star_sum += star;
        peak = where(star > peak, star) + where(star <= peak, peak);
    }
    AT(&self->pooled[view][channel]) = plain_sum;
    AT(&self->pooled[view][PLAIN_CHANNELS + channel]) = star_sum;
    AT(&self->pooled[view][FEATURES + channel]) = peak;
}

static void blame_features(pass *self, int view, int channel) {
    const float *pooled = self->pooled_slopes[view];
    float *slopes = (float *)&self->sum->slopes;
    int star_at = PLAIN_CHANNELS + channel;
    vector *stars = self->star_slopes, taps[STAR_REACH], tap_slopes[STAR_REACH] = {{0}};
    for (int step = 0; step < STAR_REACH; step++)
        taps[step] = AT(&self->weights->taps[step][channel]);
    for (int cell = 0; cell < CELLS; cell++) {
        vector star = AT(&self->features[cell][view][star_at]);
        stars[star_place(SIDE, cell)] =
            through_clip(star, AT(pooled + star_at) +
                                   self->policy_slopes[cell] * AT(&self->tastes[view][star_at]) +
                                   where(star == AT(&self->pooled[view][FEATURES + channel]),
                                         AT(pooled + FEATURES + channel)));
    }
    for (int cell = 0; cell < CELLS; cell++) {
        row_places rows;
        find_rows(&self->seen, cell, view, channel, rows);
        int place = star_place(SIDE, cell);
        vector gates[DIRECTIONS], all = {0};
        UNROLLED for (int way = 0; way < DIRECTIONS; way++) {
            vector sent = self->messages[view][channel / WIDTH][way][place], slope = {0};
            UNROLLED for (int step = 0; step < STAR_REACH; step++) {
                vector heard = both_ways(stars + place, way, step);
                tap_slopes[step] += heard * sent;
                slope += heard * taps[step];
            }
            all += gates[way] = through_clip(sent, slope);
        }
        vector plain = through_clip(AT(&self->features[cell][view][channel]),
                                    AT(pooled + channel) + self->policy_slopes[cell] *
                                                               AT(&self->tastes[view][channel]));
        vector own = stars[place];
        UNROLLED for (int each = 0; each < 2 * DIRECTIONS; each++) {
            float *row = slopes + rows[each / 2][each % 2];
            AT(row) += plain;
            AT(row + OWN_PART) += own;
            AT(row + MESSAGE_PART) += all;
            AT(row + GATE_PART) += gates[each / 2];
        }
    }
    for (int step = 0; step < STAR_REACH; step++)
        AT(&self->sum->slopes.taps[step][channel]) += tap_slopes[step];
}

static void for_each_channel(pass *self, void (*work)(pass *self, int view, int channel)) {
    for (int view = 0; view < 2; view++)
        for (int channel = 0; channel < STAR_CHANNELS; channel += WIDTH)
            work(self, view, channel);
}

static inline void add_times(float *sums, const float *values, float factor, int count) {
    for (int i = 0; i < count; i += WIDTH)
        AT(sums + i) += AT(values + i) * factor;
}

static inline float dot(const float *one, const float *other, int count) {
    vector sums = {0};
    for (int i = 0; i < count; i += WIDTH)
        sums += AT(one + i) * AT(other + i);
    float __attribute__((vector_size(16))) parts[WIDTH / 4], four = {0};
    memcpy(parts, &sums, sizeof sums);
    for (int i = 0; i < WIDTH / 4; i++)
        four += parts[i];
    return four[0] + four[1] + four[2] + four[3];
}

static inline void multiply(const float *inputs, int input_count, const float *weights,
                            const float *biases, float least, float *outputs, int count) {
    memcpy(outputs, biases, (size_t)count * sizeof *outputs);
    for (int input = 0; input < input_count; input++)
        if (inputs[input] != 0) add_times(outputs, weights + input * count, inputs[input], count);
    for (int i = 0; i < count; i++)
        outputs[i] = outputs[i] > least ? outputs[i] : least;
}

/* Adds to the slopes of a layer's weights, biases and inputs. An input at `least` gets none. */
static inline void blame_layer(const float *inputs, int input_count, float least,
                               const float *weights, const float *slopes, int count,
                               float *weight_slopes, float *bias_slopes, float *input_slopes) {
    add_times(bias_slopes, slopes, 1, count);
    for (int input = 0; input < input_count; input++) {
        if (inputs[input] <= least) continue;
        add_times(weight_slopes + input * count, slopes, inputs[input], count);
        input_slopes[input] += dot(weights + input * count, slopes, count);
    }
}

/* Finds the slopes of the policy's Kullback-Leibler divergence from the example's. */
static void compare_policies(pass *self, const example *taught, float *taste_slopes) {
    float *chances = self->policy_slopes, top = -INFINITY, total = 0, taught_total = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        chances[cell] = self->seen.is_choice[cell]
                            ? dot(*self->features[cell], *self->tastes, 2 * FEATURES)
                            : -INFINITY;
        top = chances[cell] > top ? chances[cell] : top;
    }
    for (int cell = 0; cell < CELLS; cell++)
        total += chances[cell] = chances[cell] > top - 16 ? expf(chances[cell] - top) : 0;
    for (int cell = 0; cell < CELLS; cell++)
        chances[cell] /= total;
    for (int i = 0; i < TAUGHT_MOVES; i++)
        taught_total += (float)taught->chances[i];
    for (int i = 0; i < TAUGHT_MOVES && taught->chances[i]; i++) {
        float wanted = (float)taught->chances[i] / taught_total,
              *chance = &chances[taught->moves[i]];
        self->sum->policy_loss += (double)(wanted * logf(wanted / (*chance + 1e-7f)));
        *chance -= wanted;
    }
    for (int cell = 0; cell < CELLS; cell++)
        if (chances[cell] != 0)
            add_times(taste_slopes, *self->features[cell], chances[cell], 2 * FEATURES);
}

/* From the features to the losses, and back to the slopes of the pooled features. */
static void learn_heads(pass *self, const example *taught, float empty[2][POOLED],
                        float value_weight) {
    const role_floats *weights = &self->weights->roles[*self->seen.roles];
    role_floats *slopes = &self->sum->slopes.roles[*self->seen.roles];
    _Alignas(64) float inputs[2 * POOLED], hidden[HIDDEN], second[SECOND], second_slopes[SECOND];
    _Alignas(64) float hidden_slopes[HIDDEN] = {0}, taste_slopes[2 * FEATURES] = {0};
    _Alignas(64) float input_slopes[2 * POOLED] = {0};
    for (int view = 0; view < 2; view++)
        for (int i = 0; i < POOLED; i++)
            inputs[view * POOLED + i] =
                POOLED_SCALE * (self->pooled[view][i] - (i < FEATURES ? empty[view][i] : 0));
    multiply(inputs, 2 * POOLED, *weights->hidden, weights->hidden_bias, 0, hidden, HIDDEN);
    multiply(hidden, HIDDEN, *weights->second, weights->second_bias, 0, second, SECOND);
    multiply(hidden, HIDDEN, *weights->policy, weights->policy_bias, -INFINITY, *self->tastes,
             2 * FEATURES);
    float chance = 1 / (1 + expf(-weights->value_bias - dot(second, weights->value, SECOND)));
    float error = chance - (taught->value + 1) / 2, slope = value_weight * error;
    self->sum->value_loss += (double)(error * error);
    compare_policies(self, taught, taste_slopes);

    slopes->value_bias += slope;
    add_times(slopes->value, second, slope, SECOND);
    for (int i = 0; i < SECOND; i++)
        second_slopes[i] = second[i] > 0 ? slope * weights->value[i] : 0;
    blame_layer(hidden, HIDDEN, 0, *weights->second, second_slopes, SECOND, *slopes->second,
                slopes->second_bias, hidden_slopes);
    blame_layer(hidden, HIDDEN, 0, *weights->policy, taste_slopes, 2 * FEATURES, *slopes->policy,
                slopes->policy_bias, hidden_slopes);
    blame_layer(inputs, 2 * POOLED, -INFINITY, *weights->hidden, hidden_slopes, HIDDEN,
                *slopes->hidden, slopes->hidden_bias, input_slopes);
    memset(self->pooled_slopes, 0, sizeof self->pooled_slopes);
    add_times(*self->pooled_slopes, input_slopes, POOLED_SCALE, 2 * POOLED);
}

static void see_empty_board(pass *self, player *reader, int role) {
    example empty = {.rule = (uint8_t)(role < RULES ? role : RULES - 1),
                     .side = role == ROLE_RENJU_O};
    read_position(reader, &empty, &self->seen);
    for_each_channel(self, find_features);
}

void find_gradient(player *reader, const floats *weights, float value_weight,
                   const example *examples, size_t total, int count, gradient *sum) {
    pass *self = allocate(sizeof *self);
    self->weights = weights;
    self->sum = memset(sum, 0, sizeof *sum);
    _Alignas(64) float empty[ROLES][2][POOLED], empty_slopes[ROLES][2][POOLED] = {{{0}}};
    for (int role = 0; role < ROLES; role++) {
        see_empty_board(self, reader, role);
        memcpy(empty[role], self->pooled, sizeof self->pooled);
    }
    while (count--) {
        const example *taught = &examples[random_next(&reader->random) % total];
        read_position(reader, taught, &self->seen);
        const int *roles = self->seen.roles;
        for_each_channel(self, find_features);
        learn_heads(self, taught, empty[*roles], value_weight);
        for_each_channel(self, blame_features);
        for (int view = 0; view < 2; view++)
            add_times(empty_slopes[*roles][view], self->pooled_slopes[view], -1, FEATURES);
        for (int i = 0; count % USES_ONE_IN == 0 && i < CELLS * DIRECTIONS * 2; i++)
            sum->uses[roles[i % 2]][self->seen.shapes[i / 8].of[i / 2 % DIRECTIONS][i % 2]] +=
                USES_ONE_IN;
    }
    memset(self->policy_slopes, 0, sizeof self->policy_slopes);
    for (int role = 0; role < ROLES; role++) {
        see_empty_board(self, reader, role);
        memcpy(self->pooled_slopes, empty_slopes[role], sizeof self->pooled_slopes);
        for_each_channel(self, blame_features);
    }
    free(self);
}
