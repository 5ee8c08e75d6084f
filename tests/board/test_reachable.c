/* Whether play can reach a position, on boards too large to list. */
#include "support/support.h"

START_TEST(whatever_was_played_is_reachable) {
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 200; round++) {
        int most = round % 10 ? 9 : TTT4_MAX_SIDE;
        int rows = 1 + draw(&seed, most), cols = 2 + draw(&seed, most - 1);
        ttt4_game *game = game_under(rows, cols, 2 + draw(&seed, cols - 1), _i);
        play_randomly(game, draw(&seed, 2 * rows * cols), &seed);
        REQUIRE_AT(game, ttt4_game_reachable(game));
        ttt4_game_free(game);
    }
}
END_TEST

static bool is_reachable(const char *rows, int cols, int k, int variant, ttt4_player to_move) {
    naive_board naive = naive_under(0, cols, k, variant);
    int cells = 0;
    for (; *rows; rows++)
        if (*rows != '/') naive.cells[cells++] = (*rows == 'X') - (*rows == 'O');
    naive.rows = cells / cols;
    naive.to_move = to_move;
    ttt4_game *game = game_like(&naive);
    bool answer = ttt4_game_reachable(game);
    ttt4_game_free(game);
    return answer;
}

START_TEST(under_gravity_the_turns_must_interleave) {
    ck_assert(is_reachable("O./X./OX", 2, 3, TTT4_GRAVITY, TTT4_X));
    ck_assert(!is_reachable("O./O./XX", 2, 3, TTT4_GRAVITY, TTT4_O));
    ck_assert(is_reachable("O./O./XX", 2, 3, 0, TTT4_O));
}
END_TEST

/* The top of this board comes apart in very many ways, but with O all along the floor, X cannot
 * have begun. */
START_TEST(a_fault_at_the_bottom_of_a_full_board_is_found) {
    const char *rows = "OOOXXX/XXXXXX/OOOOOO/XXXXXX/OOOOOO/XXXXXX/OOOOOO";
    ck_assert(!is_reachable(rows, 6, 7, TTT4_GRAVITY, TTT4_X));
    ck_assert(is_reachable(rows, 6, 7, TTT4_GRAVITY, TTT4_O));
}
END_TEST

/* The same fault under 24 columns is beyond the search, which must still end. */
START_TEST(a_search_that_is_too_long_proves_nothing) {
    naive_board naive = naive_under(25, 24, 25, TTT4_GRAVITY);
    for (int cell = 0; cell < naive.rows * naive.cols; cell++)
        naive.cells[cell] = cell / naive.cols % 2 || cell < naive.cols / 2 ? TTT4_X : TTT4_O;
    ttt4_game *game = game_like(&naive);
    ck_assert(ttt4_game_reachability(game) == TTT4_UNKNOWN && ttt4_game_reachable(game));
    ttt4_game_free(game);
}
END_TEST

START_TEST(under_exact_a_long_run_must_grow_without_being_a_line) {
    ck_assert(is_reachable("XXXXX.../O.O.O.O.", 8, 3, TTT4_EXACT, TTT4_O));
    ck_assert(is_reachable("XXXXX.../O.O.O.O.", 8, 4, TTT4_EXACT, TTT4_O));
    /* No mark here is alone in any direction, but the first one was. */
    ck_assert(!is_reachable(".XX..OO./XXXXOOOO/XXXXOOOO/.XX..OO.", 8, 1, TTT4_EXACT, TTT4_X));
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, whatever_was_played_is_reachable, 0, MIXES);
    tcase_add_test(quick, under_gravity_the_turns_must_interleave);
    tcase_add_test(quick, a_fault_at_the_bottom_of_a_full_board_is_found);
    tcase_add_test(quick, a_search_that_is_too_long_proves_nothing);
    tcase_add_test(quick, under_exact_a_long_run_must_grow_without_being_a_line);
}
