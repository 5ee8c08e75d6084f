/* What the searches promise a game: extra turns, cycles, any number of moves, failing hooks. */
#include "support/support.h"
#include "support/toy_games.h"

typedef struct {
    ttt4_outcome winner;
    int plies;
} truth;

/* How soon `player` can force a win from each node, worked backwards from the ends; 0 at a won
 * end, -1 if never. */
static void find_forced_wins(const graph_game *game, ttt4_player player, int *plies) {
    for (int node = 0; node < GRAPH_NODES; node++)
        plies[node] =
            !game->nodes[node].edge_count && game->nodes[node].value * player > 0 ? 0 : -1;
    for (int round = 1; round <= GRAPH_NODES; round++) {
        for (int node = 0; node < GRAPH_NODES; node++) {
            int won = 0, count = game->nodes[node].edge_count;
            for (int i = 0; i < count; i++) {
                int after = plies[game->nodes[node].edges[i]];
                won += after >= 0 && after < round;
            }
            if (plies[node] < 0 && won && (won == count || game->nodes[node].mover == player))
                plies[node] = round;
        }
    }
}

static truth truth_at(const graph_game *game, int node) {
    int x[GRAPH_NODES], o[GRAPH_NODES];
    find_forced_wins(game, TTT4_X, x);
    find_forced_wins(game, TTT4_O, o);
    if (x[node] >= 0) return (truth){TTT4_X_WINS, x[node]};
    return o[node] >= 0 ? (truth){TTT4_O_WINS, o[node]} : (truth){TTT4_TIE, TTT4_UNKNOWN};
}

static truth truth_after(const graph_game *game, ttt4_move move) {
    return truth_at(game, game->nodes[0].edges[move / 7]);
}

static ttt4_status search_once(ttt4_state state, const ttt4_limits *limits, ttt4_result *result) {
    ttt4_search *search = NULL;
    OK(ttt4_search_new(&search));
    ttt4_status status = ttt4_search_best_move(search, state, limits, result);
    ttt4_search_free(search);
    return status;
}

START_TEST(extra_turns_are_searched_exactly) {
    for (uint64_t seed = 0; seed < 500; seed++) {
        graph_game game = random_graph(seed, false);
        ttt4_state state = {&graph_ops, &game};
        ttt4_search *search = NULL;
        ttt4_result result = TTT4_RESULT_INIT;
        ttt4_score scores[GRAPH_EDGES] = {TTT4_SCORE_INIT};
        OK(ttt4_search_new(&search));
        OK(ttt4_search_score_moves(search, state, NULL, &result, scores, GRAPH_EDGES));
        truth root = truth_at(&game, 0);
        REQUIRE(result.winner == root.winner && result.plies == root.plies && !game.depth);
        for (int i = 0; i < game.nodes[0].edge_count; i++) {
            truth after = truth_after(&game, scores[i].move);
            REQUIRE(scores[i].winner == after.winner);
            REQUIRE(scores[i].plies == (after.winner == TTT4_TIE ? TTT4_UNKNOWN : after.plies + 1));
        }
        ttt4_search_free(search);

        ttt4_limits limits = {.size = sizeof limits, .nodes = 1000000};
        OK(ttt4_mcts_best_move(state, NULL, &limits, &result));
        REQUIRE(result.winner == root.winner &&
                truth_after(&game, result.move).winner == root.winner);
    }
}
END_TEST

START_TEST(wins_are_exact_in_games_with_cycles) {
    int ties = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        graph_game game = random_graph(seed, true);
        ttt4_result result = TTT4_RESULT_INIT;
        OK(search_once((ttt4_state){&graph_ops, &game}, NULL, &result));
        truth root = truth_at(&game, 0);
        ties += result.winner == TTT4_TIE;
        REQUIRE(result.winner == root.winner);
        REQUIRE(result.plies == root.plies && !game.depth);
    }
    ck_assert(ties > 10 && ties < 190);
}
END_TEST

/* Each side can pass the turn back, or leave the loop and lose. */
static graph_game endless_game(void) {
    return (graph_game){.nodes = {{TTT4_X, 0, 2, {1, 2}},
                                  {TTT4_O, 0, 2, {0, 3}},
                                  {TTT4_O, -1, 0, {0}},
                                  {TTT4_X, 1, 0, {0}}}};
}

START_TEST(a_cycle_is_a_tie_and_without_a_key_unknown) {
    graph_game game = endless_game();
    ttt4_state_ops ops = graph_ops;
    if (_i) ops.key = NULL;
    ttt4_state state = {&ops, &game};
    ttt4_result result = TTT4_RESULT_INIT;
    OK(search_once(state, NULL, &result));
    ck_assert_int_eq(result.winner, _i ? TTT4_UNKNOWN : TTT4_TIE);
    ck_assert_int_eq(result.stopped, _i ? TTT4_ERR_DEPTH_LIMIT : TTT4_OK);
    ck_assert_int_eq(result.move, 0);
    OK(ttt4_mcts_best_move(state, NULL, NULL, &result));
    ck_assert(result.winner == TTT4_UNKNOWN && result.move == 0);
    ttt4_counts counts = TTT4_COUNTS_INIT;
    ck_assert_int_eq(ttt4_state_count(state, NULL, &counts), _i ? TTT4_ERR_NO_KEY : TTT4_OK);
    ck_assert(_i || (counts.is_endless && counts.positions == 4));
    ck_assert_int_eq(game.depth, 0);
}
END_TEST

