/* Fails each allocation and each thread creation in turn. The linker routes them through here. */
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

#include "workout.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);
typedef int thread_creator(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
thread_creator __real_pthread_create, __wrap_pthread_create;

/* Check's own allocations come through here too, so only those while `is_armed` count. */
static atomic_long requests, blocks, fail_from;
static atomic_bool is_armed;
static bool fails_threads;
static int failures_heard;

/* From the chosen request on, all fail until a call has reported it. */
static bool is_refused(bool is_thread) {
    return is_armed && is_thread == fails_threads && ++requests >= fail_from;
}

static void *counted(void *block) {
    blocks += is_armed && block;
    return block;
}

void *__wrap_malloc(size_t size) {
    return is_refused(false) ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused(false) ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block) return __wrap_malloc(size);
    return is_refused(false) ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    blocks -= is_armed && block;
    __real_free(block);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *context) {
    return is_refused(true) ? EAGAIN : __real_pthread_create(thread, attributes, start, context);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

enum { NEVER = INT32_MAX };

static void hear_failure(ttt4_status status) {
    fail_from = NEVER;
    failures_heard++;
    REQUIRE(status == (fails_threads ? TTT4_ERR_THREAD : TTT4_ERR_NO_MEMORY));
}

static workout_digest run_failing(const workout *plan, long from) {
    requests = blocks = failures_heard = 0;
    fail_from = from;
    is_armed = true;
    workout_digest digest = run_workout(plan);
    is_armed = false;
    REQUIRE(blocks == 0);
    return digest;
}

/* Returns how many requests there were to fail, after the first `skipped`. */
static long fail_each_after(const workout *plan, long skipped) {
    uint64_t winners = run_failing(plan, NEVER).winners;
    for (long from = skipped + 1;; from++) {
        uint64_t found = run_failing(plan, from).winners;
        if (requests < from) return from - 1 - skipped;
        REQUIRE(failures_heard == 1 && found == winners);
    }
}

/* A part at a time, or else each failure would cost a whole workout. */
static long fail_each_in_turn(const workout *whole) {
    int parts = run_failing(whole, NEVER).parts;
    long expected = requests;
    workout plan = *whole;
    plan.part = NO_PART;
    long shared = fail_each_after(&plan, 0), failed = shared;
    for (plan.part = 1; plan.part <= parts; plan.part++)
        failed += fail_each_after(&plan, shared);
    REQUIRE(failed == expected || whole->threads > 1); /* threads make the number vary */
    return failed;
}

START_TEST(each_failed_allocation_gives_a_status_and_leaks_nothing) {
    const workout plans[] = {{"3x3 moves=5", 20000, 1, hear_failure},
                             {"9x9 k=5", 300, 1, hear_failure},
                             {"6x7 k=4 rules=gravity", 300, 1, hear_failure}};
    ck_assert_int_gt(fail_each_in_turn(&plans[_i]), 60);
}
END_TEST

START_TEST(each_failed_thread_gives_a_status_and_leaks_nothing) {
    fails_threads = true;
    ck_assert_int_ge(fail_each_in_turn(&(workout){"8x8 k=5", 20000, 3, hear_failure}), 2);
}
END_TEST

/* Jobs that outgrow their first, small block. */
static ttt4_status outgrow(int job, ttt4_game *game, ttt4_search *search, uint64_t *answer) {
    ttt4_limits limits = {.size = sizeof limits, .nodes = job ? 200000 : 0};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_counts counts = TTT4_COUNTS_INIT;
    ttt4_state state = ttt4_game_state(game);
    ttt4_status status = TTT4_OK;
    if (job == 0) status = ttt4_state_count(state, &limits, &counts);
    if (job == 1) status = ttt4_search_best_move(search, state, &limits, &result);
    if (job == 2) status = ttt4_mcts_best_move(state, NULL, &limits, &result);
    *answer = counts.positions + result.nodes;
    return status;
}

/* A count needs all its memory; a table or a tree settles for its first block. */
START_TEST(a_block_that_cannot_grow_gives_a_status_or_makes_do) {
    ttt4_game *game = game_from(_i ? "7x7 k=5" : "3x4");
    int made_do = 0;
    for (long from = 1, failed = 1; failed; from++) {
        ttt4_search *search = NULL;
        uint64_t answer = 0;
        requests = blocks = 0;
        fail_from = from + 1;
        is_armed = true;
        OK(ttt4_search_new(&search));
        ttt4_status status = outgrow(_i, game, search, &answer);
        failed = requests >= fail_from;
        REQUIRE(!status || (failed && status == TTT4_ERR_NO_MEMORY));
        made_do += failed && !status;
        ttt4_search_free(search);
        is_armed = false;
        uint64_t expected = _i ? 200000 : 111973;
        REQUIRE(blocks == 0 && answer == (status ? 0 : expected));
    }
    ck_assert(_i ? made_do > 0 : made_do == 0);
    ttt4_game_free(game);
}
END_TEST

START_TEST(moves_undo_and_queries_allocate_nothing) {
    ttt4_game *game = game_from(_i ? "26x26 k=4" : "4x4");
    uint64_t seed = 1;
    char text[TTT4_MAX_POSITION_TEXT];
    requests = 0;
    fail_from = NEVER;
    is_armed = true;
    play_randomly(game, TTT4_MAX_CELLS, &seed);
    ttt4_move winning = TTT4_NO_MOVE;
    REQUIRE(ttt4_game_winning_cells(game, &winning, 1) && ttt4_game_reachable(game));
    REQUIRE(ttt4_game_format(game, text, sizeof text));
    OK(ttt4_game_undo_move(game, winning));
    OK(ttt4_game_reset(game));
    is_armed = false;
    ck_assert_int_eq(requests, 0);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, each_failed_allocation_gives_a_status_and_leaks_nothing, 0, 3);
    tcase_add_test(quick, each_failed_thread_gives_a_status_and_leaks_nothing);
    tcase_add_loop_test(quick, a_block_that_cannot_grow_gives_a_status_or_makes_do, 0, 3);
    tcase_add_loop_test(quick, moves_undo_and_queries_allocate_nothing, 0, 2);
}
