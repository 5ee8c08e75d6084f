/* MCTS with a handle: a kept tree, its moves, shared proofs and a guide. */
#include <math.h>
#include <stdlib.h>

#include "games/games.h"
#include "support/support.h"
#include "support/toy_games.h"

enum { MOST_MOVES = 64 };

static ttt4_mcts_move moves[MOST_MOVES] = {TTT4_MCTS_MOVE_INIT};
static size_t count;

static ttt4_mcts *new_tree(ttt4_mcts_options options) {
    ttt4_mcts *tree = NULL;
    options.size = sizeof options;
    OK(ttt4_mcts_new(&options, &tree));
    return tree;
}

static ttt4_result grow(ttt4_mcts *tree, ttt4_state state, ttt4_limits limits) {
    ttt4_result result = TTT4_RESULT_INIT;
    limits.size = sizeof limits;
    OK(ttt4_mcts_search(tree, state, &limits, &result));
    return result;
}

/* Fills `moves`, and returns their visits. */
static uint64_t read_moves(const ttt4_mcts *tree) {
    uint64_t visits = 0;
    OK(ttt4_mcts_get_moves(tree, moves, MOST_MOVES, &count));
    for (size_t i = 0; i < count; i++)
        visits += moves[i].visits;
    return visits;
}

START_TEST(a_proof_is_shared_through_the_key) {
    const int heaps[] = {23, 24, 61};
    for (uint64_t seed = 0; seed < 50; seed++) {
        ttt4_mcts_options options = {.size = sizeof options, .seed = seed};
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_mcts_best_move((ttt4_state){&pile_ops, &(pile_game){heaps[_i], 3, TTT4_X}},
                               &options, NULL, &result));
        ck_assert_int_eq(result.winner, heaps[_i] % 4 ? TTT4_X_WINS : TTT4_O_WINS);
        if (heaps[_i] % 4) ck_assert_int_eq(result.move, heaps[_i] % 4);
    }
}
END_TEST

START_TEST(the_moves_come_best_first_with_their_visits) {
    ttt4_state state = start_othello();
    ttt4_mcts *tree = new_tree((ttt4_mcts_options){0});
    ck_assert(read_moves(tree) == 0 && count == 0);
    ttt4_result result = grow(tree, state, (ttt4_limits){.nodes = 500});
    ck_assert(read_moves(tree) == 500 && count == 4 && moves[0].move == result.move);
    ck_assert_double_eq_tol(moves[0].value * 1000, (double)result.estimate, 1);
    for (size_t i = 1; i < count; i++)
        ck_assert(moves[i].visits <= moves[i - 1].visits && moves[i].winner == TTT4_UNKNOWN);
    grow(tree, state, (ttt4_limits){.nodes = 100});
    ck_assert_uint_eq(read_moves(tree), 600);
    OK(ttt4_mcts_get_moves(tree, NULL, 0, &count));
    ck_assert_uint_eq(count, 4);

    /* Another state, with no word to the tree. */
    OK(ttt4_state_do_move(state, result.move));
    grow(tree, state, (ttt4_limits){.nodes = 10});
    ck_assert_uint_eq(read_moves(tree), 10);
    ttt4_mcts_free(tree);
    free(state.self);
}
END_TEST

/* A whole game, in which each new root must have the old child's visits and the state's moves. */
START_TEST(the_tree_below_a_move_is_kept) {
    ttt4_state state = start_othello();
    ttt4_state_ops ops = *state.ops;
    if (_i == 1) ops.key = NULL;
    state.ops = &ops;
    ttt4_mcts *tree = new_tree((ttt4_mcts_options){.seed = 3});
    int kept = 0;
    while (!ttt4_state_game_over(state)) {
        uint64_t before = read_moves(tree);
        ttt4_result result =
            grow(tree, state, (ttt4_limits){.nodes = 150, .memory = _i == 2 ? 6000 : 0});
        ck_assert_uint_eq(read_moves(tree), before + result.nodes);
        ck_assert_uint_eq(count, ttt4_state_find_all_moves(state, NULL, 0));
        uint64_t visits = moves[0].visits;
        ck_assert_int_eq(ttt4_mcts_do_move(tree, state, 99), TTT4_ERR_ARGUMENT);
        OK(ttt4_mcts_do_move(tree, state, result.move));
        uint64_t below = read_moves(tree);
        ck_assert(below < visits && (_i == 2 || !count || below + 2 >= visits));
        kept += below > 0;
    }
    ck_assert_int_gt(kept, 30);
    ck_assert_int_eq(grow(tree, state, (ttt4_limits){0}).move, TTT4_NO_MOVE);
    ttt4_mcts_free(tree);
    free(state.self);
}
END_TEST

