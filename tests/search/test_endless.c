/* Endless play: retrograde analysis against plain value iteration, and what is built on it. */
#include <stdlib.h>

#include "games/games.h"
#include "search/edges.h"
#include "support/support.h"
#include "support/toy_games.h"

typedef struct {
    int value, plies; /* for X; and, without margins, to the end of a win */
} truth;

static bool is_better(truth a, truth b, int mover) {
    if (a.value != b.value) return a.value * mover > b.value * mover;
    return a.value * mover > 0 ? a.plies < b.plies : a.plies > b.plies;
}

/* After n rounds it has the value of the game that is broken off, as a tie, after n plies. */
static void iterate(const graph_game *game, bool has_margins, truth *truths) {
    for (int node = 0; node < GRAPH_NODES; node++) {
        int value = game->nodes[node].edge_count ? 0 : game->nodes[node].value;
        truths[node] = (truth){has_margins ? value : (value > 0) - (value < 0), 0};
    }
    for (bool has_changed = true; has_changed;) {
        truth last[GRAPH_NODES];
        memcpy(last, truths, sizeof last);
        for (int node = 0; node < GRAPH_NODES; node++)
            for (int i = 0; i < game->nodes[node].edge_count; i++) {
                truth after = last[game->nodes[node].edges[i]];
                after.plies = after.value && !has_margins ? after.plies + 1 : 0;
                if (!i || is_better(after, truths[node], game->nodes[node].mover))
                    truths[node] = after;
            }
        has_changed = memcmp(last, truths, sizeof last) != 0;
    }
}

static ttt4_outcome winner_in(truth known) {
    return known.value > 0 ? TTT4_X_WINS : known.value ? TTT4_O_WINS : TTT4_TIE;
}

static int32_t fifty(const void *self) {
    (void)self;
    return 50;
}

typedef struct {
    graph_game game;
    ttt4_state_ops ops;
    ttt4_state state;
    truth truths[GRAPH_NODES];
} sample;

/* Odd seeds have margins. */
static void draw_sample(sample *own, uint64_t seed) {
    own->game = random_graph(seed, true);
    own->ops = graph_ops;
    own->ops.max_margin = seed % 2 ? fifty : NULL;
    own->state = (ttt4_state){&own->ops, &own->game};
    iterate(&own->game, seed % 2, own->truths);
}

static truth truth_now(const sample *own) {
    return own->truths[own->game.path[own->game.depth]];
}

static truth truth_after(const sample *own, ttt4_move move) {
    truth after = own->truths[own->game.nodes[own->game.path[own->game.depth]].edges[move / 7]];
    after.plies += after.value && !own->ops.max_margin;
    return after;
}

static bool is_same(truth a, truth b) {
    return a.value == b.value && a.plies == b.plies;
}

static void require_truth(const sample *own, truth known, ttt4_outcome winner, int32_t plies,
                          int32_t least, int32_t most) {
    REQUIRE(winner == winner_in(known));
    if (own->ops.max_margin)
        REQUIRE(least == known.value && most == known.value);
    else
        REQUIRE(plies == (known.value ? known.plies : TTT4_UNKNOWN));
}

static void compare(ttt4_search *search, const sample *own) {
    truth best = truth_now(own);
    ttt4_result found = TTT4_RESULT_INIT;
    ttt4_score scores[GRAPH_EDGES] = {TTT4_SCORE_INIT};
    size_t count = ttt4_state_find_all_moves(own->state, NULL, 0);
    OK(ttt4_search_solve(search, own->state, NULL, &found));
    REQUIRE(found.winner == winner_in(best) &&
            winner_in(truth_after(own, found.move)) == found.winner);
    OK(ttt4_search_best_move(search, own->state, NULL, &found));
    require_truth(own, best, found.winner, found.plies, found.least_margin, found.most_margin);
    REQUIRE(!found.stopped && is_same(truth_after(own, found.move), best));
    OK(ttt4_search_find_winners(search, own->state, NULL, &found, scores, GRAPH_EDGES));
    for (size_t i = 0; i < count; i++)
        REQUIRE(scores[i].winner == winner_in(truth_after(own, scores[i].move)));
    OK(ttt4_search_score_moves(search, own->state, NULL, &found, scores, GRAPH_EDGES));
    for (const ttt4_score *score = scores; score < scores + count; score++) {
        truth after = truth_after(own, score->move);
        require_truth(own, after, score->winner, score->plies, score->least_margin,
                      score->most_margin);
        REQUIRE(score->best == is_same(after, best));
    }
}

