/* Certificates from the command line: solve --proof, split, join and ttt4-check. */
#include <signal.h>

#include "support/process.h"

START_TEST(the_checker_names_the_position_as_solve_does) {
    EXPECT(run("ttt4-analyze solve --json --proof p '3x4 turn=O moves=1' && ttt4-check --json p"),
           0, "}\n{\"position\":\"O.../..../.... k=3\",\"winner\":\"O\"}\n", "");
    EXPECT(run("echo 3x3 | ttt4-analyze solve --threads 2 --proof p && ttt4-check - <p"), 0,
           "\n.../.../... k=3: tie\n", "");
    EXPECT(run("ttt4-analyze solve --proof -p 4x4 && ttt4-check -- -p"), 0, "k=3: X wins\n", "");
    EXPECT(run("ttt4-analyze solve --proof - 3x3 | ttt4-check - && test ! -e ./-"), 0,
           ".../.../... k=3: tie\n", "k=3: tie; X plays");
}
END_TEST

static const struct {
    const char *command;
    int status;
    const char *message;
} refusals[] = {
    {"ttt4-analyze solve --proof p --rules misere 4x4", 1, "these rules have no certificate"},
    {"ttt4-analyze solve --proof p renju", 1, "these rules have no certificate"},
    {"ttt4-analyze solve --proof p --game connect4 12x12", 1, "at most 128"},
    {"ttt4-analyze solve --proof p --nodes 100 '9x9 k=5'", 1,
     "(--nodes); no certificate is written"},
    {"ttt4-analyze solve --proof p --nodes 2000 '5x5 k=4'", 1, "after the result was proven"},
    {"ttt4-analyze solve --proof no/p '9x9 k=5'", 1, "cannot write 'no/p': No such file"},
    {"ttt4-analyze solve --proof p 3x3 4x4", 2, "takes one position"},
    {"ttt4-analyze moves --proof p 3x3", 2, "--proof is for solve and join"},
    {"ttt4-analyze solve --parts . 3x3", 2, "--parts is for join"},
    {"ttt4-analyze join --proof p 3x3", 2, "join needs --parts"},
    {"ttt4-analyze join --parts no --proof p 3x3", 1, "cannot read the folder 'no'"},
    {"mkdir d; echo >d/junk; ttt4-analyze join --parts d --proof p 3x3", 1,
     "cannot use 'd/junk': it is not a certificate (at byte 0)"},
    {"mkdir d; ttt4-analyze solve --proof - '3x3 moves=5' | tr E F >d/1;"
     "ttt4-analyze join --parts d --proof p 3x3",
     1, "cannot use 'd/1'"},
    {"mkdir d; ttt4-analyze join --nodes 9 --parts d --proof p '5x5 k=4'", 1, "leave open ...../"},
    {"ttt4-analyze split --depth 10 3x3", 2, "at most 9"},
    {"ttt4-analyze split XXX/OO./...", 1, "the game is over"},
    {"ttt4-check p", 1, "p: No such file"},
    {"ttt4-check .", 1, "Is a directory"},
    {"ttt4-check /dev/zero", 1, "it is not a certificate (at byte 0)"},
    {"ttt4-check", 2, "Usage"},
    {"ttt4-check a b", 2, "takes one file"},
    {"ttt4-check --jsn a", 2, "unknown option '--jsn'"},
};

START_TEST(a_refusal_says_why_and_leaves_no_file) {
    EXPECT(run("%s; status=$?; test -e p || exit $status", refusals[_i].command),
           refusals[_i].status, "", refusals[_i].message);
}
END_TEST

START_TEST(a_rejection_is_json_too) {
    EXPECT(run("ttt4-analyze solve --proof p 3x3 >&2; head -c 60 p | ttt4-check --json -"), 1,
           "{\"error\":\"the file is cut short (at byte ", "cut short");
}
END_TEST

START_TEST(only_the_first_position_is_certified) {
    EXPECT(run("printf '3x3\\n4x4\\n' | ttt4-analyze solve --proof p; echo $?; ttt4-check p"), 0,
           "1\n.../.../... k=3: tie", "line 2: --proof takes one position");
}
END_TEST

START_TEST(a_signal_leaves_the_old_file_alone) {
    dialogue talk;
    EXPECT(run("mkdir d; echo old >d/p"), 0, "", "");
    start_dialogue(&talk, "exec ttt4-analyze solve --proof d/p '9x9 k=5'", ON_TERMINAL);
    await(&talk, " nodes");
    REQUIRE(!kill(talk.id, SIGINT));
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
    EXPECT(run("echo \"<$(ls -A d) $(cat d/p)>\""), 0, "<p old>", "");
}
END_TEST

START_TEST(parts_are_split_and_joined) {
    EXPECT(run("ttt4-analyze split --json 3x3"), 0,
           "{\"line\":1,\"position\":\".X./.../... k=3\"}\n", "");
    EXPECT(
        run("mkdir d; n=0; ttt4-analyze split --depth 2 3x3 | while read -r part; do"
            " n=$((n + 1)); ttt4-analyze solve --proof d/$n \"$part\"; done >&2; touch d/.hidden;"
            "ttt4-analyze join --parts d --proof p 3x3 && ttt4-check p"),
        0, "s)\n.../.../... k=3: tie\n", "");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, the_checker_names_the_position_as_solve_does);
    tcase_add_loop_test(quick, a_refusal_says_why_and_leaves_no_file, 0, LENGTH(refusals));
    tcase_add_test(quick, a_rejection_is_json_too);
    tcase_add_test(quick, only_the_first_position_is_certified);
    tcase_add_test(quick, a_signal_leaves_the_old_file_alone);
    tcase_add_test(quick, parts_are_split_and_joined);
}
