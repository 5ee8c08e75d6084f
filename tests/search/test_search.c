/* Alpha-beta on the board, against the naive minimax and known answers. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "games/games.h"
#include "support/support.h"

typedef enum { REUSED_TABLE, TINY_TABLE, NO_TABLE, NO_PRUNING, NO_HOOKS, VARIANTS } variant;

typedef struct {
    ttt4_game *game; /* first, for follow_on_game() */
    ttt4_state_ops ops;
    ttt4_limits limits;
    ttt4_search *best_search, *every_search;
    naive_result *memo;
} fixture;

static fixture set_up(int rows, int cols, int k, variant kind) {
    fixture with = {.game = empty_game(rows, cols, k), .limits = TTT4_LIMITS_INIT};
    naive_board naive = naive_empty(rows, cols, k);
    ttt4_state state = ttt4_game_state(with.game);
    with.ops = *state.ops;
    if (kind == TINY_TABLE) with.limits.memory = 600;
    if (kind == NO_TABLE) with.ops.key = with.ops.class_key = NULL;
    if (kind == NO_PRUNING) with.ops = hooks_before(state, offsetof(ttt4_state_ops, class_key));
    if (kind == NO_HOOKS) with.ops = hooks_before(state, offsetof(ttt4_state_ops, key));
    OK(ttt4_search_new(&with.best_search));
    OK(ttt4_search_new(&with.every_search));
    with.memo = calloc(rows * cols <= 16 ? naive_index_limit(&naive) : 1, sizeof *with.memo);
    return with;
}

static void tear_down(fixture *with) {
    ttt4_game_free(with->game);
    ttt4_search_free(with->best_search);
    ttt4_search_free(with->every_search);
    free(with->memo);
}

static void compare_with_naive(void *context, naive_board *naive) {
    fixture *with = context;
    ttt4_state state = {&with->ops, with->game};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS];
    scores[0] = (ttt4_score)TTT4_SCORE_INIT;
    OK(ttt4_search_best_move(with->best_search, state, &with->limits, &result));
    require_naive_scores(with->game, naive, with->memo, &result, NULL, false);
    OK(ttt4_search_score_moves(with->every_search, state, &with->limits, &result, scores,
                               TTT4_MAX_CELLS));
    require_naive_scores(with->game, naive, with->memo, &result, scores, false);
}

static long compare_everywhere(int rows, int cols, int k, variant kind) {
    fixture with = set_up(rows, cols, k, kind);
    naive_board naive = naive_empty(rows, cols, k);
    long positions = naive_visit_all(&naive, follow_on_game, compare_with_naive, &with);
    tear_down(&with);
    return positions;
}

START_TEST(every_move_of_3x3) {
    ck_assert_int_eq(compare_everywhere(3, 3, 3, (variant)_i), 5478);
}
END_TEST

START_TEST(every_move_of_3x4) {
    ck_assert_int_eq(compare_everywhere(3, 4, 3, (variant)_i), 111973);
}
END_TEST

START_TEST(every_move_of_4x4) {
    ck_assert_int_eq(compare_everywhere(4, 4, 3, REUSED_TABLE), 6036001);
}
END_TEST

/* Fills a board at random but for a few cells, with no line and with any counts of marks. */
static naive_board fill_nearly(fixture *with, int rows, int cols, int k, uint64_t *seed) {
    naive_board naive = naive_empty(rows, cols, k);
    ttt4_rules rules = {sizeof rules, rows, cols, k, 0};
    for (int tries = 0; naive_free_cells(&naive) > 7; tries++) {
        int cell = draw(seed, rows * cols);
        bool was_free = !naive.cells[cell];
        if (!was_free && tries % 8) continue;
        naive.cells[cell] = draw(seed, 2) ? 1 : -1;
        if (naive_winner(&naive)) naive.cells[cell] = 0;
    }
    naive.to_move = draw(seed, 2) ? 1 : -1;
    ttt4_game_free(with->game);
    OK(ttt4_game_from_cells(&rules, naive.cells, (size_t)rows * (size_t)cols, naive.to_move,
                            &with->game));
    return naive;
}

/* One search serves boards of every width of key in turn. */
START_TEST(endgames_on_larger_boards) {
    static const int sizes[][3] = {{5, 5, 4}, {4, 7, 4},  {8, 8, 5},
                                   {9, 8, 5}, {3, 26, 4}, {1, 26, 3}};
    fixture with = set_up(5, 5, 4, REUSED_TABLE);
    uint64_t seed = 3;
    for (int round = 0; round < 48; round++) {
        const int *size = sizes[round % LENGTH(sizes)];
        naive_board naive = fill_nearly(&with, size[0], size[1], size[2], &seed);
        naive_freeze(&naive);
        free(with.memo);
        with.memo = calloc(naive_index_limit(&naive), sizeof *with.memo);
        compare_with_naive(&with, &naive);
    }
    tear_down(&with);
}
END_TEST