START_TEST(a_move_behind_the_back_of_a_tree_drops_it) {
    ttt4_state state = start_othello();
    ttt4_state_ops ops = *state.ops;
    ops.key = NULL;
    state.ops = &ops;
    ttt4_mcts *tree = new_tree((ttt4_mcts_options){0});
    OK(ttt4_mcts_do_move(tree, state, grow(tree, state, (ttt4_limits){.nodes = 500}).move));
    play_state_randomly(state, 1, &(uint64_t){1});
    grow(tree, state, (ttt4_limits){.nodes = 10});
    ck_assert_uint_eq(read_moves(tree), 10);
    ttt4_mcts_free(tree);
    free(state.self);
}
END_TEST

/* Proofs in a tree that was moved about are still right, with extra turns too. */
START_TEST(a_kept_tree_proves_what_a_search_does) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        graph_game game = random_graph(seed, false);
        ttt4_state state = {&graph_ops, &game};
        ttt4_mcts *tree = new_tree((ttt4_mcts_options){.seed = seed});
        ttt4_search *search = NULL;
        OK(ttt4_search_new(&search));
        for (uint64_t chance = seed; !ttt4_state_game_over(state);) {
            ttt4_result exact = TTT4_RESULT_INIT,
                        found = grow(tree, state, (ttt4_limits){.nodes = 12});
            ttt4_score scores[GRAPH_EDGES] = {TTT4_SCORE_INIT};
            OK(ttt4_search_score_moves(search, state, NULL, &exact, scores, GRAPH_EDGES));
            REQUIRE(found.winner == exact.winner || found.winner == TTT4_UNKNOWN);
            read_moves(tree);
            for (size_t i = 0; i < count; i++) {
                ttt4_outcome truth = scores[count - 1 - (size_t)moves[i].move / 7].winner;
                REQUIRE(moves[i].winner == truth || moves[i].winner == TTT4_UNKNOWN);
                REQUIRE(i || found.winner == TTT4_UNKNOWN || truth == exact.winner);
            }
            OK(ttt4_mcts_do_move(tree, state, moves[draw(&chance, (int)count)].move));
        }
        ttt4_search_free(search);
        ttt4_mcts_free(tree);
    }
}
END_TEST

typedef struct {
    double prior, value; /* for the last move; and for a pile that is a multiple of four */
    int calls;
    ttt4_status status;
} advice;

static ttt4_status guide(void *context, ttt4_state state, const ttt4_move *listed, size_t length,
                         double *priors, double *value) {
    advice *given = context;
    const pile_game *game = state.self;
    REQUIRE(length == ttt4_state_find_all_moves(state, NULL, 0) && listed[0] == 1 &&
            priors[0] == 1 && isnan(*value));
    given->calls++;
    priors[length - 1] = given->prior;
    *value = game->mover * (game->left % 4 ? -given->value : given->value);
    return given->status;
}

static ttt4_status search_guided(advice *given, ttt4_limits limits, ttt4_result *result) {
    ttt4_state_ops ops = pile_ops;
    ops.key = NULL;
    pile_game game = {402, 3, TTT4_O};
    ttt4_mcts *tree = new_tree((ttt4_mcts_options){.guide = guide, .context = given});
    limits.size = sizeof limits;
    ttt4_status status = ttt4_mcts_search(tree, (ttt4_state){&ops, &game}, &limits, result);
    REQUIRE(game.left == 402);
    read_moves(tree);
    ttt4_mcts_free(tree);
    return status;
}

START_TEST(a_guide_gives_values_and_priors) {
    ttt4_result result = TTT4_RESULT_INIT;
    const ttt4_limits limits[] = {
        {.nodes = 100}, {.nodes = 100, .depth = 1}, {.nodes = 100, .memory = 400}};
    advice values = {1, -0.8, 0, TTT4_OK};
    OK(search_guided(&values, limits[_i], &result));
    ck_assert(result.move == 2 && result.winner == TTT4_UNKNOWN);
    ck_assert(moves[0].value < 0 && moves[1].value > 0 && moves[2].value > 0);
    ck_assert_int_eq(values.calls, 101);

    advice priors = {1e300, _i ? 0 : NAN, 0, TTT4_OK};
    OK(search_guided(&priors, limits[_i], &result));
    ck_assert(result.move == 3 && moves[0].visits > 90);
}
END_TEST

START_TEST(a_guide_that_fails_ends_the_search) {
    advice faults[] = {{-1, 0, 0, 0},
                       {NAN, 0, 0, 0},
                       {INFINITY, 0, 0, 0},
                       {1, 1.5, 0, 0},
                       {1, 0, 0, TTT4_ERR_USER}};
    ttt4_result result = TTT4_RESULT_INIT;
    ck_assert_int_eq(search_guided(&faults[_i], (ttt4_limits){0}, &result),
                     _i < 4 ? TTT4_ERR_BAD_HOOK : TTT4_ERR_USER);
    ck_assert(faults[_i].calls == 1 && count == 0);
}
END_TEST

