/* pbrain-ttt4, as a process; its clock is linked in here. */
#include <stdlib.h>

#include "pbrain/settings.h"
#include "support/process.h"

#define HASTE "INFO timeout_turn 0\\n"
/* Its own five in a row would be six long; the opponent has four in the top row. */
#define SIX_OR_BLOCK                                                                               \
    "BOARD\\n3,7,1\\n4,7,1\\n5,7,1\\n7,7,1\\n8,7,1\\n0,0,2\\n1,0,2\\n2,0,2\\n3,0,2\\nDONE\\n"
/* The side `black` has two twos that cross on 7,7. The owners are 1 and 2. */
#define CROSS(black, white)                                                                        \
    "5,7," #black "\\n6,7," #black "\\n7,5," #black "\\n7,6," #black "\\n0,0," #white              \
    "\\n0,14," #white "\\n14,0," #white "\\n"
#define RENJU "INFO rule 4\\nINFO max_node 2000\\nSTART 15\\n"

static dialogue talk;

/* With no messages, as those depend on the clock. */
static const char *answers_to(const char *commands) {
    run_result result =
        run("printf '%s' | pbrain-ttt4 >all && sed '/^MESSAGE depth/d' all", commands);
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "");
    return result.out;
}

START_TEST(each_command_gets_its_answer) {
    static const struct {
        const char *commands, *answers;
    } cases[] = {
        {"start 15\\r\\n\\r\\n  Begin \\r\\nEND\\r\\nABOUT\\r\\n", "OK\n7,7\n"},
        {"START 15\\nBOARD\\nDONE\\nRESTART\\nBEGIN\\nSTART 21\\nBEGIN",
         "OK\n7,7\nOK\n7,7\nOK\n10,10\n"},
        {"RECTSTART 19,7\\nBEGIN\\nTAKEBACK 9, 3\\nBEGIN\\n", "OK\n9,3\nOK\n9,3\n"},
        {"INFO folder C:/a b\\nINFO\\nSTART 15\\n" SIX_OR_BLOCK, "OK\n6,7\n"},
        {"INFO rule 1\\nSTART 20\\n" SIX_OR_BLOCK, "OK\n4,0\n"},
        {"START 15\\nBOARD\\n1,1,2\\nEND\\nDONE\\n", "OK\n"},
        {"PLAY 1\\nSTART 5\\n", "UNKNOWN no such command: play\nOK\n"},
        {"start 19 7\\nyxhashclear\\nyxstop\\nINFO max_node -1\\nbegin\\n", "OK\n9,3\n"},
        {"yxshowinfo\\n", "MESSAGE INFO MAX_THREAD_NUM 256\n"},
        {RENJU
         "yxboard\\n" CROSS(1, 2) "14,14,2\\ndone\\nyxshowforbid\\nINFO rule 2\\nyxshowforbid\\n"
                                  "INFO rule 1\\nyxshowforbid\\n",
         "OK\nFORBID 0707.\nFORBID 0707.\nFORBID .\n"},
        {RENJU "yxboard\\n" CROSS(2, 1) "done\\nyxshowforbid\\n", "OK\nFORBID .\n"},
        /* As black it may not make six, and as white it wins so. */
        {RENJU "BOARD\\n3,7,1\\n4,7,1\\n5,7,1\\n7,7,1\\n8,7,1\\n0,0,2\\n1,0,2\\n2,0,2\\n3,0,2\\n9,"
               "9,2\\nDONE\\n",
         "OK\n4,0\n"},
        {RENJU "BOARD\\n3,7,1\\n4,7,1\\n5,7,1\\n7,7,1\\n8,7,1\\n0,0,2\\n1,0,2\\n2,0,2\\n3,0,2\\n9,"
               "9,2\\n9,11,2\\nDONE\\n",
         "OK\n6,7\n"},
        /* Black is far ahead. */
        {HASTE "START 15\\nSWAP2BOARD\\n7,7\\n0,0\\n8,8\\nDONE\\nTURN 8,8\\n",
         "OK\nSWAP\nERROR the cell is taken\n"},
    };
    ck_assert_str_eq(answers_to(cases[_i].commands), cases[_i].answers);
}
END_TEST

