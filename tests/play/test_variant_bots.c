/* Bots and matches under every mix of the rules. */
#include <stdlib.h>

#include "support/support.h"

static ttt4_bot *bot_at(ttt4_level level, uint64_t seed) {
    ttt4_bot *bot = NULL;
    OK(ttt4_bot_new(&(ttt4_bot_options){sizeof(ttt4_bot_options), level, seed}, &bot));
    return bot;
}

typedef struct {
    ttt4_game *game; /* first, for follow_on_game() */
    ttt4_bot *bots[TTT4_MCTS + 1];
    naive_result *memo;
} fixture;

/* Whatever a bot calls proven is right. `perfect` plays a best move, and from `medium` up none
 * misses a win in one, or loses at once when it need not. */
static void judge_bots(void *context, naive_board *naive) {
    fixture *with = context;
    if (naive_is_over(naive)) return;
    naive_result best = naive_minimax(naive, with->memo);
    int mover = naive->to_move, at_once = naive->misere ? 1 : 2;
    for (ttt4_level level = TTT4_RANDOM; level <= TTT4_MCTS; level++) {
        ttt4_limits limits = {.size = sizeof limits, .nodes = level == TTT4_MCTS ? 30 : 0};
        ttt4_result result = TTT4_RESULT_INIT;
        OK(ttt4_bot_choose(with->bots[level], with->game, &limits, &result));
        REQUIRE_AT(with->game, naive_can_play(naive, result.move));
        naive_result own = naive_score(naive, result.move, with->memo);
        if (result.winner != TTT4_UNKNOWN)
            REQUIRE_AT(with->game,
                       result.winner == outcome_for(best.winner) && own.winner == best.winner);
        bool is_glaring = (best.winner == mover && best.plies == 1) ||
                          (own.winner == -mover && own.plies == at_once);
        if (level == TTT4_PERFECT || (is_glaring && (level == TTT4_MEDIUM || level == TTT4_HARD)))
            REQUIRE_AT(with->game, !naive_prefers(mover, best, own));
    }
}

START_TEST(every_level_on_every_position_of_a_small_board) {
    naive_board naive = naive_under(_i & TTT4_GRAVITY ? 3 : 2, 4, 3, _i);
    fixture with = {.game = game_like(&naive),
                    .memo = calloc(naive_index_limit(&naive), sizeof *with.memo)};
    for (ttt4_level level = TTT4_RANDOM; level <= TTT4_MCTS; level++)
        with.bots[level] = bot_at(level, 1);
    ck_assert_int_gt(naive_visit_all(&naive, follow_on_game, judge_bots, &with), 1000);
    for (ttt4_level level = TTT4_RANDOM; level <= TTT4_MCTS; level++)
        ttt4_bot_free(with.bots[level]);
    ttt4_game_free(with.game);
    free(with.memo);
}
END_TEST

static ttt4_status replay_on_naive(void *context, const ttt4_record *record) {
    naive_board naive = *(naive_board *)context;
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_record_get_moves(record, moves, TTT4_MAX_CELLS);
    for (size_t i = 0; i < count; i++) {
        REQUIRE(!naive_is_over(&naive) && naive_can_play(&naive, moves[i]));
        naive_play(&naive, moves[i]);
    }
    REQUIRE(naive_is_over(&naive));
    REQUIRE(ttt4_game_outcome(ttt4_record_game(record)) == outcome_for(naive_winner(&naive)));
    return TTT4_OK;
}

/* The first level's share of the points, in percent, over as many games on each side. */
static int play_match(naive_board naive, ttt4_level first, ttt4_level second, uint64_t games,
                      uint64_t nodes) {
    ttt4_game *start = game_like(&naive);
    ttt4_limits limits = {.size = sizeof limits, .nodes = nodes};
    ttt4_contestant sides[2] = {
        {.size = sizeof *sides, .bot = bot_at(first, 1), .limits = &limits},
        {.size = sizeof *sides, .bot = bot_at(second, 2), .limits = &limits}};
    ttt4_match_options options = {
        .size = sizeof options, .games = games, .on_game = replay_on_naive, .context = &naive};
    uint64_t halves = 0;
    for (int seat = 0; seat < 2; seat++) {
        ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
        OK(ttt4_match_play(start, &sides[seat], &sides[!seat], &options, &result));
        REQUIRE(result.games == games);
        halves += 2 * (seat ? result.o_wins : result.x_wins) + result.ties;
    }
    ttt4_bot_free(sides[0].bot);
    ttt4_bot_free(sides[1].bot);
    ttt4_game_free(start);
    return (int)(25 * halves / games);
}

START_TEST(matches_keep_to_the_rules) {
    static const int sizes[][3] = {{4, 4, 3}, {6, 7, 4}, {9, 8, 4}};
    for (int i = 0; i < LENGTH(sizes); i++) {
        naive_board naive = naive_under(sizes[i][0], sizes[i][1], sizes[i][2], _i);
        play_match(naive, TTT4_RANDOM, TTT4_RANDOM, 20, 0);
        for (ttt4_level level = TTT4_EASY; level <= TTT4_MCTS; level++)
            play_match(naive, level, TTT4_RANDOM, 1, 100);
    }
}
END_TEST

static const int ladders[][4] = {{4, 4, 3, TTT4_MISERE},
                                 {6, 7, 4, TTT4_GRAVITY},
                                 {4, 5, 3, TTT4_MISERE | TTT4_GRAVITY},
                                 {5, 6, 4, TTT4_EXACT | TTT4_GRAVITY}};

START_TEST(each_level_beats_the_one_below) {
    const int *board = ladders[_i];
    for (ttt4_level level = TTT4_EASY; level <= TTT4_HARD; level++)
        ck_assert_int_gt(play_match(naive_under(board[0], board[1], board[2], board[3]), level,
                                    level - 1, level == TTT4_HARD ? 25 : 100, 2000),
                         55);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, every_level_on_every_position_of_a_small_board, 1, MIXES);
    tcase_add_loop_test(quick, matches_keep_to_the_rules, 1, MIXES);
    tcase_add_loop_test(quick, each_level_beats_the_one_below, 0, LENGTH(ladders));
}
