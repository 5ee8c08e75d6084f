/* The solver's winner and move against exhaustive search. */
#include "solver/oracle.h"
#include "solver/solver.h"

static void check_result(ttt4_game *game, const ttt4_result *result, ttt4_outcome winner) {
    REQUIRE_AT(game, result->winner == winner && result->stopped == TTT4_OK);
    if (ttt4_game_over(game)) {
        REQUIRE_AT(game, result->move == TTT4_NO_MOVE && result->plies == 0);
        return;
    }
    REQUIRE_AT(game, ttt4_game_do_move(game, result->move) == TTT4_OK);
    REQUIRE_AT(game, oracle_winner(game) == winner);
    OK(ttt4_game_undo_move(game, result->move));
}

/* Solves from a cold start, and with a table that earlier positions have filled. */
static ttt4_outcome check_position(ttt4_solver *warm, ttt4_game *game) {
    ttt4_outcome winner = oracle_winner(game);
    ttt4_result cold = TTT4_RESULT_INIT, again;
    OK(ttt4_solve(game, NULL, &cold));
    check_result(game, &cold, winner);

    ttt4_budget budget;
    OK(ttt4_budget_start(&budget, NULL));
    OK(ttt4_solver_run(warm, game, TTT4_NOBODY, &budget, &again));
    if (again.move != cold.move || again.winner != winner) check_result(game, &again, winner);
    return winner;
}

/* Every way to fill the cells, reachable or not, with each side to move. */
static void check_every_position(int rows, int cols, int k) {
    ttt4_rules rules = {sizeof rules, rows, cols, k, TTT4_X};
    ttt4_solver *warm = NULL;
    OK(ttt4_solver_new(&warm));
    int count = rows * cols;
    ttt4_player cells[16];
    for (int cell = 0; cell < count; cell++)
        cells[cell] = TTT4_O;
    for (int carry = 0; carry < count;) {
        for (ttt4_player mover = TTT4_O; mover <= TTT4_X; mover += 2) {
            ttt4_game *game = NULL;
            ttt4_status status = ttt4_game_from_cells(&rules, cells, (size_t)count, mover, &game);
            REQUIRE(status == TTT4_OK || status == TTT4_ERR_TWO_WINNERS);
            if (game) check_position(warm, game);
            ttt4_game_free(game);
        }
        for (carry = 0; carry < count && cells[carry]++ == TTT4_X; carry++)
            cells[carry] = TTT4_O;
    }
    ttt4_solver_free(warm);
}

static const int tiny_boards[][3] = {{1, 1, 1}, {2, 2, 1}, {2, 2, 2}, {1, 7, 2},
                                     {8, 1, 3}, {2, 4, 3}, {3, 3, 2}, {3, 3, 3}};
static const int small_boards[][3] = {{3, 4, 3}, {4, 3, 3}, {3, 4, 4}};

START_TEST(every_position_of_tiny_boards) {
    check_every_position(tiny_boards[_i][0], tiny_boards[_i][1], tiny_boards[_i][2]);
}
END_TEST

START_TEST(every_position_of_3x4) {
    check_every_position(small_boards[_i][0], small_boards[_i][1], small_boards[_i][2]);
}
END_TEST

/* Together they use every width of set, and lines both short and long. */
static const struct {
    int rows, cols, k, samples;
} boards[] = {
    {4, 4, 3, 1000},  {4, 4, 4, 1000}, {5, 5, 4, 2000}, {4, 6, 4, 2000}, {6, 4, 4, 500},
    {5, 6, 4, 500},   {1, 26, 3, 300}, {2, 12, 3, 300}, {13, 2, 4, 300}, {3, 9, 4, 500},
    {6, 6, 5, 300},   {8, 8, 5, 300},  {8, 8, 4, 200},  {3, 8, 6, 200},  {9, 9, 7, 100},
    {12, 12, 5, 100}, {20, 20, 6, 30}, {26, 26, 5, 20},
};

static void check_samples(int board, int percent, int fewest_free, int most_free) {
    uint64_t seed = (uint64_t)board * 100 + (uint64_t)most_free;
    ttt4_solver *warm = NULL;
    OK(ttt4_solver_new(&warm));
    int cells = boards[board].rows * boards[board].cols;
    for (int done = 0; done * 100 < boards[board].samples * percent;) {
        int free_cells = fewest_free + draw(&seed, most_free - fewest_free + 1);
        ttt4_game *game = random_position(boards[board].rows, boards[board].cols, boards[board].k,
                                          free_cells < cells ? free_cells : cells - 1, &seed);
        if (!game) continue;
        check_position(warm, game);
        ttt4_game_free(game);
        done++;
    }
    ttt4_solver_free(warm);
}

START_TEST(seeded_endgames) {
    check_samples(_i, 100, 5, 12);
}
END_TEST

START_TEST(seeded_middlegames) {
    check_samples(_i, 50, 13, 16);
}
END_TEST

START_TEST(seeded_openings) {
    check_samples(_i, 2, 17, 19);
}
END_TEST

START_TEST(known_winners) {
    table_file table = open_table("solver/solved.tsv");
    int rows = 0;
    for (; next_row(&table); rows++) {
        ttt4_game *game = game_from(table.fields[0]);
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_solve(game, NULL, &result));
        REQUIRE_AT(game, result.winner == outcome_named(table.fields[1]));
        ttt4_game_free(game);
    }
    ck_assert_int_eq(rows, 90);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, every_position_of_tiny_boards, 0, LENGTH(tiny_boards));
    tcase_add_loop_test(quick, seeded_endgames, 0, LENGTH(boards));
    tcase_add_test(quick, known_winners);
    tcase_add_loop_test(slow, every_position_of_3x4, 0, LENGTH(small_boards));
    tcase_add_loop_test(slow, seeded_middlegames, 0, LENGTH(boards));
    tcase_add_loop_test(slow, seeded_openings, 0, LENGTH(boards));
}
