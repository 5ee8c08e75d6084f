/* Samples, against what the naive board reaches: which positions come, and how often. */
#include <stdlib.h>
#include <string.h>

#include "dataset/sampler.h"
#include "support/support.h"

static naive_board start;
static ttt4_game *game;
static ttt4_sample_options options;
static ttt4_sample_result result = TTT4_SAMPLE_RESULT_INIT;

/* By the naive index of a position or, under `unique`, the least among its images. */
static double *weights;
static int *hits;
static bool *qualifies; /* by a position's own index */
static int existing;

static void tear_down(void) {
    free(weights);
    free(hits);
    free(qualifies);
    ttt4_game_free(game);
    weights = NULL, hits = NULL, qualifies = NULL, game = NULL;
}

static uint32_t key_of(const naive_board *naive) {
    uint32_t least = naive_index(naive);
    int rows = naive->rows, cols = naive->cols, images = naive->gravity ? 2 : rows == cols ? 8 : 4;
    naive_board image = *naive;
    for (int symmetry = 1; options.unique && symmetry < images; symmetry++) {
        for (int cell = 0; cell < rows * cols; cell++) {
            int row = symmetry & 2 ? rows - 1 - cell / cols : cell / cols;
            int col = symmetry & 1 ? cols - 1 - cell % cols : cell % cols;
            image.cells[symmetry & 4 ? col * cols + row : row * cols + col] = naive->cells[cell];
        }
        if (naive_index(&image) < least) least = naive_index(&image);
    }
    return least;
}

static bool has_win_in_one(naive_board *naive) {
    bool found = false;
    for (int cell = 0; cell < naive->rows * naive->cols; cell++) {
        for (int player = -1; player <= 1 && naive_can_play(naive, cell); player += 2) {
            naive->cells[cell] = player;
            found |= naive_winner(naive) == player;
            naive->cells[cell] = 0;
        }
    }
    return found;
}

static bool passes_filters(naive_board *naive) {
    int marks = naive->rows * naive->cols - naive_free_cells(naive);
    return marks >= options.least_marks && (!options.marks_below || marks < options.marks_below) &&
           !(options.unforced && (naive_is_over(naive) || has_win_in_one(naive)));
}

static void note_position(void *context, naive_board *naive) {
    (void)context;
    if (!passes_filters(naive)) return;
    qualifies[naive_index(naive)] = true;
    existing += weights[key_of(naive)] == 0;
    weights[key_of(naive)] = 1;
}

static void ignore_move(void *context, int cell, bool is_undo) {
    (void)context, (void)cell, (void)is_undo;
}

/* Gives each position, or class, that qualifies a weight of 1. */
static void prepare(naive_board from, ttt4_sample_options chosen) {
    tear_down();
    start = from;
    game = game_like(&start);
    options = chosen;
    options.size = sizeof options;
    weights = calloc(naive_index_limit(&start), sizeof *weights);
    hits = calloc(naive_index_limit(&start), sizeof *hits);
    qualifies = calloc(naive_index_limit(&start), sizeof *qualifies);
    existing = 0;
    naive_visit_all(&start, ignore_move, note_position, NULL);
}

static naive_board naive_of(const ttt4_game *drawn) {
    naive_board naive = start;
    ttt4_game_get_cells(drawn, naive.cells, TTT4_MAX_CELLS);
    if ((naive_free_cells(&start) - naive_free_cells(&naive)) % 2) naive.to_move *= -1;
    REQUIRE_AT(drawn, ttt4_game_to_move(drawn) == naive.to_move);
    REQUIRE_AT(drawn, ttt4_game_outcome(drawn) ==
                          (naive_is_over(&naive) ? outcome_for(naive_winner(&naive)) : 0));
    return naive;
}

static ttt4_status count_hit(void *context, const ttt4_game *drawn) {
    (void)context;
    naive_board naive = naive_of(drawn);
    REQUIRE_AT(drawn, qualifies[naive_index(&naive)]);
    hits[key_of(&naive)]++;
    return TTT4_OK;
}

static void require_distinct(uint64_t count, uint64_t expected) {
    memset(hits, 0, naive_index_limit(&start) * sizeof *hits);
    options.count = count;
    OK(ttt4_sample(game, &options, NULL, count_hit, NULL, &result));
    uint64_t distinct = 0;
    for (uint32_t key = naive_index_limit(&start); key--;)
        distinct += hits[key] > 0;
    REQUIRE_AT(game, distinct == expected && result.positions == expected);
    REQUIRE_AT(game, !result.is_approximate && (result.is_all || expected == count));
    REQUIRE_AT(game, !result.is_all || expected == (uint64_t)existing);
}

