/* Kingma and Ba's Adam, with steps in common: a weight takes one by its own slope, and one by that
 * of all the roles together. A shape takes a third with all the shapes of its pattern, so that rare
 * shapes learn from common ones. */
#include <math.h>

#include "train.h"

enum { ROW = 2 * VIEW_CHANNELS, KINDS = PATTERN_FOUL + 3 }; /* the patterns, and the two marks */
enum { ROLE_FLOATS = sizeof(role_floats) / sizeof(float), TAPS = STAR_REACH * STAR_CHANNELS };

#define PLACE(field) ((int)(offsetof(role_floats, field) / sizeof(float)))

/* The sums of features are far larger than any other input, so their weights are this small. */
#define SUM_WEIGHT 0.125f
#define OWN_STEP 0.3f /* against the one in common */
#define DECAY 0.01f

/* Running means of slopes and of their squares. */
typedef struct {
    float drift[ROLE_FLOATS], spread[ROLE_FLOATS];
} moments;

struct optimiser {
    floats weights, rounded;
    moments own[ROLES], common, of_kinds, of_taps;
    float slopes[ROLE_FLOATS], strides[ROLE_FLOATS], shared[ROLE_FLOATS], steps[ROLE_FLOATS];
    uint8_t kinds[ROLES][SHAPES];
    int count;
};

static float *role_at(floats *all, int role) {
    return (float *)&all->roles[role];
}

static float rounded(float weight, int bits) {
    return rintf(weight * (float)(1 << bits)) / (float)(1 << bits);
}

static float within(float weight, float most) {
    return weight > most ? most : weight < -most ? -most : weight;
}

/* Keeps the weights to what the integers can hold. */
static void settle(optimiser *self) {
    for (int role = 0; role < ROLES; role++) {
        float *weights = role_at(&self->weights, role), *copy = role_at(&self->rounded, role);
        for (int i = 0; i < PLACE(hidden); i++) {
            weights[i] = within(weights[i], (float)INT8_MAX / (1 << FEATURE_BITS));
            copy[i] = rounded(weights[i], FEATURE_BITS);
        }
        for (int i = PLACE(hidden); i < ROLE_FLOATS; i++)
            copy[i] = weights[i] = within(weights[i], (float)INT16_MAX / (1 << WEIGHT_BITS));
    }
    for (int i = 0; i < TAPS; i++) {
        float *tap = &self->weights.taps[i / STAR_CHANNELS][i % STAR_CHANNELS];
        *tap = within(*tap, 1);
        self->rounded.taps[i / STAR_CHANNELS][i % STAR_CHANNELS] = rounded(*tap, TAP_BITS);
    }
}

static float scatter(ttt4_random *random, float deviation) {
    return deviation * sqrtf(3) * ((float)random_below(random, 2001) / 1000 - 1);
}

static bool takes_sum(int place) {
    return place < PLACE(second) && (place - PLACE(hidden)) / HIDDEN % POOLED < FEATURES;
}

/* Every role starts alike. The more a pattern makes, the more its rows say. */
static void start_at_random(optimiser *self, ttt4_random *random) {
    float kinds[KINDS][ROW], *first = role_at(&self->weights, 0);
    for (int i = 0; i < KINDS * ROW; i++) {
        float size = i / ROW > PATTERN_FOUL ? 0.05f : i / ROW < PATTERN_TWO ? 0.03f : 0.25f;
        kinds[i / ROW][i % ROW] = scatter(random, size) + size / 4;
    }
    for (int i = PLACE(hidden); i < PLACE(hidden_bias); i++)
        first[i] = scatter(random, takes_sum(i)        ? 0.1f * SUM_WEIGHT
                                   : i < PLACE(policy) ? 0.15f
                                                       : 0.03f);
    for (int i = 0; i < SECOND; i++)
        first[PLACE(value) + i] = scatter(random, 0.1f);
    for (int role = ROLES; role--;) {
        self->weights.roles[role] = self->weights.roles[0];
        for (int shape = 0; shape < SHAPES; shape++)
            memcpy(self->weights.roles[role].shapes[shape], kinds[self->kinds[role][shape]],
                   sizeof *kinds);
    }
    for (int step = 0; step < STAR_REACH; step++)
        for (int channel = 0; channel < STAR_CHANNELS; channel++)
            self->weights.taps[step][channel] =
                (channel % 4 ? 1.0f : -1.0f) * (float)(STAR_REACH - step) / 16;
}