static ttt4_result best_move_in(const char *position, const ttt4_limits *limits) {
    ttt4_game *game = game_from(position);
    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_move(search, ttt4_game_state(game), limits, &result));
    ttt4_game *again = game_from(position);
    char before[TTT4_MAX_POSITION_TEXT], after[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(again, before, sizeof before);
    ttt4_game_format(game, after, sizeof after);
    ck_assert_str_eq(before, after);
    OK(ttt4_game_do_move(game, result.move));
    ttt4_search_free(search);
    ttt4_game_free(game);
    ttt4_game_free(again);
    return result;
}

START_TEST(known_pitfalls_of_search) {
    ttt4_result result = best_move_in("4x4 moves=f,1,g,4", NULL);
    ck_assert(result.move == 13 && result.winner == TTT4_X_WINS && result.plies == 1);
    result = best_move_in("4x4 moves=g,1,f", NULL);
    ck_assert(result.move == 13 && result.winner == TTT4_X_WINS && result.plies == 4);
    result = best_move_in("3x3 moves=1,5,9", NULL);
    ck_assert(result.move % 2 == 1 && result.winner == TTT4_TIE);
    result = best_move_in("3x3 moves=8,1", NULL);
    ck_assert(result.move == 6 && result.winner == TTT4_X_WINS && result.plies == 5);
    for (int cell = 0; cell < 12; cell++) {
        char position[32];
        snprintf(position, sizeof position, "3x4 moves=%c", "123456789abc"[cell]);
        ck_assert_int_eq(best_move_in(position, NULL).winner == TTT4_O_WINS,
                         cell == 4 || cell == 7);
    }
}
END_TEST

START_TEST(a_limit_gives_a_legal_move_marked_unproven) {
    const struct {
        ttt4_limits limits;
        ttt4_status stopped;
    } cases[] = {
        {{.size = sizeof(ttt4_limits), .nodes = 1}, TTT4_ERR_NODE_LIMIT},
        {{.size = sizeof(ttt4_limits), .nodes = 5000}, TTT4_ERR_NODE_LIMIT},
        {{.size = sizeof(ttt4_limits), .seconds = 1e-9}, TTT4_ERR_TIME_LIMIT},
        {{.size = sizeof(ttt4_limits), .seconds = 0.01}, TTT4_ERR_TIME_LIMIT},
        {{.size = sizeof(ttt4_limits), .depth = 2}, TTT4_ERR_DEPTH_LIMIT},
    };
    ttt4_result result = best_move_in("9x9 k=5", &cases[_i].limits);
    ck_assert(result.winner == TTT4_UNKNOWN && result.plies == TTT4_UNKNOWN);
    ck_assert_int_eq(result.stopped, cases[_i].stopped);
    if (cases[_i].limits.nodes) ck_assert_uint_eq(result.nodes, cases[_i].limits.nodes);
}
END_TEST

START_TEST(a_depth_limit_proves_what_is_within_it) {
    ttt4_limits limits = {.size = sizeof limits, .depth = 4};
    ck_assert_int_eq(best_move_in("4x4", &limits).winner, TTT4_UNKNOWN);
    limits.depth = 5;
    ck_assert_int_eq(best_move_in("4x4", &limits).plies, 5);
}
END_TEST

START_TEST(estimates_favour_the_side_with_open_lines) {
    ttt4_limits limits = {.size = sizeof limits, .depth = 2};
    ck_assert_int_gt(best_move_in("9x9 k=5 moves=e5,a1,f6,a9,e6,i1", &limits).estimate, 0);
    ck_assert_int_lt(best_move_in("9x9 k=5 moves=a1,e5,a9,f6,i1,e6", &limits).estimate, 0);
    limits.depth = 1;
    ck_assert_int_eq(best_move_in("9x9 k=5", &limits).move, 40);
}
END_TEST

/* Whatever a search cut off at any point calls proven must be true. */
START_TEST(partial_answers_are_never_wrong) {
    fixture with = set_up(3, 4, 3, REUSED_TABLE);
    uint64_t seed = 9;
    for (int round = 0; round < 3000; round++) {
        naive_board naive = naive_empty(3, 4, 3);
        OK(ttt4_game_reset(with.game));
        play_randomly(with.game, draw(&seed, 5), &seed);
        ttt4_game_get_cells(with.game, naive.cells, 12);
        naive.to_move = ttt4_game_to_move(with.game);
        with.limits.nodes = 1 + (uint64_t)draw(&seed, 400);
        with.limits.memory = 1000 + (size_t)round / 4; /* a change empties the table */
        ttt4_result result = TTT4_RESULT_INIT;
        ttt4_score scores[12] = {TTT4_SCORE_INIT};
        OK(ttt4_search_score_moves(with.every_search, ttt4_game_state(with.game), &with.limits,
                                   &result, scores, 12));
        naive_result best = naive_minimax(&naive, with.memo),
                     chosen = naive_score(&naive, result.move, with.memo);
        if (result.winner != TTT4_UNKNOWN)
            REQUIRE_AT(with.game,
                       result.winner == outcome_for(best.winner) && chosen.winner == best.winner);
        if (result.plies != TTT4_UNKNOWN)
            REQUIRE_AT(with.game, result.plies == best.plies && chosen.plies == best.plies);
        for (int i = 0; i < naive_free_cells(&naive); i++) {
            naive_result own = naive_score(&naive, scores[i].move, with.memo);
            REQUIRE_AT(with.game, scores[i].winner == TTT4_UNKNOWN ||
                                      scores[i].winner == outcome_for(own.winner));
            REQUIRE_AT(with.game, scores[i].plies == TTT4_UNKNOWN || scores[i].plies == own.plies);
            REQUIRE_AT(with.game, scores[i].best != naive_prefers(naive.to_move, best, own));
        }
    }
    tear_down(&with);
}
END_TEST

