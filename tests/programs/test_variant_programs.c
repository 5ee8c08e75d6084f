/* --rules and --game in the three programs, as processes. */
#include <string.h>

#include "support/process.h"

START_TEST(connect_four_is_played_by_columns) {
    run_result result = run("printf '%%s\\n' 4 4 8 d1 help 5 e5 6 6 7 | ttt4-game --game connect4");
    EXPECT(result, 0, "Tic-tac-toe 6x7, k=4, rules=gravity: 4 in a row wins.",
           "there is no column '8'; the columns are 1 to 7");
    EXPECT(result, 0, "Type a column, such as 4", "a mark cannot float");
    EXPECT(result, 0, "5 . . . O O O .\n6 . . . X X X X\nWin for X!\n", "");
    EXPECT(run("printf '%%s\\n' 1 1 1 | ttt4-game --board 2x3 --rules gravity"), 1,
           "  1 2 3\n1 O . .", "Sorry, column 1 is full.");
}
END_TEST

START_TEST(the_title_and_the_result_follow_the_rules) {
    run_result result = run("printf '%%s\\n' 1 5 2 6 3 | ttt4-game --rules misere");
    EXPECT(result, 0, "rules=misere: 3 in a row loses.", "");
    EXPECT(result, 0, "X X X 4\nO O 7 8\n9 a b c\nd e f g\nWin for O!\n", "");
    result = run("printf '%%s\\n' 1 5 2 6 4 d 3 7 | ttt4-game --rules exact");
    EXPECT(result, 0, "exactly 3 in a row wins.", "");
    EXPECT(result, 0, "Win for O!", "");
    ck_assert(!strstr(run("echo quit | ttt4-game -x perfect --rules misere").err, "force a win"));
}
END_TEST

