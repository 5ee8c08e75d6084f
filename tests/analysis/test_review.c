/* Verdicts on the moves of a game. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static ttt4_review *review;
static ttt4_record *record;
static ttt4_review_result summary;

static void set_up(void) {
    record = NULL;
    summary = (ttt4_review_result)TTT4_REVIEW_RESULT_INIT;
    OK(ttt4_review_new(&review));
}

static void tear_down(void) {
    ttt4_review_free(review);
    ttt4_record_free(record);
}

static void run_review(const char *text, uint64_t nodes) {
    if (text) {
        ttt4_record_free(record);
        OK(ttt4_record_parse_for_review(text, NULL, &record, NULL));
    }
    OK(ttt4_review_run(review, record, &(ttt4_limits){sizeof(ttt4_limits), .nodes = nodes},
                       &summary));
}

static ttt4_judgement judgement_of(size_t ply) {
    ttt4_judgement judgement = TTT4_JUDGEMENT_INIT;
    OK(ttt4_review_get_move(review, ply, &judgement));
    return judgement;
}

/* The names of the better moves, run together. */
static const char *better_than(size_t ply) {
    static char names[TTT4_MAX_CELLS * 4];
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_review_get_better(review, ply, moves, TTT4_MAX_CELLS), length = 0;
    *names = '\0';
    for (size_t i = 0; i < count; i++)
        length += ttt4_game_format_cell(ttt4_record_start(record), moves[i], names + length, 4);
    return names;
}

static bool agrees(int32_t claim, int32_t truth, bool is_whole) {
    return claim == truth || (!is_whole && claim == TTT4_UNKNOWN);
}

/* Each listed move must be better. A whole review lists all that keep the winner after a blunder,
 * and otherwise all the best. */
static void require_better(naive_board *naive, naive_result *memo, size_t ply, bool is_whole) {
    ttt4_move better[TTT4_MAX_CELLS];
    size_t count = ttt4_review_get_better(review, ply, better, TTT4_MAX_CELLS), expected = 0;
    naive_result best = naive_minimax(naive, memo);
    naive_result played = naive_score(naive, judgement_of(ply).move, memo);
    for (size_t i = 0; i < count; i++)
        REQUIRE(naive_can_play(naive, better[i]) &&
                naive_prefers(naive->to_move, naive_score(naive, better[i], memo), played));
    for (int cell = 0; cell < naive->rows * naive->cols; cell++) {
        if (!naive_can_play(naive, cell)) continue;
        naive_result other = naive_score(naive, cell, memo);
        expected += naive_prefers(naive->to_move, other, played) && other.winner == best.winner &&
                    (played.winner != best.winner || other.plies == best.plies);
    }
    REQUIRE_AT(ttt4_record_game(record), !is_whole || count == expected);
}

static void require_true(naive_board naive, naive_result *memo, bool is_whole) {
    const ttt4_game *end = ttt4_record_game(record);
    size_t last_change = 0;
    for (size_t ply = 1; ply <= summary.length; ply++) {
        ttt4_judgement found = judgement_of(ply);
        naive_result best = naive_minimax(&naive, memo);
        naive_result played = naive_score(&naive, found.move, memo);
        ttt4_grade truth = naive_prefers(naive.to_move, best, played) ? TTT4_KEEPS : TTT4_BEST;
        if (played.winner != best.winner) truth = TTT4_BLUNDER, last_change = ply;
        REQUIRE_AT(end, agrees(found.verdict, truth, is_whole) ||
                            (!is_whole && found.verdict == TTT4_KEEPS && truth == TTT4_BEST));
        REQUIRE_AT(end, found.player == naive.to_move);
        REQUIRE_AT(end, agrees(found.before, outcome_for(best.winner), is_whole));
        REQUIRE_AT(end, agrees(found.after, outcome_for(played.winner), is_whole));
        REQUIRE_AT(end, agrees(found.plies_before, best.plies, is_whole));
        REQUIRE_AT(end, agrees(found.plies_after, played.plies - 1, is_whole));
        if (found.suggestion != TTT4_NO_MOVE && found.before != TTT4_UNKNOWN)
            REQUIRE_AT(end, naive_score(&naive, found.suggestion, memo).winner == best.winner);
        require_better(&naive, memo, ply, is_whole);
        naive_play(&naive, found.move);
    }
    int8_t winner = naive_minimax(&naive, memo).winner;
    REQUIRE_AT(end, agrees(summary.winner, outcome_for(winner), is_whole));
    REQUIRE_AT(end, !is_whole || summary.losing_ply == (winner ? last_change : 0));
}

