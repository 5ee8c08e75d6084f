/* Shares a budget between proof and estimate. */
#include "search/handle.h"

enum {
    FIRST_LOOK_NODES = 64,
    /* For proof against estimates: where those see the end; and at most on a forecast alone. */
    END_ODDS = 2 * EVEN_ODDS,
    FORECAST_ODDS = EVEN_ODDS / 4,
};

/* Proves for some nodes, and says whether more would be of use. */
static bool prove_a_little(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                           uint64_t nodes) {
    ttt4_budget stage = ttt4_budget_lend(budget, 100, nodes);
    ttt4_root_prove(search, &stage, scope);
    ttt4_budget_settle(budget, &stage);
    return stage.stopped == TTT4_ERR_NODE_LIMIT || stage.stopped == TTT4_ERR_TIME_LIMIT;
}

/* Estimates add nothing once the winner is proven, unless other moves are still asked for. */
static bool needs_estimates(const ttt4_search *search, search_scope scope) {
    if (takes_every_move(scope)) return !ttt4_root_is_done(search, scope);
    return !is_decided(ttt4_root_range(search));
}

/* A proof is likely to end where the last pass of estimates saw a win, or many of its lines reached
 * the end of the game. A game's hooks can end it sooner, which only the dives can tell. */
static uint64_t odds_of_proof(const ttt4_search *search, const ttt4_budget *budget,
                              search_scope scope) {
    if (!takes_every_move(scope) && search->moves->estimate > TTT4_MAX_ESTIMATE) return END_ODDS;
    const search_worker *first = &search->workers.first;
    uint64_t odds = END_ODDS * (first->ends + 1) / (first->ends + first->horizons + 1) +
                    FORECAST_ODDS * ttt4_root_proof_odds(search, budget) / BEST_ODDS;
    return odds ? odds : 1;
}

void ttt4_root_think(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                     estimate_style style) {
    if (ttt4_root_can_estimate(search) && budget_is_bounded(budget)) {
        bool may_prove = prove_a_little(search, budget, scope, search->count + FIRST_LOOK_NODES);
        for (bool may_estimate = true; may_estimate && needs_estimates(search, scope);) {
            uint64_t before = budget->nodes;
            search->workers.first.ends = search->workers.first.horizons = 0;
            may_estimate = ttt4_root_estimate_deeper(search, budget, scope, style);
            uint64_t nodes =
                (budget->nodes - before) * odds_of_proof(search, budget, scope) / EVEN_ODDS;
            if (may_estimate && may_prove && nodes > search->count)
                may_prove = prove_a_little(search, budget, scope, nodes);
        }
        ttt4_root_prove(search, budget, scope);
        return;
    }
    if (budget->limits.depth == TTT4_MAX_PLIES) {
        ttt4_root_prove(search, budget, scope);
        return;
    }
    /* With no limit but one of depth, both can run to their end. */
    ttt4_budget proof = ttt4_budget_lend(budget, 100, 0);
    ttt4_root_prove(search, &proof, scope);
    ttt4_budget_settle(budget, &proof);
    if (needs_estimates(search, scope)) ttt4_root_estimate(search, budget, scope, style);
    if (!budget->stopped) budget->stopped = proof.stopped;
}
