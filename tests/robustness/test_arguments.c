/* NULL, values out of range and wrong struct sizes give a status, in every build. */
#include <math.h>
#include <string.h>

#include "support/support.h"

static ttt4_game *game, *made;
static ttt4_state state;
static ttt4_search *search;
static ttt4_analyzer *analyzer;
static ttt4_review *review;
static ttt4_review_result summary = TTT4_REVIEW_RESULT_INIT;
static ttt4_move line[9];
static ttt4_bot *bot;
static ttt4_record *record;
static ttt4_contestant player = TTT4_CONTESTANT_INIT;
static ttt4_result result = TTT4_RESULT_INIT;
static ttt4_score scores[9] = {TTT4_SCORE_INIT};
static ttt4_counts counts = TTT4_COUNTS_INIT;
static ttt4_match_result tally = TTT4_MATCH_RESULT_INIT;
static FILE *sink;
static ttt4_move move;
static size_t length;
static uint64_t perft;
static char text[8];

static void set_up(void) {
    game = game_from("3x3");
    state = ttt4_game_state(game);
    sink = tmpfile();
    OK(ttt4_search_new(&search));
    OK(ttt4_analyzer_new(&analyzer));
    OK(ttt4_review_new(&review));
    OK(ttt4_bot_new(NULL, &bot));
    OK(ttt4_record_new(game, &record));
    player.bot = bot;
}

static void tear_down(void) {
    fclose(sink);
    ttt4_record_free(record);
    ttt4_bot_free(bot);
    ttt4_review_free(review);
    ttt4_analyzer_free(analyzer);
    ttt4_search_free(search);
    ttt4_game_free(game);
    ttt4_game_free(made);
    made = NULL;
}

static ttt4_status visit(void *context, ttt4_state visited) {
    (void)context, (void)visited;
    return TTT4_OK;
}

static void require_all(ttt4_status expected, const ttt4_status *statuses, int count) {
    for (int i = 0; i < count; i++)
        ck_assert_msg(statuses[i] == expected, "call %d gave %d, not %d", i, statuses[i], expected);
}

#define REQUIRE_ALL(expected, ...)                                                                 \
    do {                                                                                           \
        const ttt4_status statuses[] = {__VA_ARGS__};                                              \
        require_all(expected, statuses, LENGTH(statuses));                                         \
    } while (0)