/* After each, the board is still empty, so the first move goes in its centre. */
START_TEST(a_bad_command_gets_an_error_and_changes_nothing) {
    static const struct {
        const char *commands, *reason;
    } cases[] = {
        {"START 4", "a side of the board must be from 5 to 26"},
        {"RECTSTART 15,4294967311", "a side of the board must be from 5 to 26"},
        {"START 99999999999999999999", "expected a number"},
        {"TURN 1", "expected x,y"},
        {"TURN 1,2,3", "expected x,y"},
        {"TURN 1,\\0002", "expected x,y"},
        {"TURN 15,0", "the cell is off the board"},
        {"TURN 0,-1", "the cell is off the board"},
        {"TAKEBACK 1,1", "the cell is free"},
        {"BOARD\\n1,1,1\\n1,1,2\\n2,2,2\\nDONE", "the cell is taken"},
        {"BOARD\\n1,1,3\\nDONE", "expected x,y,1 or x,y,2"},
        {"BOARD\\n0,0,2\\n1,0,2\\n2,0,2\\n3,0,2\\n4,0,2\\nDONE", "the game is over"},
        {"SWAP2BOARD\\n1,1\\nDONE", "swap2 takes 0, 3 or 5 stones"},
        {"SWAP2BOARD\\n1,1\\n1,1\\n2,2\\nDONE", "the cell is taken"},
        {"YXBOARD\\n1,1,1\\n1,15,2\\nDONE", "the cell is off the board"},
        {"YXNBEST 0", "expected a number from 1 up"},
        {"INFO timeout_turn -5\\nTURN 1,1", "timeout_turn must be 0 or more"},
        {"INFO time_left soon\\nTURN 1,1", "time_left must be a number"},
        {"INFO max_memory 1000\\nBEGIN", "max_memory must be 0, or 7 MiB or more"},
    };
    char commands[200], answers[200];
    snprintf(commands, sizeof commands, "START 15\\n%s\\nBEGIN\\n", cases[_i].commands);
    snprintf(answers, sizeof answers, "OK\nERROR %s\n7,7\n", cases[_i].reason);
    ck_assert_str_eq(answers_to(commands), answers);
}
END_TEST

START_TEST(it_plays_only_in_a_game_whose_rule_it_knows) {
    ck_assert_int_eq(occurrences(answers_to("BEGIN\\nTURN 1,1\\nRESTART\\nBOARD\\nDONE\\n"),
                                 "ERROR no game has been started\n"),
                     4);
    const char *answers = answers_to("START 15\\nINFO rule 3\\nBEGIN\\nBEGIN\\nINFO rule 9\\n"
                                     "BEGIN\\nINFO rule 1\\nBEGIN\\n");
    ck_assert_int_eq(occurrences(answers, "ERROR rule must be 0"), 3);
    ck_assert_int_eq(occurrences(answers, "\n7,7\n"), 1);
}
END_TEST

START_TEST(a_huge_line_gets_one_short_answer) {
    run_result result = run("{ head -c 3000000 /dev/zero; printf '\\nINFO folder ';"
                            "head -c 9000 /dev/zero; printf '\\nSTART 9\\n'; } | pbrain-ttt4");
    EXPECT(result, 0, "???\nOK\n", "");
    ck_assert_int_eq(occurrences(result.out, "\n"), 2);
    ck_assert_uint_lt(strlen(result.out), 400);
}
END_TEST

