/* Bots, histories, matches and ratings in a game of the user's own. */
#include <math.h>
#include <stdlib.h>

#include "games/games.h"
#include "support/support.h"
#include "support/toy_games.h"

static ttt4_contestant bot_at(ttt4_level level, const ttt4_limits *limits) {
    ttt4_contestant contestant = {.size = sizeof contestant, .limits = limits};
    OK(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), level, (uint64_t)level},
                    &contestant.bot));
    return contestant;
}

static ttt4_rating rate(const ttt4_match_result *result) {
    ttt4_rating rating = TTT4_RATING_INIT;
    OK(ttt4_match_rate(result, &rating));
    return rating;
}

START_TEST(each_level_beats_the_one_below) {
    ttt4_state state = start_kalah(4);
    ttt4_state_ops ops = basic_hooks(state);
    ttt4_limits limits = {.size = sizeof limits, .nodes = _i == TTT4_PERFECT ? 6000 : 2000};
    ttt4_contestant upper = bot_at(_i, &limits), lower = bot_at(_i - 1, &limits);
    ttt4_match_options options = {.size = sizeof options,
                                  .games = _i == TTT4_PERFECT ? 200 : 100,
                                  .swap_sides = true,
                                  .opening_plies = 2};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    OK(ttt4_match_play_state((ttt4_state){&ops, state.self}, &upper, &lower, &options, &result));
    ck_assert_double_gt(rate(&result).share_low, 0.5);
    ttt4_bot_free(upper.bot);
    ttt4_bot_free(lower.bot);
    free(state.self);
}
END_TEST

/* The pile has no evaluation, and in the second half no key. */
START_TEST(every_level_plays_a_game_with_only_the_six_functions) {
    ttt4_state_ops ops = pile_ops;
    ttt4_bot *bot = bot_at(_i, NULL).bot;
    ttt4_result result = TTT4_RESULT_INIT;
    for (int round = 0; round < 120; round++) {
        if (round == 60) ops.key = NULL;
        int left = 1 + round % 30;
        pile_game game = {left, 3, TTT4_O};
        ttt4_limits limits = {.size = sizeof limits, .nodes = round % 60 < 30 ? 2000 : 1};
        OK(ttt4_bot_choose_for_state(bot, (ttt4_state){&ops, &game}, &limits, &result));
        REQUIRE(game.left == left && result.move >= 1 && result.move <= 3 && result.move <= left);
        REQUIRE(result.nodes <= limits.nodes);
        bool must_be_right = result.winner != TTT4_UNKNOWN ||
                             (_i >= TTT4_MEDIUM && left < 7 && limits.nodes > 1 && left != 6);
        if (must_be_right && left % 4) REQUIRE(result.move == left % 4);
        REQUIRE(result.winner == TTT4_UNKNOWN ||
                result.winner == (left % 4 ? TTT4_O_WINS : TTT4_X_WINS));
    }
    ck_assert_int_eq(ttt4_bot_choose_for_state(bot, (ttt4_state){&ops, &(pile_game){0, 3, TTT4_X}},
                                               NULL, &result),
                     TTT4_ERR_GAME_OVER);
    ttt4_bot_free(bot);
}
END_TEST

START_TEST(a_history_takes_only_legal_moves) {
    pile_game game = {4, 3, TTT4_X};
    ttt4_history *history = NULL;
    OK(ttt4_history_new((ttt4_state){&pile_ops, &game}, &history));
    ck_assert_int_eq(ttt4_history_undo_last(history), TTT4_ERR_NO_HISTORY);
    ck_assert_int_eq(ttt4_history_do_move(history, 4), TTT4_ERR_ILLEGAL_X);
    OK(ttt4_history_do_move(history, 3));
    ck_assert_int_eq(ttt4_history_do_move(history, 2), TTT4_ERR_ILLEGAL_O);
    OK(ttt4_history_do_move(history, 1));
    ck_assert_int_eq(ttt4_history_do_move(history, 1), TTT4_ERR_GAME_OVER);
    ttt4_move moves[2] = {-7, -7};
    ck_assert(ttt4_history_get_moves(history, moves, 1) == 2 && moves[0] == 3 && moves[1] == -7);
    OK(ttt4_history_undo_last(history));
    ck_assert(game.left == 1 && ttt4_history_get_moves(history, NULL, 0) == 1);
    ttt4_history_free(history);
}
END_TEST