START_TEST(null_gives_a_status) {
    ttt4_rules rules = TTT4_RULES_INIT;
    const ttt4_player cells[16] = {0};
    int value = 0;
    REQUIRE_ALL(
        TTT4_ERR_ARGUMENT, ttt4_game_new(NULL, NULL), ttt4_game_clone(NULL, &made),
        ttt4_game_clone(game, NULL), ttt4_game_from_cells(NULL, NULL, 16, 0, &made),
        ttt4_game_from_cells(NULL, cells, 16, 0, NULL),
        ttt4_game_from_cells(NULL, cells, 15, 0, &made), ttt4_game_reset(NULL),
        ttt4_game_do_move(NULL, 0), ttt4_game_undo_move(NULL, 0), ttt4_game_get_value(NULL, &value),
        ttt4_game_get_value(game, NULL), ttt4_game_get_rules(NULL, &rules),
        ttt4_game_get_rules(game, NULL), ttt4_game_parse(NULL, 0, &made, NULL),
        ttt4_game_parse("3x3", 0, NULL, NULL), ttt4_game_parse_cell(NULL, "1", &move, NULL),
        ttt4_game_parse_cell(game, NULL, &move, NULL), ttt4_game_parse_cell(game, "1", NULL, NULL),
        ttt4_rules_parse_size(NULL, &rules, NULL), ttt4_rules_parse_size("3x3", NULL, NULL),
        ttt4_state_get_value(state, NULL), ttt4_cancel_new(NULL));
    REQUIRE_ALL(
        TTT4_ERR_ARGUMENT, ttt4_search_new(NULL), ttt4_search_best_move(NULL, state, NULL, &result),
        ttt4_search_best_move(search, state, NULL, NULL),
        ttt4_search_best_line(search, state, NULL, &result, NULL, 1, &length),
        ttt4_search_best_line(search, state, NULL, &result, &move, 1, NULL),
        ttt4_search_score_moves(search, state, NULL, &result, NULL, 9),
        ttt4_mcts_best_move(state, NULL, NULL, NULL), ttt4_state_perft(state, NULL, 1, NULL),
        ttt4_state_count(state, NULL, NULL), ttt4_state_walk(state, NULL, NULL, NULL, NULL),
        ttt4_solve(NULL, NULL, &result), ttt4_solve(game, NULL, NULL), ttt4_analyzer_new(NULL),
        ttt4_analyzer_score_moves(NULL, game, NULL, &result, scores, 9),
        ttt4_analyzer_score_moves(analyzer, NULL, NULL, &result, scores, 9),
        ttt4_analyzer_score_moves(analyzer, game, NULL, NULL, scores, 9),
        ttt4_analyzer_score_moves(analyzer, game, NULL, &result, NULL, 9));
    REQUIRE_ALL(
        TTT4_ERR_ARGUMENT, ttt4_bot_new(NULL, NULL), ttt4_bot_choose(NULL, game, NULL, &result),
        ttt4_bot_choose(bot, NULL, NULL, &result), ttt4_bot_choose(bot, game, NULL, NULL),
        ttt4_record_new(NULL, &record), ttt4_record_new(game, NULL),
        ttt4_record_parse(NULL, 0, &record, NULL), ttt4_record_parse("3x3", 0, NULL, NULL),
        ttt4_record_do_move(NULL, 0), ttt4_record_undo_last(NULL),
        ttt4_match_play(NULL, &player, &player, NULL, &tally),
        ttt4_match_play(game, NULL, &player, NULL, &tally),
        ttt4_match_play(game, &player, NULL, NULL, &tally),
        ttt4_match_play(game, &player, &player, NULL, NULL),
        ttt4_console_print_board(NULL, NULL, sink), ttt4_console_print_board(game, NULL, NULL),
        ttt4_console_input(NULL, sink, sink, NULL), ttt4_console_input(game, NULL, sink, NULL),
        ttt4_console_input(game, sink, NULL, NULL),
        ttt4_console_simulate_input(NULL, TTT4_X, 0, sink),
        ttt4_console_simulate_input(game, TTT4_X, 0, NULL),
        ttt4_console_prompt(NULL, sink, sink, text, 8),
        ttt4_console_prompt("", NULL, sink, text, 8), ttt4_console_prompt("", sink, NULL, text, 8),
        ttt4_console_prompt("", sink, sink, NULL, 8), ttt4_console_prompt("", sink, sink, text, 0));
    ck_assert_ptr_null(made);
}
END_TEST

START_TEST(null_gives_an_empty_answer_where_there_is_no_status) {
    ck_assert(ttt4_game_over(NULL) && ttt4_game_outcome(NULL) == TTT4_UNKNOWN &&
              ttt4_game_who_won(NULL) == '-');
    ck_assert(!ttt4_game_find_all_moves(NULL, &move, 1) && !ttt4_game_to_move(NULL) &&
              !ttt4_game_cell(NULL, 0));
    ck_assert(!ttt4_game_get_cells(NULL, NULL, 0) && !ttt4_game_winning_cells(NULL, NULL, 0) &&
              !ttt4_game_reachable(NULL));
    ck_assert(!ttt4_game_format(NULL, text, 8) && !ttt4_game_format_cell(NULL, 0, text, 8) &&
              !ttt4_game_describe_cell(NULL, 0, text, 8));
    ck_assert(!ttt4_game_format_ruled(NULL, text, 8) && !ttt4_record_format(NULL, text, 8));
    ck_assert(!ttt4_record_start(NULL) && !ttt4_record_game(NULL) &&
              !ttt4_record_get_moves(NULL, NULL, 0));
    ck_assert(ttt4_game_find_all_moves(game, NULL, 9) == 9 &&
              ttt4_state_find_all_moves(state, NULL, 9) == 9);
    ttt4_cancel_set(NULL, true);
    ttt4_cancel_free(NULL);
    ttt4_search_free(NULL);
    ttt4_analyzer_free(NULL);
    ttt4_bot_free(NULL);
    ttt4_record_free(NULL);
}
END_TEST

