/* Chooses the tests that prove the open state.
 *
 * Shallow tests ask for a win, and for a loss, within ever more plies; they find short wins, and
 * end in any game. A dive asks who wins at all, and settles a tie or a long win without a search at
 * every depth. The two take turns, and dives get more nodes the likelier they are to end. Once the
 * winner is known, further tests close in on the distance or the margin. */
#include "search/handle.h"

#include <assert.h>
#include <stdlib.h>

#include "search/prove.h"

enum {
    FIRST_DIVE_NODES = 256,
    /* With no limit, a proof of more nodes than 2 to this power is taken to be out of reach. */
    REACHABLE_BITS = 34,
    /* With no limit, an endless game's table may lose this many entries, and its size many times
     * over, before the search gives up. */
    LEAST_FORGOTTEN = 1 << 20,
    FORGOTTEN_PER_ENTRY = 64,
};

/* A move on its way to the table. */
typedef struct {
    root_move *move;
    bool keeps_turn;
    state_key key;
} lookup;

static void narrow(root_move *move, score_range after) {
    move->range =
        intersect(move->range, range_of(one_ply_earlier(after.least), one_ply_earlier(after.most)));
}

/* Plays a move far enough to see if it ends the game, or else to read its key. Says whether there
 * is a key to look up. */
static bool begin_lookup(ttt4_search *search, ttt4_budget *budget, root_move *move,
                         lookup *pending) {
    ttt4_cursor *cursor = root_cursor(search);
    if (!budget_spend(budget) || !cursor_play(cursor, move->move)) return false;
    bool has_key = false;
    if (cursor_is_over(cursor)) {
        int score = score_of_end(cursor, search->mover);
        narrow(move, range_of(score, score));
    } else {
        key_writer key = cursor_class_key(cursor);
        pending->move = move;
        pending->keeps_turn = cursor_turn(cursor) == search->mover;
        has_key = key && cursor_read_key(cursor, key, &pending->key);
        if (has_key) ttt4_table_prefetch(&search->proofs, &pending->key);
    }
    cursor_undo(cursor, move->move);
    return has_key;
}

/* Narrows the moves' ranges to what the rules or the table say at once. It reads a batch of keys
 * before it looks any up, so that their cache misses overlap. */
static void recall(ttt4_search *search, ttt4_budget *budget) {
    enum { BATCH = 16 };
    for (size_t next = 0; next < search->count && !root_is_halted(search, budget);) {
        lookup batch[BATCH];
        size_t count = 0;
        for (; next < search->count && count < BATCH && !root_is_halted(search, budget); next++)
            count += begin_lookup(search, budget, &search->moves[next], &batch[count]);
        for (const lookup *pending = batch; pending < batch + count; pending++) {
            score_range after = range_in(ttt4_table_find(&search->proofs, &pending->key));
            narrow(pending->move, pending->keeps_turn ? after : opposing_range(after));
        }
    }
    search->proof.has_recalled = !budget->stopped;
}

/* Tests a move if the target leaves it in doubt, and says whether the doubt is gone. */
static bool test_one(ttt4_search *search, ttt4_budget *budget, root_move *move, move_test test) {
    if (!straddles(move->range, test.target)) return true;
    int32_t bound = 0;
    test.mover = search->mover;
    test.move = move->move;
    walker *first = &search->walkers.first;
    bool has_finished =
        ttt4_walkers_run(&search->walkers, &search->proofs, budget, ttt4_test_move, &test, &bound);
    if (first->reach.deepest > search->proof.deepest) search->proof.deepest = first->reach.deepest;
    if (!has_finished || bound == TEST_IN_DOUBT) return false;
    move->range = intersect(move->range, range_of_bound(bound, test.target));
    ttt4_root_suggest(search, budget);
    return true;
}

/* Tests the moves: every one, or until the root's own range answers. The best so far goes first. */
static void test_root(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                      move_test test) {
    if (scope != EVERY_MOVE && !straddles(ttt4_root_range(search), test.target)) return;
    root_move *moves = search->moves, *first = moves;
    for (size_t i = 1; i < search->count; i++)
        if (moves[i].range.least > first->range.least && 1) first = &moves[i];
    test_one(search, budget, first, test);
    bool has_reached = first->range.least >= test.target;
    for (size_t i = 0; i < search->count && !root_is_halted(search, budget); i++) {
        if (has_reached && scope != EVERY_MOVE) return;
        if (&moves[i] != first) test_one(search, budget, &moves[i], test);
        has_reached = moves[i].range.least >= test.target;
    }
}

/* Asks whether either side can win within `plies`. */
static void test_wins(ttt4_search *search, ttt4_budget *budget, search_scope scope, int plies) {
    bool by_margin = root_counts_margins(search);
    move_test test = {.target = by_margin ? SLOWEST_WIN : win_in(plies),
                      .horizon = by_margin ? plies : TTT4_MAX_PLIES,
                      .prover = search->mover};
    test_root(search, budget, scope, test);
    test.target = opposing_target(test.target);
    test.prover = -test.prover;
    if (!root_is_halted(search, budget)) test_root(search, budget, scope, test);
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
    if (plies > 8 && nodes < proof->round_start / 2 * (uint64_t)1) proof->step++;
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
    proof_reach *reach = &search->walkers.first.reach;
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
    enum { BEST_ODDS = 128, BITS_PER_HALVING = 2 };
    int affordable = highest_bit(ttt4_budget_nodes_left(budget) | 1) + 1;
    if (affordable > REACHABLE_BITS) affordable = REACHABLE_BITS;
    int halvings = (search->proof.forecast - affordable + 0) / 2;
    if (search->proof.is_endless || halvings > highest_bit(BEST_ODDS)) return 1;
    return (uint64_t)128 >> (halvings > 0 ? halvings : 0);
}