static void require_every_way(naive_board from, uint64_t *seed) {
    for (int filters = 0; filters < 8; filters++) {
        int least = draw(seed, from.rows * from.cols);
        prepare(from, (ttt4_sample_options){.unique = filters & 1,
                                            .seed = *seed,
                                            .unforced = filters & 2,
                                            .least_marks = filters & 4 ? least : 0,
                                            .marks_below = filters & 4 ? least + 3 : 0});
        uint64_t all = (uint64_t)existing;
        require_distinct(0, all);
        require_distinct(UINT64_MAX, all);
        if (all) require_distinct(all / 20 + 1, all / 20 + 1);
        options.from = TTT4_RANDOM;
        require_distinct(UINT64_MAX, all);
        if (all) require_distinct(all / 20 + 1, all / 20 + 1);
    }
}

static naive_board after_random_moves(naive_board naive, int count, uint64_t *seed) {
    while (count && !naive_is_over(&naive)) {
        int cell = draw(seed, naive.rows * naive.cols);
        if (!naive_can_play(&naive, cell)) continue;
        naive_play(&naive, cell);
        count--;
    }
    return naive;
}

START_TEST(just_the_positions_that_play_reaches) {
    uint64_t seed = (uint64_t)_i;
    naive_board o_first = naive_under(1, 7, 2, _i);
    o_first.to_move = -1;
    require_every_way(o_first, &seed);
    require_every_way(naive_under(2, 3, 1 + _i % 2, _i), &seed);
    require_every_way(after_random_moves(naive_under(3, 3, 3, _i), 2, &seed), &seed);
    require_every_way(after_random_moves(naive_under(2, 2, 2, _i), 4, &seed), &seed);
}
END_TEST

/* XXXX comes apart only from the right, which the search for an order tries last. */
START_TEST(a_long_run_may_grow_round_a_mark_of_the_start) {
    naive_board naive = naive_under(2, 5, 2, TTT4_EXACT);
    naive_play(&naive, 2);
    prepare(naive, (ttt4_sample_options){0});
    require_distinct(0, (uint64_t)existing);
}
END_TEST

START_TEST(the_same_on_larger_boards) {
    const int sizes[][4] = {{3, 3, 3, 0}, {3, 3, 2, 0}, {3, 3, 1, 1}, {2, 5, 3, 0},
                            {2, 5, 2, 1}, {3, 4, 3, 3}, {4, 3, 2, 2}, {1, 11, 3, 4}};
    uint64_t seed = (uint64_t)_i;
    for (int i = 0; i < LENGTH(sizes); i++) {
        naive_board naive = naive_under(sizes[i][0], sizes[i][1], sizes[i][2], _i);
        require_every_way(after_random_moves(naive, sizes[i][3], &seed), &seed);
    }
}
END_TEST

/* Pearson's statistic must be within five standard deviations of its mean. */
static void require_hits_to_follow_weights(void) {
    double total_weight = 0, total_hits = 0, statistic = 0, freedom = -1;
    for (uint32_t key = naive_index_limit(&start); key--;) {
        total_weight += weights[key];
        total_hits += hits[key];
    }
    for (uint32_t key = naive_index_limit(&start); key--;) {
        double expected = weights[key] / total_weight * total_hits;
        REQUIRE(expected > 0 || !hits[key]);
        if (expected == 0) continue;
        statistic += (hits[key] - expected) * (hits[key] - expected) / expected;
        freedom++;
    }
    double excess = statistic - freedom;
    ck_assert_msg(total_hits >= 5 * freedom && (excess < 0 || excess * excess < 25 * 2 * freedom),
                  "%.0f for %.0f degrees of freedom, from %.0f", statistic, freedom, total_hits);
}

typedef struct {
    int variant, opening_cell; /* or -1 */
    ttt4_sample_options options;
} scenario;

static const scenario scenarios[] = {
    {0, -1, {0}},
    {0, -1, {.unique = true}},
    {0, -1, {.least_marks = 2, .marks_below = 6}},
    {0, -1, {.unforced = true}},
    {0, 1, {.unique = true, .unforced = true, .least_marks = 3}},
    {TTT4_GRAVITY, -1, {0}},
    {TTT4_GRAVITY | TTT4_MISERE, 6, {.unique = true, .least_marks = 4}},
};