/* Later starts extend the graph of earlier ones. Before each, a search is cut short somewhere. */
START_TEST(random_graphs_agree_with_value_iteration) {
    static sample own;
    int ties = 0;
    for (uint64_t round = 0, seed = 1; round < (uint64_t)_i; round++) {
        draw_sample(&own, round);
        ttt4_search *search = NULL;
        OK(ttt4_search_new(&search));
        for (int start = 0; start < 3; start++) {
            ttt4_result cut = TTT4_RESULT_INIT;
            ttt4_limits limits = {.size = sizeof limits, .nodes = 1 + (uint64_t)draw(&seed, 600)};
            own.game.path[0] = draw(&seed, 21);
            OK(ttt4_search_best_move(search, own.state, &limits, &cut));
            REQUIRE(cut.winner == TTT4_UNKNOWN || cut.winner == winner_in(truth_now(&own)));
            if (draw(&seed, 2)) own.game.path[0] = draw(&seed, 21);
            compare(search, &own);
            ties += !truth_now(&own).value;
        }
        ttt4_search_free(search);
    }
    ck_assert(ties > _i / 2 && ties < 2 * _i);
}
END_TEST

START_TEST(why_shows_best_play_to_the_end_or_until_it_repeats) {
    static sample own;
    int endless = 0;
    for (uint64_t round = 0; round < 300; round++) {
        draw_sample(&own, round);
        truth best = truth_now(&own);
        ttt4_result found = TTT4_RESULT_INIT;
        ttt4_move line[GRAPH_NODES + 1];
        size_t length = 0;
        OK(ttt4_why_for_state(NULL, own.state, NULL, &found, line, LENGTH(line), &length));
        require_truth(&own, best, found.winner, found.plies, found.least_margin, found.most_margin);
        REQUIRE(!found.stopped && !own.game.depth);
        int visits[GRAPH_NODES] = {1};
        for (size_t i = 0; i < length; i++) {
            REQUIRE(is_same(truth_after(&own, line[i]), truth_now(&own)));
            OK(ttt4_state_do_move(own.state, line[i]));
            REQUIRE(!visits[own.game.path[own.game.depth]]++ || i + 1 == length);
        }
        bool repeats = visits[own.game.path[own.game.depth]] == 2;
        REQUIRE(repeats != ttt4_state_game_over(own.state) && (!repeats || !best.value));
        endless += repeats;
    }
    ck_assert_int_gt(endless, 20);
}
END_TEST

static void check_judgement(const sample *own, const ttt4_review *review, size_t ply,
                            ttt4_move move) {
    truth before = truth_now(own), after = truth_after(own, move);
    ttt4_judgement judged = TTT4_JUDGEMENT_INIT;
    OK(ttt4_review_get_move(review, ply, &judged));
    REQUIRE(judged.move == move && strtol(judged.name, NULL, 10) == move);
    REQUIRE(judged.before == winner_in(before) && judged.after == winner_in(after));
    ttt4_grade grade = judged.before != judged.after ? TTT4_BLUNDER : TTT4_KEEPS;
    REQUIRE(judged.verdict == (is_same(before, after) ? TTT4_BEST : grade));
    ttt4_move better[GRAPH_EDGES];
    size_t count = ttt4_review_get_better(review, ply, better, GRAPH_EDGES);
    REQUIRE((count == 0) == (judged.verdict == TTT4_BEST));
    for (size_t i = 0; i < count; i++)
        REQUIRE(is_better(truth_after(own, better[i]), after, judged.player));
}

START_TEST(a_review_judges_each_move_of_a_history) {
    static sample own;
    ttt4_review *review = NULL;
    for (uint64_t round = 0, seed = 2; round < 300; round++) {
        draw_sample(&own, round);
        ttt4_history *history = NULL;
        OK(ttt4_review_new(&review));
        OK(ttt4_history_new(own.state, &history));
        ttt4_move played[12], moves[GRAPH_EDGES];
        int length = 0;
        for (int count; length < 12 &&
                        (count = (int)ttt4_state_find_all_moves(own.state, moves, GRAPH_EDGES));)
            OK(ttt4_history_do_move(history, played[length++] = moves[draw(&seed, count)]));
        ttt4_review_result result = TTT4_REVIEW_RESULT_INIT;
        OK(ttt4_review_run_history(review, history, NULL, &result));
        REQUIRE(own.game.depth == length && (int)result.length == length && !result.stopped);
        REQUIRE(result.winner == winner_in(truth_now(&own)));
        for (; length; length--) {
            OK(ttt4_history_undo_last(history));
            check_judgement(&own, review, (size_t)length, played[length - 1]);
        }
        ttt4_history_free(history);
        ttt4_review_free(review);
    }
}
END_TEST

