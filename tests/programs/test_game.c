/* ttt4-game, as a process. */
#include <signal.h>
#include <string.h>

#include "support/process.h"

static dialogue talk;

START_TEST(it_prints_the_transcript) {
    const char *inputs[] = {"9\\na\\n", "\\357\\273\\277 9 \\r\\n\\tA"};
    run_result result = run("printf '%s' | ttt4-game", inputs[_i]);
    ck_assert_str_eq(result.out,
                     "Tic-tac-toe 4x4, k=3: 3 in a row wins. Type help for the commands.\n"
                     "1 2 3 4\n5 6 7 8\n9 a b c\nd e f g\nPlayer 1, make your move => 9\n\n"
                     "1 2 3 4\n5 6 7 8\nX a b c\nd e f g\nPlayer 2, make your move => a\n\n"
                     "1 2 3 4\n5 6 7 8\nX O b c\nd e f g\nPlayer 1, make your move => \n");
    ck_assert_str_eq(result.err,
                     "ttt4-game: end of input at ..../..../XO../.... k=3\n"
                     "Resume with: ttt4-game --position '..../..../..../.... k=3 moves=9,a'\n");
    ck_assert_int_eq(result.status, 1);
}
END_TEST

START_TEST(the_last_line_gives_the_result) {
    EXPECT(run("printf '%%s\\n' 1 5 2 6 3 7 | ttt4-game"), 0,
           "3\n\nX X X 4\nO O 7 8\n9 a b c\nd e f g\nWin for X!\n", "");
    EXPECT(run("printf '%%s\\n' 1 5 2 6 3 | ttt4-game --first o | tail -n 1"), 0, "Win for O!", "");
    EXPECT(run("printf '%%s\\n' 1 2 3 4 5 6 7 8 a 9 c b e d g f | ttt4-game | tail -n 1"), 0,
           "Tie!", "");
    EXPECT(run("printf '%%s\\n' a1 a2 B1 | ttt4-game --board 2x9 -k 2"), 0,
           "  a b c d e f g h i\n1 X X . . . . . . .\n2 O . . . . . . . .\nWin for X!", "");
}
END_TEST

START_TEST(bad_lines_are_consumed_and_explained) {
    run_result result =
        run("{ printf 'z\\n0\\n\\n10\\n'; head -c 1000000 /dev/zero | tr '\\0' 1;"
            "printf '\\n A \\r\\na\\n1\\000\\nundone\\nquit now\\n'; } | ttt4-game");
    ck_assert_int_eq(occurrences(result.out, "Player 1, make"), 6);
    ck_assert_int_eq(occurrences(result.out, "Player 2, make"), 5);
    ck_assert_int_eq(occurrences(result.out, "d e f g"), 2);
    const char *causes[] = {"no cell 'z'",    "no cell '0'",      "empty",
                            "no cell '10'",   "too long",         "taken",
                            "not plain text", "no cell 'undone'", "quit takes nothing",
                            "moves=a'"};
    for (int i = 0; i < LENGTH(causes); i++)
        EXPECT(result, 1, "", causes[i]);
}
END_TEST

START_TEST(the_menu_lists_numbered_moves) {
    run_result result = run("printf '%%s\\n' 4 8 a 0 | ttt4-game --menu --board 3x3");
    EXPECT(result, 1,
           "-----------\n   |   |   \nChoose the next move for X\n0: row 0 column 0\n1: row 0 "
           "column 1\n",
           "0 to 7");
    EXPECT(result, 1, " O |   |   \n-----------\n   | X |   \n",
           "--menu --position '.../.../... k=3 moves=5,1'");
    EXPECT(result, 1,
           "for O\n0: row 0 column 0\n1: row 0 column 1\n2: row 0 column 2\n3: row 1 column 0\n4: "
           "row 1 column 2\n",
           "");
}
END_TEST

