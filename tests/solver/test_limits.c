/* The solver's contract: arguments, limits, the handle, and the stack. */
#include <pthread.h>

#include "solver/solver.h"
#include "support/support.h"

#define HARD "9x9 k=5"

static ttt4_result solve_text(const char *position, const ttt4_limits *limits) {
    ttt4_game *game = game_from(position);
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, limits, &result));
    if (!ttt4_game_over(game)) REQUIRE_AT(game, ttt4_game_do_move(game, result.move) == TTT4_OK);
    ttt4_game_free(game);
    return result;
}

static void check_stops(const char *position, const ttt4_limits *limits, ttt4_status reason) {
    ttt4_result result = solve_text(position, limits);
    ck_assert_int_eq(result.winner, TTT4_UNKNOWN);
    ck_assert_int_eq(result.plies, TTT4_UNKNOWN);
    ck_assert_int_eq(result.stopped, reason);
    ck_assert(!limits->nodes || result.nodes <= limits->nodes);
}

START_TEST(bad_arguments_change_nothing) {
    ttt4_game *game = game_from("3x3");
    ttt4_limits limits = TTT4_LIMITS_INIT;
    ttt4_result result = TTT4_RESULT_INIT;
    result.move = 77;
    ck_assert_int_eq(ttt4_solve(NULL, NULL, &result), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_solve(game, NULL, NULL), TTT4_ERR_ARGUMENT);
    limits.threads = -1;
    ck_assert_int_eq(ttt4_solve(game, &limits, &result), TTT4_ERR_ARGUMENT);
    result.size = 0;
    ck_assert_int_eq(ttt4_solve(game, NULL, &result), TTT4_ERR_STRUCT_SIZE);
    ck_assert_int_eq(result.move, 77);
    ttt4_solver_free(NULL);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_finished_game_has_no_move) {
    ttt4_result result = solve_text("XXX/OO./...", NULL);
    ck_assert(result.winner == TTT4_X_WINS && result.move == TTT4_NO_MOVE && result.plies == 0);
}
END_TEST

/* The loop's index is the number of threads. */
START_TEST(nodes_time_and_cancelling_stop_it) {
    static const char *const positions[] = {HARD, "8x8 k=5", "15x15 k=5", "26x26 k=5", "26x26 k=7"};
    ttt4_cancel *cancel = NULL;
    OK(ttt4_cancel_new(&cancel));
    ttt4_cancel_set(cancel, true);
    for (int i = 0; i < LENGTH(positions); i++) {
        ttt4_limits limits = TTT4_LIMITS_INIT;
        limits.threads = _i;
        for (limits.nodes = 1; limits.nodes <= 10000; limits.nodes *= 100)
            check_stops(positions[i], &limits, TTT4_ERR_NODE_LIMIT);
        limits.nodes = 0;
        limits.seconds = 0.005;
        check_stops(positions[i], &limits, TTT4_ERR_TIME_LIMIT);
        limits.seconds = 0;
        limits.cancel = cancel;
        check_stops(positions[i], &limits, TTT4_ERR_CANCELLED);
    }
    ttt4_cancel_free(cancel);
}
END_TEST

typedef struct {
    pthread_t caller;
    int calls;
    uint64_t nodes;
} watcher;

static bool stop_on_third_call(void *context, const ttt4_progress *progress) {
    watcher *seen = context;
    REQUIRE(pthread_equal(pthread_self(), seen->caller) && progress->nodes >= seen->nodes);
    seen->nodes = progress->nodes;
    return ++seen->calls < 3;
}

START_TEST(progress_comes_on_the_callers_thread_and_can_cancel) {
    watcher seen = {.caller = pthread_self()};
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.threads = _i;
    limits.progress = stop_on_third_call;
    limits.context = &seen;
    check_stops(HARD, &limits, TTT4_ERR_CANCELLED);
    ck_assert(seen.calls == 3 && seen.nodes > 0);
}
END_TEST