/* With an hour a move, each of these limits is all that lets the test end. */
START_TEST(it_keeps_to_each_limit) {
    static const char *const limits[] = {
        "timeout_turn 30", "timeout_turn 0", "timeout_match 500", "time_left 300",
        "time_left -20",   "max_node 500",   "max_depth 3",
    };
    char line[100];
    snprintf(line, sizeof line, "INFO timeout_turn 3600000\nINFO %s\nRESTART\nTURN 10,10\nABOUT\n",
             limits[_i]);
    start_dialogue(&talk, "pbrain-ttt4", ON_PIPES);
    say(&talk, "START 20\nINFO max_memory 8000000\n");
    await(&talk, "OK\n");
    say(&talk, line);
    await(&talk, "name=");
    ck_assert_ptr_null(strstr(talk.heard, "ERROR"));
    say(&talk, "END\n");
    ck_assert_int_eq(end_dialogue(&talk), 0);
}
END_TEST

/* A game that fills 20x20, in which each move takes all that it is given. */
START_TEST(every_move_has_a_clock_and_less_time_is_never_more) {
    for (int64_t match = 300; match < 1000000; match *= 3) {
        brain_settings settings = settings_defaults();
        settings_set(&settings, "timeout_match", &match);
        double spent = 0;
        for (int free_cells = 400; free_cells > 0; free_cells -= 2) {
            double seconds = settings_limits(&settings, free_cells).seconds;
            brain_settings later = settings;
            settings_spend(&later, 0.01);
            REQUIRE(seconds > 0 && settings_limits(&later, free_cells).seconds <= seconds);
            settings_spend(&settings, seconds);
            spent += seconds;
        }
        ck_assert_double_lt(spent * 1000, (double)match);
    }
}
END_TEST

/* BEGIN again and again gives it every move, so it must soon have five. */
START_TEST(it_remembers_its_own_moves) {
    const char *answers = answers_to(HASTE "START 15\\nBEGIN\\nTURN 7,7\\nBEGIN\\nBEGIN\\nBEGIN\\n"
                                           "BEGIN\\nBEGIN\\nBEGIN\\nBEGIN\\nBEGIN\\n");
    ck_assert_ptr_nonnull(strstr(answers, "7,7\nERROR the cell is taken\n"));
    ck_assert_ptr_nonnull(strstr(answers, "ERROR the game is over\n"));
}
END_TEST

/* Reads `count` cells, which must be all that is left of the answers. */
static void read_cells(const char *text, ttt4_move *cells, int count) {
    for (int i = 0; i < count; i++) {
        char *end;
        long x = strtol(text, &end, 10);
        ck_assert_msg(end > text && *end == ',', "no cell in %s", text);
        cells[i] = (ttt4_move)(15 * strtol(end + 1, &end, 10) + x);
        text = end;
    }
    ck_assert_str_eq(text, "\n");
}

START_TEST(in_swap2_it_keeps_white_when_white_is_better) {
    ttt4_move move;
    read_cells(answers_to(HASTE "START 15\\nSWAP2BOARD\\n0,0\\n7,7\\n14,0\\n8,8\\n0,14\\nDONE\\n") +
                   3,
               &move, 1);
    ck_assert(abs(move / 15 - 7) <= 3 && abs(move % 15 - 7) <= 3);
}
END_TEST

START_TEST(the_opening_that_it_offers_is_even) {
    ttt4_move stones[3];
    read_cells(
        answers_to(
            "START 15\\nINFO timeout_turn 3600000\\nINFO max_node 60000\\nSWAP2BOARD\\nDONE\\n") +
            3,
        stones, 3);
    ttt4_game *game = game_from("gomoku");
    for (int i = 0; i < 3; i++)
        OK(ttt4_game_do_move(game, stones[i]));
    ttt4_bot *bot = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_bot_new(NULL, &bot));
    OK(ttt4_bot_choose(bot, game, &(ttt4_limits){sizeof(ttt4_limits), .nodes = 10000}, &result));
    REQUIRE_AT(game, result.winner == TTT4_UNKNOWN && llabs(result.estimate) < 200);
    ttt4_bot_free(bot);
    ttt4_game_free(game);
}
END_TEST

