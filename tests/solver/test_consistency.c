/* Boards too large for exhaustive search: answers that must agree with one another. */
#include "solver/solver.h"
#include "support/support.h"

static ttt4_result solve_with(const ttt4_game *game, size_t memory, int threads) {
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.memory = memory;
    limits.threads = threads;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, &limits, &result));
    REQUIRE_AT(game, result.winner != TTT4_UNKNOWN && result.stopped == TTT4_OK);
    return result;
}

static ttt4_result run(ttt4_solver *solver, const ttt4_game *game) {
    ttt4_budget budget;
    ttt4_result result;
    OK(ttt4_budget_start(&budget, NULL));
    OK(ttt4_solver_run(solver, game, TTT4_NOBODY, &budget, &result));
    return result;
}

/* The winners are published or follow from that. The counts change only with the search. */
typedef struct {
    const char *position;
    ttt4_outcome winner;
    uint64_t nodes;
} signature;

static const signature quick_signatures[] = {
    {"5x5 k=4", TTT4_TIE, 1884},
    {"5x6 k=4", TTT4_X_WINS, 429},
    {"6x5 k=4", TTT4_X_WINS, 427},
    {"4x7 k=4", TTT4_TIE, 65492},
    {"7x4 k=4", TTT4_TIE, 56190},
    {"6x7 k=5", TTT4_TIE, 1043},
    {"7x6 k=5", TTT4_TIE, 1086},
    {"7x7 k=5", TTT4_TIE, 24506},
    {"9x9 k=4", TTT4_X_WINS, 1118},
    {"8x8 k=6", TTT4_TIE, 30},
    {"17x17 k=3", TTT4_X_WINS, 34},
    {"8x8 k=4", TTT4_X_WINS, 2352},
    {"15x15 k=5 moves=h8,a1,h9,o15", TTT4_X_WINS, 4102},
};

static const signature slow_signatures[] = {
    {"4x8 k=4", TTT4_TIE, 499620},    {"8x4 k=4", TTT4_TIE, 486063},
    {"4x9 k=4", TTT4_X_WINS, 327564}, {"9x4 k=4", TTT4_X_WINS, 370812},
    {"7x8 k=5", TTT4_TIE, 396693},
};

/* Also through a new handle, which must make no difference. */
static void check_signature(const signature *expected) {
    ttt4_game *game = game_from(expected->position);
    ttt4_result result = solve_with(game, 0, 1);
    ck_assert_int_eq(result.winner, expected->winner);
    ck_assert_uint_eq(result.nodes, expected->nodes);

    ttt4_solver *solver = NULL;
    OK(ttt4_solver_new(&solver));
    ttt4_result plain = run(solver, game);
    ck_assert(plain.winner == result.winner && plain.move == result.move);
    ck_assert_uint_eq(plain.nodes, result.nodes);
    ttt4_solver_free(solver);
    ttt4_game_free(game);
}

START_TEST(easy_empty_boards) {
    check_signature(&quick_signatures[_i]);
}
END_TEST

START_TEST(hard_empty_boards) {
    check_signature(&slow_signatures[_i]);
}
END_TEST

static const struct {
    int rows, cols, k, marks;
} boards[] = {{5, 6, 4, 2},  {4, 8, 4, 5},  {9, 4, 4, 6},   {6, 6, 4, 3}, {7, 7, 5, 14},
              {8, 8, 5, 20}, {8, 8, 4, 10}, {3, 24, 4, 24}, {9, 9, 6, 24}};

static ttt4_game *random_opening(int board, uint64_t *seed) {
    for (;;) {
        ttt4_game *game = empty_game(boards[board].rows, boards[board].cols, boards[board].k);
        play_randomly(game, boards[board].marks + draw(seed, 3), seed);
        if (!ttt4_game_over(game)) return game;
        ttt4_game_free(game);
    }
}

/* Bits 0 and 1 flip the board, bit 2 transposes it, and bit 3 swaps the sides. */
static ttt4_game *transformed(const ttt4_game *game, int symmetry) {
    ttt4_rules rules = TTT4_RULES_INIT;
    OK(ttt4_game_get_rules(game, &rules));
    int rows = rules.rows, cols = rules.cols, sign = symmetry & 8 ? -1 : 1;
    ttt4_player marks[TTT4_MAX_CELLS];
    for (int cell = 0; cell < rows * cols; cell++) {
        int row = symmetry & 1 ? rows - 1 - cell / cols : cell / cols;
        int col = symmetry & 2 ? cols - 1 - cell % cols : cell % cols;
        marks[symmetry & 4 ? col * rows + row : row * cols + col] =
            sign * ttt4_game_cell(game, cell);
    }
    rules.rows = symmetry & 4 ? cols : rows;
    rules.cols = symmetry & 4 ? rows : cols;
    ttt4_game *image = NULL;
    OK(ttt4_game_from_cells(&rules, marks, (size_t)rows * (size_t)cols,
                            sign * ttt4_game_to_move(game), &image));
    return image;
}

static int value_of(ttt4_outcome winner) {
    return (winner == TTT4_X_WINS) - (winner == TTT4_O_WINS);
}

