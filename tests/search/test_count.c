#include <stdlib.h>
#include <string.h>

#include "support/support.h"
#include "support/toy_games.h"

START_TEST(perft_matches_the_table) {
    int rows = 0;
    for (table_file table = open_table("data/perft.tsv"); next_row(&table); rows++) {
        uint64_t expected[16], counts[16];
        int32_t depth = 0;
        for (char *rest = table.fields[1], *item; (item = strtok_r(rest, ",", &rest));)
            expected[depth++] = number_from(item);
        ttt4_game *game = game_from(table.fields[0]);
        OK(ttt4_state_perft(ttt4_game_state(game), NULL, depth, counts));
        ck_assert_mem_eq(counts, expected, (size_t)depth * sizeof *counts);
        ttt4_game_free(game);
    }
    ck_assert_int_eq(rows, 3);
}
END_TEST

START_TEST(counts_match_the_table) {
    table_file table = open_table("data/counts.tsv");
    for (int row = 0; row <= _i; row++)
        ck_assert(next_row(&table));
    fclose(table.file);
    ttt4_game *game = game_from(table.fields[0]);
    ttt4_counts counts = TTT4_COUNTS_INIT;
    OK(ttt4_state_count(ttt4_game_state(game), NULL, &counts));
    const uint64_t found[] = {counts.positions, counts.classes, counts.games,
                              counts.x_wins,    counts.o_wins,  counts.ties};
    for (int i = 0; i < LENGTH(found); i++)
        ck_assert_uint_eq(found[i], number_from(table.fields[1 + i]));

    ttt4_search *search = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_move line[16];
    size_t length = 0;
    OK(ttt4_search_new(&search));
    OK(ttt4_search_best_line(search, ttt4_game_state(game), NULL, &result, line, 16, &length));
    ck_assert_int_eq(result.winner, outcome_named(table.fields[7]));
    ck_assert_uint_eq(length, number_from(table.fields[8]));
    ttt4_search_free(search);
    ttt4_game_free(game);
}
END_TEST

/* Taking one or two from a pile of n can go Fibonacci(n + 1) ways, and the 94th overflows. */
START_TEST(a_count_that_overflows_is_an_error) {
    pile_game game = {92, 2, TTT4_X};
    ttt4_counts counts = TTT4_COUNTS_INIT;
    OK(ttt4_state_count((ttt4_state){&pile_ops, &game}, NULL, &counts));
    ck_assert_uint_eq(counts.games, UINT64_C(12200160415121876738));
    ck_assert(counts.positions == 184 && counts.classes == 184);
    game.left++;
    ck_assert_int_eq(ttt4_state_count((ttt4_state){&pile_ops, &game}, NULL, &counts),
                     TTT4_ERR_OVERFLOW);
    ck_assert_uint_eq(counts.positions, 184);
}
END_TEST

typedef struct {
    int visits, stop_after;
    int by_index[19683];
} census;

static ttt4_status count_visit(void *context, ttt4_state state) {
    census *seen = context;
    naive_board naive = naive_empty(3, 3, 3);
    ttt4_game_get_cells(state.self, naive.cells, 9);
    seen->by_index[naive_index(&naive)]++;
    return ++seen->visits == seen->stop_after ? TTT4_ERR_USER : TTT4_OK;
}

START_TEST(a_limit_is_an_error_and_gives_nothing) {
    const ttt4_limits limits[] = {{.size = sizeof *limits, .nodes = 100},
                                  {.size = sizeof *limits, .depth = 3},
                                  {.size = sizeof *limits, .memory = 100},
                                  {.size = sizeof *limits, .memory = 3000},
                                  {.size = sizeof *limits, .memory = 20000}};
    const ttt4_status expected[] = {TTT4_ERR_NODE_LIMIT, TTT4_ERR_DEPTH_LIMIT,
                                    TTT4_ERR_MEMORY_LIMIT};
    ttt4_status status = expected[_i < 2 ? _i : 2];
    ttt4_game *game = game_from("3x3");
    ttt4_state state = ttt4_game_state(game);
    ttt4_counts counts = TTT4_COUNTS_INIT;
    uint64_t perft[5] = {0};
    static census seen;
    ck_assert_int_eq(ttt4_state_count(state, &limits[_i], &counts), status);
    ck_assert_int_eq(ttt4_state_walk(state, NULL, &limits[_i], count_visit, &seen), status);
    if (_i < 2) ck_assert_int_eq(ttt4_state_perft(state, &limits[_i], 5, perft), status);
    ck_assert(!counts.positions && !seen.visits && !perft[0]);
    ck_assert_uint_eq(ttt4_game_find_all_moves(game, NULL, 0), 9);
    ttt4_game_free(game);
}
END_TEST

START_TEST(a_walk_visits_each_state_once) {
    const struct {
        size_t unique;
        uint64_t sample;
        int stop_after, visits;
    } walks[] = {
        {0, 0, 0, 5478}, {1, 0, 0, 765}, {0, 100, 0, 100}, {1, 1000, 0, 765}, {0, 0, 7, 7}};
    ttt4_game *game = game_from("3x3");
    census *seen = calloc(1, sizeof *seen);
    seen->stop_after = walks[_i].stop_after;
    ttt4_walk_options options = {sizeof options, walks[_i].unique, walks[_i].sample, 0};
    ck_assert_int_eq(ttt4_state_walk(ttt4_game_state(game), &options, NULL, count_visit, seen),
                     seen->stop_after ? TTT4_ERR_USER : TTT4_OK);
    ck_assert_int_eq(seen->visits, walks[_i].visits);
    for (int i = 0; i < LENGTH(seen->by_index); i++)
        REQUIRE(seen->by_index[i] <= 1);
    free(seen);
    ttt4_game_free(game);
}
END_TEST

START_TEST(samples_are_uniform) {
    enum { SAMPLES = 3000 };
    ttt4_game *game = game_from("XO./XO./...");
    ttt4_counts counts = TTT4_COUNTS_INIT;
    OK(ttt4_state_count(ttt4_game_state(game), NULL, &counts));
    census *seen = calloc(1, sizeof *seen);
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        ttt4_walk_options options = {sizeof options, 0, 10, seed};
        OK(ttt4_state_walk(ttt4_game_state(game), &options, NULL, count_visit, seen));
    }
    int mean = SAMPLES * 10 / (int)counts.positions;
    uint64_t drawn = 0;
    for (int i = 0; i < LENGTH(seen->by_index); i++) {
        int deviation = seen->by_index[i] - mean;
        drawn += seen->by_index[i] > 0;
        REQUIRE(!seen->by_index[i] || deviation * deviation < 16 * mean); /* four sigma */
    }
    ck_assert_uint_eq(drawn, counts.positions);
    free(seen);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_test(quick, perft_matches_the_table);
    tcase_add_loop_test(quick, counts_match_the_table, 0, 3);
    tcase_add_test(quick, a_count_that_overflows_is_an_error);
    tcase_add_loop_test(quick, a_limit_is_an_error_and_gives_nothing, 0, 5);
    tcase_add_loop_test(quick, a_walk_visits_each_state_once, 0, 5);
    tcase_add_test(quick, samples_are_uniform);
    tcase_add_loop_test(slow, counts_match_the_table, 3, 5);
}
