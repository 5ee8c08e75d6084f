/* Winners alone, and arrays of labels, against the naive minimax. A small memory limit keeps the
 * tablebase shut, so each is tried with it and without. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

enum { MOST_POSITIONS = 20000, MOST_CELLS = 81, NO_TABLEBASE = 4 << 20 };

static ttt4_analyzer *analyzer;
static ttt4_rules rules;
static ttt4_label_arrays arrays;
static naive_board plain;
static naive_result *memo;
static int8_t *boards, turns[MOST_POSITIONS];

static void set_up(void) {
    size_t rows = MOST_POSITIONS, entries = rows * 16;
    boards = calloc(entries, 1);
    arrays = (ttt4_label_arrays){.size = sizeof arrays,
                                 .boards = boards,
                                 .winners = malloc(rows),
                                 .plies = malloc(rows * sizeof(int16_t)),
                                 .moves = malloc(rows * sizeof(ttt4_move)),
                                 .move_winners = malloc(entries),
                                 .move_plies = malloc(entries * sizeof(int16_t)),
                                 .move_best = malloc(entries)};
    OK(ttt4_analyzer_new(&analyzer));
}

static void tear_down(void) {
    void *blocks[] = {boards,           arrays.winners,      arrays.plies,      arrays.moves,
                      arrays.move_best, arrays.move_winners, arrays.move_plies, memo};
    for (int i = 0; i < LENGTH(blocks); i++)
        free(blocks[i]);
    memo = NULL;
    ttt4_analyzer_free(analyzer);
}

static void use_board(int rows, int cols, int k, int variant) {
    plain = naive_under(rows, cols, k, variant);
    rules = (ttt4_rules){sizeof rules, rows, cols, k, TTT4_X, (uint64_t)variant};
    arrays.cells = (size_t)rows * (size_t)cols;
    arrays.positions = 0;
    free(memo);
    memo = arrays.cells <= 16 ? calloc(naive_index_limit(&plain), sizeof *memo) : NULL;
}

static void add_position(void *context, naive_board *naive) {
    (void)context;
    REQUIRE(arrays.positions < MOST_POSITIONS);
    for (size_t cell = 0; cell < arrays.cells; cell++)
        boards[arrays.positions * arrays.cells + cell] = (int8_t)naive->cells[cell];
    turns[arrays.positions++] = (int8_t)naive->to_move;
}

static void ignore_move(void *context, int cell, bool is_undo) {
    (void)context, (void)cell, (void)is_undo;
}

static void add_random_positions(int count, int least_marks, int most_marks) {
    for (uint64_t seed = 1; count--;) {
        naive_board naive = plain;
        int marks = least_marks + draw(&seed, most_marks - least_marks + 1);
        while (marks && !naive_is_over(&naive)) {
            int cell = draw(&seed, (int)arrays.cells);
            if (!naive_can_play(&naive, cell)) continue;
            naive_play(&naive, cell);
            marks--;
        }
        add_position(NULL, &naive);
    }
}

static naive_board position_at(size_t index) {
    naive_board naive = plain;
    for (size_t cell = 0; cell < arrays.cells; cell++)
        naive.cells[cell] = (int)boards[index * arrays.cells + cell];
    naive.to_move = (int)turns[index];
    return naive;
}

static int shown_plies(naive_result result) {
    return !arrays.winners_only || !result.winner || result.plies <= 1 ? result.plies
                                                                       : TTT4_UNKNOWN;
}

static bool looks_the_same(naive_result a, naive_result b) {
    return a.winner == b.winner && shown_plies(a) == shown_plies(b);
}

static void require_naive_labels(size_t index) {
    naive_board naive = position_at(index);
    naive_result best = naive_minimax(&naive, memo), scores[16];
    REQUIRE(arrays.winners[index] == outcome_for(best.winner));
    REQUIRE(arrays.plies[index] == shown_plies(best));
    int equals = 0;
    for (int cell = 0; best.plies && cell < (int)arrays.cells; cell++) {
        if (!naive_can_play(&naive, cell)) continue;
        scores[cell] = naive_score(&naive, cell, memo);
        equals += looks_the_same(scores[cell], best);
    }
    ttt4_move move = arrays.moves[index];
    REQUIRE(best.plies ? naive_can_play(&naive, move) && looks_the_same(scores[move], best)
                       : move == TTT4_NO_MOVE);
    for (size_t cell = 0, at = index * arrays.cells; cell < arrays.cells; cell++, at++) {
        if (!best.plies || !naive_can_play(&naive, (int)cell)) {
            REQUIRE(!arrays.move_winners[at] && !arrays.move_plies[at] && !arrays.move_best[at]);
            continue;
        }
        int is_best = looks_the_same(scores[cell], best);
        if (is_best && equals > 1 && shown_plies(best) == TTT4_UNKNOWN) is_best = TTT4_UNKNOWN;
        REQUIRE(arrays.move_winners[at] == outcome_for(scores[cell].winner));
        REQUIRE(arrays.move_plies[at] == shown_plies(scores[cell]));
        REQUIRE(arrays.move_best[at] == is_best);
    }
}

static void label_and_compare(ttt4_limits limits) {
    size_t done = 0;
    limits.size = sizeof limits;
    for (arrays.winners_only = 0; arrays.winners_only < 2; arrays.winners_only++) {
        memset(arrays.winners, 9, arrays.positions);
        OK(ttt4_analyzer_label(analyzer, &rules, &arrays, &limits, &done));
        REQUIRE(done == arrays.positions);
        for (size_t index = 0; index < done; index++)
            require_naive_labels(index);
    }
}

START_TEST(every_position_of_3x3) {
    use_board(3, 3, _i & TTT4_EXACT ? 2 : 3, _i);
    naive_visit_all(&plain, ignore_move, add_position, NULL);
    label_and_compare((ttt4_limits){0});
    label_and_compare((ttt4_limits){.memory = NO_TABLEBASE});
}
END_TEST

START_TEST(random_positions_of_larger_boards) {
    const int sizes[][3] = {{4, 4, 3}, {2, 8, 3}, {5, 3, 4}};
    for (int size = 0; size < LENGTH(sizes); size++) {
        use_board(sizes[size][0], sizes[size][1], sizes[size][2], _i);
        add_random_positions(400, 5, 14);
        label_and_compare((ttt4_limits){0});
        label_and_compare((ttt4_limits){.memory = NO_TABLEBASE});
    }
}
END_TEST

START_TEST(threads_give_the_same_labels) {
    use_board(3, 4, 3, 0);
    add_random_positions(1000, 4, 12);
    label_and_compare((ttt4_limits){.threads = 3});
}
END_TEST

START_TEST(the_turn_is_given_or_told_by_the_marks) {
    use_board(3, 3, 3, 0);
    arrays.positions = 200;
    arrays.to_move = turns;
    const int8_t uneven[9] = {1, 1, 0, 0, 0, 1, 0, 0, 0};
    for (size_t i = 0; i < arrays.positions; i++) {
        turns[i] = (int8_t)((int)(i % 3) - 1);
        if (turns[i] && i % 2) memcpy(boards + 9 * i, uneven, 9);
    }
    rules.first = TTT4_O;
    OK(ttt4_analyzer_label(analyzer, &rules, &arrays, NULL, NULL));
    for (size_t i = 0; i < arrays.positions; i++) {
        if (!turns[i]) turns[i] = TTT4_O;
        memset(memo, 0, naive_index_limit(&plain) * sizeof *memo);
        require_naive_labels(i);
    }
}
END_TEST

START_TEST(winners_match_the_solver_beyond_the_naive_board) {
    const int sizes[][4] = {{5, 5, 4, 0}, {6, 6, 4, 0}, {4, 5, 4, TTT4_GRAVITY}};
    use_board(sizes[_i][0], sizes[_i][1], sizes[_i][2], sizes[_i][3]);
    add_random_positions(8, 7, 14);
    for (size_t index = 0; index < arrays.positions; index++) {
        naive_board naive = position_at(index);
        ttt4_game *game = game_like(&naive);
        ttt4_result result = TTT4_RESULT_INIT, verdict = TTT4_RESULT_INIT;
        ttt4_score scores[MOST_CELLS] = {TTT4_SCORE_INIT};
        OK(ttt4_analyzer_find_winners(analyzer, game, NULL, &result, scores, MOST_CELLS));
        OK(ttt4_solve(game, NULL, &verdict));
        REQUIRE_AT(game, result.winner == verdict.winner && !result.stopped);
        for (size_t i = ttt4_game_find_all_moves(game, NULL, 0); i--;) {
            OK(ttt4_game_do_move(game, scores[i].move));
            OK(ttt4_solve(game, NULL, &verdict));
            REQUIRE_AT(game, scores[i].winner == verdict.winner);
            REQUIRE_AT(game, scores[i].move != result.move || verdict.winner == result.winner);
            OK(ttt4_game_undo_move(game, scores[i].move));
        }
        ttt4_game_free(game);
    }
}
END_TEST

/* Wherever the first try is cut short, what is known is right; with enough nodes, that is all. */
START_TEST(winners_are_right_under_any_limit_of_nodes) {
    ttt4_game *game = game_from("5x5 k=4 moves=c3,a1,b2,e1");
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score truth[21] = {TTT4_SCORE_INIT}, scores[21] = {TTT4_SCORE_INIT};
    OK(ttt4_analyzer_score_moves(analyzer, game, NULL, &result, truth, 21));
    ttt4_limits limits = {.size = sizeof limits, .nodes = 1};
    do {
        ttt4_analyzer_free(analyzer);
        OK(ttt4_analyzer_new(&analyzer));
        OK(ttt4_analyzer_find_winners(analyzer, game, &limits, &result, scores, 21));
        int unknown = 0;
        for (int i = 0; i < 21; i++) {
            unknown += scores[i].winner == TTT4_UNKNOWN;
            REQUIRE(scores[i].winner == TTT4_UNKNOWN || scores[i].winner == truth[i].winner);
        }
        REQUIRE(result.nodes <= limits.nodes);
        REQUIRE(result.stopped == (unknown ? TTT4_ERR_NODE_LIMIT : TTT4_OK));
        limits.nodes *= 2;
    } while (result.stopped);
    ck_assert_uint_gt(limits.nodes, 100);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_limit_leaves_hard_winners_unknown) {
    const ttt4_limits limits[] = {{.size = sizeof *limits, .nodes = 2000},
                                  {.size = sizeof *limits, .depth = 2}};
    const ttt4_status causes[] = {TTT4_ERR_NODE_LIMIT, TTT4_ERR_DEPTH_LIMIT};
    ttt4_game *game = game_from("9x9 k=5");
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[MOST_CELLS] = {TTT4_SCORE_INIT};
    OK(ttt4_analyzer_find_winners(analyzer, game, &limits[_i], &result, scores, MOST_CELLS));
    ck_assert(result.stopped == causes[_i] && result.winner == TTT4_UNKNOWN && result.move >= 0);
    ck_assert(scores[40].winner == TTT4_UNKNOWN && scores[40].best == TTT4_UNKNOWN);
    ttt4_game_free(game);

    use_board(9, 9, 5, 0);
    add_random_positions(2, 0, 0);
    OK(ttt4_analyzer_label(analyzer, &rules, &arrays, &limits[_i], NULL));
    ck_assert(arrays.winners[1] == TTT4_UNKNOWN && arrays.move_plies[121] == TTT4_UNKNOWN);
}
END_TEST

