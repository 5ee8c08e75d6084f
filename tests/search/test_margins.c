/* Games in which the size of the value counts, against a plain minimax. */
#include <stdlib.h>

#include "games/games.h"
#include "support/support.h"
#include "support/toy_games.h"

enum { MOST_MOVES = 32 };

static int value_after(ttt4_state state, ttt4_move move);

static int value_of(ttt4_state state) {
    int best = 0;
    if (ttt4_state_game_over(state)) OK(ttt4_state_get_value(state, &best));
    ttt4_move moves[MOST_MOVES];
    ttt4_player mover = ttt4_state_to_move(state);
    for (size_t i = 0, count = ttt4_state_find_all_moves(state, moves, MOST_MOVES); i < count;
         i++) {
        int value = value_after(state, moves[i]);
        if (!i || value * mover > best * mover) best = value;
    }
    return best;
}

static int value_after(ttt4_state state, ttt4_move move) {
    OK(ttt4_state_do_move(state, move));
    int value = value_of(state);
    OK(ttt4_state_undo_move(state, move));
    return value;
}

static void require_bounds(int value, int least, int most, ttt4_outcome winner, bool is_whole) {
    REQUIRE(least <= value && value <= most);
    REQUIRE(winner == outcome_for((value > 0) - (value < 0)) ||
            (winner == TTT4_UNKNOWN && !is_whole));
    REQUIRE(least == most || !is_whole);
}

/* Returns whether the limits left something open. */
static bool compare(ttt4_search *search, ttt4_state state, const ttt4_limits *limits) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[MOST_MOVES] = {TTT4_SCORE_INIT};
    int best = value_of(state);
    OK(ttt4_search_best_move(search, state, limits, &result));
    REQUIRE(!result.stopped || limits);
    require_bounds(best, result.least_margin, result.most_margin, result.winner, !result.stopped);
    if (!result.stopped && result.move != TTT4_NO_MOVE)
        REQUIRE(value_after(state, result.move) == best && result.plies == TTT4_UNKNOWN);

    OK(ttt4_search_score_moves(search, state, limits, &result, scores, MOST_MOVES));
    REQUIRE(!result.stopped || limits);
    for (size_t i = 0; i < ttt4_state_find_all_moves(state, NULL, 0); i++) {
        int value = value_after(state, scores[i].move);
        require_bounds(value, scores[i].least_margin, scores[i].most_margin, scores[i].winner,
                       !result.stopped);
        REQUIRE(scores[i].best == (value == best) ||
                (scores[i].best == TTT4_UNKNOWN && result.stopped));
    }
    return result.stopped != TTT4_OK;
}

START_TEST(othello_endings_give_away_no_disc) {
    ttt4_search *search = NULL;
    OK(ttt4_search_new(&search));
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        ttt4_state state = start_othello();
        play_state_randomly(state, 52 + round % 10, &seed);
        compare(search, state, NULL);
        free(state.self);
    }
    ttt4_search_free(search);
}
END_TEST

static int32_t fifty(const void *self) {
    (void)self;
    return 50;
}

/* With extra turns; in full, and cut short by nodes, depth or memory. */
START_TEST(whatever_is_proven_of_a_margin_is_true) {
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = fifty;
    int open = 0;
    for (uint64_t round = 0, seed = 5; round < 600; round++) {
        graph_game game = random_graph(round, false);
        ttt4_limits limits = TTT4_LIMITS_INIT;
        if (_i == 1) limits.nodes = 1 + (uint64_t)draw(&seed, 300);
        if (_i == 2) limits.depth = 1 + draw(&seed, 8);
        if (_i == 3) limits.memory = 1000;
        ttt4_search *search = NULL;
        OK(ttt4_search_new(&search));
        open += compare(search, (ttt4_state){&ops, &game}, &limits);
        ttt4_search_free(search);
    }
    ck_assert(_i == 1 || _i == 2 ? open > 30 && open < 570 : open == 0);
}
END_TEST