static void prepare_scenario(int index) {
    naive_board naive = naive_under(3, 3, 3, scenarios[index].variant);
    if (scenarios[index].opening_cell >= 0) naive_play(&naive, scenarios[index].opening_cell);
    prepare(naive, scenarios[index].options);
}

static void sample_again_and_again(uint64_t count, int hits_each) {
    options.count = count;
    for (; options.seed * count < (uint64_t)hits_each * (uint64_t)existing; options.seed++)
        OK(ttt4_sample(game, &options, NULL, count_hit, NULL, NULL));
}

START_TEST(draws_are_uniform) {
    prepare_scenario(_i);
    sample_again_and_again(4, 20);
    require_hits_to_follow_weights();
}
END_TEST

static ttt4_status count_first_hits(void *context, const ttt4_game *drawn) {
    count_hit(NULL, drawn);
    return --*(int *)context ? TTT4_OK : TTT4_ERR_USER;
}

START_TEST(a_sample_from_a_listing_is_uniform_from_its_start) {
    prepare(naive_empty(3, 3, 3), (ttt4_sample_options){.count = 40, .marks_below = 3});
    for (; options.seed < 1000; options.seed++) {
        int left = 3;
        REQUIRE(ttt4_sample(game, &options, NULL, count_first_hits, &left, NULL) == TTT4_ERR_USER);
    }
    require_hits_to_follow_weights();
}
END_TEST

/* Too few candidates qualify for the draws to finish, so a listing does. */
START_TEST(draws_and_then_a_listing_are_uniform) {
    prepare(naive_empty(3, 3, 3), (ttt4_sample_options){.unforced = true, .unique = true});
    sample_again_and_again((uint64_t)existing * 3 / 4, 30);
    require_hits_to_follow_weights();
}
END_TEST

START_TEST(the_chain_is_uniform) {
    const int chosen[] = {0, 2, 5};
    prepare_scenario(chosen[_i]);
    options.count = 20;
    for (; options.seed * options.count < 8 * (uint64_t)existing; options.seed++) {
        sampler self;
        OK(ttt4_sampler_open(&self, game, &options, NULL, count_hit, NULL));
        ttt4_sampler_run_chain(&self);
        OK(ttt4_sampler_close(&self));
        REQUIRE(self.result.is_approximate && self.result.positions == options.count);
    }
    require_hits_to_follow_weights();
}
END_TEST

/* Shares each random game's chance among its positions that qualify. */
static void weigh_games(naive_board *naive, double chance, uint32_t *keys, int count) {
    if (qualifies[naive_index(naive)]) keys[count++] = key_of(naive);
    int moves = 0, marks = 9 - naive_free_cells(naive);
    bool goes_on = !naive_is_over(naive) && marks + 1 != options.marks_below;
    for (int cell = 0; goes_on && cell < 9; cell++)
        moves += naive_can_play(naive, cell);
    for (int cell = 0; goes_on && cell < 9; cell++) {
        if (!naive_can_play(naive, cell)) continue;
        naive_play(naive, cell);
        weigh_games(naive, chance / moves, keys, count);
        naive_undo(naive, cell);
    }
    for (int i = 0; !goes_on && i < count; i++)
        weights[keys[i]] += chance / count;
}

START_TEST(each_game_gives_one_of_its_positions) {
    const int chosen[] = {2, 4, 5};
    prepare_scenario(chosen[_i]);
    memset(weights, 0, naive_index_limit(&start) * sizeof *weights);
    weigh_games(&start, 1, (uint32_t[10]){0}, 0);
    options.from = TTT4_RANDOM;
    sample_again_and_again(1, 30);
    require_hits_to_follow_weights();
}
END_TEST

static ttt4_status require_tie(void *context, const ttt4_game *drawn) {
    naive_board naive = naive_of(drawn);
    REQUIRE_AT(drawn, naive_minimax(&naive, context).winner == 0);
    return count_hit(NULL, drawn);
}

START_TEST(a_bot_that_has_run_out_of_games_is_given_up) {
    prepare(naive_empty(3, 3, 3),
            (ttt4_sample_options){.count = 5000, .least_marks = 2, .from = TTT4_PERFECT});
    naive_result *memo = calloc(naive_index_limit(&start), sizeof *memo);
    OK(ttt4_sample(game, &options, NULL, require_tie, memo, &result));
    ck_assert(result.positions > 50 && result.positions < 5000 && !result.is_all);
    free(memo);
}
END_TEST

