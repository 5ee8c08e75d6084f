/* The opening book of Connect Four, against itself and against the search; and what rests on it. */
#include <stdlib.h>

#include "core/outcome.h"
#include "gravity_games.h"
#include "solver/gravity/book.h"

enum { NOT_IN_BOOK = 99 };

/* Decodes a key as book.h describes it, with X to move. */
static ttt4_game *game_of(uint32_t key) {
    char text[] = "......./......./......./......./......./....... k=4 turn=X rules=gravity";
    for (int col = 0; col < BOOK_COLS; col++, key >>= 1)
        for (int row = 5; key & 1; row--, key >>= 2)
            text[row * (BOOK_COLS + 1) + col] = key & 2 ? 'X' : 'O';
    return game_from(text);
}

static int score_in_book(const ttt4_game *game) {
    gravity_range range;
    return ttt4_book_look_up(game, &range) ? range.least : NOT_IN_BOOK;
}

static int score_afresh(ttt4_solver *solver, const ttt4_game *game) {
    ttt4_result result = measure(solver, game, (ttt4_limits){.no_book = true});
    return winner_of(result.winner) * game->to_move * score_of_win(game, result.plies);
}

/* No move does better than the entry says, and its own move does as well. A child that is not in
 * the book is solved if there is a solver, and otherwise left out. Returns how many were compared.
 */
static int compare_with_children(ttt4_game *game, ttt4_solver *solver) {
    gravity_range entry;
    REQUIRE_AT(game, ttt4_book_look_up(game, &entry) && board_is_legal(game, entry.move));
    ttt4_move moves[BOOK_COLS];
    int compared = 0;
    for (size_t i = ttt4_game_find_all_moves(game, moves, BOOK_COLS); i--;) {
        int win = score_of_win(game, 1);
        OK(ttt4_game_do_move(game, moves[i]));
        int score = ttt4_game_over(game) ? -win : score_in_book(game);
        if (score == NOT_IN_BOOK && solver) score = score_afresh(solver, game);
        if (score != NOT_IN_BOOK)
            REQUIRE_AT(game,
                       moves[i] == entry.move ? -score == entry.least : -score <= entry.least);
        compared += score != NOT_IN_BOOK;
        OK(ttt4_game_undo_move(game, moves[i]));
    }
    return compared;
}

START_TEST(every_entry_agrees_with_its_children_and_its_image) {
    ck_assert_uint_le(ttt4_book_count * (sizeof *ttt4_book_keys + sizeof *ttt4_book_values),
                      256000);
    size_t compared = 0;
    for (size_t i = 0; i < ttt4_book_count; i++) {
        ttt4_game *game = game_of(ttt4_book_keys[i]);
        bool is_mirrored;
        REQUIRE_AT(game, ttt4_book_key(game, &is_mirrored) == ttt4_book_keys[i] && !is_mirrored &&
                             (!i || ttt4_book_keys[i - 1] < ttt4_book_keys[i]));
        int score = score_in_book(game);
        compared += (size_t)compare_with_children(game, NULL);
        OK(ttt4_game_transform(game, 1));
        REQUIRE_AT(game, score_in_book(game) == score);
        compare_with_children(game, NULL);
        ttt4_game_free(game);
    }
    ck_assert_uint_gt(compared, ttt4_book_count);
}
END_TEST

START_TEST(a_sample_of_entries_is_solved_again) {
    uint64_t seed = 1000 + (uint64_t)_i;
    ttt4_game *game = game_of(ttt4_book_keys[draw(&seed, (int)ttt4_book_count)]);
    ttt4_solver *solver = NULL;
    OK(ttt4_solver_new(&solver));
    REQUIRE_AT(game, score_afresh(solver, game) == score_in_book(game));
    if (_i % 4 == 0) ck_assert_int_ge(compare_with_children(game, solver), BOOK_COLS - 1);
    ttt4_solver_free(solver);
    ttt4_game_free(game);
}
END_TEST

