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

START_TEST(a_cycle_leaves_a_margin_open_and_hides_no_win) {
    ttt4_state_ops ops = graph_ops;
    ops.max_margin = fifty;
    /* X can go round for ever, or take 7; O can go round, or give 9. */
    graph_game game = {.nodes = {{TTT4_X, 0, 2, {1, 2}},
                                 {TTT4_O, 0, 2, {0, 3}},
                                 {TTT4_O, 7, 0, {0}},
                                 {TTT4_X, 9, 0, {0}}}};
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, (ttt4_state){&ops, &game}, NULL, &result));
    ck_assert(result.winner == TTT4_X_WINS && result.least_margin == 7 && result.most_margin >= 9);
    ck_assert(result.move == 7 && result.stopped == TTT4_ERR_DEPTH_LIMIT);
    game.nodes[2].value = TTT4_MAX_MARGIN + 1;
    ck_assert_int_eq(ttt4_search_best_move(search, (ttt4_state){&ops, &game}, NULL, &result),
                     TTT4_ERR_BAD_HOOK);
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
    tcase_add_test(quick, a_cycle_leaves_a_margin_open_and_hides_no_win);
    tcase_add_loop_test(quick, without_the_hook_only_the_sign_counts, 0, 2);
}
