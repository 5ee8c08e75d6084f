/* The playing search, on games as a user would write them. */
#include <stdlib.h>

#include "games/games.h"
#include "support/support.h"
#include "support/toy_games.h"

static ttt4_state start_game(int which) {
    if (which == 0) return start_othello();
    return which == 1 ? start_kalah(6) : start_breakthrough();
}

static ttt4_result think(ttt4_search *search, ttt4_state state, ttt4_limits limits) {
    ttt4_search *own = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    limits.size = sizeof limits;
    if (!search) OK(ttt4_search_new(&own));
    OK(ttt4_search_best_move(search ? search : own, state, &limits, &result));
    ttt4_search_free(own);
    return result;
}

/* Plain minimax on the evaluation, for X. */
static int minimax(ttt4_state state, int depth, bool follows_noise) {
    const ttt4_state_ops *ops = state.ops;
    REQUIRE(!ops->game_over(state.self));
    ttt4_player mover = ops->to_move(state.self);
    ttt4_move moves[64];
    size_t count = 0;
    if (depth || follows_noise)
        count = (depth ? ops->find_all_moves : ops->noisy_moves)(state.self, moves, 64);
    int best = depth ? -TTT4_MAX_ESTIMATE : ops->evaluate(state.self) * mover;
    for (size_t i = 0; i < count; i++) {
        OK(ops->do_move(state.self, moves[i]));
        int score = minimax(state, depth ? depth - 1 : 0, follows_noise) * mover;
        OK(ops->undo_move(state.self, moves[i]));
        if (score > best) best = score;
    }
    return best * mover;
}

/* Two plies leave nothing to reduce or to skip, so the estimate is the plain one. */
START_TEST(shallow_estimates_are_minimax) {
    uint64_t seed = 1;
    int changed_by_noise = 0;
    for (int round = 0; round < 60; round++) {
        ttt4_state state = start_othello();
        play_state_randomly(state, 20 + draw(&seed, 20), &seed);
        ttt4_state_ops basic = basic_hooks(state);
        int quiet = minimax(state, 2, false), noisy = minimax(state, 2, true);
        changed_by_noise += quiet != noisy;
        ck_assert_int_eq(
            think(NULL, (ttt4_state){&basic, state.self}, (ttt4_limits){.depth = 2}).estimate,
            quiet);
        ttt4_result result = think(NULL, state, (ttt4_limits){.depth = 2});
        ck_assert(result.estimate == noisy && result.depth == 2 && result.winner == TTT4_UNKNOWN);
        free(state.self);
    }
    ck_assert_int_gt(changed_by_noise, 5);
}
END_TEST

START_TEST(the_table_is_kept_from_move_to_move) {
    ttt4_state state = start_game(_i);
    ttt4_search *search = NULL;
    OK(ttt4_search_new(&search));
    ttt4_result first = think(search, state, (ttt4_limits){.nodes = 200000});
    ttt4_result warm = think(search, state, (ttt4_limits){.nodes = 3000});
    ttt4_result cold = think(NULL, state, (ttt4_limits){.nodes = 3000});
    ck_assert(first.depth > cold.depth && warm.depth > cold.depth);
    ttt4_search_free(search);
    free(state.self);
}
END_TEST

typedef struct {
    ttt4_state state;
    ttt4_move legal[64];
    size_t count;
    int64_t deepest;
} watcher;

static bool watch(void *context, const ttt4_progress *progress) {
    watcher *seen = context;
    size_t place = 0;
    while (place < seen->count && seen->legal[place] != progress->move)
        place++;
    REQUIRE(place < seen->count && abs(progress->estimate) < TTT4_MAX_ESTIMATE);
    if (progress->depth > seen->deepest) seen->deepest = progress->depth;
    return seen->deepest < 4;
}

START_TEST(progress_names_a_legal_move) {
    watcher seen = {start_othello(), {0}, 0, 0};
    seen.count = ttt4_state_find_all_moves(seen.state, seen.legal, 64);
    ttt4_limits limits = {
        .size = sizeof limits, .progress = watch, .context = &seen, .seconds = 1000};
    ttt4_result result = TTT4_RESULT_INIT;
    if (_i)
        OK(ttt4_mcts_best_move(seen.state, NULL, &limits, &result));
    else
        result = think(NULL, seen.state, limits);
    ck_assert(result.stopped == TTT4_ERR_CANCELLED && result.depth >= 3);
    free(seen.state.self);
}
END_TEST