static ttt4_status take_right(void *context, ttt4_state state, ttt4_move *move) {
    (void)context;
    int left = ((const pile_game *)state.self)->left;
    *move = left % 4 ? left % 4 : 1;
    return TTT4_OK;
}

static ttt4_status take_fixed(void *amount, ttt4_state state, ttt4_move *move) {
    (void)state;
    *move = *(const ttt4_move *)amount;
    return TTT4_OK;
}

typedef struct {
    int games;
    ttt4_move openings[20][8];
} logbook;

static ttt4_status note_opening(void *context, const ttt4_history *history, ttt4_state end) {
    logbook *log = context;
    REQUIRE(ttt4_state_game_over(end) &&
            ttt4_history_get_moves(history, log->openings[log->games++], 8) > 8);
    return TTT4_OK;
}

START_TEST(pairs_share_a_seeded_opening_and_swap_sides) {
    pile_game game = {200, 3, TTT4_X};
    ttt4_contestant right = {.size = sizeof right, .choose_for_state = take_right};
    ttt4_contestant timid = {
        .size = sizeof timid, .choose_for_state = take_fixed, .context = &(ttt4_move){1}};
    logbook logs[3] = {{0}};
    for (int i = 0; i < 3; i++) {
        ttt4_match_options options = {.size = sizeof options,
                                      .context = &logs[i],
                                      .games = 20,
                                      .on_history = note_opening,
                                      .swap_sides = true,
                                      .seed = i == 2,
                                      .opening_plies = 8};
        ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
        OK(ttt4_match_play_state((ttt4_state){&pile_ops, &game}, &right, &timid, &options,
                                 &result));
        ck_assert(result.x_wins == 10 && result.o_wins == 10 && result.swapped_o_wins == 10 &&
                  !result.swapped_x_wins && result.pairs[4] == 10);
        ttt4_rating rating = rate(&result);
        ck_assert(rating.wins == 20 && isinf(rating.elo) && isinf(rating.elo_high) &&
                  rating.elo_low > 0 && game.left == 200);
    }
    for (int i = 0; i + 2 < 20; i += 2) {
        ck_assert_mem_eq(logs->openings[i], logs->openings[i + 1], sizeof *logs->openings);
        ck_assert_mem_ne(logs->openings[i], logs->openings[i + 2], sizeof *logs->openings);
    }
    ck_assert_mem_eq(&logs[0], &logs[1], sizeof *logs);
    ck_assert_mem_ne(&logs[0], &logs[2], sizeof *logs);
}
END_TEST

START_TEST(long_games_are_broken_off_and_openings_leave_a_move) {
    pile_game game = {5000, 1, TTT4_X};
    ttt4_state state = {&pile_ops, &game};
    ttt4_move amount = 1;
    ttt4_contestant fixed = {
        .size = sizeof fixed, .choose_for_state = take_fixed, .context = &amount};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    OK(ttt4_match_play_state(state, &fixed, &fixed, NULL, &result));
    ck_assert(result.broken_off == 1 && !result.ties && result.lengths[TTT4_MAX_CELLS] == 1 &&
              game.left == 5000);
    ck_assert_double_eq(rate(&result).share, 0.5);

    /* Only if the last move is left to X can it be an illegal one. */
    game.left = 5;
    amount = 2;
    ttt4_match_options options = {.size = sizeof options, .opening_plies = 9};
    ck_assert_int_eq(ttt4_match_play_state(state, &fixed, &fixed, &options, &result),
                     TTT4_ERR_ILLEGAL_X);
    ck_assert(game.left == 5 && result.games == 0);
}
END_TEST