/* Marks the nodes that can be reached, and says whether play can come back to one. */
static bool visit(const graph_game *game, int node, int *stages) {
    enum { UNSEEN, OPEN, DONE };
    if (stages[node] != UNSEEN) return stages[node] == OPEN;
    stages[node] = OPEN;
    bool has_cycle = false;
    for (int i = 0; i < game->nodes[node].edge_count; i++)
        has_cycle |= visit(game, game->nodes[node].edges[i], stages);
    stages[node] = DONE;
    return has_cycle;
}

START_TEST(a_count_tells_the_positions_and_that_games_are_endless) {
    for (uint64_t round = 0; round < 200; round++) {
        graph_game game = random_graph(round, round % 4);
        int stages[GRAPH_NODES] = {0};
        bool has_cycle = visit(&game, 0, stages);
        uint64_t reached = 0;
        for (int node = 0; node < GRAPH_NODES; node++)
            reached += stages[node] != 0;
        ttt4_counts counts = TTT4_COUNTS_INIT;
        OK(ttt4_state_count((ttt4_state){&graph_ops, &game}, NULL, &counts));
        REQUIRE(counts.positions == reached && counts.classes == reached && !game.depth);
        REQUIRE(counts.is_endless == has_cycle && !counts.games == has_cycle);
    }
}
END_TEST

static ttt4_result best_in(ttt4_search *search, ttt4_state state, ttt4_limits limits) {
    ttt4_result found = TTT4_RESULT_INIT;
    limits.size = sizeof limits;
    OK(ttt4_search_best_move(search, state, &limits, &found));
    return found;
}

/* The first player wins in seven moves, as Tanaka and others found. */
START_TEST(quixo_on_three_by_three) {
    ttt4_state state = start_quixo(3);
    ttt4_check_report report = TTT4_CHECK_REPORT_INIT;
    OK(ttt4_state_check(state, NULL, &report));
    ttt4_search *search = NULL;
    OK(ttt4_search_new(&search));
    ttt4_result found = best_in(search, state, (ttt4_limits){0});
    ck_assert(found.winner == TTT4_X_WINS && found.plies == 7);
    ttt4_counts counts = TTT4_COUNTS_INIT;
    OK(ttt4_state_count(state, NULL, &counts));
    ck_assert(counts.is_endless && counts.classes < counts.positions / 6 &&
              counts.classes > counts.positions / 8);
    ttt4_search_free(search);
    free(state.self);
}
END_TEST

enum { ROOMS = 20000 };

/* A tie that is far too deep for the tests alone. */
static ttt4_state tied_maze(ttt4_search *search) {
    ttt4_state state = start_maze(ROOMS);
    for (uint64_t seed = 1; best_in(search, state, (ttt4_limits){0}).winner != TTT4_TIE;) {
        free(state.self);
        state = start_maze(ROOMS);
        play_state_randomly(state, 3, &seed);
    }
    return state;
}

START_TEST(later_states_are_answered_at_once_and_a_small_memory_leaves_it_unknown) {
    ttt4_search *search = NULL;
    OK(ttt4_search_new(&search));
    ttt4_state state = tied_maze(search);
    for (int ply = 0; ply < 50; ply++) {
        ttt4_result found = best_in(search, state, (ttt4_limits){.nodes = 1});
        ck_assert(found.winner == TTT4_TIE && !found.stopped);
        OK(ttt4_state_do_move(state, found.move));
    }
    ttt4_result found = best_in(search, state, (ttt4_limits){.memory = 300000, .nodes = 2000000});
    ck_assert(found.winner == TTT4_UNKNOWN && found.stopped);

    int calls = 1;
    while (best_in(search, state, (ttt4_limits){.nodes = 20000}).winner == TTT4_UNKNOWN)
        REQUIRE(calls++ < 40); /* each goes on from the last */
    ck_assert_int_gt(calls, 5);
    ttt4_counts counts = TTT4_COUNTS_INIT;
    OK(ttt4_state_count(state, NULL, &counts));
    ck_assert(counts.is_endless && counts.positions > ROOMS - 100 && counts.positions <= ROOMS);
    ttt4_search_free(search);
    free(state.self);
}
END_TEST

START_TEST(perfect_wins_as_soon_as_it_can_and_holds_a_tie) {
    static sample own;
    for (uint64_t round = 0, seed = 3; round < 200; round += 2) {
        draw_sample(&own, round);
        ttt4_bot *bot = NULL;
        OK(ttt4_bot_new(NULL, &bot));
        for (int ply = 0; ply < 20 && !ttt4_state_game_over(own.state); ply++) {
            ttt4_result found = TTT4_RESULT_INIT;
            OK(ttt4_bot_choose_for_state(bot, own.state, NULL, &found));
            REQUIRE(is_same(truth_after(&own, found.move), truth_now(&own)));
            OK(ttt4_state_do_move(own.state, found.move));
            play_state_randomly(own.state, draw(&seed, 2), &seed);
        }
        ttt4_bot_free(bot);
    }
}
END_TEST