START_TEST(a_depth_limit_gives_the_truth_or_nothing) {
    static const struct {
        const char *position;
        ttt4_outcome winner;
    } cases[] = {{"5x5 k=4", TTT4_TIE},
                 {"5x6 k=4", TTT4_X_WINS},
                 {"5x6 k=4 moves=c3", TTT4_X_WINS},
                 {"5x5 k=4 moves=c3", TTT4_TIE}};
    for (int i = 0; i < LENGTH(cases); i++) {
        ttt4_limits limits = TTT4_LIMITS_INIT;
        limits.threads = _i;
        limits.depth = 1;
        check_stops(cases[i].position, &limits, TTT4_ERR_DEPTH_LIMIT);
        ttt4_result result;
        do {
            limits.depth++;
            result = solve_text(cases[i].position, &limits);
        } while (result.winner == TTT4_UNKNOWN && result.stopped == TTT4_ERR_DEPTH_LIMIT);
        ck_assert(result.winner == cases[i].winner && result.stopped == TTT4_OK);
    }
}
END_TEST

START_TEST(the_smallest_budget_still_gives_a_sensible_move) {
    static const struct {
        const char *position, *either, *other;
    } cases[] = {
        {"15x15 k=5", "h8", "h8"},
        {"15x15 k=5 moves=a1,h8,a2,h9,a3,h10,a4,h11", "a5", "a5"}, /* wins */
        {"15x15 k=5 moves=a1,h8,a2,h9,a3,h10,a4", "a5", "a5"},     /* blocks */
        {"15x15 k=5 moves=h8,a1,h9,o1,h10", "h7", "h11"},          /* stops an open three */
    };
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.nodes = 1;
    for (int i = 0; i < LENGTH(cases); i++) {
        ttt4_game *game = game_from(cases[i].position);
        ttt4_move move = solve_text(cases[i].position, &limits).move;
        REQUIRE_AT(game,
                   move == cell_of(game, cases[i].either) || move == cell_of(game, cases[i].other));
        ttt4_game_free(game);
    }
    ck_assert(solve_text("15x15 k=5 moves=h8,a1", &limits).estimate > 0);
    ck_assert(solve_text("15x15 k=5 moves=a1,h8", &limits).estimate < 0);
}
END_TEST

static ttt4_result run(ttt4_solver *solver, const char *position, size_t memory, uint64_t nodes) {
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.memory = memory;
    limits.nodes = nodes;
    ttt4_budget budget;
    ttt4_result result;
    ttt4_game *game = game_from(position);
    OK(ttt4_budget_start(&budget, &limits));
    OK(ttt4_solver_run(solver, game, TTT4_NOBODY, &budget, &result));
    ttt4_game_free(game);
    return result;
}

START_TEST(the_table_lasts_until_the_board_or_the_memory_changes) {
    static const struct {
        const char *position;
        size_t memory;
    } calls[] = {{"5x5 k=4", 0}, {"5x6 k=4", 0},     {"6x5 k=4", 0}, {"6x5 k=3", 0},
                 {"9x9 k=4", 0}, {"5x5 k=4", 50000}, {"5x5 k=4", 0}};
    ttt4_solver *solver = NULL;
    OK(ttt4_solver_new(&solver));
    for (int i = 0; i < LENGTH(calls); i++) {
        ttt4_limits limits = TTT4_LIMITS_INIT;
        limits.memory = calls[i].memory;
        ttt4_result cold = solve_text(calls[i].position, &limits);
        ttt4_result first = run(solver, calls[i].position, calls[i].memory, 0);
        ttt4_result again = run(solver, calls[i].position, calls[i].memory, 0);
        ck_assert(first.winner == cold.winner && first.nodes == cold.nodes);
        ck_assert(again.winner == cold.winner && again.nodes < cold.nodes);
    }
    ttt4_solver_free(solver);
}
END_TEST