optimiser *optimiser_new(player *reader, const network_weights *start) {
    optimiser *self = allocate(sizeof *self);
    for (int role = 0; role < ROLES; role++) {
        const pattern_table *table =
            &reader->engines[role == ROLE_RENJU_O ? 0 : role]->field.patterns;
        for (int one = 1; one <= SHAPE_CODES; one++)
            for (int other = 1; other <= one; other++)
                self->kinds[role][shape_of(one, other)] = table->patterns[one][other];
        self->kinds[role][OWN_MARK] = KINDS - 2;
        self->kinds[role][OTHER_MARK] = KINDS - 1;
    }
    if (start)
        from_integers(start, &self->weights);
    else
        start_at_random(self, &reader->random);
    settle(self);
    return self;
}

/* Turns `count` slopes into steps, each of about its stride at most. */
static void adam(const optimiser *self, moments *restrict kept, const float *slopes,
                 const float *strides, int count, float *restrict steps) {
    const float fading = 0.005f, unbiased = 1 / (1 - powf(1 - fading, (float)self->count));
    for (int i = 0; i < count; i++) {
        float slope = slopes[i] + 1e-12f; /* no mean may fade into the slow range of floats */
        kept->drift[i] += 0.1f * (slope - kept->drift[i]);
        kept->spread[i] += fading * (slope * slope - kept->spread[i]);
        steps[i] = strides[i] * kept->drift[i] / (sqrtf(kept->spread[i] * unbiased) + 1e-3f);
    }
}

/* A row that many cells of a position share takes a shorter step. */
static void set_row_strides(optimiser *self, const float *uses, int rows, float positions,
                            float rate) {
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < ROW; i++)
            self->strides[row * ROW + i] = rate / sqrtf(1 + uses[row] / positions);
}

static void step_kinds(optimiser *self, const gradient *sum, int count, float rate) {
    float uses[KINDS] = {0};
    memset(self->slopes, 0, (size_t)KINDS * ROW * sizeof *self->slopes);
    for (int each = 0; each < ROLES * SHAPES; each++) {
        int role = each / SHAPES, shape = each % SHAPES, kind = self->kinds[role][shape];
        const float *row = (const float *)sum->slopes.roles[role].shapes[shape];
        uses[kind] += sum->uses[role][shape];
        for (int i = 0; i < ROW; i++)
            self->slopes[kind * ROW + i] += row[i];
    }
    set_row_strides(self, uses, KINDS, (float)count, rate);
    adam(self, &self->of_kinds, self->slopes, self->strides, KINDS * ROW, self->steps);
    for (int each = 0; each < ROLES * SHAPES; each++) {
        float *row = role_at(&self->weights, each / SHAPES) + each % SHAPES * ROW;
        for (int i = 0; i < ROW; i++)
            row[i] -= self->steps[self->kinds[each / SHAPES][each % SHAPES] * ROW + i];
    }
}

void optimiser_step(optimiser *self, const gradient *sum, int count, float rate, float table_rate) {
    self->count++;
    step_kinds(self, sum, count, table_rate);

    float uses[SHAPES] = {0};
    memset(self->slopes, 0, sizeof self->slopes);
    for (int role = 0; role < ROLES; role++) {
        for (int i = 0; i < ROLE_FLOATS; i++)
            self->slopes[i] += ((const float *)&sum->slopes.roles[role])[i];
        for (int shape = 0; shape < SHAPES; shape++)
            uses[shape] += sum->uses[role][shape];
    }
    set_row_strides(self, uses, SHAPES, (float)count, table_rate);
    for (int i = PLACE(hidden); i < ROLE_FLOATS; i++)
        self->strides[i] = takes_sum(i) ? rate * SUM_WEIGHT : rate;
    adam(self, &self->common, self->slopes, self->strides, ROLE_FLOATS, self->shared);
    for (int role = 0; role < ROLES; role++) {
        float *weights = role_at(&self->weights, role);
        adam(self, &self->own[role], (const float *)&sum->slopes.roles[role], self->strides,
             ROLE_FLOATS, self->steps);
        for (int i = 0; i < ROLE_FLOATS; i++)
            weights[i] -=
                self->shared[i] + OWN_STEP * self->steps[i] + DECAY * self->strides[i] * weights[i];
    }

    for (int i = 0; i < TAPS; i++)
        self->strides[i] = table_rate / 4;
    adam(self, &self->of_taps, (const float *)sum->slopes.taps, self->strides, TAPS, self->steps);
    for (int i = 0; i < TAPS; i++)
        self->weights.taps[i / STAR_CHANNELS][i % STAR_CHANNELS] -= self->steps[i];
    settle(self);
}

const floats *optimiser_weights(const optimiser *self) {
    return &self->rounded;
}