static ttt4_status count_moves(void *total, const ttt4_record *record) {
    *(size_t *)total += ttt4_record_get_moves(record, NULL, 0);
    return ttt4_game_over(ttt4_record_game(record)) ? TTT4_OK : TTT4_ERR_USER;
}

START_TEST(a_board_match_takes_the_same_options) {
    ttt4_game *start = game_from("3x3");
    ttt4_contestant perfect = bot_at(TTT4_PERFECT, NULL), chance = bot_at(TTT4_RANDOM, NULL);
    size_t moves = 0;
    ttt4_match_options options = {.size = sizeof options,
                                  .on_game = count_moves,
                                  .context = &moves,
                                  .games = 101,
                                  .swap_sides = true,
                                  .opening_plies = 1};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    OK(ttt4_match_play(start, &chance, &perfect, &options, &result));
    ttt4_rating rating = rate(&result);
    ck_assert(!rating.wins && rating.losses > 70 && result.swapped_x_wins > 30 &&
              rating.elo_high < -200);
    ck_assert(moves >= 5 * result.games &&
              result.pairs[0] + result.pairs[1] + result.pairs[2] == 50);
    ttt4_state_ops bare = *ttt4_game_state(start).ops;
    bare.evaluate = NULL;
    ck_assert_int_eq(
        ttt4_match_play_state((ttt4_state){&bare, start}, &chance, &perfect, &options, &result),
        TTT4_ERR_ARGUMENT);
    options.opening_plies = -1;
    ck_assert_int_eq(ttt4_match_play(start, &chance, &perfect, &options, &result),
                     TTT4_ERR_ARGUMENT);
    ttt4_bot_free(perfect.bot);
    ttt4_bot_free(chance.bot);
    ttt4_game_free(start);
}
END_TEST

/* 75 of 100 is 400 * log10(3) Elo, and Agresti and Coull's interval for it is 0.6564 to 0.8251. */
START_TEST(ratings_have_the_known_values) {
    ttt4_match_result result = {.size = sizeof result, .games = 100, .x_wins = 75, .o_wins = 25};
    ttt4_rating rating = rate(&result);
    ck_assert_double_eq_tol(rating.elo, 190.848502, 1e-6);
    ck_assert_double_eq_tol(rating.share_low, 0.6564, 1e-4);
    ck_assert_double_eq_tol(rating.share_high, 0.8251, 1e-4);
    result = (ttt4_match_result){.size = sizeof result, .games = 1001, .x_wins = 1, .o_wins = 1000};
    ck_assert_double_eq_tol(rate(&result).elo, -1200, 1e-6);
    /* Where X always wins, pairs show that the two are even more surely than single games do. */
    result = (ttt4_match_result){
        .size = sizeof result, .games = 100, .x_wins = 100, .swapped_x_wins = 50};
    double single = rate(&result).share_low;
    result.pairs[2] = 50;
    ck_assert(rate(&result).elo == 0 && rate(&result).share_low > single && single < 0.41);
    result.games = 0;
    ck_assert_int_eq(ttt4_match_rate(&result, &rating), TTT4_ERR_ARGUMENT);
}
END_TEST

