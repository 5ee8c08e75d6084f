/* How all three programs treat their surroundings: signals, pipes, terminals and arguments. */
#include <signal.h>
#include <string.h>

#include "support/process.h"

static dialogue talk;

/* Each runs until it is stopped, and soon says so on a terminal. */
static const char *const endless[][2] = {
    {"ttt4-game -x perfect --board 15x15 -k 5 --time 1000", "Thinking..."},
    {"ttt4-simulation --games 1000000000000", " games, "},
    {"ttt4-analyze solve --time 1000 '9x9 k=5'", " nodes, "},
};

static void start_on_terminal(const char *before, const char *command, const char *after) {
    char line[200];
    snprintf(line, sizeof line, "%s%s%s", before, command, after);
    start_dialogue(&talk, line, ON_TERMINAL);
}

START_TEST(ctrl_c_kills_on_a_terminal_and_a_dumb_one_gets_no_escape_codes) {
    start_on_terminal("TERM=dumb exec ", endless[_i][0], "");
    await(&talk, endless[_i][1]);
    say(&talk, "\003");
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
    ck_assert_ptr_null(strchr(talk.heard, '\033'));
}
END_TEST

/* Bash goes on with its script if a command exits after Ctrl-C, whatever the status. */
START_TEST(ctrl_c_ends_a_shell_loop) {
    if (run("command -v bash").status) return;
    start_on_terminal("exec bash -c 'while :; do ", endless[0][0], "; echo went on; exit; done'");
    await(&talk, endless[0][1]);
    say(&talk, "\003");
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
    ck_assert_ptr_null(strstr(talk.heard, "went on"));
}
END_TEST

#ifdef SI_KERNEL
START_TEST(a_typed_ctrl_c_kills_though_every_stream_is_redirected) {
    start_on_terminal("exec ", endless[0][0], " 3>&1 </dev/null >out 2>&1");
    EXPECT(run("until test -s out; do sleep 0.05; done"), 0, "", "");
    say(&talk, "\003");
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
}
END_TEST
#endif

START_TEST(an_ignored_interrupt_stays_ignored) {
    start_dialogue(&talk, "trap '' INT; exec ttt4-game", ON_PIPES);
    await(&talk, "=> ");
    kill(talk.id, SIGINT);
    say(&talk, "quit\n");
    ck_assert_int_eq(end_dialogue(&talk), 0);
}
END_TEST

static const char *const writers[] = {
    "ttt4-game -x random -o random --seed 1 --board 15x15 -k 9",
    "ttt4-game --help",
    "ttt4-game --colour",
    "ttt4-game --menu </dev/null",
    "ttt4-simulation",
    "ttt4-simulation --games 10 --seed 1",
    "ttt4-simulation --games 5000 --seed 1 --records -",
    "ttt4-analyze positions 3x3",
    "ttt4-analyze moves --threads 2 nonsense 3x3",
};

START_TEST(a_full_non_blocking_pipe_is_waited_for) {
    run_result plain = run("%s 2>&1", writers[_i]);
    start_dialogue(&talk, writers[_i], ON_JAMMED_PIPES);
    give_time();
    ck_assert_int_eq(end_dialogue(&talk), plain.status);
    size_t length = strlen(plain.out), tail = length < 1000 ? length : 1000;
    ck_assert_uint_eq(talk.total, length);
    ck_assert_str_eq(talk.heard + talk.length - tail, plain.out + length - tail);
}
END_TEST

START_TEST(the_game_waits_for_non_blocking_input) {
    start_dialogue(&talk, "exec ttt4-game", ON_JAMMED_PIPES);
    await(&talk, "=> ");
    say(&talk, "b");
    give_time();
    say(&talk, "3\nquit\n");
    await(&talk, "moves=a'");
    ck_assert_int_eq(end_dialogue(&talk), 0);
}
END_TEST

/* In each, $e holds an escape code. */
static const char *const echoes[] = {
    "ttt4-game --load $e",
    "ttt4-game --$e",
    "ttt4-game -x $e",
    "ttt4-game $e",
    "echo save $e | ttt4-game",
    "echo save no/$e | ttt4-game",
    "ttt4-simulation --games $e",
    "ttt4-simulation --games 1 --records no/$e",
    "ttt4-analyze $e",
    "ttt4-analyze solve --time $e",
};

START_TEST(an_escape_code_is_shown_harmlessly) {
    run_result result = run("e='a\033[2Jb'; %s 2>&1", echoes[_i]);
    ck_assert(strstr(result.out, "a\\x1b[2Jb") && !strchr(result.out, '\033'));
}
END_TEST

START_TEST(other_controls_are_too_and_letters_are_kept) {
    EXPECT(
        run("ttt4-game 'é日😀 \r\n\177 \302\233 \233 \342\200\250 \300\257 \355\240\200 \346'"), 2,
        "",
        "'é日😀 \\x0d\\x0a\\x7f \\xc2\\x9b \\x9b \\xe2\\x80\\xa8 \\xc0\\xaf \\xed\\xa0\\x80 \\xe6'");
    const char *parsed = "e='a\033[2Jb'; { echo $e | ttt4-game; ttt4-game --position $e;"
                         "ttt4-game --board $e; ttt4-analyze solve --json $e \"3x3 $e\"; } 2>&1";
    ck_assert_ptr_null(strchr(run("%s", parsed).out, '\033'));
}
END_TEST

static const char *const faulty_options[][2] = {
    {"solve 3x3 -k", ": -k needs a value"},
    {"solve --time", ": --time needs a value"},
    {"solve -é", ": there is no option -é\n"},
    {"solve 3x3 -json", ": there is no option -json\n"},
    {"solve --json=1", ": --json takes no value"},
    {"solve --t 1", ": --t is short for more than one option"},
};

START_TEST(a_faulty_option_is_named) {
    EXPECT(run("ttt4-analyze %s", faulty_options[_i][0]), 2, "", faulty_options[_i][1]);
}
END_TEST

START_TEST(options_stand_anywhere_before_two_hyphens) {
    const char *environment = _i ? "POSIXLY_CORRECT=1" : "";
    run_result result =
        run("%s ttt4-analyze -k 2 count 1x2 --js 1x3 --depth 1 -- 1x4", environment);
    ck_assert_str_eq(result.out, "{\"perft\":[2]}\n{\"perft\":[3]}\n{\"perft\":[4]}\n");
    EXPECT(run("%s ttt4-analyze solve 3x3 -- --json", environment), 1, "k=3: tie", "argument 2");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_loop_test(quick, ctrl_c_kills_on_a_terminal_and_a_dumb_one_gets_no_escape_codes, 0,
                        LENGTH(endless));
    tcase_add_test(quick, ctrl_c_ends_a_shell_loop);
#ifdef SI_KERNEL
    tcase_add_test(quick, a_typed_ctrl_c_kills_though_every_stream_is_redirected);
#endif
    tcase_add_test(quick, an_ignored_interrupt_stays_ignored);
    tcase_add_loop_test(quick, a_full_non_blocking_pipe_is_waited_for, 0, LENGTH(writers));
    tcase_add_test(quick, the_game_waits_for_non_blocking_input);
    tcase_add_loop_test(quick, an_escape_code_is_shown_harmlessly, 0, LENGTH(echoes));
    tcase_add_test(quick, other_controls_are_too_and_letters_are_kept);
    tcase_add_loop_test(quick, a_faulty_option_is_named, 0, LENGTH(faulty_options));
    tcase_add_loop_test(quick, options_stand_anywhere_before_two_hyphens, 0, 2);
}
