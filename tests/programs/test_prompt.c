/* The game's prompt: its commands for study, what follows the game, and line editing. */
#include <signal.h>
#include <string.h>
#include <termios.h>

#include "support/process.h"

static dialogue talk;

static run_result play(const char *options, const char *answers) {
    return run("printf '%%s\\n' %s | ttt4-game %s", answers, options);
}

START_TEST(why_and_review_leave_the_game_as_it_is) {
    run_result result = play("--board 3x3", "5 2 WHY review");
    EXPECT(result, 1, "X to move: X wins in 5, with best play:", "moves=5,2'");
    EXPECT(result, 1, "The losing move was 2. O 2.", "");
    EXPECT(play("--board 3x3 --rules misere", "1 review"), 1, "better: 5\n", "");
}
END_TEST

static const char *const redoing[][2] = {
    {"1 2 3 4 undo undo redo", "moves=1,2'"},
    {"1 2 3 4 undo undo redo redo", "moves=1,2,3,4'"},
    {"1 2 3 4 undo undo 1 redo", "moves=1,2,3'"},
    {"1 2 3 4 undo 5 redo", "no move to redo"},
    {"1 2 3 4 undo 5 6 undo redo", "moves=1,2,5,6'"},
    {"1 2 undo redo redo", "no move to redo"},
    {"1 'save a' 2 3 undo 'load a' redo", "no move to redo"},
};

START_TEST(redo_follows_the_game_that_was_undone) {
    EXPECT(play("", redoing[_i][0]), 1, "", redoing[_i][1]);
}
END_TEST

START_TEST(redo_brings_back_the_computers_own_reply) {
    const char *options = "-o random --seed 1 --board 9x9 -k 5 2>&1 | tail -n 1";
    char once[200];
    snprintf(once, sizeof once, "%s", play(options, "a1").out);
    ck_assert_str_eq(play(options, "a1 undo redo").out, once);
}
END_TEST

START_TEST(load_takes_up_another_game_and_tells_how_to_resume_this_one) {
    run("echo '3x3 k=3 moves=5,1' >'My Game'; echo '(;GM[4];B[hh])' >sgf");
    run_result result = play("--game connect4", "4 'load My Game' 9 undo");
    EXPECT(result, 1, "Tic-tac-toe 3x3, k=3: 3 in a row wins.", "rules=gravity moves=4'");
    EXPECT(result, 1, "", "'.../.../... k=3 moves=5'");
    EXPECT(play("-o easy", "'load sgf'"), 1, "Player 2 (easy) plays", "15x15 k=5 moves=h8,");
}
END_TEST

START_TEST(a_failed_load_keeps_the_game) {
    run("echo 3x3 moves=1,1 >bad; printf '3x3\\n4x4\\n' >two; : >empty");
    run_result result = play("", "6 load 'load no' 'load .' 'load bad' 'load two' 'load empty' 7");
    const char *messages[] = {"load needs a file name",
                              "cannot open no",
                              "cannot read .",
                              "bad, line 1, column 13",
                              "two, line 2",
                              "empty holds no game",
                              "moves=6,7'"};
    for (int i = 0; i < LENGTH(messages); i++)
        EXPECT(result, 1, "", messages[i]);
}
END_TEST

START_TEST(resigning_ends_the_game_and_the_result_stays_the_last_line) {
    ck_assert_str_eq(play("| tail -n 1", "6 resign 7").out, "Player 2 (O) resigns. Win for X!\n");
    EXPECT(play("--first O --rules misere", "resign"), 0, "Win for X!\n", "");
    ck_assert_str_eq(play("--board 3x3 --review | tail -n 2", "1 4 2 5 3").out,
                     "The losing move was 2. O 4.\nWin for X!\n");
}
END_TEST

START_TEST(a_terminal_is_offered_a_review_and_may_save_or_take_the_end_back) {
    start_dialogue(&talk, "exec ttt4-game --board 3x3", ON_TERMINAL);
    const char *steps[][2] = {
        {"5\n2\n1\n3\n9\n", "Type review"}, {"review\n", "The losing move was 2. O 2."},
        {"4\n", "the game is over"},        {"resign\n", "the game is over"},
        {"save game\n", "Saved"},           {"undo\n", "Player 2, make"},
        {"resign\n", "Win for X!"},         {"undo\n", "Player 2, make"},
        {"redo\n", "Type review"}};
    for (int i = 0; i < LENGTH(steps); i++) {
        say(&talk, steps[i][0]);
        await(&talk, steps[i][1]);
    }
    say(&talk, "quit\n");
    ck_assert_int_eq(end_dialogue(&talk), 0);
    EXPECT(run("cat game"), 0, "moves=5,2,1,3,9\n", "");
}
END_TEST

