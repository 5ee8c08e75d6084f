/* Searching and solving under every mix of the rules, against the naive minimax. */
#include <stdlib.h>

#include "support/support.h"

typedef struct {
    ttt4_game *game; /* first, for follow_on_game() */
    ttt4_search *best_search, *every_search;
    ttt4_analyzer *analyzer;
    naive_result *memo;
    int visits;
} fixture;

static fixture set_up(void) {
    fixture with = {0};
    OK(ttt4_search_new(&with.best_search));
    OK(ttt4_search_new(&with.every_search));
    OK(ttt4_analyzer_new(&with.analyzer));
    return with;
}

static void tear_down(fixture *with) {
    ttt4_search_free(with->best_search);
    ttt4_search_free(with->every_search);
    ttt4_analyzer_free(with->analyzer);
}

/* A best move is among the candidates, and no win comes sooner than the bound says. */
static void require_sound_hooks(ttt4_game *game, naive_board *naive, naive_result *memo) {
    const ttt4_state_ops *ops = ttt4_game_state(game).ops;
    naive_result best = naive_minimax(naive, memo);
    if (best.winner) REQUIRE_AT(game, ops->soonest_win(game, best.winner) <= best.plies);
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ops->candidate_moves(game, moves, TTT4_MAX_CELLS);
    bool has_best = false;
    for (size_t i = 0; i < count; i++) {
        REQUIRE_AT(game, naive_can_play(naive, moves[i]));
        has_best |= !naive_prefers(naive->to_move, best, naive_score(naive, moves[i], memo));
    }
    REQUIRE_AT(game, has_best);
}

static void require_solved(const ttt4_game *game, naive_board *naive, naive_result *memo) {
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, NULL, &result));
    int8_t winner = naive_minimax(naive, memo).winner;
    REQUIRE_AT(game, result.winner == outcome_for(winner) && !result.stopped);
    REQUIRE_AT(game, result.plies == TTT4_UNKNOWN && naive_can_play(naive, result.move));
    REQUIRE_AT(game, naive_score(naive, result.move, memo).winner == winner);
}

static void compare_with_naive(void *context, naive_board *naive) {
    fixture *with = context;
    ttt4_game *game = with->game;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS];
    scores[0] = (ttt4_score)TTT4_SCORE_INIT;
    OK(ttt4_search_best_move(with->best_search, ttt4_game_state(game), NULL, &result));
    require_naive_scores(game, naive, with->memo, &result, NULL, false);
    OK(ttt4_search_score_moves(with->every_search, ttt4_game_state(game), NULL, &result, scores,
                               TTT4_MAX_CELLS));
    require_naive_scores(game, naive, with->memo, &result, scores, false);
    OK(ttt4_analyzer_score_moves(with->analyzer, game, NULL, &result, scores, TTT4_MAX_CELLS));
    require_naive_scores(game, naive, with->memo, &result, scores, true);
    if (ttt4_game_over(game)) return;
    require_sound_hooks(game, naive, with->memo);
    /* The solver starts each time with an empty table. */
    if (with->visits++ % 16 == 0) require_solved(game, naive, with->memo);
}

static void compare_everywhere(fixture *with, const int size[3], int variant) {
    naive_board naive = naive_under(size[0], size[1], size[2], variant);
    with->game = game_like(&naive);
    with->memo = calloc(naive_index_limit(&naive), sizeof *with->memo);
    REQUIRE(naive_visit_all(&naive, follow_on_game, compare_with_naive, with) > 1);
    ttt4_game_free(with->game);
    free(with->memo);
}

static const int small_boards[][3] = {{3, 3, 3}, {3, 3, 2}, {2, 4, 3}, {4, 2, 3},
                                      {1, 9, 3}, {7, 1, 2}, {2, 3, 1}, {3, 4, 3},
                                      {4, 3, 2}, {2, 5, 3}, {5, 2, 3}, {2, 5, 4}};

/* The rest take a second or more each. */
enum { QUICK_BOARDS = 7 };

/* The same tables serve every mix in turn, which only keys that tell them apart allow. */
START_TEST(every_position_of_a_small_board_under_every_mix) {
    fixture with = set_up();
    for (int variant = 0; variant < MIXES; variant++)
        compare_everywhere(&with, small_boards[_i], variant);
    tear_down(&with);
}
END_TEST

/* Gravity keeps these small enough to list. */
START_TEST(every_position_of_a_larger_board_under_gravity) {
    static const int sizes[][3] = {{4, 4, 3}, {4, 4, 4}, {3, 5, 3}, {5, 3, 3}};
    fixture with = set_up();
    for (int i = 0; i < LENGTH(sizes); i++)
        compare_everywhere(&with, sizes[i], _i);
    tear_down(&with);
}
END_TEST

