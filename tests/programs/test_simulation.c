/* ttt4-simulation, as a process. */
#include <signal.h>

#include "support/process.h"

static dialogue talk;

START_TEST(the_scripted_games_go_as_expected) {
    run_result result = run("ttt4-simulation");
    EXPECT(result, 0, "22 of 22 tests went as expected.", "");
    ck_assert_int_eq(occurrences(result.out, "Win for X!"), 7);
    ck_assert_int_eq(occurrences(result.out, "Win for O!"), 6);
    ck_assert_int_eq(occurrences(result.out, "Tie!"), 1);
    ck_assert_int_eq(occurrences(result.out, "Move refused"), 5);
    ck_assert_int_eq(occurrences(run("ttt4-simulation --json").out, "\"passed\":true}\n"), 22);
}
END_TEST

/* On 1x1 X wins at once, so every figure is known; Wilson's bound for 10 of 10 is 0.722467. */
START_TEST(a_match_reports_shares_intervals_and_lengths) {
    ck_assert_str_eq(run("ttt4-simulation --games 10 --board 1x1 --seed 0 --json").out,
                     "{\"games\":10,\"x_wins\":10,\"o_wins\":0,\"ties\":0,\"seed\":0,"
                     "\"seed_text\":\"0\",\"shares\":{"
                     "\"x_wins\":{\"share\":1.000000,\"low\":0.722467,\"high\":1.000000},"
                     "\"o_wins\":{\"share\":0.000000,\"low\":0.000000,\"high\":0.277533},"
                     "\"ties\":{\"share\":0.000000,\"low\":0.000000,\"high\":0.277533}},"
                     "\"mean_length\":1.0000,\"lengths\":{\"1\":10}}\n");
    run_result result = run("ttt4-simulation --games 10 --board 3x3 -x perfect -o perfect");
    EXPECT(result, 0,
           "Ties           10  100.00%  (95% interval 72.25% to 100.00%)\nMean length 9.00", "");
    EXPECT(result, 0, "      9 | ######################################## 10\n", "");
    ck_assert_int_le(occurrences(run("ttt4-simulation --games 500 --board 15x15 -k 5").out, " | "),
                     14);
}
END_TEST

START_TEST(a_large_seed_is_also_given_as_text) {
    EXPECT(run("ttt4-simulation --games 1 --seed 9007199254740993 --json"), 0,
           "\"seed\":9007199254740993,\"seed_text\":\"9007199254740993\",", "");
}
END_TEST

START_TEST(games_vary_and_a_seed_replays) {
    EXPECT(run("for file in a b; do ttt4-simulation --games 100 --seed 5 --records $file "
               ">$file.out; done;"
               "ttt4-simulation --games 100 --seed 6 --records c >c.out;"
               "cmp a b && cmp a.out b.out && ! cmp -s a c && sort -u a | wc -l"),
           0, "100\n", "");
}
END_TEST

START_TEST(the_analyzer_reads_the_records) {
    run_result result = run("ttt4-simulation --games 200 --first O --seed 1 --json --records - | "
                            "ttt4-analyze moves --json");
    char tally[64];
    snprintf(tally, sizeof tally, "\"x_wins\":%d,\"o_wins\":%d,",
             occurrences(result.out, "\"winner\":\"X\""),
             occurrences(result.out, "\"winner\":\"O\""));
    EXPECT(result, 0, "", tally);
    ck_assert_int_eq(occurrences(result.out, "\"over\":true,\"reachable\":true"), 200);
}
END_TEST

START_TEST(bad_usage_and_failed_writes) {
    const char *misuses[] = {"--games 0",          "--games -1", "--games many",
                             "--games 1 -x human", "-x easy",    "more"};
    for (int i = 0; i < LENGTH(misuses); i++)
        EXPECT(run("ttt4-simulation %s", misuses[i]), 2, "", "--help");
    if (has_full_device()) {
        EXPECT(run("ttt4-simulation >/dev/full"), 1, "", "No space left");
        EXPECT(run("ttt4-simulation --games 1 >/dev/full"), 1, "", "No space left");
        EXPECT(run("ttt4-simulation --games 1 --records /dev/full"), 1, "", "No space left");
    }
    EXPECT(run("ttt4-simulation --games 1 --records no/file"), 1, "", "cannot write no/file");
}
END_TEST

START_TEST(a_terminal_sees_progress_and_ctrl_c_leaves_whole_records) {
    start_dialogue(
        &talk, "exec ttt4-simulation --games 1000000000 -x medium --board 6x6 -k 4 --records games",
        ON_TERMINAL);
    await(&talk, " of 1000000000 games");
    EXPECT(run("until test -s games; do sleep 0.05; done"), 0, "", "");
    kill(talk.id, SIGINT);
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
    run_result result = run("ttt4-analyze moves --json <games");
    EXPECT(result, 0, "\"over\":true", "");
    ck_assert_int_eq(occurrences(result.out, "\"over\":false"), 0);
}
END_TEST

/* On 1x1 whoever is X wins, so each pair is even. */
START_TEST(swapped_sides_are_rated) {
    EXPECT(run("ttt4-simulation --games 10 --board 1x1 --swap --json"), 0,
           "\"rating\":{\"wins\":5,\"losses\":5,\"share\":0.500000,", "");
    EXPECT(run("ttt4-simulation --games 10 --board 1x1 --swap"), 0,
           "random (-x) won 5 and lost 5:\n50.00% of the points, +0 Elo (", "");
    EXPECT(run("ttt4-simulation --games 10 --board 7x7 -k 4 -x perfect --nodes 2000 --swap --seed "
               "1 --json"),
           0, "\"elo\":null,", "");
}
END_TEST

START_TEST(openings_repeat_in_a_pair_and_limits_follow_the_bot) {
    EXPECT(
        run("ttt4-simulation --games 20 --board 9x9 -k 5 --swap --openings 3 --seed 1 --records - |"
            "cut -d, -f1-3 | uniq -c | grep -c ' 2 '"),
        0, "10\n", "");
    const char *match =
        "ttt4-simulation --games 40 --swap --seed 1 --board 6x6 -k 4 -x mcts -o mcts --nodes 5";
    EXPECT(run("%s --x-nodes 500", match), 0, "points, +", "");
    EXPECT(run("%s --o-nodes 500", match), 0, "points, -", "");
    EXPECT(run("for t in '' --x-time=1e-9 --o-time=1e-9; do %s $t --records - | cksum; done | sort "
               "-u | wc -l",
               match),
           0, "3\n", "");
    EXPECT(run("%s --o-time soon", match), 2, "", "--o-time takes");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_test(quick, the_scripted_games_go_as_expected);
    tcase_add_test(quick, a_match_reports_shares_intervals_and_lengths);
    tcase_add_test(quick, a_large_seed_is_also_given_as_text);
    tcase_add_test(quick, games_vary_and_a_seed_replays);
    tcase_add_test(quick, the_analyzer_reads_the_records);
    tcase_add_test(quick, swapped_sides_are_rated);
    tcase_add_test(quick, openings_repeat_in_a_pair_and_limits_follow_the_bot);
    tcase_add_test(quick, bad_usage_and_failed_writes);
    tcase_add_test(quick, a_terminal_sees_progress_and_ctrl_c_leaves_whole_records);
}