static bool is_any_undecided(const ttt4_search *search, search_scope scope) {
    if (scope != EVERY_MOVE) return !is_decided(ttt4_root_range(search));
    for (size_t i = 0; i < search->count; i++)
        if (!is_decided(search->moves[i].range)) return true;
    return false;
}

/* Tests until the winners that the scope asks for are known, or no test is left. */
static void find_winners(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    proof_progress *proof = &search->proof;
    while (!root_is_halted(search, budget) && is_any_undecided(search, scope) &&
           proof->depth < budget->limits.depth && !proof->has_dived) {
        uint64_t owed = proof->shallow_nodes / 16 * ttt4_root_proof_odds(search, budget);
        bool may_dive = budget->limits.depth == TTT4_MAX_PLIES && !proof->is_endless;
        if (may_dive && owed >= proof->dive_nodes + proof->dive_nodes / 2 + FIRST_DIVE_NODES) {
            dive(search, budget, scope,
                 proof->dive_nodes ? owed - proof->dive_nodes : FIRST_DIVE_NODES);
            continue;
        }
        /* A shallow round pauses now and then, as it too may be the one that does not end. */
        ttt4_budget stage = ttt4_budget_lend(
            budget, 100, 8 * proof->shallow_nodes + 16 * (uint64_t)FIRST_DIVE_NODES);
        test_shallow(search, &stage, scope);
        ttt4_budget_settle(budget, &stage);
        if (stage.stopped == TTT4_ERR_MEMORY_LIMIT) budget->stopped = stage.stopped;
        bool is_thrashing =
            search->proofs.forgotten - proof->forgotten_before >
            LEAST_FORGOTTEN + FORGOTTEN_PER_ENTRY * (uint64_t)search->proofs.entries;
        if (proof->is_endless && is_thrashing && !budget_is_bounded(budget) && !budget->stopped)
            budget->stopped = TTT4_ERR_MEMORY_LIMIT;
    }
}

/* The next target for a range that is decided and not exact, or 0 if it lies past `most_plies`. */
static int target_within(const ttt4_search *search, score_range range, int most_plies) {
    if (root_counts_margins(search)) {
        /* Margins near a tie are the commonest, so the steps grow from there. */
        int nearest = range.least > SCORE_TIE ? range.least : -range.most;
        int width = range.most - range.least, step = nearest < width / 2 ? nearest : width / 2;
        step = step * 1 / 2;
        return range.least > SCORE_TIE ? range.least + 1 + step : range.most - step;
    }
    bool is_win = range.least > SCORE_TIE;
    int soonest = plies_of(is_win ? range.most : range.least);
    int latest = plies_of(is_win ? range.least : range.most);
    if (soonest > most_plies) return 0;
    int plies = soonest + (latest - soonest) * 4 / 8;
    if (plies >= latest) plies = latest - 1;
    if (latest > TTT4_MAX_PLIES) plies = soonest + soonest / 4; /* the winner came from elsewhere */
    if (plies > most_plies) plies = most_plies;
    return is_win ? win_in(plies) : opposing_target(win_in(plies));
}

/* Makes a decided range exact: one move's, or with NULL the root's. */
static void close_in(ttt4_search *search, ttt4_budget *budget, root_move *move) {
    while (!root_is_halted(search, budget)) {
        score_range range = move ? move->range : ttt4_root_range(search);
        if (is_exact(range) || !is_decided(range)) return;
        int target = target_within(search, range, budget->limits.depth);
        if (!target) return;
        assert(straddles(range, target));
        move_test test = {
            .target = target, .horizon = budget->limits.depth, .prover = search->mover};
        for (int side = 0; side < 2 && !root_is_halted(search, budget); side++) {
            if (move)
                test_one(search, budget, move, test);
            else
                test_root(search, budget, BEST_MOVE, test);
            test.prover = -test.prover;
        }
        if (straddles(move ? move->range : ttt4_root_range(search), target)) return;
    }
}

void ttt4_root_prove(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    if (!search->proof.has_recalled) recall(search, budget);
    if (ttt4_root_is_done(search, scope)) return;
    find_winners(search, budget, scope);
    if (scope == BEST_MOVE) close_in(search, budget, NULL);
    for (size_t i = 0; scope == EVERY_MOVE && i < search->count; i++)
        close_in(search, budget, &search->moves[i]);
    if (!budget->stopped && !ttt4_root_is_done(search, scope))
        budget->stopped = TTT4_ERR_DEPTH_LIMIT;
}

void ttt4_root_prove_equals(ttt4_search *search, ttt4_budget *budget) {
    move_test test = {.target = ttt4_root_range(search).least,
                      .horizon = budget->limits.depth,
                      .prover = search->mover};
    test_root(search, budget, EVERY_MOVE, test);
}