/* X's value of each node when endless play is worth 0, by plain value iteration. */
static void iterate_values(const graph_game *game, int *values) {
    for (int node = 0; node < GRAPH_NODES; node++)
        values[node] = game->nodes[node].edge_count ? 0 : game->nodes[node].value;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int node = 0; node < GRAPH_NODES; node++) {
            int best = values[node], mover = game->nodes[node].mover;
            for (int i = 0; i < game->nodes[node].edge_count; i++) {
                int after = values[game->nodes[node].edges[i]];
                if (!i || after * mover > best * mover) best = after;
            }
            has_changed |= best != values[node];
            values[node] = best;
        }
    }
}

static int node_after(const graph_game *game, ttt4_move move) {
    return game->nodes[game->path[game->depth]].edges[move / 7];
}

/* Returns whether the limits left something open. */
static bool compare_with_values(ttt4_search *search, ttt4_state state, const int *values,
                                const ttt4_limits *limits) {
    const graph_game *game = state.self;
    int best = values[game->path[game->depth]];
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[GRAPH_EDGES] = {TTT4_SCORE_INIT};
    OK(ttt4_search_best_move(search, state, limits, &result));
    require_bounds(best, result.least_margin, result.most_margin, result.winner, !result.stopped);
    require_bounds(values[node_after(game, result.move)], result.least_margin, result.most_margin,
                   result.winner, !result.stopped);
    bool is_open = result.stopped;

    OK(ttt4_search_score_moves(search, state, limits, &result, scores, GRAPH_EDGES));
    for (size_t i = 0; i < ttt4_state_find_all_moves(state, NULL, 0); i++) {
        int value = values[node_after(game, scores[i].move)];
        require_bounds(value, scores[i].least_margin, scores[i].most_margin, scores[i].winner,
                       !result.stopped);
        REQUIRE(scores[i].best == (value == best) ||
                (scores[i].best == TTT4_UNKNOWN && result.stopped));
    }
    return is_open || result.stopped;
}

/* From several states through one handle; in full, and cut short by nodes, depth or memory. */
START_TEST(margins_with_cycles_agree_with_value_iteration) {
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = fifty;
    int open = 0, endless = 0, values[GRAPH_NODES];
    for (uint64_t round = 0, seed = 7; round < 500; round++) {
        graph_game game = random_graph(round, true);
        iterate_values(&game, values);
        ttt4_limits limits = TTT4_LIMITS_INIT;
        if (_i == 1) limits.nodes = 1 + (uint64_t)draw(&seed, 200);
        if (_i == 2) limits.depth = 1 + draw(&seed, 8);
        if (_i == 3) limits = (ttt4_limits){sizeof limits, .memory = 4000, .nodes = 3000};
        ttt4_search *search = NULL;
        OK(ttt4_search_new(&search));
        for (int start = 0; start < 4; start++) {
            game.path[0] = draw(&seed, 21);
            open += compare_with_values(search, (ttt4_state){&ops, &game}, values, &limits);
            endless += !values[game.path[0]];
        }
        ttt4_search_free(search);
    }
    ck_assert(endless > 200 && (_i ? open > 100 && open < 1990 : open == 0));
}
END_TEST

static int32_t one(const void *self) {
    (void)self;
    return 1;
}

/* Against any defence, with one handle or a new one for each move. With a bound of 1, a win is
 * exact as soon as it is found, and a search may never meet a cycle. */
START_TEST(the_winner_of_a_margin_never_circles) {
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = _i < 2 ? fifty : one;
    int values[GRAPH_NODES];
    for (uint64_t round = 0, seed = 9; round < 500; round++) {
        graph_game game = random_graph(round, true);
        for (int node = 0; _i >= 2 && node < GRAPH_NODES; node++)
            game.nodes[node].value = (game.nodes[node].value > 0) - (game.nodes[node].value < 0);
        iterate_values(&game, values);
        ttt4_state state = {&ops, &game};
        ttt4_player winner = (values[0] > 0) - (values[0] < 0);
        ttt4_search *search = NULL;
        while (winner && !ttt4_state_game_over(state)) {
            REQUIRE(game.depth <= GRAPH_NODES);
            if (ttt4_state_to_move(state) != winner) {
                play_state_randomly(state, 1, &seed);
                continue;
            }
            if (!search || _i % 2) {
                ttt4_search_free(search);
                OK(ttt4_search_new(&search));
            }
            ttt4_result result = TTT4_RESULT_INIT;
            OK(ttt4_search_best_move(search, state, NULL, &result));
            OK(ttt4_state_do_move(state, result.move));
        }
        REQUIRE(values[game.path[game.depth]] * winner >= values[0] * winner);
        ttt4_search_free(search);
    }
}
END_TEST

