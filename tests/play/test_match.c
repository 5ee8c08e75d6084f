/* Records and matches. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static void require_text(const ttt4_record *record, const char *saved, const char *position) {
    char text[TTT4_MAX_RECORD_TEXT];
    ttt4_record_format(record, text, sizeof text);
    if (saved) ck_assert_str_eq(text, saved);
    ttt4_game_format(ttt4_record_game(record), text, sizeof text);
    ck_assert_str_eq(text, position);
}

/* Lines are only ever added to this file: they are what users have stored. */
START_TEST(saved_games_of_format_1_load) {
    int rows = 0;
    for (table_file table = open_table("data/format1.tsv"); next_row(&table); rows++) {
        ttt4_record *record = NULL;
        OK(ttt4_record_parse(table.fields[0], 0, &record, NULL));
        require_text(record, NULL, table.fields[1]);
        ck_assert_uint_eq(ttt4_record_get_moves(record, NULL, 0), number_from(table.fields[2]));
        ttt4_record_free(record);
    }
    ck_assert_int_ge(rows, 7);
}
END_TEST

START_TEST(a_record_undoes_to_its_start) {
    ttt4_game *start = game_from("X../.../... turn=X");
    ttt4_record *record = NULL;
    OK(ttt4_record_new(start, &record));
    ttt4_game_free(start);
    OK(ttt4_record_do_move(record, 4));
    ck_assert_int_eq(ttt4_record_do_move(record, 4), TTT4_ERR_CELL_TAKEN);
    OK(ttt4_record_do_move(record, 8));
    require_text(record, "X../.../... k=3 turn=X moves=5,9", "X../.X./..O k=3 turn=X");
    ttt4_move moves[2] = {-7, -7};
    ck_assert(ttt4_record_get_moves(record, moves, 1) == 2 && moves[0] == 4 && moves[1] == -7);
    OK(ttt4_record_undo_last(record));
    OK(ttt4_record_undo_last(record));
    ck_assert_int_eq(ttt4_record_undo_last(record), TTT4_ERR_NO_HISTORY);
    require_text(record, "X../.../... k=3 turn=X", "X../.../... k=3 turn=X");
    ttt4_record_free(record);
}
END_TEST

static ttt4_contestant random_bot(uint64_t seed) {
    ttt4_bot_options options = {sizeof options, TTT4_RANDOM, seed};
    ttt4_contestant contestant = TTT4_CONTESTANT_INIT;
    OK(ttt4_bot_new(&options, &contestant.bot));
    return contestant;
}

static ttt4_status ask_bot(void *bot, const ttt4_game *game, ttt4_move *move) {
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_status status = ttt4_bot_choose(bot, game, NULL, &result);
    *move = result.move;
    return status;
}

