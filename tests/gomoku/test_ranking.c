/* The player's private interface: what it finds, and how it keeps to its limits. */
#include <stdlib.h>

#include "gomoku/state.h"
#include "support/support.h"

#define OPEN_THREE "15x15 k=5 moves=g8,g7,h8,h9,i8"
#define QUIET "15x15 k=5 moves=e5,f6,h5,f4,c7"

typedef struct {
    rated_move guesses[TTT4_MAX_CELLS];
    size_t count;
    ttt4_budget budget;
} ranking;

static ranking rank_by(ttt4_gomoku *engine, const ttt4_game *game, ttt4_limits limits,
                       size_t wanted) {
    ranking ranked = {0};
    ttt4_move moves[TTT4_MAX_CELLS];
    ranked.count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
    for (size_t i = 0; i < ranked.count; i++)
        ranked.guesses[i].move = moves[i];
    limits.size = sizeof limits;
    OK(ttt4_budget_start(&ranked.budget, &limits));
    OK(ttt4_gomoku_rank(engine, game, &ranked.budget, ranked.guesses, ranked.count, wanted));

    bool is_listed[TTT4_MAX_CELLS] = {0};
    for (size_t i = 0; i < ranked.count; i++) {
        rated_move guess = ranked.guesses[i];
        REQUIRE_AT(game, !ttt4_game_cell(game, guess.move) && !is_listed[guess.move]);
        REQUIRE_AT(game, !i || guess.estimate <= ranked.guesses[i - 1].estimate);
        is_listed[guess.move] = true;
    }
    REQUIRE_AT(game, !limits.nodes || ranked.budget.nodes <= limits.nodes);
    return ranked;
}

static ranking rank(const ttt4_game *game, ttt4_limits limits, size_t wanted) {
    ttt4_gomoku *engine = ttt4_gomoku_new(BY_NETWORK);
    REQUIRE(engine);
    ranking ranked = rank_by(engine, game, limits, wanted);
    ttt4_gomoku_free(engine);
    return ranked;
}

START_TEST(it_serves_large_boards_where_a_line_wins_anywhere) {
    static const struct {
        int rows, cols, k, variant;
        bool is_served;
    } cases[] = {
        {15, 15, 5, 0, true},          {5, 13, 4, 0, true},
        {26, 26, 6, TTT4_EXACT, true}, {8, 8, 5, 0, false},
        {15, 15, 3, 0, false},         {15, 15, 7, 0, false},
        {9, 9, 5, TTT4_MISERE, false}, {9, 9, 5, TTT4_GRAVITY, false},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        ttt4_game *game = game_under(cases[i].rows, cases[i].cols, cases[i].k, cases[i].variant);
        REQUIRE_AT(game, ttt4_gomoku_serves(game) == cases[i].is_served);
        ttt4_game_free(game);
    }
}
END_TEST

START_TEST(it_stops_an_open_three_on_any_budget) {
    ttt4_game *game = game_from(OPEN_THREE);
    for (uint64_t nodes = 1; nodes < 10000; nodes *= 7) {
        ranking ranked = rank(game, (ttt4_limits){.nodes = nodes}, 3);
        ck_assert_int_eq(ranked.guesses[0].move + ranked.guesses[1].move,
                         cell_of(game, "f8") + cell_of(game, "j8"));
        ck_assert_int_eq(abs(ranked.guesses[0].move - ranked.guesses[1].move), 4);
        ck_assert_int_gt(ranked.guesses[1].estimate, -ADVICE_DECISIVE);
        ck_assert_int_lt(ranked.guesses[2].estimate, -ADVICE_DECISIVE);
    }
    ttt4_game_free(game);
}
END_TEST

START_TEST(six_in_a_row_win_unless_lines_are_exact) {
    naive_board naive = naive_under(15, 15, 5, _i ? TTT4_EXACT : 0);
    const int gap = 7 * 15 + 6, block = 4;
    for (int step = -3; step <= 2; step++)
        naive.cells[gap + step] = step != 0;
    for (int cell = 0; cell < block; cell++)
        naive.cells[cell] = -1;
    ttt4_game *game = game_like(&naive);
    ck_assert_int_eq(rank(game, (ttt4_limits){.nodes = 2000}, 1).guesses->move, _i ? block : gap);
    ttt4_game_free(game);
}
END_TEST

/* Plays a game out from a few random marks, and returns the winner. */
static int play_out(ttt4_game *game, ttt4_gomoku *engine, uint64_t x_nodes, uint64_t o_nodes) {
    while (!ttt4_game_over(game)) {
        ttt4_limits limits = {.nodes = ttt4_game_to_move(game) == TTT4_X ? x_nodes : o_nodes};
        OK(ttt4_game_do_move(game, rank_by(engine, game, limits, 1).guesses->move));
    }
    int value = 0;
    OK(ttt4_game_get_value(game, &value));
    return value;
}

