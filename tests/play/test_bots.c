#include <stdlib.h>

#include "support/support.h"

static ttt4_bot *new_bot(ttt4_level level, uint64_t seed) {
    ttt4_bot_options options = {sizeof options, level, seed};
    ttt4_bot *bot = NULL;
    OK(ttt4_bot_new(&options, &bot));
    return bot;
}

static ttt4_result choose(const char *position, ttt4_level level, uint64_t seed, uint64_t nodes) {
    ttt4_game *game = game_from(position);
    ttt4_bot *bot = new_bot(level, seed);
    ttt4_limits limits = {.size = sizeof limits, .nodes = nodes};
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_bot_choose(bot, game, &limits, &result));
    OK(ttt4_game_do_move(game, result.move));
    ttt4_bot_free(bot);
    ttt4_game_free(game);
    return result;
}

/* How many of 2 * `pairs` games a level wins against another, with the sides alternating. */
static uint64_t wins_against(const char *position, const ttt4_level levels[2],
                             const uint64_t nodes[2], uint64_t pairs) {
    ttt4_game *start = game_from(position);
    ttt4_limits limits[2] = {{.size = sizeof *limits, .nodes = nodes[0]},
                             {.size = sizeof *limits, .nodes = nodes[1]}};
    ttt4_contestant own = {.size = sizeof own, .bot = new_bot(levels[0], 1), .limits = &limits[0]};
    ttt4_contestant other = {
        .size = sizeof other, .bot = new_bot(levels[1], 2), .limits = &limits[1]};
    ttt4_match_options options = {.size = sizeof options, .games = pairs};
    ttt4_match_result as_x = TTT4_MATCH_RESULT_INIT, as_o = TTT4_MATCH_RESULT_INIT;
    OK(ttt4_match_play(start, &own, &other, &options, &as_x));
    OK(ttt4_match_play(start, &other, &own, &options, &as_o));
    ttt4_bot_free(own.bot);
    ttt4_bot_free(other.bot);
    ttt4_game_free(start);
    return as_x.x_wins + as_o.o_wins;
}

START_TEST(each_level_beats_the_one_below) {
    ck_assert_uint_ge(wins_against("4x4", (ttt4_level[]){_i, _i - 1}, (uint64_t[]){0, 0}, 1000),
                      1100);
}
END_TEST

/* The node budgets stand for about equal times. */
START_TEST(perfect_beats_mcts_on_a_big_board) {
    const ttt4_level levels[] = {TTT4_PERFECT, TTT4_MCTS};
    ck_assert_uint_ge(wins_against("15x15 k=5", levels, (uint64_t[]){10000, 10000}, 20), 38);
}
END_TEST

START_TEST(a_win_in_one_is_taken_and_a_loss_in_one_blocked) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        uint64_t nodes = seed % 2; /* also with a budget of one node */
        ck_assert_int_eq(choose("4x4 moves=f,1,g,4", _i, seed, nodes).move, 13);
        ck_assert_int_eq(choose("4x4 moves=g,1,f", _i, seed, nodes).move, 13);
        ck_assert_int_eq(choose("4x4 moves=1,f,2,g", _i, seed, nodes).move, 2);
        ck_assert_int_eq(
            choose("15x15 k=5 moves=a1,h8,b2,h9,d4,o1,e5", _i, seed, 1 + seed * 9).move, 32);
    }
}
END_TEST

START_TEST(every_level_moves_legally_on_any_board) {
    uint64_t seed = (uint64_t)_i;
    ttt4_bot *bot = new_bot(_i, seed);
    for (int round = 0; round < 120; round++) {
        int rows = 1 + draw(&seed, round % 2 ? 6 : 26), cols = 1 + draw(&seed, round % 2 ? 6 : 26);
        ttt4_game *game = empty_game(rows, cols, 1 + draw(&seed, rows > cols ? rows : cols));
        play_randomly(game, draw(&seed, rows * cols), &seed);
        ttt4_limits limits = {.size = sizeof limits, .nodes = 1 + (uint64_t)draw(&seed, 600)};
        limits.depth = round % 5 ? 0 : 3;
        ttt4_result result = TTT4_RESULT_INIT;
        ttt4_status status = ttt4_bot_choose(bot, game, &limits, &result);
        REQUIRE_AT(game, status == (ttt4_game_over(game) ? TTT4_ERR_GAME_OVER : TTT4_OK));
        REQUIRE_AT(game, result.nodes <= limits.nodes);
        REQUIRE_AT(game, status || ttt4_game_do_move(game, result.move) == TTT4_OK);
        ttt4_game_free(game);
    }
    ttt4_bot_free(bot);
}
END_TEST