START_TEST(the_computer_plays_and_a_seed_replays) {
    EXPECT(run("echo f | ttt4-game -o perfect --position '4x4 moves=g,1'"), 1,
           "Player 2 (perfect) plays e\n", "-o perfect");
    EXPECT(run("ttt4-game -x perfect -o perfect -k 4"), 0, "Tie!", "");
    EXPECT(run("ttt4-game -x perfect --board 15x15 -k 5 --time 0.01"), 1, "(unproven)\n", "");
    EXPECT(
        run("for s in 1 1 2; do ttt4-game -x easy -o mcts --seed $s | cksum; done | uniq | wc -l"),
        0, "2", "");
}
END_TEST

START_TEST(one_sided_games_get_a_note) {
    ck_assert_int_eq(occurrences(run("printf '1\\n2\\n' | ttt4-game -x perfect").err,
                                 "X can force a win on this board; -k 4"),
                     1);
    ck_assert_int_eq(
        occurrences(run("ttt4-game -o perfect; ttt4-game --board 15x15 -k 3").err, "Note"), 0);
}
END_TEST

START_TEST(the_command_to_resume_has_every_option) {
    EXPECT(run("echo quit | ttt4-game -o hard --time 0.1 --seed 3 --review --menu"), 0, "",
           "Resume with: ttt4-game -o hard --time 0.1 --seed 3 --review --menu --position '");
}
END_TEST

START_TEST(help_hint_undo_and_quit) {
    EXPECT(run("printf 'HELP\\nquit\\n' | ttt4-game"), 0, "save FILE", "stopped at ..../");
    EXPECT(run("printf '9\\na\\nhint\\n' | ttt4-game"), 1, "\n*5:W3  6:W5  7:L4  8:L4\n",
           "moves=9,a'");
    EXPECT(run("printf '9\\nundo\\na\\n5\\nundo\\n' | ttt4-game"), 1, "",
           "no move to undo.\nttt4-game: end of input at ..../..../X.../");
    EXPECT(run("printf '6\\nundo\\n1\\nundo\\n' | ttt4-game -o hard"), 1, "",
           "..../..../..../.... k=3'");
}
END_TEST

START_TEST(a_saved_game_resumes_with_its_undo) {
    EXPECT(
        run("printf '9\\na\\n5\\nsave My Game\\n' | ttt4-game --first O -k 4; cat 'My Game'; ls"),
        0, "\n..../..../..../.... k=4 turn=O moves=9,a,5\nMy Game\n", "");
    EXPECT(run("echo undo | ttt4-game --load 'My Game'"), 1, "", "k=4 turn=O moves=9'");
    EXPECT(run("ln -s 'My Game' link; echo save link | ttt4-game; test -L link && cat 'My Game'"),
           0, "\n..../..../..../.... k=3\n", "");
}
END_TEST

START_TEST(a_failed_save_keeps_the_old_file_and_the_game) {
    run_result result = run("echo 3x3 k=3 >game; mkdir folder; printf '6\\nsave game\\nsave "
                            "no/file\\nsave folder\\nsave\\n7\\n' |"
                            "(ulimit -f 0; ttt4-game 2>&1) | cat >&2; cat game; ls");
    ck_assert_str_eq(result.out, "3x3 k=3\nfolder\ngame\n");
    const char *messages[] = {"cannot save to game: File too large", "no/file: No such file",
                              "Is a directory", "needs a file name", "moves=6,7'"};
    for (int i = 0; i < LENGTH(messages); i++)
        EXPECT(result, 0, "", messages[i]);
}
END_TEST

static const char *const damaged[][2] = {
    {"# mine\\n 4x4 moves=1,1\\n",
     "game, line 2, column 14: move 2 is '1', but that cell is taken"},
    {"..../..", "game, line 1, column 6: row 2 has 2 cells, row 1 has 4"},
    {"4x4\\n3x3\\n", "game, line 2: a saved game is one line"},
    {"4x4\\000", "game, line 1: the text is not UTF-8"},
    {"\\n", "game holds no game"},
};

START_TEST(a_damaged_file_gets_its_place_and_cause) {
    EXPECT(run("printf '%s' >game; ttt4-game --load game", damaged[_i][0]), 1, "", damaged[_i][1]);
}
END_TEST