/* Replays a game on the naive board into a tally, and checks that it survives being saved. */
static ttt4_status replay(void *context, const ttt4_record *record) {
    ttt4_match_result *tally = context;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_move moves[TTT4_MAX_CELLS], read[TTT4_MAX_CELLS];
    OK(ttt4_game_get_rules(ttt4_record_start(record), &rules));
    naive_board naive = naive_empty(rules.rows, rules.cols, rules.k);
    naive.to_move = ttt4_game_to_move(ttt4_record_start(record));
    size_t length = ttt4_record_get_moves(record, moves, TTT4_MAX_CELLS);
    for (size_t i = 0; i < length; i++) {
        REQUIRE(!naive_is_over(&naive) && !naive.cells[moves[i]]);
        naive_play(&naive, moves[i]);
    }
    REQUIRE(naive_is_over(&naive));
    tally->games++;
    tally->lengths[length]++;
    tally->x_wins += naive_winner(&naive) == 1;
    tally->o_wins += naive_winner(&naive) == -1;
    tally->ties += naive_winner(&naive) == 0;

    char text[TTT4_MAX_RECORD_TEXT];
    ttt4_record *loaded = NULL;
    REQUIRE(ttt4_record_format(record, text, sizeof text) < sizeof text);
    OK(ttt4_record_parse(text, 0, &loaded, NULL));
    REQUIRE(ttt4_record_get_moves(loaded, read, TTT4_MAX_CELLS) == length);
    REQUIRE(memcmp(read, moves, length * sizeof *moves) == 0);
    char position[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(ttt4_record_game(record), position, sizeof position);
    require_text(loaded, text, position);
    REQUIRE(ttt4_game_outcome(ttt4_record_game(record)) == outcome_for(naive_winner(&naive)));
    ttt4_record_free(loaded);
    return TTT4_OK;
}

static ttt4_match_result play_random(const char *position, const ttt4_match_options *options,
                                     bool is_plain) {
    ttt4_game *start = game_from(position);
    ttt4_contestant x = random_bot(1), o = random_bot(2);
    ttt4_contestant plain_x = {sizeof x, NULL, NULL, ask_bot, x.bot},
                    plain_o = {sizeof o, NULL, NULL, ask_bot, o.bot};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    OK(ttt4_match_play(start, is_plain ? &plain_x : &x, is_plain ? &plain_o : &o, options,
                       &result));
    ttt4_bot_free(x.bot);
    ttt4_bot_free(o.bot);
    ttt4_game_free(start);
    return result;
}

START_TEST(random_games_replay_on_the_naive_board) {
    const char *positions[] = {"4x4", "3x3 turn=O", "6x6 k=5", "11x9 k=5", "26x26 k=26"};
    for (int is_plain = 0; is_plain < 2; is_plain++) {
        ttt4_match_result replayed = TTT4_MATCH_RESULT_INIT;
        ttt4_match_options options = {sizeof options, replay, &replayed, _i < 4 ? 300 : 3};
        ttt4_match_result result = play_random(positions[_i], &options, is_plain);
        ck_assert_uint_eq(result.games, options.games);
        ck_assert_mem_eq(&result, &replayed, sizeof result);
    }
}
END_TEST

/* Two random bots take a quick path; the same bots behind a function take the plain one. */
START_TEST(random_play_has_the_known_shares) {
    enum { FOUR_SIGMA = 2000, ROUNDING = 50 };
    ttt4_match_options options = {.size = sizeof options, .games = 1000000};
    ttt4_match_result quick = play_random(_i ? "3x3" : "4x4", &options, false);
    ttt4_match_result plain = play_random(_i ? "3x3" : "4x4", &options, true);
    for (int is_plain = 0; is_plain < 2; is_plain++) {
        const ttt4_match_result *result = is_plain ? &plain : &quick;
        ck_assert_int_lt(abs((int)result->x_wins - (_i ? 584900 : 587600)), FOUR_SIGMA + ROUNDING);
        ck_assert_int_lt(abs((int)result->o_wins - (_i ? 288100 : 411000)), FOUR_SIGMA + ROUNDING);
    }
    for (int length = 0; length <= 16; length++) {
        int64_t gap = (int64_t)quick.lengths[length] - (int64_t)plain.lengths[length];
        ck_assert_int_le(gap * gap, 16 * (int64_t)(quick.lengths[length] + plain.lengths[length]));
    }
}
END_TEST

static ttt4_status always(void *context, const ttt4_game *game, ttt4_move *move) {
    (void)game;
    *move = *(ttt4_move *)context;
    return *move == 99 ? TTT4_ERR_USER : TTT4_OK;
}

START_TEST(an_illegal_move_says_whose_it_was) {
    ttt4_move moves[] = {-1, 16, 0, 99};
    ttt4_game *start = game_from("4x4");
    ttt4_contestant bot = random_bot(0), cheat = {sizeof cheat, NULL, NULL, always, &moves[_i]};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    ck_assert_int_eq(ttt4_match_play(start, &cheat, &bot, NULL, &result),
                     _i < 3 ? TTT4_ERR_ILLEGAL_X : TTT4_ERR_USER);
    ck_assert_int_eq(ttt4_match_play(start, &bot, &cheat, NULL, &result),
                     _i < 3 ? TTT4_ERR_ILLEGAL_O : TTT4_ERR_USER);
    ck_assert_uint_eq(result.games, 0);
    ttt4_bot_free(bot.bot);
    ttt4_game_free(start);
}
END_TEST

static ttt4_status require_forfeit(void *context, const ttt4_record *record) {
    ttt4_review *review = NULL;
    ttt4_review_result summary = TTT4_REVIEW_RESULT_INIT;
    ttt4_judgement last = TTT4_JUDGEMENT_INIT;
    OK(ttt4_review_new(&review));
    OK(ttt4_review_run(review, record, NULL, &summary));
    OK(ttt4_review_get_move(review, summary.length, &last));
    *(int *)context += last.verdict == TTT4_ILLEGAL;
    ttt4_review_free(review);
    return TTT4_OK;
}

START_TEST(an_illegal_move_can_lose_its_game_and_stay_in_the_record) {
    ttt4_move moves[] = {-1, 16, 0};
    int recorded = 0;
    ttt4_game *start = game_from("4x4");
    ttt4_contestant bot = random_bot(0), cheat = {sizeof cheat, NULL, NULL, always, &moves[_i]};
    ttt4_match_options options = {.size = sizeof options,
                                  .games = 6,
                                  .swap_sides = true,
                                  .on_game = require_forfeit,
                                  .context = &recorded,
                                  .illegal_move_loses = true};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    OK(ttt4_match_play(start, &bot, &cheat, &options, &result));
    ck_assert(result.games == 6 && result.pairs[4] == 3 && recorded == 6);
    ck_assert(result.forfeits[0] == 0 && result.forfeits[1] == 6);
    moves[_i] = 99;
    ck_assert_int_eq(ttt4_match_play(start, &bot, &cheat, &options, &result), TTT4_ERR_USER);
    ttt4_bot_free(bot.bot);
    ttt4_game_free(start);
}
END_TEST

static ttt4_status cancel_match(void *cancel, const ttt4_record *record) {
    ttt4_cancel_set(cancel, ttt4_game_over(ttt4_record_game(record)));
    return TTT4_OK;
}

static bool refuse(void *context, const ttt4_progress *progress) {
    (void)context, (void)progress;
    return false;
}

START_TEST(a_cancelled_match_keeps_its_finished_games) {
    ttt4_game *start = game_from("4x4");
    ttt4_cancel *cancel = NULL;
    OK(ttt4_cancel_new(&cancel));
    ttt4_limits limits = {.size = sizeof limits, .cancel = cancel};
    ttt4_contestant both = random_bot(0);
    both.limits = &limits;
    ttt4_match_options options = {sizeof options, cancel_match, cancel, 10};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    ck_assert_int_eq(ttt4_match_play(start, &both, &both, &options, &result), TTT4_ERR_CANCELLED);
    ck_assert_uint_eq(result.games, 1);

    ttt4_bot_free(both.bot);
    OK(ttt4_bot_new(NULL, &both.bot));
    limits = (ttt4_limits){.size = sizeof limits, .progress = refuse};
    ck_assert_int_eq(ttt4_match_play(start, &both, &both, NULL, &result), TTT4_ERR_CANCELLED);
    ck_assert_uint_eq(result.games, 0);
    ttt4_bot_free(both.bot);
    ttt4_cancel_free(cancel);
    ttt4_game_free(start);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_test(quick, saved_games_of_format_1_load);
    tcase_add_test(quick, a_record_undoes_to_its_start);
    tcase_add_loop_test(quick, random_games_replay_on_the_naive_board, 0, 5);
    tcase_add_loop_test(slow, random_play_has_the_known_shares, 0, 2);
    tcase_add_loop_test(quick, an_illegal_move_says_whose_it_was, 0, 4);
    tcase_add_loop_test(quick, an_illegal_move_can_lose_its_game_and_stay_in_the_record, 0, 3);
    tcase_add_test(quick, a_cancelled_match_keeps_its_finished_games);
}