static void require_state_refused(ttt4_state bad, ttt4_status expected) {
    int value = 0;
    REQUIRE_ALL(expected, ttt4_state_do_move(bad, 0), ttt4_state_undo_move(bad, 0),
                ttt4_state_get_value(bad, &value),
                ttt4_search_best_move(search, bad, NULL, &result),
                ttt4_search_score_moves(search, bad, NULL, &result, scores, 9),
                ttt4_mcts_best_move(bad, NULL, NULL, &result),
                ttt4_state_perft(bad, NULL, 1, &perft), ttt4_state_count(bad, NULL, &counts),
                ttt4_state_walk(bad, NULL, NULL, visit, NULL), ttt4_state_check(bad, NULL, NULL));
    ck_assert(!ttt4_state_find_all_moves(bad, NULL, 0) && ttt4_state_game_over(bad) &&
              !ttt4_state_to_move(bad));
}

START_TEST(a_state_needs_its_six_functions_and_a_size) {
    ttt4_state_ops ops = TTT4_STATE_OPS_INIT;
    require_state_refused(ttt4_game_state(NULL), TTT4_ERR_ARGUMENT);
    require_state_refused((ttt4_state){&ops, game}, TTT4_ERR_ARGUMENT);
    ops = *state.ops;
    const size_t sizes[] = {0, offsetof(ttt4_state_ops, key), sizeof ops + 8};
    for (int i = 0; i < LENGTH(sizes); i++) {
        ops.size = sizes[i];
        require_state_refused((ttt4_state){&ops, game}, TTT4_ERR_STRUCT_SIZE);
    }
}
END_TEST

static void require_limits_give(const ttt4_limits *limits, ttt4_status expected) {
    ttt4_contestant limited = {.size = sizeof limited, .bot = bot, .limits = limits};
    REQUIRE_ALL(
        expected, ttt4_search_best_move(search, state, limits, &result),
        ttt4_search_score_moves(search, state, limits, &result, scores, 9),
        ttt4_mcts_best_move(state, NULL, limits, &result),
        ttt4_state_perft(state, limits, 1, &perft), ttt4_state_count(state, limits, &counts),
        ttt4_state_walk(state, NULL, limits, visit, NULL), ttt4_solve(game, limits, &result),
        ttt4_analyzer_score_moves(analyzer, game, limits, &result, scores, 9),
        ttt4_why(game, limits, &result, line, 9, &length),
        ttt4_review_run(review, record, limits, &summary),
        ttt4_bot_choose(bot, game, limits, &result),
        ttt4_match_play(game, &player, &limited, NULL, &tally));
}