START_TEST(options_mix_in_any_order) {
    const char *cases[][2] = {
        {"--game tictactoe", "3x3, k=3:"},
        {"--rules exact --game gomoku", "15x15, k=5, rules=exact:"},
        {"-k 5 --board 7x9 --game connect4 --rules misere", "7x9, k=5, rules=misere,gravity:"},
        {"--rules gravity --rules exact", "4x4, k=3, rules=exact,gravity:"},
        {"--game connect4 --position '6x7 moves=44'", "5 . . . O . . .\n6 . . . X . . .\n"},
        {"--rules misere --position '3x3 rules=exact'", "3x3, k=3, rules=exact:"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        EXPECT(run("echo quit | ttt4-game %s", cases[i][0]), 0, cases[i][1], "");
}
END_TEST

START_TEST(unknown_names_are_bad_usage) {
    const char *programs[] = {"ttt4-game", "ttt4-simulation --games 1", "ttt4-analyze solve 3x3"};
    EXPECT(run("%s --rules exact,caro", programs[_i]), 2, "", "--rules: there is no rule 'caro'");
    EXPECT(run("%s --game chess", programs[_i]), 2, "", "--game: there is no game 'chess'");
    EXPECT(run("%s --help", programs[_i]), 0, "--rules NAME,...", "");
}
END_TEST

START_TEST(a_save_keeps_its_rules) {
    EXPECT(run("printf '%%s\\n' 2 2 'save game' quit | ttt4-game --rules misere,gravity >/dev/null;"
               "cat game"),
           0, "..../..../..../.... k=3 rules=misere,gravity moves=2,2\n", "");
    EXPECT(run("printf '%%s\\n' undo 1 quit | ttt4-game --load game"), 0, "3 in a row loses",
           "rules=misere,gravity moves=1'");
}
END_TEST

START_TEST(a_hint_labels_the_cells_where_marks_land) {
    EXPECT(run("printf 'hint\\nquit\\n' | ttt4-game --position '3x4 rules=gravity moves=2,2'"), 0,
           "1   . L10   .   .\n2   .   O   .   .\n3 L10   X *W3 L10\n", "");
    EXPECT(run("ttt4-analyze moves '2x3 rules=gravity moves=3'"), 0, "tie; best: 1, 2, 3.", "");
}
END_TEST

START_TEST(every_command_of_the_analyzer) {
    EXPECT(run("ttt4-analyze moves --json '2x3 rules=gravity moves=1,1,2,2'"), 0,
           "\"position\":\"OO./XX. k=3 rules=gravity\",\"to_move\":\"X\",\"over\":false,"
           "\"reachable\":true,\"winner\":\"X\",\"plies\":1,\"moves\":[{\"cell\":5,\"name\":\"3\",",
           "");
    EXPECT(run("ttt4-analyze solve --rules misere 4x4"), 0, "k=3 rules=misere: O wins", "");
    EXPECT(run("ttt4-analyze count --json --rules gravity 4x4"), 0,
           "{\"positions\":41750,\"classes\":20890,\"games\":3409240,", "");
    EXPECT(run("ttt4-analyze count --json --game connect4 --depth 7 </dev/null"), 0,
           "[7,49,343,2401,16807,117649,823536]", "");
    EXPECT(run("ttt4-analyze count --game connect4 --depth 20 6x7"), 1, "", "default limit");
    EXPECT(run("ttt4-analyze tree --depth 1 '1x3 k=2 rules=misere,gravity'"), 0,
           "O wins in 3 (* marks the best moves)\n* X 1: O wins in 2\n", "");
    EXPECT(run("ttt4-analyze positions --unique '2x2 rules=gravity' | head -n 3"), 0,
           "../.. k=2 rules=gravity\n../X. k=2 rules=gravity\nO./X. k=2 rules=gravity\n", "");
}
END_TEST

START_TEST(files_keep_a_list_of_rules_together) {
    run_result result = run("printf '%%s\\n' '1x4 rules=misere,exact' '1x4 rules=exact;note' "
                            "'1x4 rules=exact, gravity moves=1,2' '1x4 rules=exact,gravty' '1x4' |"
                            "ttt4-analyze positions --json --rules misere | grep -v X.*O.*X");
    EXPECT(result, 0, "{\"line\":1,\"position\":\".... k=3 rules=misere,exact\"}", "");
    EXPECT(result, 0, "{\"line\":2,\"position\":\".... k=3 rules=exact\"}", "");
    EXPECT(result, 0, "{\"line\":3,\"position\":\"XO.. k=3 rules=exact,gravity\"}", "");
    EXPECT(result, 0, "{\"line\":4,\"error\":\"there is no rule 'gravty'", "");
    EXPECT(result, 0, "{\"line\":5,\"position\":\".... k=3 rules=misere\"}", "");
}
END_TEST

START_TEST(connect_four_opens_from_the_book_unless_that_is_shut) {
    EXPECT(run("ttt4-analyze solve --nodes 100 connect4"), 0, "X wins; X plays 4", "");
    EXPECT(run("ttt4-analyze solve --nodes 100 --no-book connect4"), 0, "unknown", "");
    EXPECT(run("echo why | ttt4-game --game connect4 --position 'connect4 moves=3344' --no-book"),
           1, "X wins", " --no-book ");
    const char *match = "ttt4-simulation --games 1 --seed 1 --game connect4 -x perfect -o perfect "
                        "--nodes 100 --records -";
    EXPECT(run("%s >with && %s --no-book >without && ! cmp -s with without", match, match), 0, "",
           "");
}
END_TEST

START_TEST(a_transcript_reads_back_with_its_rules) {
    const char *cases[][3] = {
        {"--game connect4", "4 hint 4", "/...O.../...X... k=4 rules=gravity"},
        {"--board 2x2 --rules misere,gravity", "1 hint 2", "../XO k=2 rules=misere,gravity"},
        {"--board 2x3 --rules gravity", "1 2 3 1 2 3", "OXO/XOX k=3 rules=gravity"},
        {"--board 2x12 -k 3 --rules gravity", "12 hint 12", ".O/...........X k=3 rules=gravity"},
        {"--board 3x1 --rules gravity", "1 hint 1", "./O/X k=3 rules=gravity"},
        {"--board 1x4 --rules gravity", "1 hint 2", "XO.. k=3 rules=gravity"},
        {"--rules exact,misere", "1 hint 2", "XO../..../..../.... k=3 rules=misere,exact"},
        {"--board 3x3 --rules gravity --menu", "0 hint 0", ".../O../X.. k=3 rules=gravity"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        EXPECT(run("printf '%%s\\n' %s | ttt4-game %s --time 0.01 2>/dev/null |"
                   "ttt4-analyze solve --nodes 1 >answers && tail -n 1 answers",
                   cases[i][1], cases[i][0]),
               0, cases[i][2], "");
}
END_TEST

START_TEST(a_match_reports_its_rules_and_records_them) {
    EXPECT(run("ttt4-simulation --game connect4 --games 20 -x easy --seed 1 --records games"), 0,
           "20 games on 6x7, k=4, rules=gravity: X easy, O random", "");
    EXPECT(run("ttt4-analyze solve <games | grep -c 'rules=gravity: game over'"), 0, "20\n", "");
}
END_TEST

START_TEST(game_takes_a_name_and_never_a_count) {
    EXPECT(run("ttt4-simulation --game 5"), 2, "", "there is no game '5'");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, connect_four_is_played_by_columns);
    tcase_add_test(quick, the_title_and_the_result_follow_the_rules);
    tcase_add_test(quick, options_mix_in_any_order);
    tcase_add_loop_test(quick, unknown_names_are_bad_usage, 0, 3);
    tcase_add_test(quick, a_save_keeps_its_rules);
    tcase_add_test(quick, a_hint_labels_the_cells_where_marks_land);
    tcase_add_test(quick, every_command_of_the_analyzer);
    tcase_add_test(quick, files_keep_a_list_of_rules_together);
    tcase_add_test(quick, connect_four_opens_from_the_book_unless_that_is_shut);
    tcase_add_test(quick, a_transcript_reads_back_with_its_rules);
    tcase_add_test(quick, a_match_reports_its_rules_and_records_them);
    tcase_add_test(quick, game_takes_a_name_and_never_a_count);
}