/* The end of Othello is proven within a budget that at its start goes to play. */
START_TEST(proof_gets_its_share_near_the_end) {
    uint64_t seed = 2;
    for (int round = 0; round < 20; round++) {
        ttt4_state state = start_othello();
        ttt4_state_ops basic = basic_hooks(state);
        state.ops = &basic;
        play_state_randomly(state, 49, &seed);
        ttt4_result exact = think(NULL, state, (ttt4_limits){0});
        ttt4_result limited = think(NULL, state, (ttt4_limits){.nodes = 5 * exact.nodes + 20000});
        ck_assert(limited.winner == exact.winner && limited.plies == exact.plies &&
                  !limited.stopped);
        free(state.self);
    }
}
END_TEST

static ttt4_status ask_search(void *search, ttt4_state state, ttt4_move *move) {
    *move = think(search, state, (ttt4_limits){.nodes = 1000}).move;
    return TTT4_OK;
}

static ttt4_status look_one_ply_ahead(void *search, ttt4_state state, ttt4_move *move) {
    *move = think(search, state, (ttt4_limits){.depth = 1}).move;
    return TTT4_OK;
}

START_TEST(more_search_plays_better) {
    ttt4_state state = start_game(_i);
    ttt4_search *searches[2] = {NULL, NULL};
    OK(ttt4_search_new(&searches[0]));
    OK(ttt4_search_new(&searches[1]));
    ttt4_contestant deep = {
        .size = sizeof deep, .choose_for_state = ask_search, .context = searches[0]};
    ttt4_contestant shallow = {
        .size = sizeof shallow, .choose_for_state = look_one_ply_ahead, .context = searches[1]};
    ttt4_match_options options = {
        .size = sizeof options, .games = 60, .swap_sides = true, .opening_plies = 4};
    ttt4_match_result result = TTT4_MATCH_RESULT_INIT;
    ttt4_rating rating = TTT4_RATING_INIT;
    OK(ttt4_match_play_state(state, &deep, &shallow, &options, &result));
    OK(ttt4_match_rate(&result, &rating));
    ck_assert_double_gt(rating.share_low, 0.5);
    ttt4_search_free(searches[0]);
    ttt4_search_free(searches[1]);
    free(state.self);
}
END_TEST

/* A change to a search that is meant to keep its behaviour changes none of these. */
START_TEST(node_counts_are_pinned) {
    char found[512], *end = found;
    for (int which = 0; which < 3; which++) {
        ttt4_state state = start_game(which);
        ttt4_result result = think(NULL, state, (ttt4_limits){.depth = 6});
        end += sprintf(end, "play %d %d %d, ", (int)result.move, (int)result.estimate,
                       (int)result.nodes);
        result = think(NULL, state, (ttt4_limits){.nodes = 20000});
        end += sprintf(end, "think %d %d %d, ", (int)result.move, (int)result.estimate,
                       (int)result.depth);
        free(state.self);
    }
    ttt4_state kalah = start_kalah(1);
    ttt4_game *game = game_from("4x4");
    ttt4_state_ops keyed = hooks_before(ttt4_game_state(game), offsetof(ttt4_state_ops, class_key));
    ttt4_result simulated = TTT4_RESULT_INIT;
    OK(ttt4_mcts_best_move((ttt4_state){&pile_ops, &(pile_game){23, 3, TTT4_X}}, NULL, NULL,
                           &simulated));
    sprintf(end, "margin %d, proof %d, mcts %d", (int)think(NULL, kalah, (ttt4_limits){0}).nodes,
            (int)think(NULL, (ttt4_state){&keyed, game}, (ttt4_limits){0}).nodes,
            (int)simulated.nodes);
    ck_assert_str_eq(found, "play 44 0 2111, think 44 6 10, play 0 2 3541, think 0 1 11, play 48 0 "
                            "32628, think 48 0 8, margin 9441, proof 12026, mcts 41");
    free(kalah.self);
    ttt4_game_free(game);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, shallow_estimates_are_minimax);
    tcase_add_loop_test(quick, the_table_is_kept_from_move_to_move, 0, 3);
    tcase_add_loop_test(quick, progress_names_a_legal_move, 0, 2);
    tcase_add_test(quick, proof_gets_its_share_near_the_end);
    tcase_add_loop_test(quick, more_search_plays_better, 0, 3);
    tcase_add_test(quick, node_counts_are_pinned);
}