START_TEST(values_out_of_range_give_a_status) {
    const ttt4_limits limits[] = {{.size = sizeof *limits, .seconds = -1},
                                  {.size = sizeof *limits, .seconds = NAN},
                                  {.size = sizeof *limits, .depth = -1},
                                  {.size = sizeof *limits, .threads = -1},
                                  {.size = sizeof *limits, .threads = TTT4_MAX_THREADS + 1}};
    for (int i = 0; i < LENGTH(limits); i++)
        require_limits_give(&limits[i], TTT4_ERR_ARGUMENT);
    const size_t size = sizeof(ttt4_rules);
    REQUIRE_ALL(TTT4_ERR_BOARD_SIZE, ttt4_game_new(&(ttt4_rules){size, -1, 4, 0, 0}, &made),
                ttt4_game_new(&(ttt4_rules){size, 4, 27, 0, 0}, &made),
                ttt4_game_new(&(ttt4_rules){size, INT32_MAX, INT32_MAX, 0, 0}, &made));
    REQUIRE_ALL(TTT4_ERR_K, ttt4_game_new(&(ttt4_rules){size, 4, 4, 5, 0}, &made),
                ttt4_game_new(&(ttt4_rules){size, 4, 4, -1, 0}, &made),
                ttt4_game_parse("3x3", -1, &made, NULL));
    REQUIRE_ALL(TTT4_ERR_NO_SUCH_PLAYER, ttt4_game_new(&(ttt4_rules){size, 0, 0, 0, 2}, &made),
                ttt4_game_from_cells(NULL, (ttt4_player[16]){2}, 16, 0, &made),
                ttt4_game_from_cells(NULL, (ttt4_player[16]){0}, 16, 2, &made));
    REQUIRE_ALL(TTT4_ERR_NO_SUCH_RULE, ttt4_game_new(&(ttt4_rules){size, .variant = 16}, &made),
                ttt4_game_new(&(ttt4_rules){size, .variant = UINT64_C(1) << 32}, &made));
    REQUIRE_ALL(TTT4_ERR_ARGUMENT, ttt4_state_perft(state, NULL, 0, &perft),
                ttt4_state_perft(state, NULL, TTT4_MAX_PLIES + 1, &perft),
                ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), -1, 0}, &bot),
                ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), 7, 0}, &bot),
                ttt4_mcts_best_move(state, &(ttt4_mcts_options){sizeof(ttt4_mcts_options), 0, -1},
                                    NULL, &result),
                ttt4_mcts_best_move(state, &(ttt4_mcts_options){sizeof(ttt4_mcts_options), 0, NAN},
                                    NULL, &result));
    REQUIRE_ALL(TTT4_ERR_CAPACITY, ttt4_search_score_moves(search, state, NULL, &result, scores, 8),
                ttt4_analyzer_score_moves(analyzer, game, NULL, &result, scores, 8));
}
END_TEST

/* Room for any struct of ours. */
static uint64_t room[1024];

/* Zero; too small; garbage; too large; and, last, right. */
static void *sized(size_t known, int way) {
    const size_t sizes[] = {0, known - 8, SIZE_MAX, known + 8, known};
    memset(room, 0, sizeof room);
    memcpy(room, &sizes[way], sizeof *sizes);
    return room;
}

#define SIZED(type) ((type *)sized(sizeof(type), _i))
#define GIVES_STATUS(call) ck_assert_int_eq(call, _i < 4 ? TTT4_ERR_STRUCT_SIZE : TTT4_OK)

START_TEST(struct_sizes_are_checked) {
    require_limits_give(SIZED(ttt4_limits), _i < 4 ? TTT4_ERR_STRUCT_SIZE : TTT4_OK);
    GIVES_STATUS(ttt4_game_new(SIZED(ttt4_rules), &made));
    GIVES_STATUS(ttt4_game_get_rules(game, SIZED(ttt4_rules)));
    GIVES_STATUS(ttt4_rules_parse_size("3x3", SIZED(ttt4_rules), NULL));
    GIVES_STATUS(ttt4_game_parse_cell(game, "1", &move, SIZED(ttt4_parse_error)));
    GIVES_STATUS(ttt4_console_print_board(game, SIZED(ttt4_board_style), sink));
    GIVES_STATUS(ttt4_search_best_move(search, state, NULL, SIZED(ttt4_result)));
    GIVES_STATUS(ttt4_mcts_best_move(state, SIZED(ttt4_mcts_options), NULL, &result));
    GIVES_STATUS(ttt4_mcts_best_move(state, NULL, NULL, SIZED(ttt4_result)));
    GIVES_STATUS(ttt4_solve(game, NULL, SIZED(ttt4_result)));
    GIVES_STATUS(ttt4_bot_choose(bot, game, NULL, SIZED(ttt4_result)));
    GIVES_STATUS(ttt4_state_count(state, NULL, SIZED(ttt4_counts)));
    GIVES_STATUS(ttt4_state_walk(state, SIZED(ttt4_walk_options), NULL, visit, NULL));
    GIVES_STATUS(ttt4_state_check(state, SIZED(ttt4_check_options), NULL));
    GIVES_STATUS(ttt4_state_check(state, NULL, SIZED(ttt4_check_report)));
    GIVES_STATUS(ttt4_match_play(game, &player, &player, SIZED(ttt4_match_options), &tally));
    GIVES_STATUS(ttt4_match_play(game, &player, &player, NULL, SIZED(ttt4_match_result)));
    ttt4_contestant *contestant = SIZED(ttt4_contestant);
    contestant->bot = bot;
    GIVES_STATUS(ttt4_match_play(game, contestant, &player, NULL, &tally));
    ttt4_bot *other = NULL;
    GIVES_STATUS(ttt4_bot_new(SIZED(ttt4_bot_options), &other));
    ttt4_bot_free(other);

    GIVES_STATUS(ttt4_analyzer_score_moves(analyzer, game, NULL, &result, SIZED(ttt4_score), 9));
    const ttt4_score *last = (const ttt4_score *)room + 8;
    if (_i == 4)
        ck_assert(last->size == sizeof *last && last->move == 8 && last->winner == TTT4_TIE);
}
END_TEST

