/* The network's arithmetic. It is compiled once for each kernel. */
#include "gomoku/network/vector.h"

#define UNROLLED _Pragma("GCC unroll 16")

KERNEL vector clip(vector value) {
    return lesser(greater(value, (vector){0}), (vector){0} + (1 << FEATURE_BITS));
}

KERNEL vector star_of(const int16_t *sums) {
    return clip((vector)((signed_vector)load(sums) >> TAP_BITS));
}

KERNEL void add_to(int16_t *sums, vector change) {
    store(sums, load(sums) + change);
}

/* [direction][side]: the rows of a cell's shapes. */
typedef const int8_t *shape_rows[DIRECTIONS][2];

KERNEL vector along(shape_rows rows, int direction, int view, int channel) {
    return widen(rows[direction][view] + channel) +
           widen(rows[direction][!view] + VIEW_CHANNELS + channel);
}

KERNEL vector around(shape_rows rows, int view, int channel) {
    return along(rows, 0, view, channel) + along(rows, 1, view, channel) +
           along(rows, 2, view, channel) + along(rows, 3, view, channel);
}

KERNEL void fill_record(shape_rows rows, cell_record *restrict made) {
    UNROLLED for (int view = 0; view < 2; view++) {
        UNROLLED for (int at = 0; at < PLAIN_CHANNELS; at += LANES)
            store(made->plain[view] + at, clip(around(rows, view, at)));
        UNROLLED for (int at = 0; at < STAR_CHANNELS; at += LANES) {
            /* The half makes the shift in star_of() round to the nearest. */
            vector own = (around(rows, view, OWN_PART + at) << TAP_BITS) + (1 << TAP_BITS) / 2;
            vector message = around(rows, view, MESSAGE_PART + at);
            store(made->own[view] + at, own);
            UNROLLED for (int way = 0; way < DIRECTIONS; way++)
                store(made->messages[way][view] + at,
                      clip(message + along(rows, way, view, GATE_PART + at)));
        }
    }
}

KERNEL void send_changes(star_sums *sender, int pitch, const int16_t *restrict taps,
                         const cell_record *old, const cell_record *made) {
    UNROLLED for (int way = 0; way < DIRECTIONS; way++)
        UNROLLED for (int at = 0; at < STAR_CHANNELS; at += LANES) {
        vector x = load(made->messages[way][0] + at) - load(old->messages[way][0] + at);
        vector o = load(made->messages[way][1] + at) - load(old->messages[way][1] + at);
        star_sums *before = sender, *after = sender;
        UNROLLED for (int step = 0; step < STAR_REACH; step++) {
            vector tap = load(taps + step * STAR_CHANNELS + at);
            before -= star_step(pitch, way);
            after += star_step(pitch, way);
            add_to((*before)[0] + at, x * tap);
            add_to((*before)[1] + at, o * tap);
            add_to((*after)[0] + at, x * tap);
            add_to((*after)[1] + at, o * tap);
        }
    }
}

KERNEL void update(gomoku_network *network, network_level *level, const uint16_t *cells,
                   const cell_shapes *shapes, int count) {
    const int16_t *taps = network->all->taps;
    int pitch = network->pitch;
    for (int i = 0; i < count; i++) {
        int cell = cells[i];
        const cell_record *old = &network->records[level->records[cell]];
        if (!memcmp(&old->shapes, &shapes[i], sizeof *shapes)) continue;
        cell_record *made = &network->records[level->record_count];
        level->records[cell] = (uint16_t)level->record_count++;
        star_sums *star = &level->stars[network->places[cell]];
        shape_rows rows;
        UNROLLED for (int each = 0; each < 2 * DIRECTIONS; each++) rows[each / 2][each % 2] =
            network->weights[each % 2]->shapes +
            shapes[i].of[each / 2][each % 2] * 2 * VIEW_CHANNELS;
        fill_record(rows, made);
        made->shapes = shapes[i];
        UNROLLED for (int view = 0; view < 2; view++) {
            UNROLLED for (int at = 0; at < PLAIN_CHANNELS; at += LANES)
                add_to(level->pooled[view] + at,
                       load(made->plain[view] + at) - load(old->plain[view] + at));
            UNROLLED for (int at = 0; at < STAR_CHANNELS; at += LANES)
                add_to((*star)[view] + at, load(made->own[view] + at) - load(old->own[view] + at));
        }
        send_changes(star, pitch, taps, old, made);
    }
}

