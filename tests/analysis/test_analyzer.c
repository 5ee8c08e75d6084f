/* The search and the solver together. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

typedef struct {
    ttt4_game *game; /* first, for follow_on_game() */
    ttt4_analyzer *analyzer;
    naive_result *memo;
    ttt4_result result;
    ttt4_score scores[TTT4_MAX_CELLS];
    size_t count;
} fixture;

static fixture with;

static void set_up(void) {
    with = (fixture){.result = TTT4_RESULT_INIT, .scores = {TTT4_SCORE_INIT}};
    OK(ttt4_analyzer_new(&with.analyzer));
}

static void tear_down(void) {
    ttt4_analyzer_free(with.analyzer);
    ttt4_game_free(with.game);
    free(with.memo);
}

static void analyze(const char *position, ttt4_limits limits) {
    if (position) {
        ttt4_game_free(with.game);
        with.game = game_from(position);
    }
    limits.size = sizeof limits;
    with.count = ttt4_game_find_all_moves(with.game, NULL, 0);
    OK(ttt4_analyzer_score_moves(with.analyzer, with.game, &limits, &with.result, with.scores,
                                 with.count));
}

static void compare_with_naive(void *context, naive_board *naive) {
    (void)context;
    analyze(NULL, (ttt4_limits){0});
    require_naive_scores(with.game, naive, with.memo, &with.result, with.scores, true);
}

START_TEST(every_move_of_a_small_board) {
    const int sizes[][4] = {{3, 3, 3, 5478}, {3, 4, 3, 111973}, {4, 4, 4, 9722011}};
    naive_board naive = naive_empty(sizes[_i][0], sizes[_i][1], sizes[_i][2]);
    with.game = empty_game(naive.rows, naive.cols, naive.k);
    with.memo = calloc(naive_index_limit(&naive), sizeof *with.memo);
    ck_assert_int_eq(naive_visit_all(&naive, follow_on_game, compare_with_naive, &with),
                     sizes[_i][3]);
}
END_TEST

START_TEST(scores_match_the_table) {
    int rows = 0;
    for (table_file table = open_table("data/scored.tsv"); next_row(&table); rows++) {
        analyze(table.fields[0], (ttt4_limits){0});
        REQUIRE_AT(with.game, with.result.winner == outcome_named(table.fields[1]));
        REQUIRE_AT(with.game, (uint64_t)with.result.plies == number_from(table.fields[2]));
        char best[256] = "";
        for (size_t i = 0, length = 0; i < with.count; i++)
            if (with.scores[i].best == 1)
                length += (size_t)snprintf(best + length, sizeof best - length, "%s%d",
                                           length ? "," : "", with.scores[i].move);
        ck_assert_str_eq(best, table.fields[3]);
    }
    ck_assert_int_eq(rows, 200);
}
END_TEST

START_TEST(the_solver_knows_winners_that_the_search_cannot_reach) {
    const char *positions[] = {"5x5 k=4", "6x6 k=5 moves=c3", "4x6 k=4 moves=c2,a1",
                               "5x6 k=4 moves=c3,d3"};
    analyze(positions[_i], (ttt4_limits){.nodes = 1500000});
    ck_assert_int_ne(with.result.winner, TTT4_UNKNOWN);
    for (size_t i = 0; i < with.count; i++) {
        ttt4_result verdict = TTT4_RESULT_INIT;
        OK(ttt4_game_do_move(with.game, with.scores[i].move));
        OK(ttt4_solve(with.game, NULL, &verdict));
        REQUIRE_AT(with.game, with.scores[i].winner == verdict.winner);
        if (verdict.winner == TTT4_TIE)
            REQUIRE_AT(with.game, with.scores[i].plies == (int)with.count);
        if (with.scores[i].move == with.result.move)
            REQUIRE_AT(with.game, verdict.winner == with.result.winner);
        OK(ttt4_game_undo_move(with.game, with.scores[i].move));
    }
}
END_TEST

START_TEST(a_limit_leaves_hard_moves_unknown_and_answers_easy_ones) {
    analyze("15x15 k=5 moves=h8,a1,h9,o1,h10", (ttt4_limits){.nodes = 200000});
    ck_assert_int_eq(with.result.stopped, TTT4_ERR_NODE_LIMIT);
    ck_assert_uint_le(with.result.nodes, 200000);
    ck_assert(with.scores[0].winner == TTT4_X_WINS && with.scores[0].best != 1);

    analyze("15x15 k=5", (ttt4_limits){.nodes = 1});
    ck_assert(with.result.winner == TTT4_UNKNOWN && with.result.move >= 0);
    for (size_t i = 0; i < with.count; i++)
        REQUIRE(with.scores[i].winner == TTT4_UNKNOWN && with.scores[i].plies == TTT4_UNKNOWN &&
                with.scores[i].best == TTT4_UNKNOWN);

    analyze("7x7 k=5", (ttt4_limits){.depth = 1});
    ck_assert(with.result.stopped == TTT4_ERR_DEPTH_LIMIT && with.result.move == 24);
    ck_assert_int_gt(with.scores[24].estimate, with.scores[0].estimate);
}
END_TEST