static void require_no_search(ttt4_solver *solver, ttt4_game *game, int plies) {
    REQUIRE_AT(game, measure(solver, game, (ttt4_limits){.nodes = 20}).plies != TTT4_UNKNOWN);
    ttt4_move moves[BOOK_COLS];
    for (size_t i = plies ? ttt4_game_find_all_moves(game, moves, BOOK_COLS) : 0; i--;) {
        OK(ttt4_game_do_move(game, moves[i]));
        require_no_search(solver, game, plies - 1);
        OK(ttt4_game_undo_move(game, moves[i]));
    }
}

START_TEST(six_plies_take_next_to_no_search) {
    ttt4_game *game = game_from("connect4");
    ttt4_solver *solver = NULL;
    OK(ttt4_solver_new(&solver));
    require_no_search(solver, game, BOOK_FULL_MARKS);
    ttt4_solver_free(solver);
    ttt4_game_free(game);
}
END_TEST

/* The winners are Allen's and Allis's, and the distances Pons'. */
START_TEST(the_first_moves_have_their_known_results_unless_the_book_is_shut) {
    static const int plies[BOOK_COLS] = {40, 42, 42, 41, 42, 42, 40};
    ttt4_game *game = game_from("connect4");
    ttt4_analyzer *analyzer = NULL;
    OK(ttt4_analyzer_new(&analyzer));
    ttt4_limits limits = {.size = sizeof limits, .nodes = 1000};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[BOOK_COLS] = {TTT4_SCORE_INIT};
    OK(ttt4_analyzer_score_moves(analyzer, game, &limits, &result, scores, BOOK_COLS));
    for (int col = 0; col < BOOK_COLS; col++) {
        const char *winner = col == 3 ? "X" : abs(col - 3) == 1 ? "tie" : "O";
        ck_assert(scores[col].winner == outcome_named(winner) && scores[col].plies == plies[col]);
    }
    limits.no_book = true;
    OK(ttt4_analyzer_score_moves(analyzer, game, &limits, &result, scores, BOOK_COLS));
    ck_assert_int_eq(result.winner, TTT4_UNKNOWN);
    ttt4_analyzer_free(analyzer);
    ttt4_game_free(game);
}
END_TEST

START_TEST(other_games_get_nothing_from_it) {
    static const char *const others[] = {"6x7 k=5 rules=gravity", "7x6 k=4 rules=gravity",
                                         "6x7 k=4", "connect4 rules=misere",
                                         "connect4 rules=exact"};
    ttt4_game *game = game_from(others[_i]);
    ck_assert_int_eq(score_in_book(game), NOT_IN_BOOK);
    ttt4_game_free(game);
}
END_TEST

/* The judge has no book. */
START_TEST(perfect_keeps_the_score_at_every_move) {
    uint64_t seed = (uint64_t)_i;
    ttt4_game *game = crowded(large[0], 36 - _i % 3, &seed);
    ttt4_solver *judge = NULL;
    ttt4_bot *bot = NULL;
    OK(ttt4_solver_new(&judge));
    OK(ttt4_bot_new(NULL, &bot));
    ttt4_result start = measure(judge, game, (ttt4_limits){.no_book = true});
    for (int plies = start.plies; plies; plies--) {
        ttt4_result choice = TTT4_RESULT_INIT;
        OK(ttt4_bot_choose(bot, game, NULL, &choice));
        REQUIRE_AT(game, choice.winner == start.winner && choice.plies == plies && !choice.stopped);
        OK(ttt4_game_do_move(game, choice.move));
    }
    ck_assert_int_eq(ttt4_game_outcome(game), start.winner);
    ttt4_bot_free(bot);
    ttt4_solver_free(judge);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_test(quick, every_entry_agrees_with_its_children_and_its_image);
    tcase_add_loop_test(slow, a_sample_of_entries_is_solved_again, 0, 24);
    tcase_add_test(quick, six_plies_take_next_to_no_search);
    tcase_add_test(quick, the_first_moves_have_their_known_results_unless_the_book_is_shut);
    tcase_add_loop_test(quick, other_games_get_nothing_from_it, 0, 5);
    tcase_add_loop_test(slow, perfect_keeps_the_score_at_every_move, 0, 3);
}
