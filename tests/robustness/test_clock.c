/* Limits of time, on a clock that moves by one tick whenever it is read. The linker routes the
 * library's clock through here, so the machine's speed plays no part. */
#include "support/support.h"

#define LIMIT 0.03

static double now, tick;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
double __wrap_ttt4_clock_seconds(void);
double __wrap_ttt4_clock_seconds(void) {
    return now += tick;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static ttt4_status ignore(void *context, const ttt4_game *game) {
    (void)context, (void)game;
    return TTT4_OK;
}

static ttt4_status review_one_move(const ttt4_game *game, const ttt4_limits *limits) {
    ttt4_record *record = NULL;
    ttt4_review *review = NULL;
    ttt4_review_result result = TTT4_REVIEW_RESULT_INIT;
    ttt4_move move = TTT4_NO_MOVE;
    ttt4_game_find_all_moves(game, &move, 1);
    OK(ttt4_record_new(game, &record));
    OK(ttt4_record_do_move(record, move));
    OK(ttt4_review_new(&review));
    OK(ttt4_review_run(review, record, limits, &result));
    ttt4_review_free(review);
    ttt4_record_free(record);
    return result.stopped;
}

enum { SEARCH, MCTS, SOLVE, BOT, MOVES, WHY, REVIEW, PERFT, COUNT, SAMPLE, CERTIFY, CALLS };

/* Returns the limit that ended a call which could go on for hours. */
static ttt4_status make_call(int call, ttt4_game *game, const ttt4_limits *limits) {
    static ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_state state = ttt4_game_state(game);
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_search *search = NULL;
    ttt4_analyzer *analyzer = NULL;
    ttt4_bot *bot = NULL;
    ttt4_move line[TTT4_MAX_CELLS];
    uint64_t counts[20];
    size_t length = 0;
    OK(ttt4_search_new(&search) || ttt4_analyzer_new(&analyzer) || ttt4_bot_new(NULL, &bot));
    switch (call) {
    case SEARCH: OK(ttt4_search_best_move(search, state, limits, &result)); break;
    case MCTS: OK(ttt4_mcts_best_move(state, NULL, limits, &result)); break;
    case SOLVE: OK(ttt4_solve(game, limits, &result)); break;
    case BOT: OK(ttt4_bot_choose(bot, game, limits, &result)); break;
    case MOVES:
        OK(ttt4_analyzer_score_moves(analyzer, game, limits, &result, scores, TTT4_MAX_CELLS));
        break;
    case WHY: OK(ttt4_why(game, limits, &result, line, TTT4_MAX_CELLS, &length)); break;
    case REVIEW: result.stopped = review_one_move(game, limits); break;
    case PERFT: result.stopped = ttt4_state_perft(state, limits, 14, counts); break;
    case COUNT:
        result.stopped = ttt4_state_count(state, limits, &(ttt4_counts)TTT4_COUNTS_INIT);
        break;
    case SAMPLE:
        result.stopped = ttt4_sample(game, NULL, limits, ignore, NULL,
                                     &(ttt4_sample_result)TTT4_SAMPLE_RESULT_INIT);
        break;
    default: OK(ttt4_certify(game, limits, "/dev/null", &result));
    }
    ttt4_search_free(search);
    ttt4_analyzer_free(analyzer);
    ttt4_bot_free(bot);
    return result.stopped;
}

static const char *const positions[] = {"8x8 k=5 moves=d4", "12x12 k=5 moves=f6,g7",
                                        "7x9 k=4 rules=gravity"};

START_TEST(a_call_uses_its_time_and_no_more) {
    for (int i = 0; i < LENGTH(positions) - (_i == CERTIFY); i++) {
        ttt4_game *game = game_from(positions[i]);
        double start = now;
        tick = 0.0001;
        ttt4_status stopped =
            make_call(_i, game, &(ttt4_limits){sizeof(ttt4_limits), .seconds = LIMIT});
        ck_assert_msg(stopped == TTT4_ERR_TIME_LIMIT && now - start > LIMIT / 2 &&
                          now - start < LIMIT + 40 * tick,
                      "%s: status %d after %g s", positions[i], stopped, now - start);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(no_time_passes_while_the_clock_stands) {
    ttt4_game *game = game_from(positions[0]);
    tick = 0;
    ttt4_limits limits = {sizeof limits, .nodes = 20000, .seconds = 1e-6};
    ck_assert_int_eq(make_call(_i, game, &limits), TTT4_ERR_NODE_LIMIT);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_call_uses_its_time_and_no_more, 0, CALLS);
    tcase_add_loop_test(quick, no_time_passes_while_the_clock_stands, 0, CALLS);
}