static ttt4_score score_of(ttt4_move move) {
    size_t i = 0;
    while (with.scores[i].move != move)
        REQUIRE(++i < with.count);
    return with.scores[i];
}

START_TEST(mirror_moves_have_the_same_score) {
    static const char *const positions[] = {"gomoku moves=h8", "renju moves=h8,h7",
                                            "8x8 k=5 rules=gravity", "7x9 k=5 rules=misere"};
    analyze(positions[_i], (ttt4_limits){.nodes = 20000});
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_game_get_rules(with.game, &rules));
    int different = 0;
    for (size_t i = 0; i < with.count; i++) {
        ttt4_score one = with.scores[i];
        ttt4_score other = score_of(one.move + rules.cols - 1 - 2 * (one.move % rules.cols));
        REQUIRE(one.winner == other.winner && one.plies == other.plies && one.best == other.best);
        REQUIRE(one.estimate == other.estimate && (!i || one.move > with.scores[i - 1].move));
        different += one.estimate != with.scores->estimate;
    }
    ck_assert(different || rules.variant & TTT4_MISERE);
}
END_TEST

START_TEST(distances_go_to_the_quickest_wins_first) {
    analyze("gomoku moves=h8,a1,i8,a15,h9,o1", (ttt4_limits){.nodes = 100000});
    ck_assert(with.result.stopped && with.result.winner == TTT4_X_WINS);
    ttt4_score best = score_of(with.result.move), slow = score_of(cell_of(with.game, "b1"));
    ck_assert(best.best == 1 && best.plies == 9 && with.result.plies == 9);
    ck_assert(slow.best != 1 && slow.plies == TTT4_UNKNOWN);
}
END_TEST

START_TEST(why_starts_from_what_the_analyzer_has_proven) {
    const char *position = "gomoku moves=h8,a1,i9,a15";
    ttt4_limits brief = {sizeof brief, .nodes = 2};
    ttt4_result shown = TTT4_RESULT_INIT;
    ttt4_move line[TTT4_MAX_CELLS];
    size_t length;
    analyze(position, (ttt4_limits){.nodes = 100000});
    ck_assert_int_eq(with.result.winner, TTT4_X_WINS);
    OK(ttt4_why(with.game, &brief, &shown, line, TTT4_MAX_CELLS, &length));
    ck_assert_int_eq(shown.winner, TTT4_UNKNOWN);
    OK(ttt4_analyzer_why(with.analyzer, with.game, &brief, &shown, line, TTT4_MAX_CELLS, &length));
    ck_assert_int_eq(shown.winner, TTT4_X_WINS);

    /* What it knows of one position says nothing of another. */
    ttt4_game *other = game_from("3x3 moves=5");
    OK(ttt4_analyzer_why(with.analyzer, other, NULL, &shown, line, 8, &length));
    ck_assert(shown.winner == TTT4_TIE && length == 8);
    ck_assert_int_eq(ttt4_analyzer_why(with.analyzer, other, NULL, &shown, line, 7, &length),
                     TTT4_ERR_CAPACITY);
    ck_assert_int_eq(ttt4_analyzer_why(NULL, other, NULL, &shown, line, 8, &length),
                     TTT4_ERR_ARGUMENT);
    ttt4_game_free(other);
}
END_TEST

static bool stop_after_first_look(void *context, const ttt4_progress *progress) {
    (void)context;
    return progress->nodes < 20000;
}

START_TEST(a_cancelled_analysis_still_has_a_sensible_move) {
    analyze("9x9 k=5", (ttt4_limits){.progress = stop_after_first_look});
    ck_assert(with.result.stopped == TTT4_ERR_CANCELLED && with.result.move == 40);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, set_up, tear_down);
    tcase_add_checked_fixture(slow, set_up, tear_down);
    tcase_add_loop_test(quick, every_move_of_a_small_board, 0, 2);
    tcase_add_test(quick, scores_match_the_table);
    tcase_add_loop_test(quick, the_solver_knows_winners_that_the_search_cannot_reach, 0, 4);
    tcase_add_test(quick, a_limit_leaves_hard_moves_unknown_and_answers_easy_ones);
    tcase_add_loop_test(quick, mirror_moves_have_the_same_score, 0, 4);
    tcase_add_test(quick, distances_go_to_the_quickest_wins_first);
    tcase_add_test(quick, why_starts_from_what_the_analyzer_has_proven);
    tcase_add_test(quick, a_cancelled_analysis_still_has_a_sensible_move);
    tcase_add_loop_test(slow, every_move_of_a_small_board, 2, 3);
}