static ttt4_status check_large(void *context, const ttt4_game *drawn) {
    naive_board naive = naive_of(drawn);
    REQUIRE_AT(drawn, passes_filters(&naive) && ttt4_game_reachable(drawn));
    for (int cell = 0; cell < start.rows * start.cols; cell++) {
        REQUIRE_AT(drawn, !start.cells[cell] || naive.cells[cell] == start.cells[cell]);
        *(uint64_t *)context = *(uint64_t *)context * 1000003 + (uint64_t)(naive.cells[cell] + 1);
    }
    return TTT4_OK;
}

START_TEST(large_boards_give_valid_samples_that_replay) {
    const struct {
        int rows, cols, k, variant;
        ttt4_sample_options options;
        bool is_approximate;
        uint64_t digest;
    } cases[] = {
        {7, 7, 5, 0, {.unique = true}, false, 5183446336406229258U},
        {15,
         15,
         5,
         TTT4_EXACT,
         {.unforced = true, .least_marks = 20, .marks_below = 41},
         false,
         6033006592273565691U},
        {6, 7, 4, TTT4_GRAVITY, {0}, false, 662148837931537175U},
        {26, 26, 9, TTT4_GRAVITY, {.marks_below = 60}, false, 1170428295129183271U},
        {9, 9, 5, 0, {.from = TTT4_EASY, .least_marks = 4, .marks_below = 9}, false, 0},
        {11, 11, 3, 0, {.unique = true}, true, 16686291334876692108U},
        {10, 10, 4, 0, {.unforced = true, .least_marks = 60}, true, 8962775988305871822U},
    };
    start = naive_under(cases[_i].rows, cases[_i].cols, cases[_i].k, cases[_i].variant);
    naive_play(&start, start.rows * start.cols - 2);
    game = game_like(&start);
    options = cases[_i].options;
    options.size = sizeof options;
    options.count = 20;
    uint64_t digest = 0;
    OK(ttt4_sample(game, &options, NULL, check_large, &digest, &result));
    ck_assert(result.positions == 20 && result.is_approximate == cases[_i].is_approximate);
    if (!options.from) ck_assert_uint_eq(digest, cases[_i].digest);
}
END_TEST

static ttt4_status ignore(void *context, const ttt4_game *drawn) {
    (void)context, (void)drawn;
    return TTT4_OK;
}

START_TEST(a_large_board_with_few_positions_gives_them_all) {
    const struct {
        const char *position;
        ttt4_sample_options options;
        uint64_t count;
    } cases[] = {{"26x26 k=1", {0}, 1 + 676},
                 {"15x15 k=5", {.unique = true, .marks_below = 2}, 1 + 36},
                 {"6x7 k=4 rules=gravity", {.least_marks = 6, .marks_below = 7}, 16422},
                 {"9x9 k=2", {.unforced = true, .least_marks = 1, .marks_below = 5}, 0},
                 {"4x4 moves=1,2", {.marks_below = 2}, 0}};
    game = game_from(cases[_i].position);
    options = cases[_i].options;
    options.size = sizeof options;
    options.count = 1000000;
    OK(ttt4_sample(game, &options, NULL, ignore, NULL, &result));
    ck_assert(result.is_all && !result.is_approximate);
    ck_assert_uint_eq(result.positions, cases[_i].count);
}
END_TEST

static bool stop_at_once(void *context, const ttt4_progress *progress) {
    (void)context;
    return progress->nodes == 0;
}

START_TEST(a_limit_is_an_error) {
    const ttt4_limits limits[] = {{.size = sizeof *limits, .nodes = 1000},
                                  {.size = sizeof *limits, .seconds = 0.01},
                                  {.size = sizeof *limits, .progress = stop_at_once},
                                  {.size = sizeof *limits, .memory = 10000}};
    const ttt4_status causes[] = {TTT4_ERR_NODE_LIMIT, TTT4_ERR_TIME_LIMIT, TTT4_ERR_CANCELLED,
                                  TTT4_ERR_MEMORY_LIMIT};
    const ttt4_sample_options ways[] = {
        {.size = sizeof *ways, .count = 100000000},
        {.size = sizeof *ways, .count = UINT64_MAX},
        {.size = sizeof *ways, .count = 100000000, .from = TTT4_RANDOM},
        {.size = sizeof *ways, .count = 100000000, .from = TTT4_MCTS},
        {.size = sizeof *ways}};
    game = game_from("5x5 k=4");
    for (int way = 0; way < (causes[_i] == TTT4_ERR_MEMORY_LIMIT ? 3 : LENGTH(ways)); way++)
        ck_assert_int_eq(ttt4_sample(game, &ways[way], &limits[_i], ignore, NULL, &result),
                         causes[_i]);
}
END_TEST

