/* MCTS for training: a guide that takes batches, noise, a temperature, and the policy. */
#include <math.h>
#include <string.h>

#include "support/support.h"

enum { MOST_LEAVES = 32, MOST_MOVES = 25 };

typedef struct {
    int worths[MOST_LEAVES]; /* of the states that it was shown */
    size_t shown, calls, leaves, largest;
    double spoiler; /* replaces a prior, unless it is 0 */
    bool leaves_values;
} network;

/* Any function of the marks. */
static int worth_of(ttt4_state state) {
    int sum = 0;
    for (int cell = 0; cell < MOST_MOVES; cell++)
        sum += ttt4_game_cell(state.self, cell) * (cell * 7 % 11);
    return sum;
}

static void answer(int worth, const ttt4_move *moves, size_t count, double *priors, double *value) {
    for (size_t i = 0; i < count; i++)
        priors[i] = 1 + (moves[i] + worth * worth) % 4;
    *value = worth / 200.0;
}

static ttt4_status guide(void *context, ttt4_state state, const ttt4_move *moves, size_t count,
                         double *priors, double *value) {
    (void)context;
    answer(worth_of(state), moves, count, priors, value);
    return TTT4_OK;
}

static ttt4_status note_leaf(void *context, ttt4_state state, size_t index) {
    network *net = context;
    REQUIRE(index == net->shown++ && index < MOST_LEAVES && !ttt4_state_game_over(state));
    net->worths[index] = worth_of(state);
    return TTT4_OK;
}

static ttt4_status batch_guide(void *context, const ttt4_mcts_leaves *leaves) {
    network *net = context;
    REQUIRE(leaves->count == net->shown && leaves->count);
    for (size_t i = 0; i < leaves->count; i++) {
        size_t start = leaves->starts[i];
        double unused;
        answer(net->worths[i], leaves->moves + start, leaves->starts[i + 1] - start,
               leaves->priors + start, net->leaves_values ? &unused : &leaves->values[i]);
    }
    if (net->spoiler != 0 && net->calls) *leaves->priors = net->spoiler;
    net->shown = 0;
    net->calls++;
    net->leaves += leaves->count;
    if (leaves->count > net->largest) net->largest = leaves->count;
    return TTT4_OK;
}

static ttt4_mcts_options batches_of(size_t size, network *net) {
    return (ttt4_mcts_options){.size = sizeof(ttt4_mcts_options),
                               .context = net,
                               .batch_guide = batch_guide,
                               .note_leaf = note_leaf,
                               .batch_size = size};
}

typedef struct {
    ttt4_result result;
    size_t count;
    ttt4_mcts_move moves[MOST_MOVES];
    uint64_t visits[MOST_MOVES]; /* by cell */
    double policy[MOST_MOVES];
} searched;

static searched search(const char *position, ttt4_mcts_options options, ttt4_limits limits) {
    ttt4_game *game = game_from(position);
    ttt4_mcts *tree = NULL;
    searched found = {TTT4_RESULT_INIT, 0, {TTT4_MCTS_MOVE_INIT}};
    limits.size = sizeof limits;
    OK(ttt4_mcts_new(&options, &tree));
    OK(ttt4_mcts_search(tree, ttt4_game_state(game), &limits, &found.result));
    OK(ttt4_mcts_get_moves(tree, found.moves, MOST_MOVES, &found.count));
    double sum = 0;
    for (const ttt4_mcts_move *each = found.moves; each < found.moves + found.count; each++) {
        found.visits[each->move] = each->visits;
        sum += found.policy[each->move] = each->policy;
    }
    REQUIRE(fabs(sum - 1) < 1e-9);
    ttt4_mcts_free(tree);
    ttt4_game_free(game);
    return found;
}

static const ttt4_mcts_options one_by_one = {.size = sizeof one_by_one, .guide = guide};

START_TEST(batches_of_one_are_the_plain_guide) {
    network net = {0};
    ttt4_limits limits = {.nodes = 3000, .depth = _i == 1 ? 3 : 0};
    const char *position = _i == 2 ? "5x5 k=4 moves=c3,a1,c2,a2" : "5x5 k=4";
    searched plain = search(position, one_by_one, limits),
             batched = search(position, batches_of(1, &net), limits);
    ck_assert(!memcmp(plain.visits, batched.visits, sizeof plain.visits));
    ck_assert(plain.result.nodes == batched.result.nodes &&
              plain.result.winner == batched.result.winner);
}
END_TEST

/* With little memory the tree stops growing, and with no values there are playouts. */
START_TEST(batches_fill_and_every_simulation_is_one_visit) {
    network net = {.leaves_values = _i == 1};
    searched found = search("5x5 k=4", batches_of(MOST_LEAVES, &net),
                            (ttt4_limits){.nodes = 2001, .memory = _i == 2 ? 40000 : 0});
    uint64_t visits = 0;
    for (int cell = 0; cell < MOST_MOVES; cell++)
        visits += found.visits[cell];
    ck_assert(visits == 2001 && found.result.nodes == 2001 && net.leaves <= 2002);
    ck_assert(net.largest == MOST_LEAVES && net.leaves > net.calls * MOST_LEAVES * 3 / 4);
}
END_TEST

