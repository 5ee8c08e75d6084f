#include <stdlib.h>

#include "games/games.h"
#include "support/support.h"

/* With `is_plain`, the board offers no hooks, so that the tree and the playouts do all the work. */
static ttt4_result think(const char *position, bool is_plain, uint64_t seed, ttt4_limits limits) {
    ttt4_game *game = game_from(position);
    ttt4_state_ops ops = *ttt4_game_state(game).ops;
    if (is_plain) ops = hooks_before(ttt4_game_state(game), offsetof(ttt4_state_ops, key));
    ttt4_mcts_options options = {sizeof options, seed, 0};
    ttt4_result result = TTT4_RESULT_INIT;
    limits.size = sizeof limits;
    OK(ttt4_mcts_best_move((ttt4_state){&ops, game}, &options, &limits, &result));
    if (!ttt4_game_over(game)) OK(ttt4_game_do_move(game, result.move));
    ttt4_game_free(game);
    return result;
}

START_TEST(a_tie_beats_a_loss) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        ck_assert_int_eq(think("3x3 moves=1,5,2", _i, seed, (ttt4_limits){0}).move, 2);
        ck_assert_int_eq(think("3x3 moves=1,5,2", _i, seed, (ttt4_limits){.nodes = 300}).move, 2);
    }
}
END_TEST

static void compare_proof(void *context, naive_board *naive) {
    ttt4_game *game = *(ttt4_game **)context;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_limits limits = {.size = sizeof limits, .nodes = 2000000, .memory = 64 << 20};
    OK(ttt4_mcts_best_move(ttt4_game_state(game), NULL, &limits, &result));
    naive_result best = naive_minimax(naive, NULL);
    REQUIRE_AT(game, result.winner == outcome_for(best.winner) && result.stopped == TTT4_OK);
    if (best.plies) REQUIRE_AT(game, naive_score(naive, result.move, NULL).winner == best.winner);
}

START_TEST(every_position_of_3x3_is_proven) {
    ttt4_game *game = empty_game(3, 3, 3);
    naive_board naive = naive_empty(3, 3, 3);
    ck_assert_int_eq(naive_visit_all(&naive, follow_on_game, compare_proof, &game), 5478);
    ttt4_game_free(game);
}
END_TEST

START_TEST(it_finds_the_centre_of_an_open_board) {
    ttt4_result result = think("7x7 k=5", _i, 1, (ttt4_limits){.nodes = 40000});
    ck_assert(abs(result.move / 7 - 3) <= 1 && abs(result.move % 7 - 3) <= 1);
    ck_assert(result.winner == TTT4_UNKNOWN && result.estimate > 0 && result.estimate < 1000);
    ck_assert(result.nodes == 40000 && result.stopped == TTT4_ERR_NODE_LIMIT);
}
END_TEST

START_TEST(a_seed_replays_and_seeds_differ) {
    int different = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        ttt4_limits limits = {.nodes = 200};
        ttt4_result first = think("9x9 k=5", false, seed, limits);
        ttt4_result again = think("9x9 k=5", false, seed, limits);
        ck_assert(first.move == again.move && first.estimate == again.estimate);
        different += first.move != think("9x9 k=5", false, seed + 1, limits).move;
    }
    ck_assert_int_gt(different, 5);
}
END_TEST

START_TEST(tight_limits_still_give_a_move) {
    ck_assert_uint_eq(think("9x9 k=5", false, 0, (ttt4_limits){.nodes = 1}).nodes, 1);
    ck_assert_int_eq(think("9x9 k=5", true, 0, (ttt4_limits){.seconds = 1e-9}).stopped,
                     TTT4_ERR_TIME_LIMIT);
    const ttt4_limits no_growth[] = {{.memory = 1}, {.memory = 1000}, {.depth = 1}};
    for (int i = 0; i < LENGTH(no_growth); i++) {
        ttt4_result result = think("4x4", true, 0, no_growth[i]);
        ck_assert(result.nodes == 10000 && result.winner == TTT4_UNKNOWN);
        ck_assert(result.move == 5 || result.move == 6 || result.move == 9 || result.move == 10);
    }
}
END_TEST

START_TEST(more_exploration_spreads_the_search) {
    ttt4_game *game = game_from("4x4");
    ttt4_limits limits = {.size = sizeof limits, .nodes = 10000000};
    ttt4_result results[2] = {TTT4_RESULT_INIT, TTT4_RESULT_INIT};
    for (int i = 0; i < 2; i++) {
        ttt4_mcts_options options = {sizeof options, 1, i ? 100 : 0.5};
        OK(ttt4_mcts_best_move(ttt4_game_state(game), &options, &limits, &results[i]));
        ck_assert_int_eq(results[i].winner, TTT4_X_WINS);
    }
    ck_assert_uint_lt(results[0].nodes, results[1].nodes);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_tie_beats_a_loss, 0, 2);
    tcase_add_test(quick, every_position_of_3x3_is_proven);
    tcase_add_loop_test(quick, it_finds_the_centre_of_an_open_board, 0, 2);
    tcase_add_test(quick, a_seed_replays_and_seeds_differ);
    tcase_add_test(quick, tight_limits_still_give_a_move);
    tcase_add_test(quick, more_exploration_spreads_the_search);
}
