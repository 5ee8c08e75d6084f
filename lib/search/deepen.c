/* Chooses the tests that prove the open state.
 *
 * A test asks whether the score reaches a target (prove.h). Shallow tests ask for a win, and for a
 * loss, within ever more plies; they find short wins, and end in any game. A dive asks who wins at
 * all, and settles a tie or a long win without a search at every depth. The two take turns, and
 * dives get more nodes the likelier they are to end. Once the winner is known, further tests close
 * in on the distance or the margin. Once a game has shown a cycle, retrograde analysis takes turns
 * with the tests. */
#include "search/handle.h"

#include <assert.h>

#include "search/prove.h"

enum {
    FIRST_DIVE_NODES = 256,
    /* A test that may not end is paused once it has had this many times the nodes of the rest. */
    PATIENCE = 8,
    FIRST_PATIENCE_NODES = 4096,
    /* Up to this depth, shallow tests go one ply at a time. */
    SINGLE_STEP_PLIES = 8,
    /* With no limit, a proof of more nodes than 2 to this power is taken to be out of reach. */
    REACHABLE_BITS = 34,
    /* With no limit, an endless game's table may lose this many entries, and its size many times
     * over, before the search gives up. */
    LEAST_FORGOTTEN = 1 << 20,
    FORGOTTEN_PER_ENTRY = 64,
    /* Enough for the retrograde analysis of a small game. */
    SMALL_GRAPH_NODES = 1024,
    /* It gets this many times the nodes of the tests; or they of it, once a graph has not fitted.
     */
    GRAPH_ODDS = 4,
};

/* Tests a move that the target leaves in doubt. */
static void test_one(ttt4_search *search, ttt4_budget *budget, root_move *move, move_test *test) {
    test->mover = search->mover;
    test->move = move->move;
    const search_worker *finisher =
        ttt4_workers_run(&search->workers, &search->proofs, budget, ttt4_test_move, test);
    if ((finisher ? finisher : &search->workers.first)->has_met_cycle) ttt4_root_note_cycle(search);
    int deepest = search->workers.first.reach.deepest;
    if (deepest > search->proof.deepest) search->proof.deepest = deepest;
    if (!finisher || finisher->answer == TEST_IN_DOUBT) return;
    int bound = finisher->answer;
    move->range = intersect(move->range, range_of_bound(bound, test->target));
    /* The best move can change only if this one turns out good, or was the best. */
    if (bound >= test->target || move->move == budget->move) ttt4_root_suggest(search, budget);
}

static void test_every_move(ttt4_search *search, ttt4_budget *budget, move_test *test) {
    for (root_move *move = search->moves; move < search->moves + search->count; move++)
        if (straddles(move->range, test->target) && !root_is_halted(search, budget))
            test_one(search, budget, move, test);
}

/* Tests moves until the root's own range answers, the best so far first. */
static void test_until_answered(ttt4_search *search, ttt4_budget *budget, move_test *test) {
    if (!straddles(ttt4_root_range(search), test->target)) return;
    root_move *moves = search->moves, *first = moves;
    for (size_t i = 1; i < search->count; i++)
        if (moves[i].range.least > first->range.least) first = &moves[i];
    for (size_t turn = 0; turn < search->count && !root_is_halted(search, budget); turn++) {
        root_move *move = turn ? &moves[turn] : first;
        if (turn && move <= first) move--; /* the ones before it come next */
        if (straddles(move->range, test->target)) test_one(search, budget, move, test);
        if (move->range.least >= test->target) return;
    }
}

static void test_root(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                      move_test *test) {
    if (takes_every_move(scope))
        test_every_move(search, budget, test);
    else
        test_until_answered(search, budget, test);
}

/* Asks whether either side can win within `plies`. */
static void test_wins(ttt4_search *search, ttt4_budget *budget, search_scope scope, int plies) {
    bool by_margin = root_counts_margins(search);
    move_test test = {.target = by_margin ? SLOWEST_WIN : win_in(plies),
                      .horizon = by_margin ? plies : TTT4_MAX_PLIES,
                      .prover = search->mover};
    test_root(search, budget, scope, &test);
    test.target = opposing_target(test.target);
    test.prover = -test.prover;
    test_root(search, budget, scope, &test);
}

/* Goes up one ply at a time while that makes the work grow, and else in longer steps. */
static void test_shallow(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    proof_progress *proof = &search->proof;
    int plies = proof->depth + proof->step;
    if (plies > budget->limits.depth) plies = budget->limits.depth;
    budget->depth = plies;
    uint64_t before = budget->nodes;
    test_wins(search, budget, scope, plies);
    proof->shallow_nodes += budget->nodes - before;
    if (root_is_halted(search, budget)) return;
    uint64_t nodes = proof->shallow_nodes - proof->round_start;
    if (plies > SINGLE_STEP_PLIES && nodes < proof->round_start / 2) proof->step++;
    proof->round_start = proof->shallow_nodes;
    proof->depth = plies;
}

