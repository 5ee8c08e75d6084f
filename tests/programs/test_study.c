/* ttt4-analyze why and review, and --svg. */
#include <signal.h>
#include <string.h>

#include "support/process.h"

START_TEST(why_numbers_the_moves_on_the_board_and_marks_the_forced_ones) {
    ck_assert_str_eq(run("ttt4-analyze why XO./OX./X.O").out,
                     "XO./OX./X.O k=3\n"
                     "   X    O 3:x1\n"
                     "   O    X    6\n"
                     "   X    8    O\n"
                     "X to move: X wins in 1, with best play:\n"
                     "  1. X 3\n");
    run_result result = run("ttt4-analyze why --game connect4 '6x7 moves=4,4,3,3'");
    EXPECT(result, 0, "X wins in 3, with best play:", "");
    EXPECT(result, 0, " o2!", "");
    EXPECT(result, 0, "(! forced", "");
    EXPECT(run("ttt4-analyze why XXX/OO./..."), 0, "Game over: X wins.\n", "");
}
END_TEST

START_TEST(why_in_json) {
    ck_assert_str_eq(run("ttt4-analyze why --json XOX/XO./O.X").out,
                     "{\"line\":1,\"position\":\"XOX/XO./O.X k=3\",\"winner\":\"O\",\"plies\":1,"
                     "\"moves\":[{\"cell\":7,\"name\":\"8\"}],\"forced\":[],\"complete\":true}\n");
    EXPECT(run("ttt4-analyze why --json '3x3 moves=5,2'"), 0, "\"forced\":[2,4]", "");
    EXPECT(run("ttt4-analyze why --json --nodes 9 '15x15 k=5'"), 0,
           "\"winner\":\"unknown\",\"plies\":null,\"moves\":[],\"forced\":[],\"complete\":false}",
           "");
}
END_TEST

START_TEST(why_says_what_is_not_proven) {
    EXPECT(run("ttt4-analyze why --nodes 9 '15x15 k=5'"), 0, "unknown, so there is no line",
           "(--nodes)");
    EXPECT(run("ttt4-analyze why --nodes 20000 '6x6 k=4'"), 0,
           "X wins; one way, not proven to be best play:", "");
}
END_TEST

START_TEST(review_gives_a_row_a_move_and_names_the_losing_one) {
    ck_assert_str_eq(run("ttt4-analyze review '3x3 moves=5,2,1,9,8,8'").out,
                     ".../.../... k=3: the game of argument 1\n"
                     "Move        Verdict  With best play from there\n"
                     "     start           tie\n"
                     "  1. X 5    best     tie\n"
                     "  2. O 2    blunder  X wins in 5   better: 1 3 7 9\n"
                     "  3. X 1    best     X wins in 4\n"
                     "  4. O 9    best     X wins in 3   forced\n"
                     "  5. X 8    blunder  tie           better: 4 7\n"
                     "  6. O 8    illegal  that cell is taken  better: 3 4 6 7\n"
                     "No move loses the game: it comes to a tie.\n");
    EXPECT(run("ttt4-analyze review '3x3 moves=5,2'"), 0, "The losing move was 2. O 2.\n", "");
    EXPECT(run("ttt4-analyze review '4x4 moves=6'"), 0, "X had a win from the start", "");
    EXPECT(run("ttt4-analyze review 3x3"), 0, "no move to review", "");
    EXPECT(run("ttt4-analyze review --nodes 99 '15x15 k=5 moves=h8'"), 0,
           "No move is proven to lose", "(--nodes)");
}
END_TEST

START_TEST(review_in_json) {
    ck_assert_str_eq(
        run("ttt4-analyze review --json '.../.X./... moves=2,\\\"'").out,
        "{\"line\":1,\"position\":\".../.X./... k=3\",\"moves\":["
        "{\"ply\":1,\"player\":\"O\",\"cell\":1,\"name\":\"2\",\"before\":\"tie\",\"after\":\"X\","
        "\"verdict\":\"blunder\",\"better\":[\"1\",\"3\",\"7\",\"9\"]},"
        "{\"ply\":2,\"player\":\"X\",\"cell\":null,\"name\":\"\\\\\\\"\",\"before\":\"X\","
        "\"after\":\"unknown\",\"verdict\":\"illegal\",\"better\":[\"1\",\"3\",\"4\",\"6\",\"7\","
        "\"9\"],\"reason\":\"there is no such cell\"}],\"winner\":\"X\",\"losing_ply\":1}\n");
}
END_TEST

/* Each pair is one game. */
static const char *const spellings[][2] = {
    {"4x4 moves=9,a,5,d", "4X4 MOVES=a3 B3, a2 D"},
    {"4x4 k=3 rules=gravity moves=2,2,3", "4x4 k=3 rules=gravity moves=b4,B3,3"},
    {"5x5 k=5 moves=c3,b1", "Piskvorky 5x5, 11:11, 0\\r\\n3,3,10\\r\\n2,1,10\\r\\n-1"},
    {"5x5 k=5 moves=c3,b1", "(;GM[4]SZ[5];B[cc];W[ba])"},
};

START_TEST(review_reads_every_spelling_and_gomoku_files) {
    EXPECT(run("echo '%s' | ttt4-analyze review --json >a; printf '%s\\n' | ttt4-analyze review "
               "--json >b;"
               "cmp a b && ! grep illegal b && cat b",
               spellings[_i][0], spellings[_i][1]),
           0, "\"ply\":2", "");
}
END_TEST