START_TEST(the_first_bad_position_is_named) {
    const int8_t bad[][9] = {{2}, {-128}, {1, 1, 1, -1, -1, -1}, {1, 1}};
    const ttt4_status causes[] = {TTT4_ERR_NO_SUCH_PLAYER, TTT4_ERR_NO_SUCH_PLAYER,
                                  TTT4_ERR_TWO_WINNERS, TTT4_ERR_TURN_UNCLEAR};
    use_board(3, 3, 3, 0);
    add_random_positions(900, 0, 9);
    memcpy(boards + (size_t)9 * 700, bad[_i], 9);
    memcpy(boards + (size_t)9 * 708, bad[3 - _i], 9);
    ttt4_limits limits = {.size = sizeof limits, .threads = 1 + _i};
    size_t done = 0;
    ck_assert_int_eq(ttt4_analyzer_label(analyzer, &rules, &arrays, &limits, &done), causes[_i]);
    ck_assert_uint_eq(done, 700);
    while (done--)
        require_naive_labels(done);
}
END_TEST

static bool stop_at_third_report(void *context, const ttt4_progress *progress) {
    REQUIRE(progress->nodes < arrays.positions);
    return ++*(int *)context < 3;
}

/* Whichever thread takes the empty board would never finish it. */
START_TEST(cancelling_keeps_what_is_done) {
    use_board(9, 9, 5, 0);
    add_random_positions(3, 81, 81);
    add_position(NULL, &plain);
    int reports = 0;
    ttt4_limits limits = {.size = sizeof limits,
                          .progress = stop_at_third_report,
                          .context = &reports,
                          .threads = 1 + _i};
    size_t done = 0;
    ck_assert_int_eq(ttt4_analyzer_label(analyzer, &rules, &arrays, &limits, &done),
                     TTT4_ERR_CANCELLED);
    ck_assert(reports == 3 && (done == 3 || (_i && done < 3)));
    while (done--)
        REQUIRE(arrays.plies[done] == 0 && arrays.moves[done] == TTT4_NO_MOVE);
}
END_TEST