/* The largest state that a dive finished spans some plies; each ply above it is taken to multiply
 * the work as those did. */
static int forecast_from(proof_reach reach) {
    return (highest_bit(reach.most_nodes) + 1) * (reach.deepest + 1) /
           (reach.deepest + 1 - reach.their_ply);
}

static void dive(ttt4_search *search, ttt4_budget *budget, search_scope scope, uint64_t nodes) {
    proof_progress *proof = &search->proof;
    proof_reach *reach = &search->workers.first.reach;
    ttt4_budget stage = ttt4_budget_lend(budget, 100, nodes);
    *reach = (proof_reach){0};
    test_wins(search, &stage, scope, TTT4_MAX_PLIES);
    proof->dive_nodes += stage.nodes - budget->nodes;
    ttt4_budget_settle(budget, &stage);
    proof->has_dived = !stage.stopped;
    proof->is_endless =
        reach->deepest >= TTT4_MAX_PLIES - 1 || stage.stopped == TTT4_ERR_MEMORY_LIMIT;
    if (reach->most_nodes) proof->forecast = forecast_from(*reach);
}

uint64_t ttt4_root_proof_odds(const ttt4_search *search, const ttt4_budget *budget) {
    enum { BITS_PER_HALVING = 2 };
    int affordable = highest_bit(ttt4_budget_nodes_left(budget) | 1) + 1;
    if (affordable > REACHABLE_BITS) affordable = REACHABLE_BITS;
    int halvings = (search->proof.forecast - affordable) / BITS_PER_HALVING;
    if (search->proof.is_endless || halvings > highest_bit(BEST_ODDS)) return 1;
    return (uint64_t)BEST_ODDS >> (halvings > 0 ? halvings : 0);
}

static bool is_any_undecided(const ttt4_search *search, search_scope scope) {
    if (!takes_every_move(scope)) return !is_decided(ttt4_root_range(search));
    for (size_t i = 0; i < search->count; i++)
        if (!is_decided(search->moves[i].range)) return true;
    return false;
}

/* Books a stage that was paused or done, and stops for good where going on would be hopeless. */
static void settle(ttt4_search *search, ttt4_budget *budget, const ttt4_budget *stage) {
    uint64_t nodes = stage->nodes - budget->nodes;
    ttt4_budget_settle(budget, stage);
    if (search->proof.deepest >= TTT4_MAX_PLIES - 1 && cursor_class_key(root_cursor(search)))
        ttt4_root_note_cycle(search);
    search->proof.is_endless |= search->has_cycle;
    uint64_t forgotten = search->proofs.forgotten - search->proof.forgotten_before;
    bool is_thrashing =
        search->proof.is_endless && !budget_is_bounded(budget) &&
        forgotten > LEAST_FORGOTTEN + FORGOTTEN_PER_ENTRY * (uint64_t)search->proofs.entries;
    bool is_hopeless = is_thrashing || stage->stopped == TTT4_ERR_MEMORY_LIMIT;
    nodes = search->was_too_large ? nodes / GRAPH_ODDS : nodes * GRAPH_ODDS;
    if (search->has_cycle)
        ttt4_root_analyse_backwards(search, budget, is_hopeless ? 0 : nodes + SMALL_GRAPH_NODES);
    if (!budget->stopped && is_hopeless && !search->proof.has_graph)
        budget->stopped = TTT4_ERR_MEMORY_LIMIT;
}

/* Tests until the winners that the scope asks for are known, or no test is left. */
static void find_winners(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    proof_progress *proof = &search->proof;
    while (!root_is_halted(search, budget) && is_any_undecided(search, scope) &&
           proof->depth < budget->limits.depth && !proof->has_dived) {
        uint64_t owed = proof->shallow_nodes / EVEN_ODDS * ttt4_root_proof_odds(search, budget);
        bool may_dive = budget->limits.depth == TTT4_MAX_PLIES && !proof->is_endless;
        if (may_dive && owed >= proof->dive_nodes + proof->dive_nodes / 2 + FIRST_DIVE_NODES) {
            dive(search, budget, scope,
                 proof->dive_nodes ? owed - proof->dive_nodes : FIRST_DIVE_NODES);
            continue;
        }
        ttt4_budget stage =
            ttt4_budget_lend(budget, 100, PATIENCE * proof->shallow_nodes + FIRST_PATIENCE_NODES);
        test_shallow(search, &stage, scope);
        settle(search, budget, &stage);
    }
}

