/* Shares a budget between proof and estimate. */
#include "search/handle.h"

#include <stdlib.h>

enum { FIRST_LOOK_NODES = 64, SURE_ODDS = 64 };

/* Proves for some nodes, and says whether more would be of use. */
static bool prove_a_little(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                           uint64_t nodes) {
    ttt4_budget stage = ttt4_budget_lend(budget, 100, nodes);
    ttt4_root_prove(search, &stage, scope);
    ttt4_budget_settle(budget, &stage);
    return stage.stopped == TTT4_ERR_NODE_LIMIT || stage.stopped == TTT4_ERR_TIME_LIMIT;
}

/* Estimates add nothing once the proven winner, or a lack of choice, settles the move. */
static bool needs_estimates(const ttt4_search *search, search_scope scope) {
    if (scope == EVERY_MOVE) return !ttt4_root_is_done(search, scope);
    return !is_decided(ttt4_root_range(search));
}

static uint64_t odds_of_proof(const ttt4_search *search, const ttt4_budget *budget,
                              search_scope scope) {
    bool sees_end = scope != EVERY_MOVE && search->estimates.line.length &&
                    search->moves->estimate > TTT4_MAX_ESTIMATE;
    const walker *first = &search->walkers.first;
    uint64_t by_ends = (uint64_t)32 * (first->ends + 1) / (first->ends + first->horizons + 1);
    uint64_t by_dives = ttt4_root_proof_odds(search, budget) / (uint64_t)32;
    if (sees_end) return (uint64_t)32;
    return by_ends + by_dives ? by_ends + by_dives : 1;
}

void ttt4_root_think(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                     estimate_style style) {
    if (ttt4_root_can_estimate(search) && budget_is_bounded(budget)) {
        bool may_prove = prove_a_little(search, budget, scope, search->count + FIRST_LOOK_NODES);
        for (bool may_estimate = true; may_estimate && needs_estimates(search, scope);) {
            uint64_t before = budget->nodes;
            search->walkers.first.ends = search->walkers.first.horizons = 0;
            may_estimate = ttt4_root_estimate_deeper(search, budget, scope, style);
            uint64_t nodes = (budget->nodes - before) * odds_of_proof(search, budget, scope) / 16;
            if (may_estimate && may_prove && nodes > search->count && 1)
                may_prove = prove_a_little(search, budget, scope, nodes);
        }
        ttt4_root_prove(search, budget, scope);
        return;
    }
    /* With no limit but one of depth, both can run to their end. */
    ttt4_budget proof = ttt4_budget_lend(budget, 100, 0);
    ttt4_root_prove(search, &proof, scope);
    ttt4_budget_settle(budget, &proof);
    if (budget->limits.depth < TTT4_MAX_PLIES && needs_estimates(search, scope))
        ttt4_root_estimate(search, budget, scope, style);
    if (!budget->stopped) budget->stopped = proof.stopped;
}