static const struct {
    const char *command;
    int status;
    const char *message;
} large_boards[] = {
    {"ttt4-game --board 6x7 --rules gravity", 2, "needs k, the marks in a row that win; give -k N"},
    {"ttt4-simulation --games 1 --board 3x6", 2, "give -k N, or --game NAME"},
    {"ttt4-game --position '15x15 moves=h8'", 1, "the 15x15 board needs k"},
    {"ttt4-game --load drawn", 1, "the 6x6 board needs k"},
    {"echo load drawn | ttt4-game -k 3", 1, "the 6x6 board needs k"},
    {"ttt4-analyze solve '15x15 moves=h8,a1,h9,a3,h10'", 1, "add k=N after it, or give -k N"},
    {"ttt4-analyze solve <drawn", 1, "the 6x6 board needs k"},
    {"echo quit | ttt4-game --position '15x15 k=3'", 0, "15x15 k=3"},
    {"echo quit | ttt4-game --load saved", 0, "9x9 k=3 moves=a1"},
    {"echo quit | ttt4-game --load drawn -k 4", 0, "k=4"},
    {"printf 'a1\\nload drawn\\nquit' | ttt4-game --board 6x6 -k 4", 0, "left a game"},
    {"echo quit | ttt4-game --game gomoku", 0, "15x15 k=5"},
};

START_TEST(a_large_board_needs_its_k) {
    run("yes '. . . . . .' | head -n 6 >drawn; echo 9x9 k=3 moves=a1 >saved");
    EXPECT(run("%s", large_boards[_i].command), large_boards[_i].status, "",
           large_boards[_i].message);
}
END_TEST

#if HAS_LIBEDIT
static bool is_editing(void) {
    struct termios mode;
    REQUIRE(tcgetattr(talk.from, &mode) == 0);
    return !(mode.c_lflag & ICANON);
}

static void await_editor(void) {
    await(&talk, "=> ");
    while (!is_editing())
        give_time();
}

START_TEST(lines_can_be_edited_and_recalled_in_any_locale) {
    start_dialogue(&talk, "HOME=. LC_ALL=C exec ttt4-game", ON_TERMINAL);
    const char *keys[] = {"3\033[Db\n", "save é\n", "\033[A2\n", "\004"};
    for (int i = 0; i < LENGTH(keys); i++) {
        await_editor();
        say(&talk, keys[i]);
    }
    await(&talk, "end of input");
    ck_assert_int_eq(end_dialogue(&talk), 1);
    EXPECT(run("cmp é é2 && cat é"), 0, "moves=a\n", "");
}
END_TEST

START_TEST(a_signal_leaves_the_terminal_as_it_was) {
    start_dialogue(&talk, "HOME=. exec ttt4-game", ON_TERMINAL);
    await_editor();
    say(&talk, "6\n");
    await_editor();
    int number = _i ? SIGTERM : SIGINT;
    kill(talk.id, number);
    for (int tries = 0; is_editing(); tries++, give_time())
        ck_assert_int_lt(tries, 100);
    if (!_i) await(&talk, "moves=6'");
    ck_assert_int_eq(end_dialogue(&talk), -number);
}
END_TEST
#endif

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, why_and_review_leave_the_game_as_it_is);
    tcase_add_loop_test(quick, redo_follows_the_game_that_was_undone, 0, LENGTH(redoing));
    tcase_add_test(quick, redo_brings_back_the_computers_own_reply);
    tcase_add_test(quick, load_takes_up_another_game_and_tells_how_to_resume_this_one);
    tcase_add_test(quick, a_failed_load_keeps_the_game);
    tcase_add_test(quick, resigning_ends_the_game_and_the_result_stays_the_last_line);
    tcase_add_test(quick, a_terminal_is_offered_a_review_and_may_save_or_take_the_end_back);
    tcase_add_loop_test(quick, a_large_board_needs_its_k, 0, LENGTH(large_boards));
#if HAS_LIBEDIT
    tcase_add_test(quick, lines_can_be_edited_and_recalled_in_any_locale);
    tcase_add_loop_test(quick, a_signal_leaves_the_terminal_as_it_was, 0, 2);
#endif
}