/* Gives what the seed at `context` decides, and leaves one value in four to a playout. */
static ttt4_status guess_at_random(void *context, ttt4_state state, const ttt4_move *listed,
                                   size_t length, double *priors, double *value) {
    ttt4_move legal[MOST_MOVES];
    REQUIRE(length == ttt4_state_find_all_moves(state, legal, MOST_MOVES));
    for (size_t i = 0; i < length; i++) {
        REQUIRE(listed[i] == legal[i]);
        priors[i] = draw(context, 10);
    }
    if (draw(context, 4)) *value = draw(context, 201) / 100.0 - 1;
    return TTT4_OK;
}

START_TEST(hooks_do_not_change_a_guided_search) {
    for (uint64_t round = 0, seed = 1; round < 120; round++) {
        ttt4_game *game = game_under(3 + draw(&seed, 3), 4 + draw(&seed, 3), 3 + draw(&seed, 2),
                                     (int)(round % MIXES));
        play_randomly(game, draw(&seed, 8), &seed);
        ttt4_state hooked = ttt4_game_state(game);
        const ttt4_state_ops *all = hooked.ops;
        ttt4_state_ops six = {.size = sizeof six,
                              .find_all_moves = all->find_all_moves,
                              .do_move = all->do_move,
                              .undo_move = all->undo_move,
                              .game_over = all->game_over,
                              .get_value = all->get_value,
                              .to_move = all->to_move};
        ttt4_limits limits = {.nodes = 1 + (uint64_t)draw(&seed, 400)};
        ttt4_mcts_move found[2][MOST_MOVES] = {{TTT4_MCTS_MOVE_INIT}, {TTT4_MCTS_MOVE_INIT}};
        for (int i = 0; i < 2; i++) {
            uint64_t chance = round;
            ttt4_mcts *tree = new_tree(
                (ttt4_mcts_options){.seed = round, .guide = guess_at_random, .context = &chance});
            grow(tree, i ? (ttt4_state){&six, game} : hooked, limits);
            OK(ttt4_mcts_get_moves(tree, found[i], MOST_MOVES, &count));
            REQUIRE_AT(game, count == ttt4_game_find_all_moves(game, NULL, 0));
            ttt4_mcts_free(tree);
        }
        for (const ttt4_mcts_move *a = found[0], *b = found[1]; a < found[0] + count; a++, b++)
            REQUIRE_AT(game,
                       a->move == b->move && a->visits == b->visits && a->winner == b->winner);
        ttt4_game_free(game);
    }
}
END_TEST

static ttt4_status know_nothing(void *context, ttt4_state state, const ttt4_move *listed,
                                size_t length, double *priors, double *value) {
    (void)context, (void)state, (void)listed;
    for (size_t i = 0; i < length; i++)
        priors[i] = 1;
    *value = 0;
    return TTT4_OK;
}

START_TEST(a_guide_that_knows_nothing_loses_to_perfect) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt4_game *game = game_from("3x3");
        ttt4_bot *perfect = NULL;
        OK(ttt4_bot_new(&(ttt4_bot_options){.size = sizeof(ttt4_bot_options), .seed = seed},
                        &perfect));
        ttt4_mcts *tree = new_tree((ttt4_mcts_options){.seed = seed, .guide = know_nothing});
        while (ttt4_game_outcome(game) == TTT4_IN_PLAY) {
            ttt4_result chosen = TTT4_RESULT_INIT;
            if (ttt4_game_to_move(game) == TTT4_O)
                chosen = grow(tree, ttt4_game_state(game), (ttt4_limits){.nodes = 1});
            else
                OK(ttt4_bot_choose(perfect, game, NULL, &chosen));
            OK(ttt4_game_do_move(game, chosen.move));
        }
        ck_assert_int_eq(ttt4_game_outcome(game), TTT4_X_WINS);
        ttt4_mcts_free(tree);
        ttt4_bot_free(perfect);
        ttt4_game_free(game);
    }
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_proof_is_shared_through_the_key, 0, 3);
    tcase_add_test(quick, the_moves_come_best_first_with_their_visits);
    tcase_add_loop_test(quick, the_tree_below_a_move_is_kept, 0, 3);
    tcase_add_test(quick, a_move_behind_the_back_of_a_tree_drops_it);
    tcase_add_test(quick, a_kept_tree_proves_what_a_search_does);
    tcase_add_loop_test(quick, a_guide_gives_values_and_priors, 0, 3);
    tcase_add_loop_test(quick, a_guide_that_fails_ends_the_search, 0, 5);
    tcase_add_test(quick, hooks_do_not_change_a_guided_search);
    tcase_add_test(quick, a_guide_that_knows_nothing_loses_to_perfect);
}