START_TEST(a_seed_replays_and_equal_moves_vary) {
    unsigned corners = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        ttt4_move move = choose("3x3 moves=5", _i, seed, 0).move;
        ck_assert_int_eq(choose("3x3 moves=5", _i, seed, 0).move, move);
        corners |= 1U << move;
    }
    ck_assert_uint_eq(corners & 0x145, 0x145);
}
END_TEST

START_TEST(one_bot_varies_among_the_fastest_wins) {
    ttt4_game *game = game_from("4x4");
    ttt4_bot *bot = new_bot(TTT4_PERFECT, 0);
    ttt4_result result = TTT4_RESULT_INIT;
    unsigned chosen = 0;
    for (int round = 0; round < 60; round++) {
        OK(ttt4_bot_choose(bot, game, NULL, &result));
        ck_assert(result.winner == TTT4_X_WINS && result.plies == 5);
        chosen |= 1U << result.move;
    }
    ck_assert_uint_eq(chosen, 0x0660);
    ttt4_bot_free(bot);
    ttt4_game_free(game);
}
END_TEST

typedef struct {
    ttt4_game *game; /* first, for follow_on_game() */
    ttt4_bot *bot;
    naive_result *memo;
} examination;

static int right_replies(naive_board *naive, int move, naive_result *memo) {
    naive_play(naive, move);
    naive_result best = naive_minimax(naive, memo);
    int count = 0;
    for (int cell = 0; best.plies && cell < naive->rows * naive->cols; cell++)
        count += !naive->cells[cell] && naive_score(naive, cell, memo).winner == best.winner;
    naive_undo(naive, move);
    return count;
}

static void examine(void *context, naive_board *naive) {
    examination *exam = context;
    ttt4_result result = TTT4_RESULT_INIT;
    if (naive_is_over(naive)) return;
    OK(ttt4_bot_choose(exam->bot, exam->game, NULL, &result));
    require_naive_scores(exam->game, naive, exam->memo, &result, NULL, true);
    naive_result best = naive_minimax(naive, exam->memo);
    /* Against a double threat it blocks one, whatever the other moves leave. */
    if (best.winner == naive->to_move || (best.winner && best.plies == 2)) return;
    for (int cell = 0; cell < naive->rows * naive->cols; cell++)
        if (!naive->cells[cell] &&
            !naive_prefers(naive->to_move, best, naive_score(naive, cell, exam->memo)))
            REQUIRE_AT(exam->game, right_replies(naive, result.move, exam->memo) <=
                                       right_replies(naive, cell, exam->memo));
}

START_TEST(perfect_plays_a_best_move_that_leaves_fewest_right_replies) {
    naive_board naive = naive_empty(3, _i, 3);
    examination exam = {empty_game(3, _i, 3), new_bot(TTT4_PERFECT, 0),
                        calloc(naive_index_limit(&naive), sizeof(naive_result))};
    ck_assert_int_eq(naive_visit_all(&naive, follow_on_game, examine, &exam),
                     _i == 3 ? 5478 : 111973);
    free(exam.memo);
    ttt4_bot_free(exam.bot);
    ttt4_game_free(exam.game);
}
END_TEST