/* Fills a board at random but for a few cells, with no line and with any counts of marks. */
static void fill_nearly(naive_board *naive, uint64_t *seed) {
    int cells = naive->rows * naive->cols;
    for (int tries = 0; naive_free_cells(naive) > (naive->gravity ? 8 : 6); tries++) {
        int cell = draw(seed, cells), before = naive->cells[cell];
        if (before ? tries % 8 : !naive_can_play(naive, cell)) continue;
        naive->cells[cell] = draw(seed, 2) ? 1 : -1;
        if (naive_winner(naive)) naive->cells[cell] = before;
    }
    naive->to_move = draw(seed, 2) ? 1 : -1;
}

START_TEST(endgames_on_larger_boards) {
    static const int sizes[][3] = {{5, 5, 4}, {6, 7, 4}, {5, 6, 4},  {8, 8, 5},
                                   {9, 8, 5}, {7, 9, 6}, {3, 26, 4}, {26, 3, 4}};
    fixture with = set_up();
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 32; round++) {
        const int *size = sizes[round % LENGTH(sizes)];
        naive_board naive = naive_under(size[0], size[1], size[2], _i);
        fill_nearly(&naive, &seed);
        naive_freeze(&naive);
        with.game = game_like(&naive);
        with.memo = calloc(naive_index_limit(&naive), sizeof *with.memo);
        with.visits = 0; /* so that the solver is asked too */
        compare_with_naive(&with, &naive);
        ttt4_game_free(with.game);
        free(with.memo);
    }
    tear_down(&with);
}
END_TEST

START_TEST(the_state_checker_passes_every_mix) {
    static const int sizes[][3] = {{4, 4, 3}, {6, 7, 4}, {8, 8, 3}, {9, 10, 4}};
    ttt4_check_options options = {.size = sizeof options, .games = 10};
    for (int i = 0; i < LENGTH(sizes); i++) {
        ttt4_game *game = game_under(sizes[i][0], sizes[i][1], sizes[i][2], _i);
        OK(ttt4_state_check(ttt4_game_state(game), &options, NULL));
        ttt4_game_free(game);
    }
}
END_TEST

/* On a large board the proof must not lose itself in one long line. */
START_TEST(short_wins_on_large_boards_are_found_in_few_nodes) {
    const char *positions[] = {"15x15 k=5 rules=exact moves=g8,a1,h8,a15,i8,o1",
                               "20x20 k=4 rules=gravity moves=9,9,10,10"};
    ttt4_game *game = game_from(positions[_i]);
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, &(ttt4_limits){.size = sizeof(ttt4_limits), .nodes = 5000}, &result));
    ck_assert_int_eq(result.winner, TTT4_X_WINS);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_solver_keeps_to_its_limits_and_takes_threads) {
    ttt4_game *game = game_under(4, 5, 4, _i | TTT4_GRAVITY);
    ttt4_limits few = {.size = sizeof few, .nodes = 50}, shallow = {.size = sizeof few, .depth = 3};
    ttt4_limits cramped = {.size = sizeof few, .memory = 1 << 16, .threads = 3};
    ttt4_result result = TTT4_RESULT_INIT, whole = TTT4_RESULT_INIT;
    OK(ttt4_solve(game, &few, &result));
    ck_assert(result.winner == TTT4_UNKNOWN && result.stopped == TTT4_ERR_NODE_LIMIT);
    ck_assert(result.nodes <= 50 && result.move >= 15);
    OK(ttt4_solve(game, &shallow, &result));
    ck_assert(result.winner == TTT4_UNKNOWN && result.stopped == TTT4_ERR_DEPTH_LIMIT);
    OK(ttt4_solve(game, NULL, &whole));
    OK(ttt4_solve(game, &cramped, &result));
    ck_assert(whole.winner != TTT4_UNKNOWN && result.winner == whole.winner);
    ttt4_game_free(game);
}
END_TEST

START_TEST(the_home_game_under_misere_is_won_by_o_on_move_15) {
    ttt4_game *game = game_under(4, 4, 3, TTT4_MISERE);
    fixture with = set_up();
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[16] = {TTT4_SCORE_INIT};
    OK(ttt4_analyzer_score_moves(with.analyzer, game, NULL, &result, scores, 16));
    ck_assert(result.winner == TTT4_O_WINS && result.plies == 15 && !result.stopped);
    OK(ttt4_solve(game, NULL, &result));
    ck_assert_int_eq(result.winner, TTT4_O_WINS);
    tear_down(&with);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, every_position_of_a_small_board_under_every_mix, 0, QUICK_BOARDS);
    tcase_add_loop_test(slow, every_position_of_a_small_board_under_every_mix, QUICK_BOARDS,
                        LENGTH(small_boards));
    tcase_add_loop_test(slow, every_position_of_a_larger_board_under_gravity, TTT4_GRAVITY, MIXES);
    tcase_add_loop_test(quick, endgames_on_larger_boards, 1, MIXES);
    tcase_add_loop_test(quick, the_state_checker_passes_every_mix, 1, MIXES);
    tcase_add_loop_test(quick, short_wins_on_large_boards_are_found_in_few_nodes, 0, 2);
    tcase_add_loop_test(quick, the_solver_keeps_to_its_limits_and_takes_threads, 0, 2);
    tcase_add_test(quick, the_home_game_under_misere_is_won_by_o_on_move_15);
}