START_TEST(bad_arguments) {
    use_board(4, 4, 3, 0);
    ttt4_label_arrays no_boards = {sizeof no_boards, 1, 16}, narrow = {sizeof narrow, 1, 9, boards},
                      endless = {sizeof endless, SIZE_MAX, 16, boards},
                      no_labels = {sizeof no_labels, 1, 16, boards};
    ttt4_game *game = game_from("3x3");
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[9] = {TTT4_SCORE_INIT};
    size_t done = 9;
    const struct {
        ttt4_status got, expected;
    } calls[] = {
        {ttt4_analyzer_label(NULL, NULL, &arrays, NULL, &done), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_label(analyzer, NULL, NULL, NULL, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_label(analyzer, NULL, &no_boards, NULL, NULL), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_label(analyzer, NULL, &narrow, NULL, NULL), TTT4_ERR_SHAPE},
        {ttt4_analyzer_label(analyzer, NULL, &endless, NULL, NULL), TTT4_ERR_SHAPE},
        {ttt4_analyzer_label(analyzer, NULL, &(ttt4_label_arrays){8}, NULL, NULL),
         TTT4_ERR_STRUCT_SIZE},
        {ttt4_analyzer_label(analyzer, &(ttt4_rules){sizeof rules, 27}, &arrays, NULL, NULL),
         TTT4_ERR_BOARD_SIZE},
        {ttt4_analyzer_label(analyzer, NULL, &arrays,
                             &(ttt4_limits){.size = sizeof(ttt4_limits), .threads = -1}, NULL),
         TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_label(analyzer, NULL, &arrays, NULL, NULL), TTT4_OK},
        {ttt4_analyzer_label(analyzer, NULL, &no_labels, NULL, NULL), TTT4_OK},
        {ttt4_analyzer_find_winners(NULL, game, NULL, &result, scores, 9), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_find_winners(analyzer, NULL, NULL, &result, scores, 9), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_find_winners(analyzer, game, NULL, NULL, scores, 9), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_find_winners(analyzer, game, NULL, &result, NULL, 9), TTT4_ERR_ARGUMENT},
        {ttt4_analyzer_find_winners(analyzer, game, NULL, &result, scores, 8), TTT4_ERR_CAPACITY},
    };
    for (int i = 0; i < LENGTH(calls); i++)
        ck_assert_msg(calls[i].got == calls[i].expected, "call %d gave %d", i, calls[i].got);
    ck_assert_uint_eq(done, 0);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_checked_fixture(quick, set_up, tear_down);
    tcase_add_checked_fixture(slow, set_up, tear_down);
    tcase_add_loop_test(quick, every_position_of_3x3, 0, MIXES);
    tcase_add_test(quick, threads_give_the_same_labels);
    tcase_add_test(quick, the_turn_is_given_or_told_by_the_marks);
    tcase_add_loop_test(quick, winners_match_the_solver_beyond_the_naive_board, 0, 3);
    tcase_add_test(quick, winners_are_right_under_any_limit_of_nodes);
    tcase_add_loop_test(quick, a_limit_leaves_hard_winners_unknown, 0, 2);
    tcase_add_loop_test(quick, the_first_bad_position_is_named, 0, 4);
    tcase_add_loop_test(quick, cancelling_keeps_what_is_done, 0, 3);
    tcase_add_test(quick, bad_arguments);
    tcase_add_loop_test(slow, random_positions_of_larger_boards, 0, MIXES);
}
