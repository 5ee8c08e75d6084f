#include "play/inquiry.h"

enum { FIRST_ROUND_NODES = 256, ROUND_GROWTH = 4 };

/* Of a game with no oracle to describe it, whose playouts go through its functions. */
static const game_traits usual_traits = {
    .node_cost = 1, .simulation_cost = 64, .tie_plies = TTT4_UNKNOWN};

ttt4_inquiry ttt4_inquiry_begin(ttt4_search *search, ttt4_oracle *oracle, ttt4_state state,
                                ttt4_budget *budget) {
    game_traits traits = oracle ? oracle->describe(state) : usual_traits;
    if (oracle)
        budget->limits.memory = (budget->limits.memory - 1) / (traits.has_advice ? 3 : 2) + 1;
    return (ttt4_inquiry){.search = search, .oracle = oracle, .state = state, .traits = traits};
}

ttt4_status ttt4_inquiry_status(const ttt4_inquiry *inquiry) {
    return inquiry->status ? inquiry->status : ttt4_root_status(inquiry->search);
}

bool ttt4_inquiry_play(ttt4_inquiry *inquiry, ttt4_move move) {
    if (!inquiry->status) inquiry->status = ttt4_state_do_move(inquiry->state, move);
    return !inquiry->status;
}

void ttt4_inquiry_undo(ttt4_inquiry *inquiry, ttt4_move move) {
    ttt4_status status = ttt4_state_undo_move(inquiry->state, move);
    if (!inquiry->status) inquiry->status = status;
}

static ttt4_result ask_knowing(ttt4_inquiry *inquiry, ttt4_player cannot_win, ttt4_budget *budget,
                               unsigned percent, uint64_t most_nodes) {
    ttt4_result verdict = {.size = sizeof verdict, .winner = TTT4_UNKNOWN};
    if (ttt4_inquiry_status(inquiry) || !budget_spend(budget)) return verdict;
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    stage.is_aside = true;
    inquiry->status =
        inquiry->oracle->solve(inquiry->oracle, inquiry->state, cannot_win, &stage, &verdict);
    ttt4_budget_settle(budget, &stage);
    return verdict;
}

ttt4_result ttt4_inquiry_ask(ttt4_inquiry *inquiry, ttt4_budget *budget, unsigned percent,
                             uint64_t most_nodes) {
    return ask_knowing(inquiry, TTT4_NOBODY, budget, percent, most_nodes);
}

void ttt4_inquiry_decide_move(ttt4_inquiry *inquiry, size_t place, ttt4_budget *budget,
                              unsigned percent, uint64_t most_nodes) {
    ttt4_move move = ttt4_root_move(inquiry->search, place);
    bool is_tie = ttt4_root_result(inquiry->search).winner == TTT4_TIE;
    ttt4_player cannot_win = is_tie ? ttt4_state_to_move(inquiry->state) : TTT4_NOBODY;
    if (!ttt4_inquiry_play(inquiry, move)) return;
    ttt4_outcome winner = ask_knowing(inquiry, cannot_win, budget, percent, most_nodes).winner;
    ttt4_inquiry_undo(inquiry, move);
    ttt4_root_learn_after(inquiry->search, place, winner);
}

/* Each round allows every open question more nodes, so that a hard one cannot starve the rest. The
 * oracle's table carries the work from round to round. */
void ttt4_inquiry_decide_all(ttt4_inquiry *inquiry, ttt4_budget *budget) {
    ttt4_search *search = inquiry->search;
    size_t count = ttt4_root_count(search);
    for (uint64_t nodes = FIRST_ROUND_NODES; !budget->stopped; nodes *= ROUND_GROWTH) {
        if (ttt4_root_result(search).winner == TTT4_UNKNOWN) {
            ttt4_result verdict = ttt4_inquiry_ask(inquiry, budget, 50, nodes * count);
            ttt4_root_learn(search, verdict.winner, verdict.move);
        }
        size_t open = 0;
        for (size_t place = 0; place < count && !budget->stopped; place++) {
            if (ttt4_root_winner_after(search, place) != TTT4_UNKNOWN) continue;
            ttt4_inquiry_decide_move(inquiry, place, budget, 100, nodes);
            open += ttt4_root_winner_after(search, place) == TTT4_UNKNOWN;
        }
        if (!open || nodes > UINT64_MAX / count / ROUND_GROWTH / 2 || ttt4_inquiry_status(inquiry))
            return;
    }
}

ttt4_result ttt4_inquiry_result(const ttt4_inquiry *inquiry) {
    ttt4_result result = ttt4_root_result(inquiry->search);
    if (result.winner == TTT4_TIE) result.plies = inquiry->traits.tie_plies;
    if (result.depth < inquiry->advised_depth) result.depth = inquiry->advised_depth;
    return result;
}
