/* The solver for gravity, against the naive minimax and the generic search. */
#include <stdlib.h>

#include "gravity_games.h"
#include "support/naive.h"

typedef struct {
    ttt4_game *game;
    ttt4_solver *solver;
    naive_result *memo;
    size_t memory;
} sweep;

static int sign_of_winner(ttt4_outcome winner) {
    return (winner == TTT4_X_WINS) - (winner == TTT4_O_WINS);
}

static void follow(void *context, int cell, bool is_undo) {
    OK((is_undo ? ttt4_game_undo_move : ttt4_game_do_move)(((sweep *)context)->game, cell));
}

static void compare(void *context, naive_board *board) {
    sweep *own = context;
    if (naive_is_over(board)) return;
    naive_result best = naive_minimax(board, own->memo);
    ttt4_limits limits = {.size = sizeof limits, .memory = own->memory};
    ttt4_result weak = TTT4_RESULT_INIT;
    OK(ttt4_solver_solve(own->solver, own->game, &limits, &weak));
    REQUIRE_AT(own->game,
               weak.winner != TTT4_UNKNOWN && sign_of_winner(weak.winner) == best.winner);
    REQUIRE_AT(own->game, naive_score(board, weak.move, own->memo).winner == best.winner);
    ttt4_result strong = measure(own->solver, own->game, limits);
    REQUIRE_AT(own->game, strong.winner == weak.winner && strong.plies == best.plies);
    REQUIRE_AT(own->game,
               !naive_prefers(board->to_move, best, naive_score(board, strong.move, own->memo)));
}

static const int small[][3] = {{1, 5, 1}, {1, 9, 3}, {5, 1, 2}, {2, 6, 3}, {3, 3, 2},
                               {3, 4, 3}, {4, 3, 3}, {3, 4, 4}, {4, 4, 3}, {4, 4, 4},
                               {3, 5, 3}, {5, 3, 3}, {3, 5, 4}, {2, 8, 4}, {3, 5, 5}};

enum { QUICK_SHAPES = 8 };

/* A table of a few entries forgets nearly all, so the rules and the search must be right unaided.
 */
START_TEST(every_position_agrees_with_the_naive_minimax) {
    const int *shape = small[_i / 2];
    naive_board board = naive_empty(shape[0], shape[1], shape[2]);
    board.gravity = true;
    sweep own = {empty_with_gravity(shape), NULL,
                 calloc(naive_index_limit(&board), sizeof(naive_result)), _i % 2 ? 300 : 0};
    OK(ttt4_solver_new(&own.solver));
    ck_assert_int_gt(naive_visit_all(&board, follow, compare, &own), 1);
    ttt4_solver_free(own.solver);
    ttt4_game_free(own.game);
    free(own.memo);
}
END_TEST

/* The generic search gets none of the hooks that prune, so the two share no rule. */
static void check_crowded(const int shape[3], int rounds) {
    uint64_t seed = (uint64_t)rounds;
    ttt4_solver *solver = NULL;
    ttt4_search *search = NULL;
    OK(ttt4_solver_new(&solver));
    OK(ttt4_search_new(&search));
    for (int round = 0; round < rounds; round++) {
        ttt4_game *game = crowded(shape, (shape[1] > 12 ? 6 : 10) + draw(&seed, 7), &seed);
        ttt4_state_ops plain = *ttt4_game_state(game).ops;
        plain.candidate_moves = NULL;
        plain.soonest_win = NULL;
        ttt4_result expected = TTT4_RESULT_INIT, found = measure(solver, game, (ttt4_limits){0});
        OK(ttt4_search_best_move(search, (ttt4_state){&plain, game}, NULL, &expected));
        REQUIRE_AT(game, found.winner == expected.winner &&
                             (found.winner == TTT4_TIE || found.plies == expected.plies));
        OK(ttt4_game_do_move(game, found.move));
        ttt4_result after = measure(solver, game, (ttt4_limits){0});
        REQUIRE_AT(game, after.winner == found.winner && after.plies == found.plies - 1);
        ttt4_game_free(game);
    }
    ttt4_search_free(search);
    ttt4_solver_free(solver);
}