START_TEST(why_review_and_svg_check_their_arguments) {
    ttt4_judgement judgement = TTT4_JUDGEMENT_INIT;
    OK(ttt4_record_do_move(record, 0));
    OK(ttt4_review_run(review, record, NULL, &summary));
    REQUIRE_ALL(
        TTT4_ERR_ARGUMENT, ttt4_why(NULL, NULL, &result, line, 9, &length),
        ttt4_why(game, NULL, NULL, line, 9, &length),
        ttt4_why(game, NULL, &result, NULL, 9, &length),
        ttt4_why(game, NULL, &result, line, 9, NULL), ttt4_review_new(NULL),
        ttt4_review_run(NULL, record, NULL, &summary),
        ttt4_review_run(review, NULL, NULL, &summary), ttt4_review_run(review, record, NULL, NULL),
        ttt4_review_get_move(NULL, 1, &judgement), ttt4_review_get_move(review, 0, &judgement),
        ttt4_review_get_move(review, 2, &judgement), ttt4_review_get_move(review, 1, NULL),
        ttt4_record_parse_for_review(NULL, NULL, &record, NULL),
        ttt4_record_parse_for_review("3x3", NULL, NULL, NULL));
    ck_assert_int_eq(ttt4_why(game, NULL, &result, line, 8, &length), TTT4_ERR_CAPACITY);
    ck_assert(!ttt4_review_get_better(NULL, 1, NULL, 0) &&
              !ttt4_review_get_better(review, 2, line, 9));
    ck_assert(!ttt4_game_is_forced(NULL, 0) && !ttt4_game_is_forced(game, -1) &&
              !ttt4_game_is_forced(game, 9));
    ck_assert(!ttt4_game_format_svg(NULL, NULL, text, 8) && !*text);
    ttt4_review_free(NULL);

    GIVES_STATUS(ttt4_why(game, NULL, SIZED(ttt4_result), line, 9, &length));
    GIVES_STATUS(ttt4_review_run(review, record, NULL, SIZED(ttt4_review_result)));
    GIVES_STATUS(ttt4_review_get_move(review, 1, SIZED(ttt4_judgement)));
    ck_assert_int_eq(ttt4_game_format_svg(game, SIZED(ttt4_svg_options), NULL, 0) > 0, _i == 4);
}
END_TEST

START_TEST(every_status_has_its_own_message) {
    const char *unknown = ttt4_status_message(-1);
    int known = 0;
    for (ttt4_status status = 0; status <= TTT4_ERR_USER; status++) {
        const char *message = ttt4_status_message(status);
        if (strcmp(message, unknown) == 0) continue;
        known++;
        for (ttt4_status other = 0; other < status; other++)
            REQUIRE(strcmp(message, ttt4_status_message(other)) != 0);
    }
    ck_assert_int_eq(known, 53);
    ck_assert_str_eq(ttt4_version(), "0.3.0");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, set_up, tear_down);
    tcase_add_test(quick, null_gives_a_status);
    tcase_add_test(quick, null_gives_an_empty_answer_where_there_is_no_status);
    tcase_add_test(quick, a_state_needs_its_six_functions_and_a_size);
    tcase_add_test(quick, values_out_of_range_give_a_status);
    tcase_add_loop_test(quick, struct_sizes_are_checked, 0, 5);
    tcase_add_loop_test(quick, why_review_and_svg_check_their_arguments, 0, 5);
    tcase_add_test(quick, every_status_has_its_own_message);
}