START_TEST(a_cycle_hides_no_margin) {
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = fifty;
    /* X moves in every state, and each leads back as well as to the end. */
    graph_game game = {.nodes = {{TTT4_X, 0, 2, {3, 1}},
                                 {TTT4_X, 0, 3, {3, 2, 0}},
                                 {TTT4_X, 0, 2, {3, 0}},
                                 {TTT4_X, 2, 0, {0}}}};
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_limits limits = {sizeof limits, .nodes = _i == 1 ? 1000 : 0, .depth = _i == 2 ? 6 : 0};
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, (ttt4_state){&ops, &game}, &limits, &result));
    ck_assert(result.winner == TTT4_X_WINS && result.least_margin == 2 && result.most_margin == 2);
    ck_assert(result.move == 0 && !result.stopped);
    game.nodes[3].value = TTT4_MAX_MARGIN + 1;
    ck_assert_int_eq(ttt4_search_best_move(search, (ttt4_state){&ops, &game}, NULL, &result),
                     TTT4_ERR_BAD_HOOK);
    ttt4_search_free(search);
}
END_TEST

/* With no limit but one of memory, which the graph does not fit. */
START_TEST(a_search_of_cycles_ends_however_small_its_memory) {
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = fifty;
    graph_game game = {0};
    for (int node = 0; node < GRAPH_NODES; node++) {
        game.nodes[node].mover = node % 2 ? TTT4_O : TTT4_X;
        for (int i = 0; i < GRAPH_EDGES; i++)
            game.nodes[node].edges[game.nodes[node].edge_count++] = (node * 5 + i) % GRAPH_NODES;
    }
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_limits limits = {sizeof limits, .memory = _i ? 0 : 2000};
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, (ttt4_state){&ops, &game}, &limits, &result));
    ck_assert_int_eq(result.stopped, _i ? TTT4_OK : TTT4_ERR_MEMORY_LIMIT);
    ck_assert_int_eq(result.winner, _i ? TTT4_TIE : TTT4_UNKNOWN);
    ttt4_search_free(search);
}
END_TEST

START_TEST(without_the_hook_only_the_sign_counts) {
    graph_game game = {.nodes = {{TTT4_X, 0, 2, {1, 2}},
                                 {TTT4_O, 1, 0, {0}},
                                 {TTT4_O, 0, 1, {3}},
                                 {TTT4_X, 40, 0, {0}}}};
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = _i ? fifty : NULL;
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_move line[4];
    size_t length = 0;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_line(search, (ttt4_state){&ops, &game}, NULL, &result, line, 4, &length));
    ck_assert(result.move == (_i ? 7 : 0) && length == (_i ? 2 : 1));
    ck_assert(result.least_margin == (_i ? 40 : 0) && result.most_margin == result.least_margin);
    ttt4_search_free(search);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, othello_endings_give_away_no_disc);
    tcase_add_loop_test(quick, whatever_is_proven_of_a_margin_is_true, 0, 4);
    tcase_add_loop_test(quick, margins_with_cycles_agree_with_value_iteration, 0, 4);
    tcase_add_loop_test(quick, the_winner_of_a_margin_never_circles, 0, 4);
    tcase_add_loop_test(quick, a_cycle_hides_no_margin, 0, 3);
    tcase_add_loop_test(quick, a_search_of_cycles_ends_however_small_its_memory, 0, 2);
    tcase_add_loop_test(quick, without_the_hook_only_the_sign_counts, 0, 2);
}
