/* The commands of ttt4-analyze, as a process. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "support/process.h"

static dialogue talk;

START_TEST(moves_in_json) {
    ck_assert_str_eq(run("ttt4-analyze moves --json XOX/XO./O.. XXX/OO./...").out,
                     "{\"line\":1,\"position\":\"XOX/XO./O.. "
                     "k=3\",\"to_move\":\"X\",\"over\":false,\"reachable\":true,"
                     "\"winner\":\"tie\",\"plies\":3,\"moves\":[{\"cell\":5,\"name\":\"6\","
                     "\"winner\":\"O\",\"plies\":2,\"best\":false},"
                     "{\"cell\":7,\"name\":\"8\",\"winner\":\"tie\",\"plies\":3,\"best\":true},"
                     "{\"cell\":8,\"name\":\"9\",\"winner\":\"O\",\"plies\":2,\"best\":false}]}\n"
                     "{\"line\":2,\"position\":\"XXX/OO./... "
                     "k=3\",\"to_move\":\"O\",\"over\":true,\"reachable\":true,"
                     "\"winner\":\"X\",\"plies\":0,\"moves\":[]}\n");
    EXPECT(run("ttt4-analyze moves --json --nodes 1 -k 5 9x9"), 0,
           "\"winner\":\"unknown\",\"plies\":null,\"moves\":[{\"cell\":0,\"name\":\"a1\","
           "\"winner\":\"unknown\",\"plies\":null,\"best\":null,\"estimate\":",
           "");
}
END_TEST

START_TEST(moves_for_people) {
    EXPECT(run("ttt4-analyze moves XOX/XO./O.."), 0,
           "   X    O    X\n   X    O 6:L2\n   O *8:T 9:L2\n", "");
    EXPECT(run("ttt4-analyze moves '4x4 moves=9,a'"), 0, "X to move: X wins in 3; best: 5.\n", "");
    EXPECT(run("ttt4-analyze moves XXX./OO.O/XXX./OO.."), 0, "Game over: X wins. Play cannot reach",
           "");
    run_result guessed = run("ttt4-analyze moves --depth 1 '7x7 k=5'");
    EXPECT(guessed, 0, "unknown; guesses, best first: d4, ", "(--depth)");
    EXPECT(guessed, 0, " ?5 ", "");
    /* The text and the estimates agree; O is to move, so less is better. */
    EXPECT(run("set -- --nodes 20000 '15x15 k=5 moves=e5,f6,h5,f4,c7';"
               "ttt4-analyze moves \"$@\" | sed -n 's/.*best first: //p' | tr -d ,. | tr ' ' '\\n' "
               ">text;"
               "ttt4-analyze moves --json \"$@\" | tr '{' '\\n' |"
               "sed -n 's/.*\"name\":\"\\([a-o0-9]*\\).*\"estimate\":\\([-0-9]*\\).*/\\2 \\1/p' |"
               "sort -sn | head -n 5 | cut -d' ' -f2 | cmp - text && wc -l <text"),
           0, "5\n", "");
}
END_TEST

START_TEST(solve) {
    EXPECT(run("ttt4-analyze solve --json '4x4 moves=g,1,f,2'"), 0,
           "{\"line\":1,\"position\":\"OO../..../..../..XX "
           "k=3\",\"to_move\":\"X\",\"over\":false,\"winner\":\"X\",\"cell\":13,\"name\":\"e\","
           "\"nodes\":",
           "");
    EXPECT(run("ttt4-analyze solve --json XXX/OO./..."), 0,
           "\"over\":true,\"winner\":\"X\",\"plies\":0,\"cell\":null", "");
    EXPECT(run("ttt4-analyze solve --json --nodes 10 '9x9 k=5'"), 0,
           "\"winner\":\"unknown\",\"cell\":null,\"name\":null", "");
    EXPECT(run("ttt4-analyze solve --threads 2 -k 4 4x7"), 0, "k=4: tie; X plays ", "");
    EXPECT(run("ttt4-analyze solve --time 0.01 '9x9 k=5'"), 0, ": unknown", "(--time)");
}
END_TEST