START_TEST(any_number_of_moves_and_the_longest_game) {
    pile_game wide = {20000, 20000, TTT4_O}, deep = {TTT4_MAX_PLIES, 1, TTT4_X};
    ttt4_result result = TTT4_RESULT_INIT;
    OK(search_once((ttt4_state){&pile_ops, &wide}, NULL, &result));
    ck_assert(result.move == 20000 && result.winner == TTT4_O_WINS && result.plies == 1);
    OK(ttt4_mcts_best_move((ttt4_state){&pile_ops, &wide}, NULL,
                           &(ttt4_limits){.size = sizeof(ttt4_limits), .nodes = 20}, &result));
    ck_assert(result.move >= 1 && result.move <= 20000 && result.nodes == 20);
    OK(search_once((ttt4_state){&pile_ops, &deep}, NULL, &result));
    ck_assert(result.winner == TTT4_O_WINS && result.plies == TTT4_MAX_PLIES);
    deep.left += 2;
    OK(search_once((ttt4_state){&pile_ops, &deep}, NULL, &result));
    ck_assert(result.winner == TTT4_UNKNOWN && result.stopped == TTT4_ERR_DEPTH_LIMIT);
}
END_TEST

/* Each of these goes wrong when three are left in the pile. */
static bool is_at_three(const void *self) {
    return ((const pile_game *)self)->left == 3;
}

static ttt4_status failing_do(void *self, ttt4_move move) {
    return is_at_three(self) ? TTT4_ERR_USER + 1 : pile_ops.do_move(self, move);
}

static ttt4_status failing_undo(void *self, ttt4_move move) {
    pile_ops.undo_move(self, move);
    return is_at_three(self) ? TTT4_ERR_USER + 2 : TTT4_OK;
}

static ttt4_status failing_value(const void *self, int *value) {
    pile_ops.get_value(self, value);
    return TTT4_ERR_USER + 3;
}

static size_t no_moves(const void *self, ttt4_move *moves, size_t capacity) {
    return is_at_three(self) ? 0 : pile_ops.find_all_moves(self, moves, capacity);
}

static ttt4_player no_mover(const void *self) {
    return is_at_three(self) ? 7 : pile_ops.to_move(self);
}

static size_t long_key(const void *self, uint8_t *key, size_t capacity) {
    return is_at_three(self) ? capacity + 1 : pile_ops.key(self, key, capacity);
}

START_TEST(a_failing_hook_is_an_error_and_the_state_is_restored) {
    const ttt4_status expected[] = {TTT4_ERR_USER + 1, TTT4_ERR_USER + 2, TTT4_ERR_USER + 3,
                                    TTT4_ERR_NO_MOVES, TTT4_ERR_BAD_HOOK, TTT4_ERR_BAD_HOOK};
    ttt4_state_ops ops = pile_ops;
    if (_i == 0) ops.do_move = failing_do;
    if (_i == 1) ops.undo_move = failing_undo;
    if (_i == 2) ops.get_value = failing_value;
    if (_i == 3) ops.find_all_moves = no_moves;
    if (_i == 4) ops.to_move = no_mover;
    if (_i == 5) ops.key = long_key;
    pile_game game = {9, 2, TTT4_X};
    ttt4_state state = {&ops, &game};
    ttt4_result result = {.size = sizeof result, .move = 77};
    ttt4_counts counts = TTT4_COUNTS_INIT;
    ck_assert_int_eq(search_once(state, NULL, &result), expected[_i]);
    if (_i != 4) ck_assert_int_eq(ttt4_state_count(state, NULL, &counts), expected[_i]);
    if (_i != 5) ck_assert_int_eq(ttt4_mcts_best_move(state, NULL, NULL, &result), expected[_i]);
    ck_assert(game.left == 9 && game.mover == TTT4_X && result.move == 77 && !counts.games);
}
END_TEST

/* The pile and the turn, but not how many a side may take. */
static size_t key_without_rules(const void *self, uint8_t *key, size_t capacity) {
    const pile_game *game = self;
    (void)capacity;
    key[0] = (uint8_t)game->left;
    key[1] = game->mover == TTT4_X;
    return 2;
}

START_TEST(a_table_stays_with_its_object_unless_the_game_shares_it) {
    ttt4_state_ops ops = pile_ops;
    ops.key = key_without_rules;
    pile_game games[] = {{4, 2, TTT4_X}, {4, 3, TTT4_X}, {40, 3, TTT4_X}, {40, 3, TTT4_X}};
    ttt4_result found[4];
    ttt4_search *own = NULL;
    ttt4_mcts *tree = NULL;
    OK(ttt4_search_new(&own) || ttt4_mcts_new(NULL, &tree));
    for (int i = 0; i < LENGTH(games); i++) {
        ttt4_state state = {&ops, &games[i]};
        ops.shares_tables = i >= 2;
        found[i].size = sizeof *found;
        OK(_i ? ttt4_mcts_search(tree, state, NULL, &found[i])
              : ttt4_search_best_move(own, state, NULL, &found[i]));
    }
    ck_assert(found[0].winner == TTT4_X_WINS && found[1].winner == TTT4_O_WINS);
    ck_assert_uint_lt(found[3].nodes, found[2].nodes / 4);
    ttt4_search_free(own);
    ttt4_mcts_free(tree);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_loop_test(quick, a_table_stays_with_its_object_unless_the_game_shares_it, 0, 2);
    tcase_add_test(quick, extra_turns_are_searched_exactly);
    tcase_add_test(quick, wins_are_exact_in_games_with_cycles);
    tcase_add_loop_test(quick, a_cycle_is_a_tie_and_without_a_key_unknown, 0, 2);
    tcase_add_test(quick, any_number_of_moves_and_the_longest_game);
    tcase_add_loop_test(quick, a_failing_hook_is_an_error_and_the_state_is_restored, 0, 6);
}