/* A target inside the range of a win, or 0 if all lie past `most_plies`. A bold one splits the
 * range; the other is at its cheap end. */
static int target_in_win(const ttt4_search *search, score_range range, int most_plies,
                         bool is_bold) {
    if (root_counts_margins(search)) {
        /* Margins near a tie are the commonest, so the steps grow from there. */
        int half = (range.most - range.least) / 2;
        return range.least + 1 + (is_bold ? (range.least < half ? range.least : half) / 2 : 0);
    }
    int soonest = plies_of(range.most), latest = plies_of(range.least);
    if (soonest > most_plies) return 0;
    /* A winner that was proven elsewhere comes with no distance to split. */
    int step = latest > TTT4_MAX_PLIES ? soonest / 4 : (latest - soonest) / 2;
    int plies = is_bold ? soonest + step : soonest;
    return win_in(plies < most_plies ? plies : most_plies);
}

static score_range range_of_either(const ttt4_search *search, const root_move *move) {
    return move ? move->range : ttt4_root_range(search);
}

/* Tests one move, or with NULL the root, from both sides if the horizon leaves one in doubt. */
static void test_either(ttt4_search *search, ttt4_budget *budget, root_move *move, int target) {
    move_test test = {.target = target, .horizon = budget->limits.depth, .prover = search->mover};
    for (int side = 0; side < 2 && !root_is_halted(search, budget); side++) {
        if (!move)
            test_until_answered(search, budget, &test);
        else if (straddles(move->range, target))
            test_one(search, budget, move, &test);
        test.prover = -test.prover;
    }
}

/* Makes a decided range exact: one move's, or with NULL the root's. Bold tests do most of it, and
 * like dives they take turns with shallow ones. */
static void close_in(ttt4_search *search, ttt4_budget *budget, root_move *move) {
    proof_progress *proof = &search->proof;
    for (bool has_doubt = false; !root_is_halted(search, budget);) {
        score_range range = range_of_either(search, move);
        if (is_exact(range) || !is_decided(range)) return;
        uint64_t patience =
            PATIENCE * (proof->shallow_nodes + proof->dive_nodes) + FIRST_PATIENCE_NODES;
        bool is_bold = proof->bold_nodes < patience / 2 && !has_doubt,
             is_win = range.least > SCORE_TIE;
        int target = target_in_win(search, is_win ? range : opposing_range(range),
                                   budget->limits.depth, is_bold);
        if (!target) return;
        if (!is_win) target = opposing_target(target);
        assert(straddles(range, target));
        ttt4_budget stage =
            ttt4_budget_lend(budget, 100, patience - (is_bold ? proof->bold_nodes : 0));
        test_either(search, &stage, move, target);
        *(is_bold ? &proof->bold_nodes : &proof->shallow_nodes) += stage.nodes - budget->nodes;
        settle(search, budget, &stage);
        has_doubt = !stage.stopped && straddles(range_of_either(search, move), target);
        if (has_doubt && !is_bold) return;
    }
}

/* Tests until all that the scope asks is proven, or no test is left. */
static void run_tests(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    find_winners(search, budget, scope);
    if (scope == BEST_MOVE) close_in(search, budget, NULL);
    for (size_t i = 0; scope == EVERY_MOVE && i < search->count; i++)
        if (!is_exact(search->moves[i].range)) close_in(search, budget, &search->moves[i]);
    if (ttt4_root_is_done(search, scope)) return;
    if (search->has_cycle) ttt4_root_analyse_backwards(search, budget, 0);
    if (!budget->stopped && !ttt4_root_is_done(search, scope))
        budget->stopped = search->proof.is_too_large ? TTT4_ERR_MEMORY_LIMIT : TTT4_ERR_DEPTH_LIMIT;
}

/* A margin has no distance, so a move that keeps a win may only go round. Tests can prove a small
 * game won before they meet its cycles. */
static bool may_circle(ttt4_search *search) {
    return root_counts_margins(search) && cursor_class_key(root_cursor(search)) &&
           search->count > 1 && ttt4_root_range(search).least > SCORE_TIE;
}

void ttt4_root_prove(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    if (!search->proof.has_recalled) ttt4_root_recall(search, budget);
    if (!ttt4_root_is_done(search, scope)) run_tests(search, budget, scope);
    if (may_circle(search) && (search->has_cycle || !search->proof.has_tried_graph))
        ttt4_root_analyse_backwards(search, budget, SMALL_GRAPH_NODES);
}

void ttt4_root_prove_equals(ttt4_search *search, ttt4_budget *budget) {
    move_test test = {.target = ttt4_root_range(search).least,
                      .horizon = budget->limits.depth,
                      .prover = search->mover};
    test_every_move(search, budget, &test);
}
