/* The bots and the analyzer on the boards that the gomoku engine serves. */
#include <stdlib.h>

#include "support/support.h"

#define OPEN_THREE "15x15 k=5 moves=g8,g7,h8,h9,i8"
#define QUIET "15x15 k=5 moves=e5,f6,h5,f4,c7"

static ttt4_bot *new_bot(ttt4_level level, uint64_t seed) {
    ttt4_bot *bot = NULL;
    OK(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), level, seed}, &bot));
    return bot;
}

static ttt4_result choice_of(ttt4_level level, uint64_t seed, const ttt4_game *game,
                             uint64_t nodes) {
    ttt4_bot *bot = new_bot(level, seed);
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_bot_choose(bot, game, &(ttt4_limits){sizeof(ttt4_limits), .nodes = nodes}, &result));
    ttt4_bot_free(bot);
    REQUIRE_AT(game, !nodes || result.nodes <= nodes);
    return result;
}

START_TEST(from_medium_up_they_stop_an_open_three) {
    ttt4_game *game = game_from(OPEN_THREE);
    for (uint64_t seed = 0; seed < 24; seed++) {
        ttt4_move move = choice_of(_i, seed, game, 1 << seed % 12).move;
        REQUIRE(move == cell_of(game, "f8") || move == cell_of(game, "j8"));
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(mistakes_are_among_the_best_few_moves) {
    ttt4_game *game = game_from("15x15 k=5 moves=f4,g6,j4");
    bool is_played[TTT4_MAX_CELLS] = {0};
    int different = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        ttt4_move move = choice_of(_i, seed, game, 200).move;
        different += !is_played[move];
        is_played[move] = true;
    }
    ck_assert_int_ge(different, 2);
    ck_assert_int_le(different, 5);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_first_mark_goes_in_the_centre) {
    ttt4_game *game = empty_game(15, 15, 5);
    ck_assert_int_eq(choice_of(TTT4_PERFECT, 1, game, 1000).move, cell_of(game, "h8"));
    ttt4_game_free(game);
}
END_TEST

/* With few nodes, the player sees this win well before the solver does. */
START_TEST(a_win_that_is_only_seen_stays_unknown) {
    ttt4_game *game = game_from("15x15 k=5 moves=h8,a1,i9,a15");
    ttt4_result result = choice_of(TTT4_HARD, 3, game, 0);
    ck_assert_int_eq(result.winner, TTT4_UNKNOWN);
    ck_assert_int_eq(result.plies, TTT4_UNKNOWN);
    ck_assert_int_gt(result.estimate, 200);
    ck_assert_int_gt(result.depth, 5);
    ttt4_game_free(game);
}
END_TEST

START_TEST(perfect_keeps_what_it_proves) {
    static const struct {
        const char *position;
        ttt4_outcome winner;
    } cases[] = {
        {"15x15 k=5 moves=h8,a1,i8,a15,g9,o1,g10,o15", TTT4_X_WINS},
        {"15x15 k=5 moves=g8,a1,h8,a15,i8,o1,j8", TTT4_X_WINS},
        {"9x9 k=4", TTT4_X_WINS},
        {"3x26 k=6", TTT4_TIE},
    };
    ttt4_game *game = game_from(cases[_i].position);
    ttt4_result result = choice_of(TTT4_PERFECT, 1, game, 0);
    ck_assert_int_eq(result.winner, cases[_i].winner);
    OK(ttt4_game_do_move(game, result.move));
    OK(ttt4_solve(game, NULL, &result));
    ck_assert_int_eq(result.winner, cases[_i].winner);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_analyzer_estimates_every_move) {
    ttt4_game *game = game_from(QUIET);
    ttt4_analyzer *analyzer = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_limits limits = {sizeof limits, .nodes = 20000};
    OK(ttt4_analyzer_new(&analyzer));
    OK(ttt4_analyzer_score_moves(analyzer, game, &limits, &result, scores, TTT4_MAX_CELLS));
    ck_assert_int_eq(result.winner, TTT4_UNKNOWN);
    int count = (int)ttt4_game_find_all_moves(game, NULL, 0), different = 0;
    for (int i = 0; i < count; i++) {
        if (scores[i].winner != TTT4_UNKNOWN) continue;
        /* O is to move, so less is better. */
        REQUIRE(scores[i].best == TTT4_UNKNOWN && scores[i].estimate >= result.estimate);
        REQUIRE(scores[i].move != result.move || scores[i].estimate == result.estimate);
        REQUIRE(scores[i].estimate <= TTT4_MAX_ESTIMATE);
        different += i && scores[i].estimate != scores[i - 1].estimate;
    }
    ck_assert_int_gt(different, count / 2);
    ck_assert_int_gt(scores[count - 1].estimate, result.estimate + 100); /* the far corner */
    ttt4_analyzer_free(analyzer);
    ttt4_game_free(game);
}
END_TEST

START_TEST(each_level_takes_most_points_from_the_one_below) {
    ttt4_game *start = empty_game(15, 15, 5);
    ttt4_bot *bots[2] = {new_bot(_i, 1), new_bot(_i - 1, 2)};
    const int games = _i == TTT4_PERFECT ? 10 : 40;
    int half_points = 0;
    for (int i = 0; i < games; i++) {
        ttt4_limits limits = {sizeof limits, .nodes = 15000};
        ttt4_contestant x = {sizeof x, .bot = bots[i % 2], .limits = &limits};
        ttt4_contestant o = {sizeof o, .bot = bots[!(i % 2)], .limits = &limits};
        ttt4_match_options options = {sizeof options, .games = 1};
        ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
        OK(ttt4_match_play(start, &x, &o, &options, &result));
        half_points += (int)(2 * (i % 2 ? result.o_wins : result.x_wins) + result.ties);
    }
    ck_assert_int_ge(half_points, 2 * games * 70 / 100);
    ttt4_bot_free(bots[0]);
    ttt4_bot_free(bots[1]);
    ttt4_game_free(start);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, from_medium_up_they_stop_an_open_three, TTT4_MEDIUM, TTT4_MCTS + 1);
    tcase_add_loop_test(quick, mistakes_are_among_the_best_few_moves, TTT4_EASY, TTT4_PERFECT);
    tcase_add_test(quick, the_first_mark_goes_in_the_centre);
    tcase_add_test(quick, a_win_that_is_only_seen_stays_unknown);
    tcase_add_loop_test(quick, perfect_keeps_what_it_proves, 0, 4);
    tcase_add_test(quick, the_analyzer_estimates_every_move);
    tcase_add_loop_test(slow, each_level_takes_most_points_from_the_one_below, TTT4_EASY,
                        TTT4_PERFECT + 1);
}