START_TEST(a_few_endgames_agree_with_the_generic_search) {
    check_crowded(large[_i], 20);
}
END_TEST

START_TEST(many_endgames_agree_with_the_generic_search) {
    check_crowded(large[_i], 500);
}
END_TEST

/* The winners are John Tromp's. A change to the search changes the nodes. */
static const struct {
    const char *position;
    ttt4_outcome winner;
    uint64_t nodes;
} empty_boards[] = {{"4x6 k=4 rules=gravity", TTT4_O_WINS, 10340},
                    {"5x5 k=4 rules=gravity", TTT4_TIE, 25501},
                    {"4x7 k=4 rules=gravity", TTT4_TIE, 120543},
                    {"5x6 k=4 rules=gravity", TTT4_TIE, 121533},
                    {"4x8 k=4 rules=gravity", TTT4_O_WINS, 917832},
                    {"6x6 k=4 rules=gravity", TTT4_O_WINS, 1183406}};

START_TEST(empty_boards_have_their_known_winners) {
    ttt4_game *game = game_from(empty_boards[_i].position);
    for (int threads = 3; threads > 0; threads -= 2) {
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_solve(game, &(ttt4_limits){.size = sizeof(ttt4_limits), .threads = threads},
                      &result));
        ck_assert_int_eq(result.winner, empty_boards[_i].winner);
        if (threads == 1) ck_assert_uint_eq(result.nodes, empty_boards[_i].nodes);
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(threads_and_interruptions_change_no_score) {
    uint64_t seed = (uint64_t)_i;
    ttt4_game *game = crowded(large[0], 27, &seed);
    ttt4_result found[3];
    for (int way = 0; way < 3; way++) {
        ttt4_solver *solver = NULL;
        OK(ttt4_solver_new(&solver));
        do
            found[way] =
                measure(solver, game,
                        (ttt4_limits){.threads = way == 1 ? 4 : 1, .nodes = way == 2 ? 3000 : 0});
        while (found[way].plies == TTT4_UNKNOWN);
        ck_assert(found[way].winner == found->winner && found[way].plies == found->plies);
        ttt4_solver_free(solver);
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_limit_of_depth_finds_only_the_wins_within_it) {
    ttt4_game *game = game_from("connect4 moves=3344");
    for (int depth = 1; depth <= 4; depth++) {
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_solve(game, &(ttt4_limits){.size = sizeof(ttt4_limits), .depth = depth}, &result));
        ck_assert_int_eq(result.winner, depth < 3 ? TTT4_UNKNOWN : TTT4_X_WINS);
        ck_assert_int_eq(result.stopped, depth < 3 ? TTT4_ERR_DEPTH_LIMIT : TTT4_OK);
    }
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, every_position_agrees_with_the_naive_minimax, 0, 2 * QUICK_SHAPES);
    tcase_add_loop_test(slow, every_position_agrees_with_the_naive_minimax, 2 * QUICK_SHAPES,
                        2 * LENGTH(small));
    tcase_add_loop_test(quick, a_few_endgames_agree_with_the_generic_search, 0, LENGTH(large));
    tcase_add_loop_test(slow, many_endgames_agree_with_the_generic_search, 0, LENGTH(large));
    tcase_add_loop_test(quick, empty_boards_have_their_known_winners, 0, 2);
    tcase_add_loop_test(slow, empty_boards_have_their_known_winners, 2, LENGTH(empty_boards));
    tcase_add_loop_test(quick, threads_and_interruptions_change_no_score, 0, 6);
    tcase_add_test(quick, a_limit_of_depth_finds_only_the_wins_within_it);
}
