#include "play/analysis.h"

enum { FIRST_ROUND_NODES = 256, ROUND_GROWTH = 4 };

/* Of a game with no oracle to describe it, whose playouts go through its functions. */
static const game_traits usual_traits = {
    .node_cost = 1, .simulation_cost = 64, .tie_plies = TTT4_UNKNOWN};

ttt4_analysis ttt4_analysis_begin(ttt4_search *search, ttt4_oracle *oracle, ttt4_state state,
                                  ttt4_budget *budget) {
    game_traits traits = oracle ? oracle->describe(state) : usual_traits;
    if (oracle)
        budget->limits.memory = (budget->limits.memory - 1) / (traits.has_advice ? 3 : 2) + 1;
    return (ttt4_analysis){.search = search, .oracle = oracle, .state = state, .traits = traits};
}

ttt4_status ttt4_analysis_status(const ttt4_analysis *analysis) {
    return analysis->status ? analysis->status : ttt4_root_status(analysis->search);
}

bool ttt4_analysis_play(ttt4_analysis *analysis, ttt4_move move) {
    if (!analysis->status) analysis->status = ttt4_state_do_move(analysis->state, move);
    return !analysis->status;
}

void ttt4_analysis_undo(ttt4_analysis *analysis, ttt4_move move) {
    ttt4_status status = ttt4_state_undo_move(analysis->state, move);
    if (!analysis->status) analysis->status = status;
}

static ttt4_result ask_search(ttt4_analysis *analysis, ttt4_budget *budget) {
    if (!ttt4_root_open(analysis->search, analysis->state, budget, WINNER_ONLY))
        ttt4_root_prove(analysis->search, budget, WINNER_ONLY);
    analysis->status = ttt4_root_status(analysis->search);
    if (analysis->status) return (ttt4_result){.winner = TTT4_UNKNOWN};
    return ttt4_root_result(analysis->search);
}

static ttt4_result ask_knowing(ttt4_analysis *analysis, ttt4_player cannot_win, ttt4_budget *budget,
                               unsigned percent, uint64_t most_nodes) {
    ttt4_result verdict = {.size = sizeof verdict, .winner = TTT4_UNKNOWN};
    if (ttt4_analysis_status(analysis) || !budget_spend(budget)) return verdict;
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    stage.is_aside = true;
    if (analysis->oracle)
        analysis->status = analysis->oracle->solve(analysis->oracle, analysis->state, cannot_win,
                                                   &stage, &verdict);
    else
        verdict = ask_search(analysis, &stage);
    ttt4_budget_settle(budget, &stage);
    return verdict;
}

ttt4_result ttt4_analysis_ask(ttt4_analysis *analysis, ttt4_budget *budget, unsigned percent,
                              uint64_t most_nodes) {
    return ask_knowing(analysis, TTT4_NOBODY, budget, percent, most_nodes);
}

void ttt4_analysis_decide_move(ttt4_analysis *analysis, size_t place, ttt4_budget *budget,
                               unsigned percent, uint64_t most_nodes) {
    ttt4_move move = ttt4_root_move(analysis->search, place);
    bool is_tie = ttt4_root_result(analysis->search).winner == TTT4_TIE;
    ttt4_player cannot_win = is_tie ? ttt4_state_to_move(analysis->state) : TTT4_NOBODY;
    if (!ttt4_analysis_play(analysis, move)) return;
    ttt4_outcome winner = ask_knowing(analysis, cannot_win, budget, percent, most_nodes).winner;
    ttt4_analysis_undo(analysis, move);
    ttt4_root_learn_after(analysis->search, place, winner);
}

/* Each round allows every open question more nodes, so that a hard one cannot starve the rest. The
 * oracle's table carries the work from round to round. */
void ttt4_analysis_decide_all(ttt4_analysis *analysis, ttt4_budget *budget) {
    ttt4_search *search = analysis->search;
    if (!analysis->oracle) {
        ttt4_root_prove(search, budget, EVERY_WINNER);
        return;
    }
    size_t count = ttt4_root_count(search);
    for (uint64_t nodes = FIRST_ROUND_NODES; !budget->stopped; nodes *= ROUND_GROWTH) {
        if (ttt4_root_result(search).winner == TTT4_UNKNOWN) {
            ttt4_result verdict = ttt4_analysis_ask(analysis, budget, 50, nodes * count);
            ttt4_root_learn(search, verdict.winner, verdict.move);
        }
        size_t open = 0;
        for (size_t place = 0; place < count && !budget->stopped; place++) {
            if (ttt4_root_winner_after(search, place) != TTT4_UNKNOWN) continue;
            ttt4_analysis_decide_move(analysis, place, budget, 100, nodes);
            open += ttt4_root_winner_after(search, place) == TTT4_UNKNOWN;
        }
        if (!open || nodes > UINT64_MAX / count / ROUND_GROWTH / 2 ||
            ttt4_analysis_status(analysis))
            return;
    }
}

ttt4_result ttt4_analysis_measure(ttt4_analysis *analysis, ttt4_budget *budget) {
    ttt4_result verdict = {.winner = TTT4_UNKNOWN, .plies = TTT4_UNKNOWN};
    if (ttt4_analysis_status(analysis) || !budget_spend(budget)) return verdict;
    analysis->status =
        analysis->oracle->measure(analysis->oracle, analysis->state, budget, &verdict);
    return verdict;
}

void ttt4_analysis_prove(ttt4_analysis *analysis, ttt4_budget *budget, search_scope scope) {
    ttt4_search *search = analysis->search;
    if (!analysis_can_measure(analysis, budget)) {
        ttt4_root_prove(search, budget, scope);
        return;
    }
    if (scope != EVERY_MOVE && ttt4_root_count(search)) {
        ttt4_result verdict = ttt4_analysis_measure(analysis, budget);
        ttt4_root_learn_score(search, &verdict);
    }
    for (size_t place = 0; place < ttt4_root_count(search); place++) {
        if (scope != EVERY_MOVE && ttt4_root_is_exact(search)) return;
        ttt4_move move = ttt4_root_move(search, place);
        if (ttt4_root_is_exact_after(search, place) || !ttt4_analysis_play(analysis, move))
            continue;
        ttt4_result after = ttt4_analysis_measure(analysis, budget);
        ttt4_analysis_undo(analysis, move);
        ttt4_root_learn_score_after(search, place, &after);
    }
}

void ttt4_analysis_prove_equals(ttt4_analysis *analysis, ttt4_budget *budget) {
    if (analysis_can_measure(analysis, budget))
        ttt4_analysis_prove(analysis, budget, EVERY_MOVE);
    else
        ttt4_root_prove_equals(analysis->search, budget);
}

ttt4_result ttt4_analysis_result(const ttt4_analysis *analysis) {
    ttt4_result result = ttt4_root_result(analysis->search);
    if (result.winner == TTT4_TIE) result.plies = analysis->traits.tie_plies;
    if (result.depth < analysis->advised_depth) result.depth = analysis->advised_depth;
    return result;
}