/* White's four down column 7 can be blocked only where black would have two threes. */
START_TEST(where_its_only_block_is_forbidden_it_plays_elsewhere) {
    ttt4_move move;
    read_cells(answers_to(RENJU "BOARD\\n5,7,1\\n6,7,1\\n5,5,1\\n6,6,1\\n7,12,1\\n7,8,2\\n7,9,"
                                "2\\n7,10,2\\n7,11,2\\n0,0,2\\nDONE\\n") +
                   3,
               &move, 1);
    ck_assert_int_ne(move, 7 * 15 + 7);
}
END_TEST

START_TEST(it_reports_as_it_thinks_and_stops_when_told) {
    start_dialogue(&talk, "pbrain-ttt4", ON_PIPES);
    say(&talk, "START 15\nINFO timeout_turn 3600000\nINFO max_depth 60\nINFO thread_num 2\n"
               "BOARD\n4,4,2\n5,5,1\n7,4,2\n5,3,1\n2,6,2\nDONE\n");
    await(&talk, "MESSAGE depth ");
    await(&talk, ", value ");
    await(&talk, ", line ");
    say(&talk, "INFO pondering 0\nyxstop\nABOUT\n");
    await(&talk, "name=");
    ck_assert_ptr_null(strstr(talk.heard, "ERROR"));
    say(&talk, "END\n");
    ck_assert_int_eq(end_dialogue(&talk), 0);
}
END_TEST

/* Against an open three, only its two ends do not lose. */
START_TEST(it_lists_its_best_moves_and_plays_the_first) {
    const char *answers =
        answers_to("START 15\\nINFO max_node 20000\\nINFO timeout_turn 3600000\\n"
                   "YXBOARD\\n6,7,2\\n6,6,1\\n7,7,2\\n7,8,1\\n8,7,2\\nDONE\\nYXNBEST 3\\n");
    ck_assert_int_eq(occurrences(answers, "MESSAGE best "), 3);
    const char *first = strstr(answers, "best 1: ") + 8;
    ck_assert(strstr(answers, ": 5,7, value") && strstr(answers, ": 9,7, value"));
    ck_assert_ptr_nonnull(strstr(strstr(answers, "best 3: "), "value loss\n"));
    ck_assert(!strncmp(answers + strlen(answers) - 4, first, 3));
}
END_TEST

START_TEST(usage_version_and_failed_writes) {
    EXPECT(run("pbrain-ttt4 --help"), 0, "Gomocup protocol", "");
    EXPECT(run("pbrain-ttt4 --version"), 0, ttt4_version(), "");
    char about[100];
    snprintf(about, sizeof about, "name=\"ttt4\", version=\"%s\"\n", ttt4_version());
    ck_assert_str_eq(answers_to("ABOUT\\n"), about);
    EXPECT(run("pbrain-ttt4 15"), 2, "", "try --help");
    if (has_full_device()) EXPECT(run("yes ABOUT | pbrain-ttt4 >/dev/full"), 1, "", "No space");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_loop_test(quick, each_command_gets_its_answer, 0, 14);
    tcase_add_loop_test(quick, a_bad_command_gets_an_error_and_changes_nothing, 0, 19);
    tcase_add_test(quick, it_plays_only_in_a_game_whose_rule_it_knows);
    tcase_add_test(quick, a_huge_line_gets_one_short_answer);
    tcase_add_loop_test(quick, it_keeps_to_each_limit, 0, 7);
    tcase_add_test(quick, every_move_has_a_clock_and_less_time_is_never_more);
    tcase_add_test(quick, it_remembers_its_own_moves);
    tcase_add_test(quick, in_swap2_it_keeps_white_when_white_is_better);
    tcase_add_test(quick, the_opening_that_it_offers_is_even);
    tcase_add_test(quick, where_its_only_block_is_forbidden_it_plays_elsewhere);
    tcase_add_test(quick, it_reports_as_it_thinks_and_stops_when_told);
    tcase_add_test(quick, it_lists_its_best_moves_and_plays_the_first);
    tcase_add_test(quick, usage_version_and_failed_writes);
}