START_TEST(arrays_get_the_same_sample) {
    enum { COUNT = 30 };
    prepare(naive_empty(3, 3, 3), (ttt4_sample_options){.count = COUNT, .seed = 7});
    int8_t boards[COUNT][9], turns[COUNT];
    OK(ttt4_sample(game, &options, NULL, count_hit, NULL, NULL));
    OK(ttt4_sample_boards(game, &options, NULL, *boards, 9, NULL, NULL));
    OK(ttt4_sample_boards(game, &options, NULL, *boards, 9, turns, &result));
    ck_assert_uint_eq(result.positions, COUNT);
    for (int row = 0; row < COUNT; row++) {
        for (int cell = 0; cell < 9; cell++)
            start.cells[cell] = (int)boards[row][cell];
        REQUIRE(hits[naive_index(&start)]-- == 1);
        REQUIRE(turns[row] == (naive_free_cells(&start) % 2 ? TTT4_X : TTT4_O));
    }
}
END_TEST

START_TEST(bad_arguments) {
    const ttt4_sample_options bad[] = {{.size = sizeof *bad, .least_marks = -1},
                                       {.size = sizeof *bad, .marks_below = -1},
                                       {.size = sizeof *bad, .least_marks = 3, .marks_below = 3},
                                       {.size = sizeof *bad, .from = TTT4_EASY},
                                       {.size = sizeof *bad, .count = 1, .from = 99}},
                              one = {.size = sizeof one, .count = 1};
    game = game_from("3x3");
    int8_t board[9];
    for (int i = 0; i < LENGTH(bad); i++)
        ck_assert_int_eq(ttt4_sample(game, &bad[i], NULL, ignore, NULL, NULL), TTT4_ERR_ARGUMENT);
    ck_assert(ttt4_sample(NULL, NULL, NULL, ignore, NULL, NULL) == TTT4_ERR_ARGUMENT &&
              ttt4_sample(game, NULL, NULL, NULL, NULL, NULL) == TTT4_ERR_ARGUMENT &&
              ttt4_sample_boards(game, NULL, NULL, board, 9, NULL, NULL) == TTT4_ERR_ARGUMENT &&
              ttt4_sample_boards(game, &one, NULL, NULL, 9, NULL, NULL) == TTT4_ERR_ARGUMENT &&
              ttt4_sample_boards(game, &one, NULL, board, 8, NULL, NULL) == TTT4_ERR_SHAPE);
    ck_assert(ttt4_sample(game, &(ttt4_sample_options){8}, NULL, ignore, NULL, NULL) ==
                  TTT4_ERR_STRUCT_SIZE &&
              ttt4_sample(game, NULL, NULL, ignore, NULL, &(ttt4_sample_result){8}) ==
                  TTT4_ERR_STRUCT_SIZE);
    OK(ttt4_sample(game, NULL, NULL, ignore, NULL, &result));
    ck_assert(result.positions == 5478 && result.is_all);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, NULL, tear_down);
    tcase_add_checked_fixture(slow, NULL, tear_down);
    tcase_add_loop_test(quick, just_the_positions_that_play_reaches, 0, MIXES);
    tcase_add_test(quick, a_long_run_may_grow_round_a_mark_of_the_start);
    tcase_add_loop_test(quick, draws_are_uniform, 0, LENGTH(scenarios));
    tcase_add_test(quick, a_sample_from_a_listing_is_uniform_from_its_start);
    tcase_add_test(quick, draws_and_then_a_listing_are_uniform);
    tcase_add_loop_test(quick, the_chain_is_uniform, 1, 3);
    tcase_add_loop_test(quick, each_game_gives_one_of_its_positions, 0, 3);
    tcase_add_loop_test(quick, large_boards_give_valid_samples_that_replay, 0, 5);
    tcase_add_loop_test(quick, a_large_board_with_few_positions_gives_them_all, 0, 5);
    tcase_add_loop_test(quick, a_limit_is_an_error, 0, 4);
    tcase_add_test(quick, arrays_get_the_same_sample);
    tcase_add_test(quick, bad_arguments);
    tcase_add_loop_test(slow, the_same_on_larger_boards, 0, MIXES);
    tcase_add_loop_test(slow, the_chain_is_uniform, 0, 1);
    tcase_add_test(slow, a_bot_that_has_run_out_of_games_is_given_up);
    tcase_add_loop_test(slow, large_boards_give_valid_samples_that_replay, 5, 7);
}