static void check_symmetries(const ttt4_game *game, int value) {
    for (int symmetry = 1; symmetry < 16; symmetry++) {
        ttt4_game *image = transformed(game, symmetry);
        int expected = symmetry & 8 ? -value : value;
        REQUIRE_AT(image, value_of(solve_with(image, 0, 1).winner) == expected);
        ttt4_game_free(image);
    }
}

static int value_after(ttt4_solver *solver, ttt4_game *game, ttt4_move move) {
    OK(ttt4_game_do_move(game, move));
    int value = value_of(run(solver, game).winner);
    OK(ttt4_game_undo_move(game, move));
    return value;
}

static void check_tables_and_threads(ttt4_solver *solver, ttt4_game *game, int value) {
    const ttt4_result results[] = {solve_with(game, 20000, 1), solve_with(game, 0, 2),
                                   solve_with(game, 20000, 3)};
    for (int i = 0; i < LENGTH(results); i++) {
        REQUIRE_AT(game, value_of(results[i].winner) == value);
        REQUIRE_AT(game, value_after(solver, game, results[i].move) == value);
    }
}

static void check_no_move_is_better(ttt4_solver *solver, ttt4_game *game, int value) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
    ttt4_player mover = ttt4_game_to_move(game);
    for (size_t i = 0; i < count && value != mover; i++)
        REQUIRE_AT(game, value_after(solver, game, moves[i]) * mover <= value * mover);
}

/* The generic search, which shares no proof with the solver. */
static ttt4_move strong_reply(ttt4_search *search, ttt4_game *game) {
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.nodes = 300;
    limits.memory = 1 << 20;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_search_best_move(search, ttt4_game_state(game), &limits, &result));
    return result.move;
}

enum { RANDOM_REPLIES, SEARCH_REPLIES, SOLVER_REPLIES, KINDS_OF_REPLY };

static void check_playout(ttt4_solver *solver, const ttt4_game *start, int value,
                          ttt4_player player, int replies, uint64_t *seed) {
    ttt4_game *game = NULL;
    ttt4_search *search = NULL;
    OK(ttt4_game_clone(start, &game));
    OK(ttt4_search_new(&search));
    while (!ttt4_game_over(game)) {
        if (ttt4_game_to_move(game) == player || replies == SOLVER_REPLIES) {
            ttt4_result result = run(solver, game);
            REQUIRE_AT(game, value_of(result.winner) * player >= value * player);
            value = value_of(result.winner);
            OK(ttt4_game_do_move(game, result.move));
        } else if (replies == SEARCH_REPLIES) {
            OK(ttt4_game_do_move(game, strong_reply(search, game)));
        } else {
            play_randomly(game, 1, seed);
        }
    }
    REQUIRE_AT(start, value_of(ttt4_game_outcome(game)) * player >= value * player);
    ttt4_search_free(search);
    ttt4_game_free(game);
}

static void check_openings(int board, int count) {
    uint64_t seed = (uint64_t)board * 1000 + (uint64_t)count;
    ttt4_solver *solver = NULL;
    OK(ttt4_solver_new(&solver));
    for (int i = 0; i < count; i++) {
        ttt4_game *game = random_opening(board, &seed);
        int value = value_of(solve_with(game, 0, 1).winner);
        check_symmetries(game, value);
        check_tables_and_threads(solver, game, value);
        check_no_move_is_better(solver, game, value);
        for (int replies = 0; replies < KINDS_OF_REPLY; replies++) {
            check_playout(solver, game, value, TTT4_X, replies, &seed);
            check_playout(solver, game, value, TTT4_O, replies, &seed);
        }
        ttt4_game_free(game);
    }
    ttt4_solver_free(solver);
}

START_TEST(a_few_openings) {
    check_openings(_i, 3);
}
END_TEST

START_TEST(many_openings) {
    check_openings(_i, 30);
}
END_TEST

START_TEST(threads_agree_on_empty_boards) {
    ttt4_game *game = game_from(quick_signatures[_i].position);
    ck_assert_int_eq(solve_with(game, 0, 2).winner, quick_signatures[_i].winner);
    ck_assert_int_eq(solve_with(game, 0, 5).winner, quick_signatures[_i].winner);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_table_of_one_bucket_is_enough) {
    ttt4_game *tie = game_from("5x5 k=4"), *win = game_from("5x6 k=4");
    ck_assert_int_eq(solve_with(tie, 1, 1).winner, TTT4_TIE);
    ck_assert_int_eq(solve_with(win, 1, 1).winner, TTT4_X_WINS);
    ttt4_game_free(tie);
    ttt4_game_free(win);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, easy_empty_boards, 0, LENGTH(quick_signatures));
    tcase_add_loop_test(quick, threads_agree_on_empty_boards, 0, LENGTH(quick_signatures));
    tcase_add_loop_test(quick, a_few_openings, 0, LENGTH(boards));
    tcase_add_test(quick, a_table_of_one_bucket_is_enough);
    tcase_add_loop_test(slow, hard_empty_boards, 0, LENGTH(slow_signatures));
    tcase_add_loop_test(slow, many_openings, 0, LENGTH(boards));
}
