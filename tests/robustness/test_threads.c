/* Separate handles on separate threads, each with a 256 KiB stack. */
#include <pthread.h>

#include "support/toy_games.h"
#include "workout.h"

/* Sanitizers and unoptimised builds make frames several times larger. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
enum { STACK = 4 << 20 };
#else
enum { STACK = 256 << 10 };
#endif

static pthread_t start(void *(*work)(void *), void *context) {
    pthread_attr_t attributes;
    pthread_t thread;
    REQUIRE(!pthread_attr_init(&attributes) && !pthread_attr_setstacksize(&attributes, STACK));
    REQUIRE(!pthread_create(&thread, &attributes, work, context));
    pthread_attr_destroy(&attributes);
    return thread;
}

typedef struct {
    workout plan;
    workout_digest digest;
} job;

static void *work_out(void *context) {
    job *work = context;
    work->digest = run_workout(&work->plan);
    return NULL;
}

START_TEST(threads_get_the_answers_that_one_alone_does) {
    const char *positions[] = {"4x4", "5x5 k=4", "26x26 k=5 moves=m13", "26x26 k=26",
                               "26x26 k=26 rules=misere,exact,gravity"};
    job jobs[3];
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) {
        jobs[i] = (job){{positions[_i], 2000, 1, NULL}, {0, 0}};
        threads[i] = start(work_out, &jobs[i]);
    }
    workout_digest alone = run_workout(&(workout){positions[_i], 2000, 1, NULL});
    for (int i = 0; i < 3; i++) {
        pthread_join(threads[i], NULL);
        ck_assert(jobs[i].digest.winners == alone.winners &&
                  jobs[i].digest.everything == alone.everything);
    }
}
END_TEST

static int32_t even(const void *self) {
    (void)self;
    return 0;
}

/* Every recursion, as deep as it can go. */
static void *go_deep(void *context) {
    (void)context;
    ttt4_state_ops ops = pile_ops;
    ops.evaluate = even;
    ttt4_state state = {&ops, &(pile_game){TTT4_MAX_PLIES, 1, TTT4_X}};
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_counts counts = TTT4_COUNTS_INIT;
    static uint64_t perft[TTT4_MAX_PLIES];
    static ttt4_move line[TTT4_MAX_PLIES];
    size_t length = 0;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, state,
                             &(ttt4_limits){.size = sizeof(ttt4_limits), .depth = 100}, &result));
    OK(ttt4_search_best_line(search, state, NULL, &result, line, TTT4_MAX_PLIES, &length));
    ttt4_search_free(search);
    REQUIRE(length == TTT4_MAX_PLIES);
    OK(ttt4_mcts_best_move(state, NULL, NULL, &result));
    OK(ttt4_state_count(state, NULL, &counts));
    OK(ttt4_state_perft(state, NULL, TTT4_MAX_PLIES, perft));
    OK(ttt4_state_check(state, NULL, NULL));
    REQUIRE(result.winner == TTT4_O_WINS && counts.games == 1 && perft[TTT4_MAX_PLIES - 1] == 1);
    return NULL;
}

START_TEST(the_longest_game_fits_the_stack) {
    ck_assert_int_eq(pthread_join(start(go_deep, NULL), NULL), 0);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, threads_get_the_answers_that_one_alone_does, 0, 5);
    tcase_add_test(quick, the_longest_game_fits_the_stack);
}
