/* Renju, against the naive statement of its rule. */
#include <stdlib.h>

#include "support/support.h"

static const ttt4_status fouls[] = {[NAIVE_OVERLINE] = TTT4_ERR_OVERLINE,
                                    [NAIVE_DOUBLE_FOUR] = TTT4_ERR_DOUBLE_FOUR,
                                    [NAIVE_DOUBLE_THREE] = TTT4_ERR_DOUBLE_THREE};

static const int sizes[][2] = {{15, 15}, {9, 9}, {8, 8}, {6, 7}, {3, 26}, {26, 26}};

/* Marks go down with no regard to the turn or to fouls, but make no line. X is to move. */
static naive_board crowded(int rows, int cols, int x_percent, int o_percent, uint64_t *seed) {
    naive_board naive = naive_under(rows, cols, 5, TTT4_RENJU);
    for (int cell = 0; cell < rows * cols; cell++) {
        int drawn = draw(seed, 100);
        naive.cells[cell] = drawn < x_percent ? 1 : -(drawn < x_percent + o_percent);
        if (naive.cells[cell] && naive_winner(&naive)) naive.cells[cell] = 0;
    }
    return naive;
}

static void compare_moves(ttt4_game *game, const naive_board *naive, int met[4]) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS), listed = 0;
    REQUIRE_AT(game, ttt4_game_over(game) == naive_is_over(naive));
    for (int cell = 0; !ttt4_game_over(game) && cell < naive->rows * naive->cols; cell++) {
        if (naive->cells[cell]) continue;
        naive_foul foul = naive->to_move == 1 ? naive_foul_at(naive, cell) : NAIVE_ALLOWED;
        met[foul]++;
        REQUIRE_AT(game, ttt4_game_do_move(game, cell) == fouls[foul]);
        if (foul) continue;
        OK(ttt4_game_undo_move(game, cell));
        REQUIRE_AT(game, listed < count && moves[listed++] == cell);
    }
    REQUIRE_AT(game, listed == count);
}

START_TEST(forbidden_cells_are_those_of_the_naive_rule) {
    uint64_t seed = (uint64_t)_i;
    int rows = sizes[_i][0], cols = sizes[_i][1], met[4] = {0};
    for (int board = 0; board < 40000 / (rows * cols) / (1 + rows / 16); board++) {
        naive_board naive = crowded(rows, cols, 15 + board % 35, board % 13, &seed);
        ttt4_game *game = game_like(&naive);
        compare_moves(game, &naive, met);
        ttt4_game_free(game);
    }
    ck_assert(met[NAIVE_OVERLINE] && met[NAIVE_DOUBLE_FOUR]);
    ck_assert_int_eq(met[NAIVE_DOUBLE_THREE] > 0, rows > 3);
}
END_TEST

START_TEST(each_clause_of_the_rule_holds) {
    static const struct {
        const char *board, *move;
        ttt4_status status;
        ttt4_outcome outcome;
    } cases[] = {
        {"XXX.XX..", "d1", TTT4_ERR_OVERLINE},
        {"X.X.X.X..", "d1", TTT4_ERR_DOUBLE_FOUR},
        {"XX..X.XX.", "d1", TTT4_ERR_DOUBLE_FOUR},
        {"XX.X..X.XX", "e1"},
        {".XX.X.....", "c1", TTT4_ERR_CELL_TAKEN},
        {".XX.X.....", "d1"}, /* a straight four is one four */
        /* A five outranks the overline across it. */
        {"XXX.XX/...X../...X../...X../...X..", "d1", TTT4_OK, TTT4_X_WINS},
        {"......./......./..XX.../....X../....X../......./.......", "e3", TTT4_ERR_DOUBLE_THREE},
        /* The three across can only become a four with one end closed. */
        {"......./......./O.XX..O/....X../....X../......./.......", "e3"},
        /* Its one way to a straight four, f3, would be an overline; so it is no three. */
        {".....X../.....X../O.XX..../....XX../....XX../.....X../........", "e3"},
        {".....X../.....X../O.XX..../....X.../....XX../.....X../........", "e3",
         TTT4_ERR_DOUBLE_THREE},
    };
    char text[200];
    snprintf(text, sizeof text, "%s k=5 turn=X rules=renju", cases[_i].board);
    ttt4_game *game = game_from(text);
    ck_assert_int_eq(ttt4_game_do_move(game, cell_of(game, cases[_i].move)), cases[_i].status);
    ck_assert_int_eq(ttt4_game_outcome(game), cases[_i].outcome);
    ttt4_game_free(game);
}
END_TEST