/* One player serves them all, one after another. */
START_TEST(a_search_beats_a_glance_on_every_kind_of_board) {
    ttt4_gomoku *engine = ttt4_gomoku_new(BY_NETWORK);
    uint64_t seed = 1;
    for (int kind = 0; kind < 6; kind++) {
        int lead = 0, k = 4 + kind / 2;
        for (int pair = 0; pair < 6; pair++) {
            ttt4_game *game = game_under(3 * k, 3 * k + 1, k, kind % 2 ? TTT4_EXACT : 0), *again;
            play_randomly(game, k == 4 ? 0 : 4 * k, &seed);
            OK(ttt4_game_clone(game, &again));
            int as_x = play_out(game, engine, 200, 1), as_o = -play_out(again, engine, 1, 200);
            REQUIRE(k > 4 || as_x == 1); /* the first player has a quick win */
            lead += as_x + as_o;
            ttt4_game_free(game);
            ttt4_game_free(again);
        }
        ck_assert_int_ge(lead, k > 4);
    }
    ttt4_gomoku_free(engine);
}
END_TEST

START_TEST(it_plays_until_the_board_is_full) {
    ttt4_gomoku *engine = ttt4_gomoku_new(BY_NETWORK);
    ttt4_game *game = empty_game(3, 26, 6);
    ck_assert_int_eq(play_out(game, engine, 30, 30), 0);
    ttt4_game_free(game);
    ttt4_gomoku_free(engine);
}
END_TEST

START_TEST(it_keeps_to_every_limit) {
    ttt4_game *game = game_from(QUIET);
    ranking ranked = rank(game, (ttt4_limits){.depth = 3}, 1);
    ck_assert(ranked.budget.depth == 3 && !ranked.budget.stopped);
    ranked = rank(game, (ttt4_limits){.nodes = 2000, .memory = 1}, TTT4_MAX_CELLS);
    ck_assert_int_eq(ranked.budget.stopped, TTT4_ERR_NODE_LIMIT);
    ranked = rank(game, (ttt4_limits){.seconds = 0.01}, 1);
    ck_assert_int_eq(ranked.budget.stopped, TTT4_ERR_TIME_LIMIT);

    ttt4_cancel *cancel = NULL;
    OK(ttt4_cancel_new(&cancel));
    ttt4_cancel_set(cancel, true);
    ranked = rank(game, (ttt4_limits){.cancel = cancel}, 1);
    ck_assert(ranked.budget.stopped == TTT4_ERR_CANCELLED && !ranked.budget.nodes);
    ttt4_cancel_free(cancel);
    ttt4_game_free(game);
}
END_TEST

/* O's four on e7 leaves X only a forbidden block. */
START_TEST(under_renju_o_drives_x_to_a_forbidden_cell) {
    ttt4_game *game = game_from("........./........./..XX...../....OX.../....O.X../....O..../"
                                "........./....X..../O.......O k=5 turn=O rules=renju");
    ck_assert_int_ge(rank(game, (ttt4_limits){.depth = 1}, 1).guesses->estimate, GUESS_WIN - 3);
    ttt4_game_free(game);
}
END_TEST

/* A change that is not meant to alter the search leaves these alone. */
START_TEST(the_search_is_pinned) {
    static const struct {
        const char *position;
        int32_t depth;
        size_t wanted;
        const char *move;
        int32_t estimate;
        uint64_t nodes;
        gomoku_evaluator evaluator;
    } pins[] = {
        {QUIET, 10, 1, "e7", 62, 704, BY_PATTERNS},
        {OPEN_THREE, 8, 4, "f8", -104, 375, BY_PATTERNS},
        {"20x20 k=6 rules=exact moves=j10,k11,k9", 8, 1, "i11", -18, 230},
        {"15x15 k=5 moves=h8,a1,i9,a15", 30, 1, "g7", 29985, 2379, BY_PATTERNS},
        {QUIET, 10, 1, "f5", 65, 2606},
        {OPEN_THREE, 8, 4, "j8", -114, 627},
        {"15x15 k=5 moves=h8,a1,i9,a15", 30, 1, "i7", 29987, 1857},
    };
    ttt4_game *game = game_from(pins[_i].position);
    ttt4_limits limits = {.depth = pins[_i].depth, .memory = 1 << 20};
    ttt4_gomoku *engine = ttt4_gomoku_new(pins[_i].evaluator);
    ranking ranked = rank_by(engine, game, limits, pins[_i].wanted);
    ttt4_gomoku_free(engine);
    char move[TTT4_MAX_CELL_TEXT];
    ttt4_game_format_cell(game, ranked.guesses->move, move, sizeof move);
    ck_assert_msg(!strcmp(move, pins[_i].move) && ranked.guesses->estimate == pins[_i].estimate &&
                      ranked.budget.nodes == pins[_i].nodes,
                  "now \"%s\", %d, %lu", move, ranked.guesses->estimate,
                  (unsigned long)ranked.budget.nodes);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, it_serves_large_boards_where_a_line_wins_anywhere);
    tcase_add_test(quick, it_stops_an_open_three_on_any_budget);
    tcase_add_loop_test(quick, six_in_a_row_win_unless_lines_are_exact, 0, 2);
    tcase_add_test(quick, a_search_beats_a_glance_on_every_kind_of_board);
    tcase_add_test(quick, it_plays_until_the_board_is_full);
    tcase_add_test(quick, it_keeps_to_every_limit);
    tcase_add_test(quick, under_renju_o_drives_x_to_a_forbidden_cell);
    tcase_add_loop_test(quick, the_search_is_pinned, 0, 7);
}