START_TEST(count) {
    ck_assert_str_eq(run("ttt4-analyze count --json 3x3").out,
                     "{\"positions\":5478,\"classes\":765,\"games\":255168,\"x_wins\":131184,\"o_"
                     "wins\":77904,\"ties\":46080}\n");
    ck_assert_str_eq(run("ttt4-analyze count --json --depth 3 3x3").out,
                     "{\"perft\":[9,72,504]}\n");
    EXPECT(run("ttt4-analyze count 3x3 | tr -s ' '"), 0, "\nclasses 765\n", "");
    EXPECT(run("ttt4-analyze count --depth 2 3x3 | tr -s ' '"), 0, "\ndepth 2 72\n", "");
    EXPECT(run("ttt4-analyze count --json --memory 1 4x4"), 1,
           "{\"line\":1,\"error\":\"the memory limit was reached (--memory)\"}\n", "");
    EXPECT(run("ttt4-analyze count --depth 9 -k 3 26x26"), 1, "",
           "default limit of 10000000000 nodes");
}
END_TEST

START_TEST(positions) {
    EXPECT(run("ttt4-analyze positions 3x3 >all; wc -l <all; sort -u all | wc -l"), 0,
           "5478\n5478\n", "");
    EXPECT(run("ttt4-analyze positions --unique 3x3 | wc -l"), 0, "765\n", "");
    EXPECT(run("for s in 1 1 2; do ttt4-analyze positions --sample 50 --seed $s 3x3 >$s.txt; cksum "
               "<$s.txt; done |"
               "uniq | wc -l; sort -u 1.txt | grep -cFxf all"),
           0, "2\n50\n", "");
    EXPECT(run("ttt4-analyze positions --sample 9 --json 1x1"), 0,
           "{\"line\":1,\"position\":\". k=1\"}\n{\"line\":1,\"position\":\"X k=1\"}\n", "only 2");
}
END_TEST

START_TEST(tree) {
    ck_assert_str_eq(run("ttt4-analyze tree XOX/XO./O..").out,
                     "XOX/XO./O.. k=3: tie (* marks the best moves)\n"
                     "  X 6: O wins in 1\n  * O 8: O wins\n    O 9: tie\n"
                     "* X 8: tie\n  * O 6: tie\n  * O 9: tie\n"
                     "  X 9: O wins in 1\n    O 6: tie\n  * O 8: O wins\n");
    EXPECT(run("ttt4-analyze tree --json --depth 1 XOX/XO./O.."), 0,
           "\"path\":[7],\"winner\":\"tie\",\"plies\":2,\"best\":true}", "");
    run_result result = run("ttt4-analyze tree --dot XOX/XO./O..");
    ck_assert(occurrences(result.out, "<table") == 10 && occurrences(result.out, " -> ") == 9 &&
              occurrences(result.out, "penwidth") == 5);
    EXPECT(run("ttt4-analyze tree --nodes 50 '5x5 k=4' | wc -l"), 0, "626\n", "(--nodes)");
    EXPECT(run("ttt4-analyze tree -k 3 26x26"), 1, "", "limit of 10000 nodes");
}
END_TEST

START_TEST(threads_keep_the_input_order) {
    EXPECT(
        run("ttt4-analyze positions 3x3 | awk 'NR %% 700 == 100 {$0 = \"?\" $0} 1' >all;"
            "ttt4-analyze moves --json <all >one; ttt4-analyze moves --json --threads 4 <all >four;"
            "cmp one four && wc -l <four && grep -c error four"),
        0, "5478\n8\n", "8 of 5478");
    EXPECT(run("ttt4-analyze moves <all >one 2>&1; ttt4-analyze moves --threads 3 <all >three "
               "2>&1; cmp one three"),
           0, "", "");
}
END_TEST

START_TEST(it_serves_as_a_co_process) {
    /* Ctrl-C joins no thread. */
    const char *threaded = "TSAN_OPTIONS=\"$TSAN_OPTIONS report_thread_leaks=0\" "
                           "exec ttt4-analyze moves --json --threads 2";
    start_dialogue(&talk, _i ? threaded : "exec ttt4-analyze moves --json", ON_PIPES);
    say(&talk, "3x3\n# a comment\n4x");
    await(&talk, "\"line\":1,");
    await(&talk, "]}\n");
    say(&talk, "4\r\n");
    await(&talk, "\"line\":3,");
    await(&talk, "]}\n");
    kill(talk.id, SIGINT);
#ifdef __SANITIZE_THREAD__
    /* This sanitizer keeps a signal back while its thread waits for a mutex, here the input's. */
    if (_i) {
        close(talk.to);
        talk.to = -1;
    }
#endif
    ck_assert_int_eq(end_dialogue(&talk), 130);
}
END_TEST

