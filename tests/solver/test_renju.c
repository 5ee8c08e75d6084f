/* The solver's wins by fours under renju, against a search that tries every cell. */
#include "support/support.h"

static bool completes_line(naive_board *naive, int player, int cell) {
    if (naive->cells[cell]) return false;
    naive->cells[cell] = player;
    bool has_line = naive_has_line(naive, player, NULL);
    naive->cells[cell] = 0;
    return has_line;
}

static int winning_cell(naive_board *naive, int player) {
    for (int cell = 0; cell < naive->rows * naive->cols; cell++)
        if (completes_line(naive, player, cell)) return cell;
    return -1;
}

static bool wins_by_fours(naive_board *naive, int fours);

/* The other side has just moved. */
static bool loses_to_fours(naive_board *naive, int fours) {
    if (naive_winner(naive)) return true;
    int block = winning_cell(naive, -naive->to_move);
    if (block < 0 || winning_cell(naive, naive->to_move) >= 0) return false;
    if (!naive_can_play(naive, block)) return !naive_is_over(naive);
    naive_play(naive, block);
    bool loses = wins_by_fours(naive, fours);
    naive_undo(naive, block);
    return loses;
}

static bool wins_by_fours(naive_board *naive, int fours) {
    bool wins = winning_cell(naive, naive->to_move) >= 0;
    for (int cell = 0; fours && !wins && cell < naive->rows * naive->cols; cell++) {
        if (!naive_can_play(naive, cell)) continue;
        naive_play(naive, cell);
        wins = loses_to_fours(naive, fours - 1);
        naive_undo(naive, cell);
    }
    return wins;
}

static ttt4_result solved(const ttt4_game *game, uint64_t nodes) {
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, &(ttt4_limits){sizeof(ttt4_limits), .nodes = nodes}, &result));
    return result;
}

/* The solver's moves must go on to win, whatever the other side tries. */
static void play_win_out(ttt4_game *game, ttt4_outcome winner, uint64_t *seed) {
    while (!ttt4_game_over(game)) {
        ttt4_result result = solved(game, 100000);
        REQUIRE_AT(game, result.winner == winner);
        OK(ttt4_game_do_move(game, result.move));
        if (ttt4_game_over(game)) break;
        if (draw(seed, 8))
            OK(ttt4_game_do_move(game, solved(game, 100).move));
        else
            play_randomly(game, 1, seed);
    }
    REQUIRE_AT(game, ttt4_game_outcome(game) == winner);
}

START_TEST(it_finds_each_sides_wins_by_fours) {
    uint64_t seed = (uint64_t)_i;
    int mover = _i ? -1 : 1, long_wins = 0;
    for (int boards = 0; boards < 30;) {
        naive_board naive = naive_under(9, 9, 5, TTT4_RENJU);
        for (int marks = 0; marks < 30; marks++)
            naive.cells[draw(&seed, 81)] = marks % 2 ? 1 : -1;
        naive.to_move = mover;
        if (naive_winner(&naive) || winning_cell(&naive, -mover) >= 0 || wins_by_fours(&naive, 1))
            continue;
        boards++;
        if (!wins_by_fours(&naive, 3)) continue;
        long_wins++;
        ttt4_game *game = game_like(&naive);
        REQUIRE_AT(game, solved(game, 1000).winner == outcome_for(mover));
        play_win_out(game, outcome_for(mover), &seed);
        ttt4_game_free(game);
    }
    ck_assert_int_ge(long_wins, 3);
}
END_TEST

/* O's four down column e must be blocked on e3, which gives X two threes. */
#define TRAP                                                                                       \
    "........./........./..XX...../....OX.../....O.X../....O..../........./....X..../O.......O"

START_TEST(o_wins_by_a_four_that_x_may_not_block) {
    ttt4_game *game = game_from(TRAP " k=5 turn=O rules=renju");
    OK(ttt4_game_do_move(game, cell_of(game, "e7")));
    ck_assert_int_eq(ttt4_game_do_move(game, cell_of(game, "e3")), TTT4_ERR_DOUBLE_THREE);
    ck_assert_int_eq(solved(game, 1000).winner, TTT4_O_WINS);

    ttt4_bot *bot = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_bot_new(NULL, &bot));
    OK(ttt4_bot_choose(bot, game, NULL, &result));
    OK(ttt4_game_do_move(game, result.move));
    ttt4_bot_free(bot);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, it_finds_each_sides_wins_by_fours, 0, 2);
    tcase_add_test(quick, o_wins_by_a_four_that_x_may_not_block);
}