START_TEST(o_wins_by_six_and_x_ties_with_no_cell_left) {
    ttt4_game *game = game_from("OOO.OO. k=5 turn=O rules=renju");
    OK(ttt4_game_do_move(game, 3));
    ck_assert_int_eq(ttt4_game_outcome(game), TTT4_O_WINS);
    ck_assert_uint_eq(ttt4_game_winning_cells(game, NULL, 0), 6);
    ttt4_game_free(game);

    game = game_from("XXX.XX. k=5 turn=O rules=renju");
    OK(ttt4_game_do_move(game, 6));
    ck_assert_int_eq(ttt4_game_outcome(game), TTT4_TIE);
    OK(ttt4_game_undo_move(game, 6));
    ck_assert_int_eq(ttt4_game_outcome(game), TTT4_IN_PLAY);
    ttt4_game_free(game);
    game = game_from("XXX.XXO k=5 turn=X rules=renju");
    ck_assert_int_eq(ttt4_game_outcome(game), TTT4_TIE);
    ttt4_game_free(game);
}
END_TEST

START_TEST(it_needs_five_in_a_row_and_no_other_rule) {
    static const char *const refused[] = {"15x15 k=4 rules=renju", "4x4 rules=renju",
                                          "renju rules=exact", "connect4 rules=renju"};
    ttt4_game *game = NULL;
    for (int i = 0; i < LENGTH(refused); i++)
        ck_assert_int_eq(ttt4_game_parse(refused[i], 0, &game, NULL), TTT4_ERR_RENJU);
    char text[TTT4_MAX_POSITION_TEXT];
    game = game_from("1x6 rules=Renju");
    ttt4_game_format(game, text, sizeof text);
    ck_assert_str_eq(text, "...... k=5 rules=renju");
    ttt4_game_free(game);
}
END_TEST