static const struct {
    const char *position;
    int32_t depth;
    size_t capacity, length;
    ttt4_outcome after;
} lines[] = {
    {"4x4", 0, 16, 5, TTT4_X_WINS},      {"3x3", 0, 16, 9, TTT4_TIE},
    {"3x4", 0, 3, 3, TTT4_IN_PLAY},      {"XXX/OO./...", 0, 16, 0, TTT4_X_WINS},
    {"7x7 k=5", 3, 16, 3, TTT4_IN_PLAY}, {"7x7 k=5", 3, 2, 2, TTT4_IN_PLAY},
};

START_TEST(the_line_of_best_play_can_be_played) {
    ttt4_game *game = game_from(lines[_i].position);
    ttt4_search *search = NULL;
    ttt4_limits limits = {.size = sizeof limits, .depth = lines[_i].depth};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_move line[16];
    size_t length = 99;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_line(search, ttt4_game_state(game), &limits, &result, line,
                             lines[_i].capacity, &length));
    ck_assert_uint_eq(length, lines[_i].length);
    ck_assert_int_eq(result.stopped, lines[_i].depth ? TTT4_ERR_DEPTH_LIMIT : TTT4_OK);
    ck_assert_int_eq(result.move, length ? line[0] : TTT4_NO_MOVE);
    for (size_t i = 0; i < length; i++)
        OK(ttt4_game_do_move(game, line[i]));
    ck_assert_int_eq(ttt4_game_outcome(game), lines[_i].after);
    ttt4_search_free(search);
    ttt4_game_free(game);
}
END_TEST

static bool stop_at_third_report(void *context, const ttt4_progress *progress) {
    ttt4_progress *last = context;
    REQUIRE(progress->size == sizeof *progress && progress->nodes >= last->nodes &&
            progress->seconds >= last->seconds);
    *last = (ttt4_progress){last->size + 1, progress->depth, progress->nodes, progress->seconds};
    return last->size < 3;
}

START_TEST(the_progress_callback_cancels) {
    ttt4_progress last = {0};
    ttt4_limits limits = {
        .size = sizeof limits, .progress = stop_at_third_report, .context = &last};
    ck_assert_int_eq(best_move_in("9x9 k=5", &limits).stopped, TTT4_ERR_CANCELLED);
    ck_assert(last.size == 3 && last.nodes > 0 && last.depth > 0);
}
END_TEST

static void *cancel_now(void *cancel) {
    ttt4_cancel_set(cancel, true);
    return NULL;
}

START_TEST(another_thread_cancels) {
    ttt4_cancel *cancel = NULL;
    OK(ttt4_cancel_new(&cancel));
    ttt4_limits limits = {.size = sizeof limits, .cancel = cancel};
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, cancel_now, cancel), 0);
    ck_assert_int_eq(best_move_in("9x9 k=5", &limits).stopped, TTT4_ERR_CANCELLED);
    pthread_join(thread, NULL);
    ttt4_cancel_set(cancel, false);
    ck_assert_int_eq(best_move_in("3x3", &limits).winner, TTT4_TIE);
    ttt4_cancel_free(cancel);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, every_move_of_3x3, 0, VARIANTS);
    tcase_add_loop_test(quick, every_move_of_3x4, 0, NO_HOOKS);
    tcase_add_test(quick, endgames_on_larger_boards);
    tcase_add_test(quick, known_pitfalls_of_search);
    tcase_add_loop_test(quick, a_limit_gives_a_legal_move_marked_unproven, 0, 5);
    tcase_add_test(quick, a_depth_limit_proves_what_is_within_it);
    tcase_add_test(quick, estimates_favour_the_side_with_open_lines);
    tcase_add_test(quick, partial_answers_are_never_wrong);
    tcase_add_loop_test(quick, the_line_of_best_play_can_be_played, 0, LENGTH(lines));
    tcase_add_test(quick, the_progress_callback_cancels);
    tcase_add_test(quick, another_thread_cancels);
    tcase_add_test(slow, every_move_of_4x4);
}