static const char *const misuses[][2] = {
    {"--board 0x4", "1 to 26"},
    {"--board four", "not a size"},
    {"-k 5", "longer side"},
    {"-k 0", "whole number"},
    {"-k 3x", "whole number"},
    {"--time 0", "seconds"},
    {"--time nan", "seconds"},
    {"--seed -1", "whole number"},
    {"--first T", "X or O"},
    {"-x genius", "perfect"},
    {"--colour", "no option --colour"},
    {"-z", "no option -z"},
    {"--load", "needs a value"},
    {"3x3", "not an option"},
    {"--load a --first O", "--load gives the board"},
    {"--marks 1,2,0", "is for --load"},
};

START_TEST(bad_usage_exits_2) {
    EXPECT(run("ttt4-game %s", misuses[_i][0]), 2, "", misuses[_i][1]);
}
END_TEST

START_TEST(failed_reads_and_writes_exit_1) {
    EXPECT(run("ttt4-game --load missing"), 1, "", "cannot open missing");
    EXPECT(run("ttt4-game --load ."), 1, "", "cannot read .");
    EXPECT(run("ttt4-game <."), 1, "", "a read failed");
    if (has_full_device())
        EXPECT(run("ttt4-game -x random -o random >/dev/full"), 1, "", "No space left");
}
END_TEST

START_TEST(the_prompt_reaches_a_pipe_and_ctrl_c_gives_the_position) {
    start_dialogue(&talk, "exec ttt4-game", ON_PIPES);
    await(&talk, "Player 1, make your move => ");
    say(&talk, "6\n");
    await(&talk, "Player 2, make your move => ");
    kill(talk.id, SIGINT);
    await(&talk, "interrupted at ..../.X../..../.... k=3");
    ck_assert_int_eq(end_dialogue(&talk), 130);
}
END_TEST

START_TEST(a_terminal_gets_colour_unless_no_color_is_set) {
    start_dialogue(&talk, _i ? "NO_COLOR=1 exec ttt4-game" : "exec ttt4-game", ON_TERMINAL);
    say(&talk, "1\n5\n2\n6\n3\n");
    await(&talk,
          _i ? "X X X 4" : "\033[1;7;31mX\033[0m \033[1;7;31mX\033[0m \033[1;7;4;31mX\033[0m 4");
    await(&talk, "Win for X!");
    say(&talk, "\n"); /* no review */
    ck_assert_int_eq(end_dialogue(&talk), 0);
    ck_assert_int_eq(!strchr(talk.heard, '\033'), _i);
}
END_TEST

START_TEST(a_terminal_sees_the_computer_think) {
    start_dialogue(&talk, "exec ttt4-game -x perfect --board 15x15 -k 5 --time 1000", ON_TERMINAL);
    await(&talk, "Thinking...");
    kill(talk.id, SIGINT);
    await(&talk, "Resume with: ttt4-game -x perfect --time 1000 --position '15x15 k=5'");
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_loop_test(quick, it_prints_the_transcript, 0, 2);
    tcase_add_test(quick, the_last_line_gives_the_result);
    tcase_add_test(quick, bad_lines_are_consumed_and_explained);
    tcase_add_test(quick, the_menu_lists_numbered_moves);
    tcase_add_test(quick, the_computer_plays_and_a_seed_replays);
    tcase_add_test(quick, one_sided_games_get_a_note);
    tcase_add_test(quick, the_command_to_resume_has_every_option);
    tcase_add_test(quick, help_hint_undo_and_quit);
    tcase_add_test(quick, a_saved_game_resumes_with_its_undo);
    tcase_add_test(quick, a_failed_save_keeps_the_old_file_and_the_game);
    tcase_add_loop_test(quick, a_damaged_file_gets_its_place_and_cause, 0, LENGTH(damaged));
    tcase_add_loop_test(quick, bad_usage_exits_2, 0, LENGTH(misuses));
    tcase_add_test(quick, failed_reads_and_writes_exit_1);
    tcase_add_test(quick, the_prompt_reaches_a_pipe_and_ctrl_c_gives_the_position);
    tcase_add_loop_test(quick, a_terminal_gets_colour_unless_no_color_is_set, 0, 2);
    tcase_add_test(quick, a_terminal_sees_the_computer_think);
}
