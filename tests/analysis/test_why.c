/* Lines that show a result, and forced moves. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

typedef struct {
    ttt4_result result;
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t length;
} lesson;

static lesson why(const ttt4_game *game, ttt4_limits limits) {
    lesson line = {.result = TTT4_RESULT_INIT};
    limits.size = sizeof limits;
    OK(ttt4_why(game, &limits, &line.result, line.moves, TTT4_MAX_CELLS, &line.length));
    return line;
}

static void play_naively(naive_board *naive, int count, uint64_t *seed) {
    while (count && !naive_is_over(naive)) {
        int cell = draw(seed, naive->rows * naive->cols);
        if (!naive_can_play(naive, cell)) continue;
        naive_play(naive, cell);
        count--;
    }
}

/* Whatever a line claims must be so by the naive minimax. */
static void require_true(const ttt4_game *game, naive_board naive, naive_result *memo,
                         const lesson *line) {
    if (line->result.winner == TTT4_UNKNOWN) {
        REQUIRE_AT(game, line->result.stopped && !line->length);
        return;
    }
    naive_result truth = naive_minimax(&naive, memo);
    REQUIRE_AT(game, line->result.winner == outcome_for(truth.winner));
    for (size_t i = 0; i < line->length; i++) {
        REQUIRE_AT(game, !naive_is_over(&naive) && naive_can_play(&naive, line->moves[i]));
        naive_play(&naive, line->moves[i]);
        naive_result after = naive_minimax(&naive, memo);
        REQUIRE_AT(game, after.winner == truth.winner);
        if (line->result.plies != TTT4_UNKNOWN)
            REQUIRE_AT(game, after.plies == truth.plies - (int)i - 1);
    }
    REQUIRE_AT(game, naive_is_over(&naive) == !line->result.stopped);
    REQUIRE_AT(game, !line->length || line->result.move == line->moves[0]);
}

START_TEST(lines_are_best_play_under_every_mix_and_stay_true_under_any_limit) {
    uint64_t seed = 1;
    naive_board empty = naive_under(3, 4, 3, _i);
    naive_result *memo = calloc(naive_index_limit(&empty), sizeof *memo);
    int cut_short = 0;
    for (int trial = 0; trial < 120; trial++) {
        naive_board naive = empty;
        play_naively(&naive, trial % 12, &seed);
        ttt4_game *game = game_like(&naive);
        lesson line = why(game, (ttt4_limits){0});
        REQUIRE_AT(game, line.result.plies == (int32_t)line.length && !line.result.stopped);
        require_true(game, naive, memo, &line);

        uint64_t nodes = 1 + (uint64_t)draw(&seed, 2 + (int)line.result.nodes);
        line = why(game, (ttt4_limits){.nodes = nodes});
        REQUIRE_AT(game, line.result.nodes <= nodes);
        require_true(game, naive, memo, &line);
        cut_short += line.result.stopped != TTT4_OK;
        ttt4_game_free(game);
    }
    ck_assert_int_gt(cut_short, 10);
    free(memo);
}
END_TEST

static const char *const beyond_the_search[][2] = {
    {"6x6 k=4", "X"},
    {"6x6 k=4 moves=c3", "X"},
    {"6x6 k=5", "tie"},
    {"15x15 k=5 moves=h8,a1,i8,a15,i9,o1,h9,o15", "X"},
};

START_TEST(the_line_ends_the_game_wherever_the_solver_has_a_proof) {
    ttt4_game *game = game_from(beyond_the_search[_i][0]);
    ttt4_outcome winner = outcome_named(beyond_the_search[_i][1]);
    ttt4_result proof = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, NULL, &proof));
    lesson line = why(game, (ttt4_limits){.nodes = 10 * proof.nodes + 200000});
    ck_assert_int_eq(line.result.stopped, TTT4_OK);
    ck_assert_int_eq(line.result.winner, winner);
    for (size_t i = 0; i < line.length; i++) {
        OK(ttt4_game_do_move(game, line.moves[i]));
        OK(ttt4_solve(game, NULL, &proof));
        REQUIRE_AT(game, proof.winner == winner);
    }
    ck_assert_int_eq(ttt4_game_outcome(game), winner);
    ttt4_game_free(game);
}
END_TEST

static bool wants_no_more(void *context, const ttt4_progress *progress) {
    *(ttt4_move *)context = progress->move;
    return false;
}

START_TEST(an_unproven_position_has_no_line) {
    ttt4_game *game = game_from("15x15 k=5");
    ttt4_move reported = 0;
    lesson line = _i ? why(game, (ttt4_limits){.progress = wants_no_more, .context = &reported})
                     : why(game, (ttt4_limits){.nodes = 5000});
    ck_assert_int_eq(line.result.stopped, _i ? TTT4_ERR_CANCELLED : TTT4_ERR_NODE_LIMIT);
    ck_assert(line.result.winner == TTT4_UNKNOWN && line.result.plies == TTT4_UNKNOWN);
    ck_assert_uint_eq(line.length, 0);
    ck_assert_int_eq(reported, _i ? TTT4_NO_MOVE : 0);
    ttt4_game_free(game);
}
END_TEST

static const struct {
    const char *position, *forced;
} forcing[] = {
    {"3x3", ""},
    {"XX./O../...", "3"},
    {"XX./OO./X..", ""},                      /* O can win instead */
    {"XX./XO./..O", "37"},                    /* two threats */
    {"XOX/XOO/OX.", "9"},                     /* the last cell */
    {"XXX/OO./...", ""},                      /* over */
    {"XX./OO./XO. rules=misere", ""},         /* two safe moves */
    {"XX./OOX/.OO turn=X rules=misere", "7"}, /* one */
    {"XX.X/O.../O... rules=exact", ""},       /* four is no line */
    {"XX.X/O.../O...", "3"},
    {".../O../XX. rules=gravity", "3"},
};

START_TEST(a_move_is_forced_if_every_other_loses_at_once) {
    ttt4_game *game = game_from(forcing[_i].position);
    char forced[32] = "";
    for (ttt4_move cell = 0; cell < 16; cell++)
        if (ttt4_game_is_forced(game, cell))
            ttt4_game_format_cell(game, cell, forced + strlen(forced), 2);
    ck_assert_str_eq(forced, forcing[_i].forced);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, lines_are_best_play_under_every_mix_and_stay_true_under_any_limit, 0,
                        MIXES);
    tcase_add_loop_test(quick, the_line_ends_the_game_wherever_the_solver_has_a_proof, 0,
                        LENGTH(beyond_the_search));
    tcase_add_loop_test(quick, an_unproven_position_has_no_line, 0, 2);
    tcase_add_loop_test(quick, a_move_is_forced_if_every_other_loses_at_once, 0, LENGTH(forcing));
}
