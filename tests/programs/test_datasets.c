/* `positions` with its filters, and `moves --winners`, as processes. */
#include <signal.h>
#include <string.h>

#include "support/process.h"

static dialogue talk;

START_TEST(winners_are_those_of_moves) {
    const char *boards[] = {"3x4", "'4x5 k=4'", "'3x4 rules=misere,exact,gravity'"};
    OK(run("ttt4-analyze positions --sample 100 --plies 6- %s >some", boards[_i]).status);
    EXPECT(run("for how in '' --winners '--winners --threads 3'; do ttt4-analyze moves --json $how "
               "<some | sed -E 's/,\"(plies|best)\":[a-z0-9]+//g' | tee out | cksum; done | uniq | "
               "wc -l; grep -c '\"winner\":\"[XOt]' out"),
           0, "1\n100\n", "");
}
END_TEST

START_TEST(winners_have_a_distance_only_where_it_is_free) {
    EXPECT(run("ttt4-analyze moves --winners --json XX./OO./..."), 0,
           "\"winner\":\"X\",\"plies\":1,\"moves\":["
           "{\"cell\":2,\"name\":\"3\",\"winner\":\"X\",\"plies\":1,\"best\":true},"
           "{\"cell\":5,\"name\":\"6\",\"winner\":\"tie\",\"plies\":5,\"best\":false},"
           "{\"cell\":6,\"name\":\"7\",\"winner\":\"O\",\"plies\":null,\"best\":false},",
           "");
    EXPECT(run("ttt4-analyze moves --winners XO./.../..."), 0,
           "4:W 5:W 6:T\n7:W 8:T 9:T\n(for X: W win, L loss, in that many moves; T tie; ? unknown; "
           "* best)\n"
           "X to move: X wins; play 4.\n",
           "");
}
END_TEST

START_TEST(plies_bound_the_marks) {
    const char *ranges[][2] = {{"0", "1\n"}, {"1-2", "81\n"}, {"9-", "78\n"}, {"8-999", "468\n"}};
    run_result listed = run("ttt4-analyze positions --plies %s 3x3 | grep -c .", ranges[_i][0]);
    ck_assert_str_eq(listed.out, ranges[_i][1]);
}
END_TEST

START_TEST(the_filters_mix) {
    EXPECT(run("ttt4-analyze positions --unforced --unique --plies 2 3x3 | grep -c ."), 0, "12\n",
           "");
    EXPECT(run("ttt4-analyze positions --sample 12 --unforced --unique --plies 2 --from RANDOM "
               "--nodes 1 3x3 | grep -c ."),
           0, "12\n", "");
    EXPECT(run("ttt4-analyze positions --sample 500 --plies 20 --unforced '7x7 k=5' | sort -u | "
               "tr -cd XO | wc -c"),
           0, "10000\n", "");
}
END_TEST

START_TEST(a_shortfall_is_explained) {
    EXPECT(run("ttt4-analyze positions --sample 99 --plies 1 --unique --game gomoku 15x15 | wc -l"),
           0, "36\n", "argument 1: there are only 36 to sample");
    EXPECT(run("ttt4-analyze positions --sample 2 --plies 0 3x3"), 0, "k=3", "there is only 1 to");
    EXPECT(run("ttt4-analyze positions --plies 10 3x3 | wc -l"), 0, "0\n", "no such position");
    EXPECT(run("ttt4-analyze positions --sample 99999 --memory 1 '7x7 k=5' >some"), 1, "",
           "(--memory)");
}
END_TEST

START_TEST(a_doubtful_sample_is_explained) {
    EXPECT(run("ttt4-analyze positions --sample 9 --plies 6 --from medium XX./OO./... | wc -l"), 0,
           "0\n", "found only 0 of 9: a long run of games brought no new position");
    EXPECT(run("ttt4-analyze positions --sample 3 -k 3 12x12 | wc -l"), 0, "3\n", "nearly uniform");
}
END_TEST

/* Each sample outgrows a thread's share of the memory after part of it is written. */
START_TEST(threads_change_nothing) {
    EXPECT(run("for n in 1 3; do ttt4-analyze positions --sample 20000 --memory 1 --threads $n "
               "'7x7 k=5' '5x5 k=4' '6x6 k=4' | tee out | cksum; done | uniq | wc -l; wc -l <out"),
           0, "1\n60000\n", "");
}
END_TEST

START_TEST(a_long_sample_shows_progress_and_stops_at_a_whole_line) {
    start_dialogue(&talk, "exec ttt4-analyze positions --sample 9999999 --from hard '7x7 k=5' >out",
                   ON_TERMINAL);
    await(&talk, " positions, ");
    kill(talk.id, SIGINT);
    ck_assert_int_eq(end_dialogue(&talk), -SIGINT);
    EXPECT(run("ttt4-analyze count --depth 1 <out >counts && tail -c 5 out"), 0, " k=5\n", "");
}
END_TEST

START_TEST(bad_usage_exits_2) {
    const char *misuses[][2] = {{"positions --plies 5-4", "a range such as"},
                                {"positions --plies -4", "a range such as"},
                                {"positions --plies 1-2-3", "a range such as"},
                                {"positions --plies 1-x", "a range such as"},
                                {"positions --plies ''", "a range such as"},
                                {"positions --from easy", "needs --sample"},
                                {"positions --sample 1 --from human", "--from takes random"},
                                {"moves --unforced", "are for positions"},
                                {"count --plies 0", "are for positions"},
                                {"solve --winners", "is for moves"}};
    for (int i = 0; i < LENGTH(misuses); i++)
        EXPECT(run("ttt4-analyze %s 3x3", misuses[i][0]), 2, "", misuses[i][1]);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_loop_test(quick, winners_are_those_of_moves, 0, 3);
    tcase_add_test(quick, winners_have_a_distance_only_where_it_is_free);
    tcase_add_loop_test(quick, plies_bound_the_marks, 0, 4);
    tcase_add_test(quick, the_filters_mix);
    tcase_add_test(quick, a_shortfall_is_explained);
    tcase_add_test(quick, threads_change_nothing);
    tcase_add_test(quick, a_long_sample_shows_progress_and_stops_at_a_whole_line);
    tcase_add_test(quick, bad_usage_exits_2);
    tcase_add_test(quick, a_doubtful_sample_is_explained);
}
