/* Fails each allocation and each start of a thread in turn; the linker sends those calls here. */
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

#include "certified.h"
#include "solver/solver.h"
#include "threat_search.h"

/* The call that brings a count to zero fails. */
static atomic_long allocations_left, threads_left;
static atomic_long live_blocks;

/* Unless it is zero, every block larger than this is refused, and counted. */
static atomic_size_t largest_block;
static atomic_long large_blocks_refused;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);
typedef int thread_starter(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
thread_starter __real_pthread_create, __wrap_pthread_create;

void *__wrap_malloc(size_t size) {
    if (largest_block && size > largest_block) {
        large_blocks_refused++;
        return NULL;
    }
    if (!--allocations_left) return NULL;
    live_blocks++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    if (!--allocations_left) return NULL;
    live_blocks++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    if (!--allocations_left) return NULL;
    live_blocks += !block;
    return __real_realloc(block, size);
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument) {
    return --threads_left ? __real_pthread_create(thread, attributes, start, argument) : EAGAIN;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Returns how many calls failed before one ran out of things to fail. */
static int fail_each(atomic_long *countdown, ttt4_status expected, int threads) {
    ttt4_game *game = game_from("5x5 k=4 moves=a1");
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.threads = threads;
    limits.memory = 40000;
    long blocks = live_blocks;
    for (int failures = 0;; failures++) {
        ttt4_result result = TTT4_RESULT_INIT;
        *countdown = failures + 1;
        ttt4_status status = ttt4_solve(game, &limits, &result);
        bool was_refused = atomic_exchange(countdown, 0) <= 0;
        REQUIRE(live_blocks == blocks && status == (was_refused ? expected : TTT4_OK));
        REQUIRE(was_refused ? result.nodes == 0 : result.winner == TTT4_TIE);
        if (was_refused) continue;
        ttt4_game_free(game);
        return failures;
    }
}

START_TEST(a_failed_allocation_gives_a_status) {
    ck_assert_int_gt(fail_each(&allocations_left, TTT4_ERR_NO_MEMORY, _i), 10);
}
END_TEST

START_TEST(a_failed_thread_gives_a_status) {
    ck_assert_int_ge(fail_each(&threads_left, TTT4_ERR_THREAD, 4), 3);
}
END_TEST

/* The cap lets the search have its frames, but refuses the table its reserve. */
START_TEST(a_table_that_cannot_grow_settles_for_less) {
    ttt4_game *game = game_from("4x7 k=4");
    ttt4_limits limits = {.size = sizeof limits, .threads = _i};
    ttt4_result result = TTT4_RESULT_INIT;
    long blocks = live_blocks;
    largest_block = 512 << 10;
    OK(ttt4_solve(game, &limits, &result));
    largest_block = 0;
    ck_assert(result.winner == TTT4_TIE && live_blocks == blocks);
    ck_assert_int_eq(large_blocks_refused, 1);
    ttt4_game_free(game);
}
END_TEST

/* A tie, a win by df-pn, and one by the threat search, on one thread and on several. */
static const struct {
    const char *position;
    int threads;
} certified[] = {{"4x4 k=4 moves=1", 1},
                 {"3x4", 1},
                 {"10x10 k=5 moves=e5,a1,f5,j10,f6,a10", 1},
                 {"11x11 k=5 moves=f6,a1,f7,k11", 2}};

START_TEST(a_failed_allocation_leaves_no_certificate) {
    ttt4_game *game = game_from(certified[_i].position);
    ttt4_limits limits = {.size = sizeof limits,
                          .threads = certified[_i].threads,
                          .memory = _i < 3 ? 40000 : 4000000};
    ttt4_result result = TTT4_RESULT_INIT;
    for (int allowed = 0;; allowed += 1 + allowed / (_i < 3 ? 100 : 2)) {
        long blocks = live_blocks;
        allocations_left = allowed + 1;
        ttt4_status status = ttt4_certify(game, &limits, "proof", &result);
        bool was_refused = atomic_exchange(&allocations_left, 0) <= 0;
        REQUIRE(!status || (status == TTT4_ERR_NO_MEMORY && was_refused));
        /* A table that is refused more room settles for less. */
        REQUIRE(count_files() == !status && live_blocks == blocks);
        if (!status) require_certificate("proof", game, result.winner);
        if (!was_refused) break;
        remove("proof");
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_handle_outlives_a_failure) {
    ttt4_game *game = game_from("5x6 k=4");
    ttt4_status status = TTT4_ERR_NO_MEMORY;
    for (int allowed = 0; status; allowed++) {
        ttt4_solver *solver = NULL;
        ttt4_budget budget;
        ttt4_result result;
        OK(ttt4_solver_new(&solver));
        OK(ttt4_budget_start(&budget, NULL));
        allocations_left = allowed + 1;
        status = ttt4_solver_run(solver, game, TTT4_NOBODY, &budget, &result);
        allocations_left = 0;
        OK(ttt4_solver_run(solver, game, TTT4_NOBODY, &budget, &result));
        REQUIRE(result.winner == TTT4_X_WINS);
        ttt4_solver_free(solver);
    }
    ttt4_game_free(game);
}
END_TEST

/* The first search makes all else that the second needs. */
START_TEST(a_probe_without_memory_gives_a_status) {
    ttt4_game *game = game_from("15x15 k=5 moves=h8,h7");
    long blocks = live_blocks;
    threat_search wins;
    open_threats(&wins, game, 1 << 20);
    ttt4_limits limits = {.size = sizeof limits, .nodes = NODES_BEFORE_PROBE + 20000};
    ttt4_budget budget;
    ttt4_answer report;
    OK(ttt4_budget_start(&budget, &limits));
    for (int has_probe = 0; has_probe < 2; has_probe++) {
        ttt4_budget stage = ttt4_budget_lend(&budget, 100, has_probe ? 0 : 20000);
        stage.nodes = has_probe ? NODES_BEFORE_PROBE : 0;
        largest_block = has_probe ? 64 << 10 : 0;
        ttt4_status status = seek_win(&wins, game, TTT4_X, &stage, &report);
        REQUIRE(status == (has_probe ? TTT4_ERR_NO_MEMORY : TTT4_OK));
    }
    largest_block = 0;
    close_threats(&wins);
    REQUIRE(live_blocks == blocks);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_proof_folder, leave_proof_folder);
    tcase_add_loop_test(quick, a_failed_allocation_leaves_no_certificate, 0, LENGTH(certified));
    tcase_add_loop_test(quick, a_failed_allocation_gives_a_status, 1, 4);
    tcase_add_test(quick, a_failed_thread_gives_a_status);
    tcase_add_loop_test(quick, a_table_that_cannot_grow_settles_for_less, 1, 3);
    tcase_add_test(quick, the_handle_outlives_a_failure);
    tcase_add_test(quick, a_probe_without_memory_gives_a_status);
}