/* O can enter a corridor at every RUNGS-th cell, and at its far end X wins. */
enum { CORRIDOR = 3000, RUNGS = 100 };

typedef struct {
    int depth, path[2 * TTT4_MAX_PLIES];
} corridor;

static int place_in(const corridor *game) {
    return game->path[game->depth];
}

static bool corridor_over(const void *self) {
    return place_in(self) == CORRIDOR;
}

/* At 0, O may stay or go in anywhere; within, there is one way on. */
static size_t corridor_moves(const void *self, ttt4_move *moves, size_t capacity) {
    size_t count = corridor_over(self) ? 0 : place_in(self) ? 1 : CORRIDOR / RUNGS;
    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i] = place_in(self) ? place_in(self) + 1 : (int)i * RUNGS;
    return count;
}

static ttt4_status corridor_do(void *self, ttt4_move move) {
    corridor *game = self;
    game->path[++game->depth] = move;
    return TTT4_OK;
}

static ttt4_status corridor_undo(void *self, ttt4_move move) {
    (void)move;
    ((corridor *)self)->depth--;
    return TTT4_OK;
}

static ttt4_status corridor_value(const void *self, int *value) {
    (void)self;
    *value = 1;
    return TTT4_OK;
}

static ttt4_player corridor_mover(const void *self) {
    (void)self;
    return TTT4_O;
}

static size_t corridor_key(const void *self, uint8_t *key, size_t capacity) {
    (void)capacity;
    int place = place_in(self);
    memcpy(key, &place, sizeof place);
    return sizeof place;
}

START_TEST(a_distance_may_be_longer_than_any_search) {
    static const ttt4_state_ops ops = {sizeof ops,    corridor_moves, corridor_do,    corridor_undo,
                                       corridor_over, corridor_value, corridor_mover, corridor_key};
    static corridor game;
    ttt4_search *search = NULL;
    ttt4_result found = TTT4_RESULT_INIT;
    ttt4_score scores[CORRIDOR / RUNGS] = {TTT4_SCORE_INIT};
    OK(ttt4_search_new(&search));
    OK(ttt4_search_score_moves(search, (ttt4_state){&ops, &game}, NULL, &found, scores,
                               LENGTH(scores)));
    ck_assert(found.winner == TTT4_TIE && found.move == 0);
    for (int i = 1; i < LENGTH(scores); i++)
        ck_assert(scores[i].winner == TTT4_X_WINS && scores[i].plies == CORRIDOR - i * RUNGS + 1 &&
                  !scores[i].best);
    ttt4_search_free(search);
}
END_TEST

/* Sources that lie far apart need items that only move on. */
START_TEST(edges_can_be_read_backwards) {
    enum { VERTICES = 3000 };
    static edge_set edges;
    static uint64_t sums[VERTICES];
    uint64_t seed = (uint64_t)_i;
    for (uint32_t source = 0; source < VERTICES; source += (uint32_t)draw(&seed, _i ? 600 : 2)) {
        int target = draw(&seed, VERTICES);
        REQUIRE(ttt4_edges_add(&edges, source, (uint32_t)target));
        sums[target] += (source + 1) * (uint64_t)(source + 7);
    }
    while (edges.sorted < EDGE_BINS)
        REQUIRE(ttt4_edges_sort_a_bin(&edges, VERTICES));
    for (uint32_t target = 0; target < VERTICES; target++) {
        for (source_span each = edges_into(&edges, target); each.at != each.end; each.at++)
            sums[target] -= (*each.at + 1) * (uint64_t)(*each.at + 7);
        REQUIRE(!sums[target]);
    }
    ttt4_edges_clear(&edges);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    tcase_add_loop_test(quick, random_graphs_agree_with_value_iteration, 400, 401);
    tcase_add_loop_test(slow, random_graphs_agree_with_value_iteration, 10000, 10001);
    tcase_add_test(quick, why_shows_best_play_to_the_end_or_until_it_repeats);
    tcase_add_test(quick, a_review_judges_each_move_of_a_history);
    tcase_add_test(quick, a_count_tells_the_positions_and_that_games_are_endless);
    tcase_add_test(quick, quixo_on_three_by_three);
    tcase_add_test(quick, later_states_are_answered_at_once_and_a_small_memory_leaves_it_unknown);
    tcase_add_test(quick, perfect_wins_as_soon_as_it_can_and_holds_a_tie);
    tcase_add_test(quick, a_distance_may_be_longer_than_any_search);
    tcase_add_loop_test(quick, edges_can_be_read_backwards, 0, 2);
}