/* Against any opponent, the result that perfect has promised can only get better. */
START_TEST(perfect_keeps_what_the_solver_proves) {
    const struct {
        const char *position;
        int value;
    } starts[] = {
        {"5x6 k=4", 1}, {"4x9 k=4", 1}, {"5x5 k=4", 0}, {"15x15 k=5 moves=h8,a1,i9,o1,h9,a15", 1}};
    ttt4_bot *perfect = new_bot(TTT4_PERFECT, 1), *other = new_bot(TTT4_HARD, 1);
    ttt4_game *game = game_from(starts[_i].position);
    int promised = starts[_i].value, value = -1;
    while (!ttt4_game_over(game)) {
        bool is_own = ttt4_game_to_move(game) == TTT4_X;
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_bot_choose(is_own ? perfect : other, game, NULL, &result));
        if (is_own)
            REQUIRE_AT(game,
                       result.winner == TTT4_X_WINS || result.winner == outcome_for(promised));
        if (is_own && result.winner == TTT4_X_WINS) promised = 1;
        OK(ttt4_game_do_move(game, result.move));
    }
    OK(ttt4_game_get_value(game, &value));
    ck_assert_int_ge(value, promised);
    ttt4_game_free(game);
    ttt4_bot_free(perfect);
    ttt4_bot_free(other);
}
END_TEST

/* The first move has time for a proof that the usual share of a later one has not. */
START_TEST(perfect_keeps_a_proof_from_move_to_move) {
    ttt4_bot *perfect = new_bot(TTT4_PERFECT, 1), *other = new_bot(TTT4_HARD, 1);
    ttt4_game *game = game_from("15x15 k=5 moves=h8,g9,h9,a1");
    ttt4_limits limits = {sizeof limits, .nodes = 1000000};
    for (; !ttt4_game_over(game); limits.nodes = 4000) {
        bool is_own = ttt4_game_to_move(game) == TTT4_X;
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_bot_choose(is_own ? perfect : other, game, &limits, &result));
        REQUIRE_AT(game, !is_own || result.winner == TTT4_X_WINS);
        OK(ttt4_game_do_move(game, result.move));
    }
    ttt4_game_free(game);
    ttt4_bot_free(perfect);
    ttt4_bot_free(other);
}
END_TEST

START_TEST(perfect_says_when_it_is_unproven_and_still_defends) {
    ttt4_result result = choose("4x4", TTT4_PERFECT, 0, 1);
    ck_assert(result.winner == TTT4_UNKNOWN && result.stopped == TTT4_ERR_NODE_LIMIT);
    /* An open three must be met at one of its ends. */
    result = choose("15x15 k=5 moves=h8,g7,h9,i7,h10", TTT4_PERFECT, 0, 20000);
    ck_assert(result.move == 6 * 15 + 7 || result.move == 10 * 15 + 7);
}
END_TEST

START_TEST(a_bot_with_no_time_to_think_still_plays_near_the_action) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt4_move move = choose("15x15 k=5 moves=h8", _i, seed, 1).move;
        ck_assert(abs(move / 15 - 7) <= 1 && abs(move % 15 - 7) <= 1);
    }
}
END_TEST

START_TEST(levels_have_names) {
    const char *names[] = {"random", "easy", "medium", "hard", "perfect", "mcts"};
    for (int i = 0; i < LENGTH(names); i++)
        ck_assert_str_eq(ttt4_level_name(i + 1), names[i]);
    ck_assert(!ttt4_level_name(0) && !ttt4_level_name(LENGTH(names) + 1));
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, each_level_beats_the_one_below, TTT4_EASY, TTT4_PERFECT + 1);
    tcase_add_loop_test(quick, a_win_in_one_is_taken_and_a_loss_in_one_blocked, TTT4_MEDIUM,
                        TTT4_MCTS + 1);
    tcase_add_loop_test(quick, every_level_moves_legally_on_any_board, TTT4_RANDOM, TTT4_MCTS + 1);
    tcase_add_loop_test(quick, a_seed_replays_and_equal_moves_vary, TTT4_RANDOM, TTT4_MCTS + 1);
    tcase_add_test(quick, one_bot_varies_among_the_fastest_wins);
    tcase_add_loop_test(quick, perfect_plays_a_best_move_that_leaves_fewest_right_replies, 3, 5);
    tcase_add_test(quick, perfect_says_when_it_is_unproven_and_still_defends);
    tcase_add_loop_test(quick, a_bot_with_no_time_to_think_still_plays_near_the_action, TTT4_EASY,
                        TTT4_PERFECT + 1);
    tcase_add_test(quick, levels_have_names);
    tcase_add_loop_test(slow, perfect_keeps_what_the_solver_proves, 0, 4);
    tcase_add_test(slow, perfect_keeps_a_proof_from_move_to_move);
    tcase_add_test(slow, perfect_beats_mcts_on_a_big_board);
}