START_TEST(null_gives_a_status) {
    ttt4_state state = {&pile_ops, &(pile_game){4, 3, TTT4_X}}, none = {NULL, NULL};
    ttt4_contestant bot = bot_at(TTT4_EASY, NULL);
    ttt4_mcts *tree = NULL;
    ttt4_history *history = NULL;
    ttt4_result found = TTT4_RESULT_INIT;
    ttt4_match_result result = {.size = sizeof result, .games = 1};
    ttt4_rating rating = TTT4_RATING_INIT;
    size_t count = 0;
    OK(ttt4_mcts_new(NULL, &tree));
    const ttt4_status statuses[] = {ttt4_bot_choose_for_state(NULL, state, NULL, &found),
                                    ttt4_bot_choose_for_state(bot.bot, none, NULL, &found),
                                    ttt4_bot_choose_for_state(bot.bot, state, NULL, NULL),
                                    ttt4_history_new(none, &history),
                                    ttt4_history_new(state, NULL),
                                    ttt4_history_do_move(NULL, 1),
                                    ttt4_history_undo_last(NULL),
                                    ttt4_match_rate(NULL, &rating),
                                    ttt4_match_rate(&result, NULL),
                                    ttt4_match_play_state(none, &bot, &bot, NULL, &result),
                                    ttt4_match_play_state(state, NULL, &bot, NULL, &result),
                                    ttt4_match_play_state(state, &bot, &bot, NULL, NULL),
                                    ttt4_mcts_new(NULL, NULL),
                                    ttt4_mcts_search(NULL, state, NULL, &found),
                                    ttt4_mcts_search(tree, none, NULL, &found),
                                    ttt4_mcts_search(tree, state, NULL, NULL),
                                    ttt4_mcts_do_move(NULL, state, 1),
                                    ttt4_mcts_do_move(tree, none, 1),
                                    ttt4_mcts_get_moves(NULL, NULL, 0, &count),
                                    ttt4_mcts_get_moves(tree, NULL, 1, &count),
                                    ttt4_mcts_get_moves(tree, NULL, 0, NULL)};
    for (int i = 0; i < LENGTH(statuses); i++)
        ck_assert_msg(statuses[i] == TTT4_ERR_ARGUMENT, "call %d gave %d", i, statuses[i]);
    ck_assert_uint_eq(ttt4_history_get_moves(NULL, NULL, 0), 0);
    ttt4_history_free(NULL);
    ttt4_mcts_free(NULL);
    ttt4_mcts_free(tree);
    ttt4_bot_free(bot.bot);
}
END_TEST

START_TEST(a_board_plays_the_same_through_its_state) {
    static const char *const starts[] = {"4x4", "5x5 k=4 moves=c3", "15x15 k=5 moves=h8,h9",
                                         "6x7 k=4 rules=gravity"};
    ttt4_game *game = game_from(starts[_i]);
    ttt4_limits limits = {.size = sizeof limits, .nodes = 3000};
    for (ttt4_level level = TTT4_RANDOM; level <= TTT4_PERFECT; level++) {
        ttt4_result found[2] = {TTT4_RESULT_INIT, TTT4_RESULT_INIT};
        for (int way = 0; way < 2; way++) {
            ttt4_bot *bot = NULL;
            OK(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), .level = level}, &bot));
            OK(way ? ttt4_bot_choose(bot, game, &limits, &found[way])
                   : ttt4_bot_choose_for_state(bot, ttt4_game_state(game), &limits, &found[way]));
            ttt4_bot_free(bot);
        }
        ck_assert(found[0].move == found[1].move && found[0].nodes == found[1].nodes &&
                  found[0].winner == found[1].winner);
    }
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, each_level_beats_the_one_below, TTT4_EASY, TTT4_PERFECT + 1);
    tcase_add_loop_test(quick, every_level_plays_a_game_with_only_the_six_functions, TTT4_RANDOM,
                        TTT4_MCTS + 1);
    tcase_add_test(quick, a_history_takes_only_legal_moves);
    tcase_add_test(quick, pairs_share_a_seeded_opening_and_swap_sides);
    tcase_add_test(quick, long_games_are_broken_off_and_openings_leave_a_move);
    tcase_add_loop_test(quick, a_board_plays_the_same_through_its_state, 0, 4);
    tcase_add_test(quick, a_board_match_takes_the_same_options);
    tcase_add_test(quick, ratings_have_the_known_values);
    tcase_add_test(quick, null_gives_a_status);
}
