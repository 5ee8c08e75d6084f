/* The network's kernels and their upkeep, against a plain reading of its definition. */
#include <stdlib.h>

#include "gomoku/network/state.h"
#include "support/support.h"

static const struct {
    int rows, cols, variant;
} boards[] = {
    {15, 15, 0}, {15, 15, TTT4_EXACT}, {15, 15, TTT4_RENJU}, {9, 26, 0}, {26, 26, TTT4_RENJU}};

static const int ways[DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static int along(const naive_board *naive, int cell, int way, int steps) {
    int row = cell / naive->cols + steps * ways[way][0];
    int col = cell % naive->cols + steps * ways[way][1];
    bool is_inside = row >= 0 && row < naive->rows && col >= 0 && col < naive->cols;
    return is_inside ? row * naive->cols + col : -1;
}

static int role_of(const naive_board *naive, int side) {
    return naive->renju ? ROLE_RENJU_X + side : naive->exact ? ROLE_EXACT : ROLE_PLAIN;
}

static int plain_code(const naive_board *naive, int side, int cell, int way, int sign) {
    int own = side ? -1 : 1, length = 0, marks[5];
    for (int next; length < 5 && (next = along(naive, cell, way, sign * (length + 1))) >= 0 &&
                   naive->cells[next] != -own;)
        marks[length++] = naive->cells[next] == own;
    bool is_exact = naive->exact || (naive->renju && !side);
    if (length == 5)
        for (length = 4; is_exact && length && marks[length];)
            length--;
    int code = 1;
    while (length--)
        code = 2 * code + marks[length];
    return code;
}

/* One channel of a view, from both sides' shapes in one direction. */
static int weight_along(const naive_board *naive, int view, int cell, int way, int channel) {
    int sum = 0;
    for (int side = 0; side < 2; side++) {
        int shape =
            shape_of(plain_code(naive, side, cell, way, -1), plain_code(naive, side, cell, way, 1));
        if (naive->cells[cell]) shape = (naive->cells[cell] < 0) == side ? OWN_MARK : OTHER_MARK;
        sum += ttt4_network_weights.roles[role_of(naive, side)]
                   .shapes[(2 * shape + (side != view)) * VIEW_CHANNELS + channel];
    }
    return sum;
}

static int clip(int value) {
    return value < 0 ? 0 : value > 64 ? 64 : value;
}

static int floor_of(long value, int divisor) {
    return (int)((value - ((value % divisor) + divisor) % divisor) / divisor);
}

typedef int board_features[TTT4_MAX_CELLS][2][FEATURES];

/* The mover's view comes first. */
static void find_features(const naive_board *naive, board_features features) {
    static int sums[TTT4_MAX_CELLS][GATE_PART], gates[TTT4_MAX_CELLS][DIRECTIONS][STAR_CHANNELS];
    int cells = naive->rows * naive->cols;
    for (int view = 0; view < 2; view++) {
        int side = view ^ (naive->to_move < 0);
        memset(sums, 0, sizeof sums);
        for (int i = 0; i < cells * DIRECTIONS * VIEW_CHANNELS; i++) {
            int channel = i % VIEW_CHANNELS, way = i / VIEW_CHANNELS % DIRECTIONS;
            int cell = i / VIEW_CHANNELS / DIRECTIONS;
            int weight = weight_along(naive, side, cell, way, channel);
            if (channel < GATE_PART)
                sums[cell][channel] += weight;
            else
                gates[cell][way][channel - GATE_PART] = weight;
        }
        for (int i = 0; i < cells * FEATURES; i++) {
            int cell = i / FEATURES, channel = i % FEATURES, star = channel - PLAIN_CHANNELS;
            long heard = 16 * sums[cell][channel];
            for (int each = 0; star >= 0 && each < 9 * DIRECTIONS; each++) {
                int way = each / 9, steps = each % 9 - 4, other = along(naive, cell, way, steps);
                if (steps && other >= 0)
                    heard += ttt4_network_weights.taps[(abs(steps) - 1) * STAR_CHANNELS + star] *
                             clip(sums[other][MESSAGE_PART + star] + gates[other][way][star]);
            }
            features[cell][view][channel] = clip(floor_of(heard + 8, 16));
        }
    }
}

static void plain_layer(const int *inputs, int input_count, const int16_t *weights,
                        const int32_t *biases, int least, int *outputs, int count) {
    for (int output = 0; output < count; output++) {
        long sum = biases[output];
        for (int input = 0; input < input_count; input++)
            sum += (long)inputs[input] * weights[(input / 2 * count + output) * 2 + input % 2];
        outputs[output] = floor_of(sum, 4096) < least ? least : floor_of(sum, 4096);
    }
}

/* Returns the value. Nothing in here wraps round, so it also shows that the weights never do. */
static int judge_plainly(const naive_board *naive, int *policies) {
    static board_features features, empty;
    naive_board bare = *naive;
    memset(bare.cells, 0, sizeof bare.cells);
    find_features(naive, features);
    find_features(&bare, empty);
    int cells = naive->rows * naive->cols, pooled[2 * POOLED] = {0};
    for (int i = 0; i < cells * 2 * FEATURES; i++) {
        int cell = i / (2 * FEATURES), view = i / FEATURES % 2, channel = i % FEATURES;
        int *sum = &pooled[view * POOLED + channel], feature = features[cell][view][channel];
        *sum += feature - empty[cell][view][channel];
        if (channel >= PLAIN_CHANNELS && feature > sum[STAR_CHANNELS]) sum[STAR_CHANNELS] = feature;
    }
    const role_weights *weights = &ttt4_network_weights.roles[role_of(naive, naive->to_move < 0)];
    int hidden[HIDDEN], second[SECOND], tastes[2 * FEATURES];
    plain_layer(pooled, 2 * POOLED, weights->hidden, weights->hidden_bias, 0, hidden, HIDDEN);
    plain_layer(hidden, HIDDEN, weights->second, weights->second_bias, 0, second, SECOND);
    plain_layer(hidden, HIDDEN, weights->policy, weights->policy_bias, INT16_MIN, tastes,
                2 * FEATURES);
    for (int cell = 0; cell < cells; cell++) {
        long sum = 0;
        for (int i = 0; i < 2 * FEATURES; i++)
            sum += tastes[i] * features[cell][i / FEATURES][i % FEATURES];
        policies[cell] = (int)(sum * POLICY_PER_LOGIT / (64 * 128));
    }
    int64_t odds = *weights->value_bias;
    for (int i = 0; i < SECOND; i++)
        odds += second[i] * weights->value[i];
    return (int)(odds * POINTS_PER_LOGIT / (128 * 4096));
}

/* Moves go forward and back, and only some positions are asked about. */
START_TEST(each_kernel_gives_the_plain_numbers) {
    naive_board naive = naive_under(boards[_i].rows, boards[_i].cols, 5, boards[_i].variant);
    ttt4_game *game = game_like(&naive);
    gomoku_field *field = malloc(sizeof *field);
    REQUIRE(field);
    ttt4_field_init(field, &ttt4_gomoku_weights);
    ttt4_field_load(field, game);
    gomoku_network *networks[2] = {NULL, NULL};
    for (int i = 0; i < 2; i++)
        ttt4_network_load(&networks[i], &ttt4_network_weights, field, game);
    REQUIRE(networks[0] && networks[1]);
    networks[1]->kernel = &ttt4_plain_kernel;

    uint64_t seed = (uint64_t)_i;
    for (int step = 0; step < 600; step++) {
        int cell = draw(&seed, 9) * naive.cols + draw(&seed, 9);
        if (field->height && (naive.cells[cell] || !draw(&seed, 8))) {
            naive_undo(&naive, field->now->move);
            ttt4_field_undo(field);
        } else if (!field_makes(field, field->side, cell, THREAT_FIVE)) {
            naive_play(&naive, cell);
            ttt4_field_play(field, cell);
        }
        if (draw(&seed, 3) && step % 150 != 149) continue;
        int value = ttt4_network_evaluate(networks[0], field), plain[TTT4_MAX_CELLS];
        int16_t policies[2][TTT4_MAX_CELLS];
        REQUIRE(value == ttt4_network_evaluate(networks[1], field));
        for (int i = 0; i < 2; i++)
            ttt4_network_rate(networks[i], field, 0, field->cells, policies[i]);
        REQUIRE(!memcmp(policies[0], policies[1], (size_t)field->cells * sizeof **policies));
        if (step % 150 != 149) continue;
        ck_assert_int_eq(value, judge_plainly(&naive, plain));
        for (int each = 0; each < field->cells; each++)
            REQUIRE(policies[0][each] == plain[each]);
    }
    free(networks[0]);
    free(networks[1]);
    free(field);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, each_kernel_gives_the_plain_numbers, 0, LENGTH(boards));
}
