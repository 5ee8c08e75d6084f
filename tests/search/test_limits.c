/* Limits hold in games that are slow, endless or very wide. */
#include <time.h>

#include "support/support.h"
#include "support/toy_games.h"

static ttt4_cancel *cancel;
static int moves_played, cancel_at;

static ttt4_status slow_do(void *self, ttt4_move move) {
    nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    if (++moves_played == cancel_at) ttt4_cancel_set(cancel, true);
    return pile_ops.do_move(self, move);
}

static int32_t even(const void *self) {
    (void)self;
    return 0;
}

/* It counts moves, not time. */
START_TEST(a_slow_game_stops_within_a_few_moves) {
    ttt4_state_ops ops = pile_ops;
    ops.do_move = slow_do;
    ops.evaluate = even;
    OK(ttt4_cancel_new(&cancel));
    ttt4_limits limits = {.size = sizeof limits, .cancel = cancel, .seconds = 1000};
    for (cancel_at = 1; cancel_at < 400; cancel_at = 3 * cancel_at + 1) {
        pile_game game = {300, 2, TTT4_X};
        ttt4_state state = {&ops, &game};
        ttt4_result result = TTT4_RESULT_INIT;
        ttt4_search *search = NULL;
        OK(ttt4_search_new(&search));
        moves_played = 0;
        ttt4_cancel_set(cancel, false);
        OK(_i ? ttt4_mcts_best_move(state, NULL, &limits, &result)
              : ttt4_search_best_move(search, state, &limits, &result));
        ck_assert(result.stopped == TTT4_ERR_CANCELLED && game.left == 300);
        ck_assert_int_le(moves_played, cancel_at + 5);
        ttt4_search_free(search);
    }
    ttt4_cancel_free(cancel);
}
END_TEST

/* A pile that never runs out: a ring of 1,000 states, with steps of 1 or 2, or of 1 either way. */
static int step_of(const pile_game *game, ttt4_move move) {
    return game->most == 3 && move == 2 ? -1 : move;
}

static size_t ring_moves(const void *self, ttt4_move *moves, size_t capacity) {
    (void)self;
    return pile_ops.find_all_moves(&(pile_game){2, 2, TTT4_X}, moves, capacity);
}

static ttt4_status ring_step(pile_game *game, int step) {
    game->left = (game->left - 1 + 1000 + step) % 1000 + 1;
    game->mover = -game->mover;
    return TTT4_OK;
}

static ttt4_status ring_do(void *self, ttt4_move move) {
    return ring_step(self, step_of(self, move));
}

static ttt4_status ring_undo(void *self, ttt4_move move) {
    return ring_step(self, -step_of(self, move));
}

START_TEST(an_endless_game_is_a_tie_if_its_states_fit_and_otherwise_unknown) {
    ttt4_state_ops ops = pile_ops;
    ops.find_all_moves = ring_moves;
    ops.do_move = ring_do;
    ops.undo_move = ring_undo;
    pile_game game = {1, 2 + _i % 2, TTT4_X};
    ttt4_limits limits = {.size = sizeof limits, .memory = _i < 2 ? 4096 : 0};
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, (ttt4_state){&ops, &game}, &limits, &result));
    ck_assert(result.winner == (_i < 2 ? TTT4_UNKNOWN : TTT4_TIE) && game.left == 1);
    ck_assert_int_eq(result.stopped, _i < 2 ? TTT4_ERR_MEMORY_LIMIT : TTT4_OK);
    ck_assert_uint_lt(result.nodes, 50000000);
    ttt4_search_free(search);
}
END_TEST

static int deepest, depth;

static ttt4_status deep_do(void *self, ttt4_move move) {
    if (++depth > deepest) deepest = depth;
    return pile_ops.do_move(self, move);
}

static ttt4_status deep_undo(void *self, ttt4_move move) {
    depth--;
    return pile_ops.undo_move(self, move);
}

static ttt4_status visit_nothing(void *context, ttt4_state state) {
    (void)context, (void)state;
    return TTT4_OK;
}

/* Each ply's list is 400 KB, so a limit of 1 MB allows two. */
START_TEST(lists_of_moves_count_against_the_memory) {
    ttt4_state_ops ops = pile_ops;
    ops.do_move = deep_do;
    ops.undo_move = deep_undo;
    ttt4_state state = {&ops, &(pile_game){100000000, 100000, TTT4_X}};
    ttt4_limits limits = {.size = sizeof limits, .memory = 1000000};
    ttt4_counts counts = TTT4_COUNTS_INIT;
    uint64_t perft[300];
    ck_assert_int_eq(ttt4_state_count(state, &limits, &counts), TTT4_ERR_MEMORY_LIMIT);
    ck_assert_int_eq(ttt4_state_walk(state, NULL, &limits, visit_nothing, NULL),
                     TTT4_ERR_MEMORY_LIMIT);
    ck_assert_int_eq(ttt4_state_perft(state, &limits, 300, perft), TTT4_ERR_MEMORY_LIMIT);
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, state, &limits, &result));
    ck_assert(result.winner == TTT4_UNKNOWN && result.stopped == TTT4_ERR_MEMORY_LIMIT);
    ck_assert(deepest <= 3 && depth == 0);
    ttt4_search_free(search);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_slow_game_stops_within_a_few_moves, 0, 2);
    tcase_add_loop_test(quick, an_endless_game_is_a_tie_if_its_states_fit_and_otherwise_unknown, 0,
                        4);
    tcase_add_test(quick, lists_of_moves_count_against_the_memory);
}
