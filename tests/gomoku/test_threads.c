/* The engine on several threads. */
#include "gomoku/state.h"
#include "support/support.h"

static ttt4_budget rank_by(ttt4_gomoku *engine, const char *position, ttt4_limits limits,
                           size_t wanted) {
    ttt4_game *game = game_from(position);
    ttt4_move moves[TTT4_MAX_CELLS];
    rated_move guesses[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
    for (size_t i = 0; i < count; i++)
        guesses[i].move = moves[i];
    ttt4_budget budget;
    limits.size = sizeof limits;
    OK(ttt4_budget_start(&budget, &limits));
    OK(ttt4_gomoku_rank(engine, game, &budget, guesses, count, wanted));

    bool is_listed[TTT4_MAX_CELLS] = {0};
    for (size_t i = 0; i < count; i++) {
        REQUIRE_AT(game, !ttt4_game_cell(game, guesses[i].move) && !is_listed[guesses[i].move]);
        REQUIRE_AT(game, !i || guesses[i].estimate <= guesses[i - 1].estimate);
        is_listed[guesses[i].move] = true;
    }
    ttt4_game_free(game);
    return budget;
}

START_TEST(threads_share_a_search_and_keep_to_its_limits) {
    ttt4_gomoku *engine = ttt4_gomoku_new(BY_NETWORK);
    ttt4_budget spent = rank_by(engine, "gomoku moves=e5,f6,h5,f4,c7",
                                (ttt4_limits){.nodes = 3000, .threads = 3}, 2);
    ck_assert(spent.stopped == TTT4_ERR_NODE_LIMIT && spent.nodes <= 3000 && spent.depth > 4);
    ck_assert(engine->helper && engine->helper->helper && !engine->helper->helper->helper);
    ck_assert(engine->helper->first == engine && engine->helper->helper->first == engine);
    spent =
        rank_by(engine, "renju moves=e5,f6,h5,f4,c7", (ttt4_limits){.depth = 11, .threads = 2}, 1);
    ck_assert(spent.depth == 11 && !spent.stopped);
    ttt4_gomoku_free(engine);
}
END_TEST

START_TEST(a_root_move_that_is_taken_is_put_off_and_searched_last) {
    ttt4_gomoku *engine = ttt4_gomoku_new(BY_NETWORK);
    rank_by(engine, "gomoku moves=e5,f6,h5,f4,c7", (ttt4_limits){.depth = 4}, 1);
    int taken = engine->root.guesses[1].move;
    pool_slot posts[2][POSTED_DEPTH] = {0};
    ttt4_pool pool = {.size = 2, .posts = posts};
    pool_seat other = {&pool, 1};
    pool_post(other, 0, 0, taken);

    ttt4_budget budget;
    OK(ttt4_budget_start(&budget, &(ttt4_limits){.size = sizeof(ttt4_limits), .depth = 5}));
    engine->budget = &budget;
    engine->seat = (pool_seat){&pool, 0};
    ttt4_root_moves_deepen(engine);
    ck_assert_int_eq(engine->root.plies, 5);
    ck_assert(pool_is_taken(other, 0, 0, taken)); /* the engine's last post stays up */
    ttt4_gomoku_free(engine);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, threads_share_a_search_and_keep_to_its_limits);
    tcase_add_test(quick, a_root_move_that_is_taken_is_put_off_and_searched_last);
}