static void record_random_game(const naive_board *start, int most_moves, uint64_t *seed) {
    ttt4_game *game = game_like(start);
    ttt4_record_free(record);
    OK(ttt4_record_new(game, &record));
    ttt4_game_free(game);
    ttt4_move moves[TTT4_MAX_CELLS];
    for (int ply = 0; ply < most_moves; ply++) {
        size_t count = ttt4_game_find_all_moves(ttt4_record_game(record), moves, TTT4_MAX_CELLS);
        if (count) OK(ttt4_record_do_move(record, moves[draw(seed, (int)count)]));
    }
}

START_TEST(verdicts_are_minimax_under_every_mix_and_stay_true_under_any_limit) {
    uint64_t seed = 2;
    naive_board empty = naive_under(3, 4, 3, _i);
    naive_result *memo = calloc(naive_index_limit(&empty), sizeof *memo);
    int cut_short = 0;
    for (int trial = 0; trial < 40; trial++) {
        record_random_game(&empty, trial % 4 ? 12 : trial / 4, &seed);
        ttt4_review_free(review); /* its tables would make the limit idle */
        OK(ttt4_review_new(&review));
        uint64_t nodes = UINT64_C(1) << draw(&seed, 14);
        run_review(NULL, nodes);
        REQUIRE(summary.nodes <= nodes);
        require_true(empty, memo, !summary.stopped);
        cut_short += summary.stopped != TTT4_OK;

        run_review(NULL, 0);
        REQUIRE(!summary.stopped && summary.length == ttt4_record_get_moves(record, NULL, 0));
        require_true(empty, memo, true);
    }
    ck_assert_int_gt(cut_short, 10);
    free(memo);
}
END_TEST

START_TEST(one_review_serves_games_of_any_rules_in_turn) {
    for (int round = 0; round < 2; round++) {
        run_review("3x3 moves=5,2", 0);
        ck_assert(judgement_of(2).verdict == TTT4_BLUNDER && summary.losing_ply == 2);
        ck_assert_str_eq(better_than(2), "1379");
        run_review("3x3 rules=misere moves=1", 0);
        ck_assert_str_eq(better_than(1), "5");
        run_review("3x3 k=2 moves=5,2", 0);
        ck_assert(judgement_of(2).verdict == TTT4_BEST && summary.losing_ply == 0);
    }
}
END_TEST

static const struct {
    const char *game, *name;
    size_t ply;
    ttt4_move cell;
    ttt4_status refusal;
} illegal[] = {
    {"3x3 moves=5,B2,1", "B2", 2, 4, TTT4_ERR_CELL_TAKEN},
    {"3x3 moves=5,d1", "d1", 2, TTT4_NO_MOVE, TTT4_ERR_NO_SUCH_CELL},
    {"3x3 moves=pass", "pass", 1, TTT4_NO_MOVE, TTT4_ERR_NO_SUCH_CELL},
    {"3x3 moves=1,4,2,5,3,6", "6", 6, 5, TTT4_ERR_GAME_OVER},
    {"3x3 moves=515", "5", 3, 4, TTT4_ERR_CELL_TAKEN},
    {"2x3 rules=gravity moves=1,1,1", "1", 3, TTT4_NO_MOVE, TTT4_ERR_COLUMN_FULL},
    {"2x3 rules=gravity moves=a1", "a1", 1, 0, TTT4_ERR_FLOATING},
};

START_TEST(an_illegal_move_is_the_last_answer) {
    run_review(illegal[_i].game, 0);
    ck_assert_uint_eq(summary.length, illegal[_i].ply);
    ttt4_judgement last = judgement_of(summary.length);
    ck_assert_int_eq(last.verdict, TTT4_ILLEGAL);
    ck_assert_str_eq(last.name, illegal[_i].name);
    ck_assert_int_eq(last.move, illegal[_i].cell);
    ck_assert_int_eq(last.refusal, illegal[_i].refusal);
    ck_assert(last.before == summary.winner && last.after == TTT4_UNKNOWN);
    ck_assert_int_eq(ttt4_record_parse(illegal[_i].game, 0, &record, NULL), illegal[_i].refusal);
}
END_TEST

START_TEST(a_record_keeps_its_illegal_move_until_it_changes) {
    run_review("3x3 moves=5,5", 0);
    ck_assert_str_eq(better_than(2), "1379");
    OK(_i ? ttt4_record_do_move(record, 0) : ttt4_record_undo_last(record));
    run_review(NULL, 0);
    ck_assert_uint_eq(summary.length, _i ? 2 : 0);
    ck_assert_int_eq(ttt4_record_parse_for_review("3x3 moves=5,,1", NULL, &record, NULL),
                     TTT4_ERR_SYNTAX);
}
END_TEST