START_TEST(short_runs_add_up_to_a_proof) {
    ttt4_solver *solver = NULL;
    OK(ttt4_solver_new(&solver));
    int runs = 0;
    ttt4_outcome winner = TTT4_UNKNOWN;
    for (; winner == TTT4_UNKNOWN && runs < 100; runs++)
        winner = run(solver, "5x5 k=4", 0, 200).winner;
    ck_assert(winner == TTT4_TIE && runs > 1);
    ttt4_solver_free(solver);
}
END_TEST

static void *solve_largest_boards(void *unused) {
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.nodes = 20000;
    /* The second has many VCFs, which recurse. */
    check_stops("26x26 k=5", &limits, TTT4_ERR_NODE_LIMIT);
    solve_text("26x26 k=5 moves=m13,l13,n13,a1,o13,a3,m15,l15,n15,a5,o15,a7,m17,l17,n17,a9,o17,z1",
               &limits);
    ttt4_game *game = game_from("26x26 k=5 moves=m13,a1,m14,z26");
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_certify(game, NULL, "/dev/null", &result));
    ck_assert_int_eq(result.winner, TTT4_X_WINS);
    ttt4_game_free(game);
    ck_assert_int_eq(solve_text("26x26 k=1", NULL).winner, TTT4_X_WINS);
    ck_assert_int_eq(solve_text("26x26 k=2", NULL).winner, TTT4_X_WINS);
    ck_assert_int_eq(solve_text("26x26 k=3 moves=m13", NULL).winner, TTT4_X_WINS);
    ck_assert_int_eq(solve_text("26x26 k=12", NULL).winner, TTT4_TIE);
    ck_assert_int_eq(solve_text("26x26 k=26 moves=m13", NULL).winner, TTT4_TIE);
    return unused;
}

START_TEST(the_largest_board_fits_a_small_stack) {
    pthread_attr_t attributes;
    pthread_t thread;
    REQUIRE(!pthread_attr_init(&attributes) && !pthread_attr_setstacksize(&attributes, 256 << 10));
    REQUIRE(!pthread_create(&thread, &attributes, solve_largest_boards, NULL));
    REQUIRE(!pthread_join(thread, NULL) && !pthread_attr_destroy(&attributes));
}
END_TEST

START_TEST(the_public_handle_builds_on_its_last_call) {
    ttt4_game *game = game_from("4x7 k=4"), *other = game_from("4x4");
    ttt4_solver *solver = NULL;
    ttt4_result cold = TTT4_RESULT_INIT, warm = TTT4_RESULT_INIT;
    OK(ttt4_solver_new(&solver));
    OK(ttt4_solver_solve(solver, game, NULL, &cold));
    OK(ttt4_solver_solve(solver, game, NULL, &warm));
    ck_assert(cold.winner == TTT4_TIE && warm.winner == TTT4_TIE && 100 * warm.nodes < cold.nodes);
    OK(ttt4_solver_solve(solver, other, NULL, &warm));
    ck_assert_int_eq(warm.winner, TTT4_X_WINS);
    ck_assert_int_eq(ttt4_solver_solve(NULL, game, NULL, &warm), TTT4_ERR_ARGUMENT);
    ck_assert_int_eq(ttt4_solver_new(NULL), TTT4_ERR_ARGUMENT);
    ttt4_solver_free(solver);
    ttt4_game_free(game);
    ttt4_game_free(other);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, bad_arguments_change_nothing);
    tcase_add_test(quick, a_finished_game_has_no_move);
    tcase_add_loop_test(quick, nodes_time_and_cancelling_stop_it, 1, 4);
    tcase_add_loop_test(quick, progress_comes_on_the_callers_thread_and_can_cancel, 1, 3);
    tcase_add_loop_test(quick, a_depth_limit_gives_the_truth_or_nothing, 1, 3);
    tcase_add_test(quick, the_smallest_budget_still_gives_a_sensible_move);
    tcase_add_test(quick, the_table_lasts_until_the_board_or_the_memory_changes);
    tcase_add_test(quick, short_runs_add_up_to_a_proof);
    tcase_add_test(quick, the_largest_board_fits_a_small_stack);
    tcase_add_test(quick, the_public_handle_builds_on_its_last_call);
}