START_TEST(batches_prove_what_the_solver_does) {
    uint64_t seed = 4;
    for (int round = 0; round < 60; round++) {
        ttt4_game *game = empty_game(3, 4, 3);
        play_randomly(game, 4 + draw(&seed, 3), &seed);
        network net = {0};
        ttt4_mcts_options options = batches_of(8, &net);
        ttt4_result truth = TTT4_RESULT_INIT, found = truth;
        OK(ttt4_solve(game, NULL, &truth));
        OK(ttt4_mcts_best_move(ttt4_game_state(game), &options,
                               &(ttt4_limits){sizeof(ttt4_limits), .nodes = 200000}, &found));
        REQUIRE_AT(game, found.winner == truth.winner);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(a_bad_answer_is_an_error_and_the_tree_goes_on) {
    network net = {.spoiler = _i ? -1 : NAN};
    ttt4_game *game = game_from("5x5 k=4");
    ttt4_mcts *tree = NULL;
    ttt4_mcts_options options = batches_of(8, &net);
    ttt4_limits limits = {.size = sizeof limits, .nodes = 200};
    ttt4_result found = TTT4_RESULT_INIT;
    OK(ttt4_mcts_new(&options, &tree));
    ck_assert_int_eq(ttt4_mcts_search(tree, ttt4_game_state(game), &limits, &found),
                     TTT4_ERR_BAD_HOOK);
    ck_assert_uint_eq(ttt4_game_find_all_moves(game, NULL, 0), 25);
    net.spoiler = 0;
    OK(ttt4_mcts_search(tree, ttt4_game_state(game), &limits, &found));
    ck_assert_uint_eq(found.nodes, 200);
    ttt4_mcts_free(tree);
    ttt4_game_free(game);
}
END_TEST

START_TEST(options_that_do_not_fit_are_refused) {
    const ttt4_mcts_options bad[] = {
        {.batch_guide = batch_guide},
        {.note_leaf = note_leaf},
        {.guide = guide, .batch_guide = batch_guide, .note_leaf = note_leaf},
        {.batch_size = TTT4_MAX_MCTS_BATCH + 1},
        {.noise = 0.5},
        {.guide = guide, .noise = 1.5},
        {.guide = guide, .noise_alpha = -1},
        {.temperature = NAN},
        {.temperature = -1}};
    for (int i = 0; i < LENGTH(bad); i++) {
        ttt4_mcts_options options = bad[i];
        ttt4_mcts *tree = NULL;
        options.size = sizeof options;
        ck_assert_int_eq(ttt4_mcts_new(&options, &tree), TTT4_ERR_ARGUMENT);
    }
}
END_TEST

/* The guide leads the search astray, so the win is found late and has few visits. */
START_TEST(the_policy_respects_proofs) {
    int misled = 0;
    uint64_t seed = 5;
    for (int round = 0; round < 100; round++) {
        ttt4_game *game = empty_game(4, 4, 3);
        play_randomly(game, 3 + draw(&seed, 3), &seed);
        char position[TTT4_MAX_POSITION_TEXT];
        ttt4_game_format(game, position, sizeof position);
        ttt4_outcome win = ttt4_game_to_move(game) == TTT4_X ? TTT4_X_WINS : TTT4_O_WINS;
        ttt4_outcome loss = win == TTT4_X_WINS ? TTT4_O_WINS : TTT4_X_WINS;
        searched found = ttt4_game_over(game)
                             ? (searched){0}
                             : search(position, one_by_one, (ttt4_limits){.nodes = 300});
        for (const ttt4_mcts_move *each = found.moves; each < found.moves + found.count; each++) {
            if (found.result.winner == win) REQUIRE((each->policy > 0) == (each->winner == win));
            if (found.result.winner != loss && each->winner == loss) REQUIRE(each->policy == 0);
            misled += found.result.winner == win && each->visits > found.moves->visits;
        }
        ttt4_game_free(game);
    }
    ck_assert_int_gt(misled, 10);
}
END_TEST

START_TEST(noise_is_seeded_and_wilder_with_a_low_alpha) {
    ttt4_mcts_options options = one_by_one;
    ttt4_limits limits = {.nodes = 200};
    options.noise = 1;
    options.exploration = 100; /* so that visits follow the priors */
    double tops[2] = {0};
    for (options.seed = 0; options.seed < 40; options.seed++) {
        options.noise_alpha = options.seed % 2 ? 20.5 : 0.05;
        searched once = search("5x5 k=4", options, limits),
                 again = search("5x5 k=4", options, limits);
        ck_assert(!memcmp(once.visits, again.visits, sizeof once.visits));
        tops[options.seed % 2] += once.moves->policy / 20;
    }
    ck_assert(tops[0] > 0.45 && tops[0] < 0.75 && tops[1] > 0.05 && tops[1] < 0.08);
}
END_TEST

START_TEST(a_temperature_draws_moves_by_the_policy) {
    enum { DRAWS = 2000 };
    ttt4_mcts_options options = one_by_one;
    options.temperature = _i ? 0.5 : 1;
    int counts[MOST_MOVES] = {0};
    searched found;
    for (options.seed = 0; options.seed < DRAWS; options.seed++) {
        found = search("2x3 k=3", options, (ttt4_limits){.nodes = 20});
        counts[found.result.move]++;
    }
    double sum = 0;
    for (int cell = 0; cell < 6; cell++)
        sum += pow(found.policy[cell], 1 / options.temperature);
    for (int cell = 0; cell < 6; cell++)
        ck_assert(fabs(pow(found.policy[cell], 1 / options.temperature) / sum -
                       (double)counts[cell] / DRAWS) < 0.035);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, batches_of_one_are_the_plain_guide, 0, 3);
    tcase_add_loop_test(quick, batches_fill_and_every_simulation_is_one_visit, 0, 3);
    tcase_add_test(quick, batches_prove_what_the_solver_does);
    tcase_add_loop_test(quick, a_bad_answer_is_an_error_and_the_tree_goes_on, 0, 2);
    tcase_add_test(quick, options_that_do_not_fit_are_refused);
    tcase_add_test(quick, the_policy_respects_proofs);
    tcase_add_test(quick, noise_is_seeded_and_wilder_with_a_low_alpha);
    tcase_add_loop_test(quick, a_temperature_draws_moves_by_the_policy, 0, 2);
}