START_TEST(ctrl_c_leaves_whole_lines) {
    start_dialogue(&talk, "exec ttt4-analyze positions --json 3x4", ON_PIPES);
    await(&talk, "}\n");
    kill(talk.id, SIGINT); /* it is waiting in a write, as the pipe is full */
    ck_assert_int_eq(end_dialogue(&talk), 130);
    ck_assert_str_eq(talk.heard + talk.length - 3, "\"}\n");
}
END_TEST

START_TEST(a_slow_position_shows_progress_after_the_answers_before_it) {
    start_dialogue(&talk, "exec ttt4-analyze solve --time 1000 1x1 1x1 1x1 3x3 '9x9 k=5'",
                   ON_TERMINAL);
    await(&talk, "k=3: tie");
    await(&talk, "line 5: ");
    kill(talk.id, SIGINT);
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
}
END_TEST

/* For each method of the solver. */
START_TEST(a_long_proof_shows_its_replies) {
    static const char *const cases[][2] = {{"'15x15 k=5 moves=h8'", " of 224 replies, "},
                                           {"'8x9 k=5'", " of 71 replies, "},
                                           {"'8x8 k=4 rules=gravity'", " of 8 replies, "}};
    char command[128];
    snprintf(command, sizeof command, "exec ttt4-analyze solve --time 1000 %s", cases[_i][0]);
    start_dialogue(&talk, command, ON_TERMINAL);
    await(&talk, cases[_i][1]);
    kill(talk.id, SIGINT);
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
}
END_TEST

START_TEST(failed_writes_exit_1) {
    if (has_full_device()) EXPECT(run("ttt4-analyze moves 3x3 >/dev/full"), 1, "", "No space left");
    EXPECT(run("{ ttt4-analyze positions 3x4; echo status $? >&2; } | head -n 1"), 0, "k=3",
           "Broken pipe\nstatus 1");
}
END_TEST

START_TEST(bad_usage_exits_2) {
    const char *misuses[] = {"",
                             "guess 3x3",
                             "moves --dot",
                             "tree --dot --json",
                             "count --unique",
                             "solve --depth 2",
                             "count --depth 0",
                             "moves --threads 0",
                             "moves --nodes -5",
                             "moves --memory x",
                             "moves --time -1",
                             "positions --sample 0",
                             "moves --board 3x3 -k 4",
                             "moves --nodes 99999999999999999999"};
    for (int i = 0; i < LENGTH(misuses); i++)
        EXPECT(run("ttt4-analyze %s", misuses[i]), 2, "", "--help");
}
END_TEST

START_TEST(every_program_has_help_and_a_version) {
    const char *names[] = {"ttt4-game", "ttt4-simulation", "ttt4-analyze"};
    EXPECT(run("%s --help", names[_i]), 0, "Usage: ", "");
    EXPECT(run("%s --version", names[_i]), 0, ttt4_version(), "");
    EXPECT(run("%s --help | awk 'length > 80' | wc -l", names[_i]), 0, "0\n", "");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, moves_in_json);
    tcase_add_test(quick, moves_for_people);
    tcase_add_test(quick, solve);
    tcase_add_test(quick, count);
    tcase_add_test(quick, positions);
    tcase_add_test(quick, tree);
    tcase_add_test(quick, threads_keep_the_input_order);
    tcase_add_loop_test(quick, it_serves_as_a_co_process, 0, 2);
    tcase_add_test(quick, ctrl_c_leaves_whole_lines);
    tcase_add_test(quick, a_slow_position_shows_progress_after_the_answers_before_it);
    tcase_add_loop_test(quick, a_long_proof_shows_its_replies, 0, 3);
    tcase_add_test(quick, failed_writes_exit_1);
    tcase_add_test(quick, bad_usage_exits_2);
    tcase_add_loop_test(quick, every_program_has_help_and_a_version, 0, 3);
}