KERNEL void pool_stars(const gomoku_network *network, network_level *level) {
    enum { PARTS = 2 * STAR_CHANNELS / LANES };
    vector sums[PARTS] = {{0}}, peaks[PARTS] = {{0}};
    for (int cell = 0; cell < network->cells; cell++)
        UNROLLED for (int part = 0; part < PARTS; part++) {
            vector star = star_of(level->stars[network->places[cell]][part % 2] + part / 2 * LANES);
            sums[part] += star;
            peaks[part] = greater(peaks[part], star);
        }
    UNROLLED for (int part = 0; part < PARTS; part++) {
        store(level->pooled[part % 2] + PLAIN_CHANNELS + part / 2 * LANES, sums[part]);
        store(level->pooled[part % 2] + FEATURES + part / 2 * LANES, peaks[part]);
    }
}

/* One layer, whose outputs go no lower than `least`. */
KERNEL void multiply(const int16_t *inputs, int input_count, const int16_t *weights,
                     const int32_t *biases, int least, int16_t *restrict outputs, int count) {
    enum { PARTS = 8, BLOCK = PARTS * LANES / 2 };
    for (int first = 0; first < count; first += BLOCK) {
        int size = count - first < BLOCK ? count - first : BLOCK;
        wide_vector sums[PARTS] = {{0}};
        for (int input = 0; input < input_count; input += 2) {
            uint32_t pair;
            memcpy(&pair, inputs + input, sizeof pair);
            const int16_t *row = weights + input * count + 2 * first;
            UNROLLED for (int part = 0; part < PARTS; part++) if (part * LANES / 2 < size)
                sums[part] +=
                pair_products((vector)((wide_vector){0} + pair), load(row + part * LANES));
        }
        uint32_t totals[BLOCK];
        UNROLLED for (int part = 0; part < PARTS; part++) {
            wide_vector sum = sums[part];
            memcpy(totals + part * LANES / 2, &sum, sizeof sum);
        }
        for (int i = 0; i < size; i++) {
            int32_t total = (int32_t)(totals[i] + (uint32_t)biases[first + i]) >> WEIGHT_BITS;
            total = total < least ? least : total;
            outputs[first + i] = (int16_t)(total > INT16_MAX ? INT16_MAX : total);
        }
    }
}

KERNEL void judge(const gomoku_network *network, network_level *level, int side) {
    const role_weights *weights = network->weights[side];
    const network_level *empty = &network->levels[EMPTY_LEVEL];
    int16_t inputs[2 * POOLED], second[SECOND];
    pool_stars(network, level);
    for (int view = 0; view < 2; view++)
        UNROLLED for (int at = 0; at < POOLED; at += LANES)
            store(inputs + (view ^ side) * POOLED + at,
                  load(level->pooled[view] + at) -
                      (at < FEATURES ? load(empty->pooled[view] + at) : (vector){0}));
    multiply(inputs, 2 * POOLED, weights->hidden, weights->hidden_bias, 0, level->hidden, HIDDEN);
    multiply(level->hidden, HIDDEN, weights->second, weights->second_bias, 0, second, SECOND);
    int64_t odds = *weights->value_bias;
    for (int i = 0; i < SECOND; i++)
        odds += second[i] * weights->value[i];
    odds = odds * POINTS_PER_LOGIT / (1 << (HEAD_BITS + WEIGHT_BITS));
    level->value = odds > MAX_GUESS ? MAX_GUESS : odds < -MAX_GUESS ? -MAX_GUESS : (int)odds;
    level->has_tastes = false;
}

KERNEL void rate(const gomoku_network *network, network_level *level, int side, int first,
                 int count, int16_t *restrict policies) {
    const role_weights *weights = network->weights[side];
    if (!level->has_tastes) {
        int16_t tastes[2 * FEATURES];
        multiply(level->hidden, HIDDEN, weights->policy, weights->policy_bias, INT16_MIN, tastes,
                 2 * FEATURES);
        for (int view = 0; view < 2; view++)
            memcpy(level->tastes[view], tastes + (view ^ side) * FEATURES, sizeof *level->tastes);
        level->has_tastes = true;
    }
    for (int i = 0; i < count; i++) {
        const cell_record *record = &network->records[level->records[first + i]];
        wide_vector sums = {0};
        UNROLLED for (int view = 0; view < 2; view++) {
            UNROLLED for (int at = 0; at < PLAIN_CHANNELS; at += LANES) sums +=
                pair_products(load(record->plain[view] + at), load(level->tastes[view] + at));
            UNROLLED for (int at = 0; at < STAR_CHANNELS; at += LANES) sums +=
                pair_products(star_of(level->stars[network->places[first + i]][view] + at),
                              load(level->tastes[view] + PLAIN_CHANNELS + at));
        }
        int32_t total = (int32_t)sum_of_lanes(sums);
        policies[i] = (int16_t)(total / ((1 << (FEATURE_BITS + HEAD_BITS)) / POLICY_PER_LOGIT));
    }
}