static const char *const illegal_second_moves[] = {
    "5x5 k=5 moves=c3,f1,a1",
    "Piskvorky 5x5, 11:11, 0\\n3,3,10\\n3,3,10\\n1,1,10",
    "Piskvorky 5x5, 11:11, 0\\n3,3,10\\n6,1,10\\n1,1,10",
    "(;GM[4]SZ[5];B[cc];W[cc];B[aa])",
    "(;GM[4]SZ[5];B[cc];W[fa];B[aa])",
};

START_TEST(an_illegal_move_is_an_answer_to_review_alone) {
    run_result result =
        run("printf '%s\\n' >game; ttt4-analyze review --json <game", illegal_second_moves[_i]);
    EXPECT(result, 0, "\"verdict\":\"illegal\"", "");
    ck_assert_int_eq(occurrences(result.out, "\"ply\""), 2);
    ck_assert_int_eq(run("ttt4-analyze solve <game").status, 1);
}
END_TEST

START_TEST(a_file_of_games_gets_a_summary_by_side) {
    run("printf '3x3 moves=%%s\\n' 5,2,8 1,1 5,2,1 >games; echo 3x3 k=9 >>games");
    EXPECT(run("ttt4-analyze review <games"), 1,
           "\n\nIn 3 games             by X     by O\nmoves                     5        3\n",
           "line 4");
    ck_assert_str_eq(
        run("ttt4-analyze review --summary --json <games | tail -n 1").out,
        "{\"games\":3,\"X\":{\"moves\":5,\"best\":4,\"keeps\":0,\"blunder\":1,\"illegal\":0,"
        "\"unknown\":0,\"wins_missed\":1,\"losing_moves\":0},\"O\":{\"moves\":3,\"best\":0,"
        "\"keeps\":0,\"blunder\":2,\"illegal\":1,\"unknown\":0,\"wins_missed\":0,"
        "\"losing_moves\":1}}\n");
    ck_assert_int_eq(occurrences(run("ttt4-analyze review --json <games").out, "\n"), 4);
    ck_assert_int_eq(occurrences(run("ttt4-analyze review --summary <games").out, "Verdict"), 0);
}
END_TEST

START_TEST(threads_keep_the_order) {
    EXPECT(
        run("ttt4-simulation --games 200 --board 3x3 --seed 1 --records games >/dev/null;"
            "ttt4-analyze review <games >one; ttt4-analyze review --threads 3 <games | cmp - one &&"
            "ttt4-analyze why <games >one; ttt4-analyze why --threads 3 <games | cmp - one"),
        0, "", "");
}
END_TEST

START_TEST(a_long_run_shows_progress_and_stops_on_ctrl_c) {
    static dialogue talk;
    start_dialogue(&talk,
                   _i ? "exec ttt4-analyze why --time 1000 3x3 '15x15 k=5'"
                      : "exec ttt4-analyze review --time 1000 '3x3 moves=1' '15x15 k=5 moves=h8'",
                   ON_TERMINAL);
    await(&talk, "tie");
    await(&talk, " nodes, ");
    say(&talk, "\003");
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
}
END_TEST

START_TEST(a_summary_shows_progress_while_it_has_nothing_to_say) {
    static dialogue talk;
    start_dialogue(&talk, "yes 3x3 moves=5,2 | ttt4-analyze review --summary", ON_TERMINAL);
    await(&talk, " lines, ");
    say(&talk, "\003");
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
}
END_TEST

START_TEST(svg_draws_one_position) {
    EXPECT(run("ttt4-analyze why --svg '3x3 moves=5,2'"), 0, ">X to move: X wins in 5<", "");
    EXPECT(run("ttt4-analyze why --svg '3x3 moves=5,2'"), 0, ">X5<", "");
    EXPECT(run("ttt4-analyze moves --svg '4x4 moves=9,a'"), 0, ">W3<", "");
    run_result result = run("ttt4-analyze %s --svg 3x3 2x2", _i ? "why" : "moves");
    EXPECT(result, 1, "</svg>\n", "argument 2: --svg draws one position");
    ck_assert(strncmp(result.out, "<svg ", 5) == 0 && occurrences(result.out, "<svg") == 1);
}
END_TEST

static const char *const misuses[][2] = {
    {"solve --svg", "--svg is for"},        {"why --svg --json", "--svg is for"},
    {"why --summary", "is for review"},     {"why --depth 2", "--depth is for"},
    {"review --depth 2", "--depth is for"},
};

START_TEST(bad_usage_exits_2) {
    EXPECT(run("ttt4-analyze %s 3x3", misuses[_i][0]), 2, "", misuses[_i][1]);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, why_numbers_the_moves_on_the_board_and_marks_the_forced_ones);
    tcase_add_test(quick, why_in_json);
    tcase_add_test(quick, why_says_what_is_not_proven);
    tcase_add_test(quick, review_gives_a_row_a_move_and_names_the_losing_one);
    tcase_add_test(quick, review_in_json);
    tcase_add_loop_test(quick, review_reads_every_spelling_and_gomoku_files, 0, LENGTH(spellings));
    tcase_add_loop_test(quick, an_illegal_move_is_an_answer_to_review_alone, 0,
                        LENGTH(illegal_second_moves));
    tcase_add_test(quick, a_file_of_games_gets_a_summary_by_side);
    tcase_add_test(quick, threads_keep_the_order);
    tcase_add_loop_test(quick, a_long_run_shows_progress_and_stops_on_ctrl_c, 0, 2);
    tcase_add_test(quick, a_summary_shows_progress_while_it_has_nothing_to_say);
    tcase_add_loop_test(quick, svg_draws_one_position, 0, 2);
    tcase_add_loop_test(quick, bad_usage_exits_2, 0, LENGTH(misuses));
}
