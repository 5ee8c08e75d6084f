/* Searches on several threads, against the same searches on one. */
#include <stdatomic.h>
#include <stdlib.h>

#include "games/games.h"
#include "support/support.h"

static const ttt4_state_ops *own_ops;
static atomic_int copies, live_copies, copies_allowed, moves_allowed;

static void *copy_state(const void *self) {
    if (copies_allowed && copies + 1 >= copies_allowed) return NULL;
    copies++;
    live_copies++;
    return own_ops->copy_state(self);
}

static void free_state(void *copy) {
    live_copies--;
    own_ops->free_state(copy);
}

static ttt4_status do_move(void *self, ttt4_move move) {
    return atomic_fetch_sub(&moves_allowed, 1) > 0 ? own_ops->do_move(self, move) : TTT4_ERR_USER;
}

static ttt4_state_ops counting_copies(ttt4_state state) {
    ttt4_state_ops ops = *(own_ops = state.ops);
    ops.copy_state = copy_state;
    ops.free_state = free_state;
    copies = copies_allowed = 0;
    return ops;
}

static ttt4_status search_once(ttt4_state state, ttt4_limits limits, ttt4_result *result,
                               ttt4_score *scores) {
    ttt4_search *search = NULL;
    limits.size = sizeof limits;
    OK(ttt4_search_new(&search));
    ttt4_status status = scores
                             ? ttt4_search_score_moves(search, state, &limits, result, scores, 32)
                             : ttt4_search_best_move(search, state, &limits, result);
    ttt4_search_free(search);
    REQUIRE(live_copies == 0);
    return status;
}

START_TEST(threads_prove_what_one_thread_does) {
    uint64_t seed = (uint64_t)_i;
    int teams = 0;
    for (int round = 0; round < 4; round++) {
        ttt4_state state = start_othello();
        ttt4_state_ops ops = counting_copies(state);
        if (_i % 2) ops.max_margin = NULL;
        state.ops = &ops;
        play_state_randomly(state, 49, &seed);
        ttt4_result alone = TTT4_RESULT_INIT, together = TTT4_RESULT_INIT;
        ttt4_score expected[32] = {TTT4_SCORE_INIT}, found[32] = {TTT4_SCORE_INIT};
        OK(search_once(state, (ttt4_limits){0}, &alone, expected));
        REQUIRE(!copies);
        /* The last two have a table that forgets. */
        OK(search_once(state, (ttt4_limits){.threads = 2 + _i, .memory = _i < 2 ? 0 : 20000},
                       &together, found));
        REQUIRE(together.winner == alone.winner && together.plies == alone.plies &&
                !together.stopped);
        for (size_t i = 0; i < ttt4_state_find_all_moves(state, NULL, 0); i++)
            REQUIRE(found[i].winner == expected[i].winner && found[i].plies == expected[i].plies &&
                    found[i].least_margin == expected[i].least_margin &&
                    found[i].best == expected[i].best);
        teams += copies > 0;
        free(state.self);
    }
    ck_assert_int_gt(teams, 0);
}
END_TEST

static bool stop_once_a_team_has_run(void *context, const ttt4_progress *progress) {
    (void)context, (void)progress;
    return !copies;
}

START_TEST(threads_play_within_the_limits) {
    const ttt4_limits limits[] = {
        {.threads = 3, .nodes = 100000},
        {.threads = 3, .depth = 9},
        {.threads = 3, .seconds = 1000, .progress = stop_once_a_team_has_run}};
    const ttt4_status stops[] = {TTT4_ERR_NODE_LIMIT, TTT4_ERR_DEPTH_LIMIT, TTT4_ERR_CANCELLED};
    ttt4_state state = start_othello();
    ttt4_state_ops ops = counting_copies(state);
    ttt4_result result = TTT4_RESULT_INIT;
    OK(search_once((ttt4_state){&ops, state.self}, limits[_i], &result, NULL));
    ck_assert(result.stopped == stops[_i] && result.winner == TTT4_UNKNOWN && copies > 0);
    ck_assert(result.depth >= 6 && (_i || result.nodes <= limits[_i].nodes));
    ck_assert_uint_eq(ttt4_state_find_all_moves(state, NULL, 0), 4);
    OK(ttt4_state_do_move(state, result.move));
    free(state.self);
}
END_TEST

START_TEST(a_failure_on_any_thread_ends_the_search) {
    ttt4_state state = start_othello();
    ttt4_state_ops ops = counting_copies(state);
    if (_i) ops.do_move = do_move;
    copies_allowed = _i ? 0 : 2;
    moves_allowed = 100000;
    ttt4_result result = TTT4_RESULT_INIT;
    ck_assert_int_eq(
        search_once((ttt4_state){&ops, state.self}, (ttt4_limits){.threads = 3}, &result, NULL),
        _i ? TTT4_ERR_USER : TTT4_ERR_NO_MEMORY);
    ck_assert(copies > 0 && ttt4_state_find_all_moves(state, NULL, 0) == 4);
    free(state.self);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, threads_prove_what_one_thread_does, 0, 4);
    tcase_add_loop_test(quick, threads_play_within_the_limits, 0, 3);
    tcase_add_loop_test(quick, a_failure_on_any_thread_ends_the_search, 0, 2);
}