START_TEST(on_a_large_board_the_end_is_proven_and_the_opening_is_unknown) {
    run_review("15x15 k=5 moves=h8,h9,i8,i9,j8,a1,g8,f8,k8", 300000);
    ck_assert_int_eq(summary.stopped, TTT4_ERR_NODE_LIMIT);
    ck_assert_int_eq(summary.winner, TTT4_X_WINS);
    ck_assert(summary.losing_ply && summary.losing_ply <= 6 && summary.losing_ply % 2 == 0);
    ck_assert_int_eq(judgement_of(1).verdict, TTT4_UNKNOWN);
    ck_assert_int_eq(judgement_of(7).plies_before, 3);
    ck_assert_int_eq(judgement_of(7).preferred, TTT4_NO_MOVE); /* a proof needs no guess */
    ck_assert(judgement_of(8).is_forced && judgement_of(9).verdict == TTT4_BEST);
}
END_TEST

START_TEST(a_missed_block_is_proven_better_though_the_winner_is_unknown) {
    run_review("6x8 k=4 rules=gravity moves=4,4,5,3,6,2", 2000);
    ck_assert(judgement_of(6).verdict == TTT4_UNKNOWN && summary.losing_ply == 6);
    ck_assert_int_eq(judgement_of(6).suggestion, TTT4_NO_MOVE);
    ck_assert_str_eq(better_than(6), "7");
}
END_TEST

/* X's first move belongs in the centre. */
START_TEST(where_nothing_is_proven_a_large_fall_is_a_probable_mistake) {
    run_review("15x15 k=5 moves=h8", 3000);
    ttt4_judgement sound = judgement_of(1);
    ck_assert(sound.verdict == TTT4_UNKNOWN && !sound.is_probable_mistake);
    ck_assert(sound.preferred == sound.move && sound.estimate_after > 0);

    run_review("15x15 k=5 moves=b2,h8", 3000);
    ttt4_judgement odd = judgement_of(1);
    ck_assert(odd.verdict == TTT4_UNKNOWN && odd.is_probable_mistake);
    ck_assert_int_eq(odd.preferred, sound.move);
    ck_assert(odd.estimate_before > 0 && odd.estimate_after < 0);
    ck_assert_int_eq(judgement_of(2).estimate_before, odd.estimate_after);

    run_review("8x8 k=5 moves=a1,d4", 300); /* the engine does not serve this board */
    odd = judgement_of(1);
    ck_assert(odd.verdict == TTT4_UNKNOWN && odd.preferred == TTT4_NO_MOVE);
    ck_assert(!odd.is_probable_mistake && !odd.estimate_before && !odd.estimate_after);
}
END_TEST

START_TEST(a_forbidden_move_is_illegal_and_ends_the_review) {
    run_review("renju moves=h8,a1,i8,a15,j9,o1,j10,o15,j8,b1", 3000);
    ck_assert_uint_eq(summary.length, 9);
    ck_assert_int_eq(judgement_of(9).verdict, TTT4_ILLEGAL);
    ck_assert_int_eq(judgement_of(9).refusal, TTT4_ERR_DOUBLE_THREE);
}
END_TEST

START_TEST(each_verdict_has_its_name) {
    const char *names[] = {"unknown", "best", "keeps", "blunder", "illegal", "unknown"};
    for (ttt4_grade grade = 0; grade < LENGTH(names); grade++)
        ck_assert_str_eq(ttt4_grade_name(grade), names[grade]);
    ck_assert_str_eq(ttt4_grade_name(TTT4_UNKNOWN), "unknown");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, set_up, tear_down);
    tcase_add_loop_test(quick, verdicts_are_minimax_under_every_mix_and_stay_true_under_any_limit,
                        0, MIXES);
    tcase_add_test(quick, one_review_serves_games_of_any_rules_in_turn);
    tcase_add_loop_test(quick, an_illegal_move_is_the_last_answer, 0, LENGTH(illegal));
    tcase_add_loop_test(quick, a_record_keeps_its_illegal_move_until_it_changes, 0, 2);
    tcase_add_test(quick, on_a_large_board_the_end_is_proven_and_the_opening_is_unknown);
    tcase_add_test(quick, a_missed_block_is_proven_better_though_the_winner_is_unknown);
    tcase_add_test(quick, where_nothing_is_proven_a_large_fall_is_a_probable_mistake);
    tcase_add_test(quick, a_forbidden_move_is_illegal_and_ends_the_review);
    tcase_add_test(quick, each_verdict_has_its_name);
}