START_TEST(whole_games_keep_step_and_can_be_reached) {
    uint64_t seed = (uint64_t)_i;
    int met[4] = {0};
    for (int games = 0; games < 4; games++) {
        naive_board naive = naive_under(sizes[_i][0], sizes[_i][1], 5, TTT4_RENJU);
        ttt4_game *game = game_like(&naive);
        for (int ply = 0; !ttt4_game_over(game); ply++) {
            ttt4_move moves[TTT4_MAX_CELLS];
            size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
            ttt4_move move = moves[draw(&seed, (int)count)];
            OK(ttt4_game_do_move(game, move));
            naive_play(&naive, move);
            if (ply % 7 && !ttt4_game_over(game)) continue;
            compare_moves(game, &naive, met);
            REQUIRE_AT(game, ttt4_game_reachability(game) == 1);
        }
        ck_assert_int_eq(ttt4_game_outcome(game), outcome_for(naive_winner(&naive)));
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(no_game_reaches_an_overline_or_a_block_of_threes) {
    ttt4_game *game = game_from("XXXXXX./OO.OO.O k=5 rules=renju");
    ck_assert_int_eq(ttt4_game_reachability(game), 0);
    ttt4_game_free(game);
    game = game_from("OOOO.OOOO/........./........./...XXX.../...XXX.../...XXX.../........./"
                     "........./......... k=5 rules=renju");
    ck_assert_int_eq(ttt4_game_reachability(game), 0);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_hooks_keep_their_contracts) {
    ttt4_game *game = game_under(6, 7, 5, TTT4_RENJU);
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    ttt4_check_options options = {.size = sizeof options, .games = 30};
    ck_assert_msg(!ttt4_state_check(ttt4_game_state(game), &options, &report), "%s",
                  report.message);
    ttt4_game_free(game);
}
END_TEST

/* The last cells of crowded boards, where fouls decide many games. */
START_TEST(every_answer_is_the_naive_minimaxs) {
    uint64_t seed = (uint64_t)_i;
    ttt4_analyzer *analyzer = NULL;
    OK(ttt4_analyzer_new(&analyzer));
    for (int boards = 0; boards < 40;) {
        naive_board naive = crowded(sizes[_i + 1][0], sizes[_i + 1][1], 55, 45, &seed);
        naive.to_move = boards % 2 ? 1 : -1;
        if (naive_free_cells(&naive) > 7 || naive_is_over(&naive)) continue;
        boards++;
        naive_freeze(&naive);
        naive_result *memo = calloc(naive_index_limit(&naive), sizeof *memo);
        ttt4_game *game = game_like(&naive);
        ttt4_result result = TTT4_RESULT_INIT;
        ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
        OK(ttt4_analyzer_score_moves(analyzer, game, NULL, &result, scores, TTT4_MAX_CELLS));
        require_naive_scores(game, &naive, memo, &result, scores, false);
        OK(ttt4_solve(game, NULL, &result));
        REQUIRE_AT(game, result.winner == outcome_for(naive_minimax(&naive, memo).winner));
        REQUIRE_AT(game,
                   result.winner == outcome_for(naive_score(&naive, result.move, memo).winner));
        ttt4_game_free(game);
        free(memo);
    }
    ttt4_analyzer_free(analyzer);
}
END_TEST

START_TEST(a_batch_masks_the_forbidden_cells) {
    enum { GAMES = 8, CELLS = 49 };
    ttt4_game *start = game_under(7, 7, 5, TTT4_RENJU);
    ttt4_batch *batch = NULL;
    OK(ttt4_batch_new(start, GAMES, &batch));
    int8_t boards[GAMES][CELLS], to_move[GAMES];
    uint8_t masks[GAMES][CELLS];
    ttt4_batch_arrays arrays = {.size = sizeof arrays,
                                .games = GAMES,
                                .cells = CELLS,
                                .boards = *boards,
                                .masks = *masks,
                                .to_move = to_move};
    int masked = 0;
    for (uint64_t step = 0; step < 200; step++) {
        ttt4_move moves[GAMES];
        OK(ttt4_batch_draw_moves(batch, step, moves, GAMES));
        OK(ttt4_batch_step(batch, moves, &arrays, NULL));
        naive_board naive = naive_under(7, 7, 5, TTT4_RENJU);
        naive.to_move = (int)to_move[0];
        for (int cell = 0; cell < CELLS; cell++)
            naive.cells[cell] = (int)boards[0][cell];
        for (int cell = 0; cell < CELLS; cell++) {
            REQUIRE(masks[0][cell] == naive_can_play(&naive, cell));
            masked += !masks[0][cell] && !boards[0][cell];
        }
    }
    ck_assert_int_gt(masked, 0);
    ttt4_batch_free(batch);
    ttt4_game_free(start);
}
END_TEST

START_TEST(every_level_plays_only_allowed_moves) {
    ttt4_game *start = game_under(_i % 2 ? 7 : 9, 9, 5, TTT4_RENJU);
    ttt4_bot *bot = NULL;
    OK(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), TTT4_RANDOM + _i / 2}, &bot));
    ttt4_limits limits = {.size = sizeof limits, .nodes = 60};
    uint64_t seed = 1;
    play_randomly(start, 24, &seed);
    while (!ttt4_game_over(start)) {
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_bot_choose(bot, start, &limits, &result));
        OK(ttt4_game_do_move(start, result.move));
    }
    ttt4_bot_free(bot);
    ttt4_game_free(start);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, forbidden_cells_are_those_of_the_naive_rule, 0, LENGTH(sizes));
    tcase_add_loop_test(quick, each_clause_of_the_rule_holds, 0, 11);
    tcase_add_test(quick, o_wins_by_six_and_x_ties_with_no_cell_left);
    tcase_add_test(quick, it_needs_five_in_a_row_and_no_other_rule);
    tcase_add_loop_test(quick, whole_games_keep_step_and_can_be_reached, 0, 5);
    tcase_add_test(quick, no_game_reaches_an_overline_or_a_block_of_threes);
    tcase_add_test(quick, the_hooks_keep_their_contracts);
    tcase_add_loop_test(quick, every_answer_is_the_naive_minimaxs, 0, 3);
    tcase_add_test(quick, a_batch_masks_the_forbidden_cells);
    tcase_add_loop_test(quick, every_level_plays_only_allowed_moves, 0, 12);
}
