#include "play/stages.h"

#include "core/outcome.h"
#include "search/mcts.h"

static void choose(bot_turn *work, ttt4_result choice) {
    work->has_chosen = true;
    work->choice = choice;
}

static ttt4_outcome proven_winner(const bot_turn *work) {
    return work->winner != TTT4_UNKNOWN ? work->winner
                                        : ttt4_root_result(work->analysis.search).winner;
}

static ttt4_outcome own_win(const bot_turn *work) {
    return outcome_of_value(ttt4_state_to_move(work->analysis.state));
}

static ttt4_outcome own_loss(const bot_turn *work) {
    return outcome_of_value(-ttt4_state_to_move(work->analysis.state));
}

/* An oracle knows no horizon, so under a limit of depth it is not asked. */
static bool may_ask(const bot_turn *work, const ttt4_budget *budget) {
    return work->analysis.oracle && budget->limits.depth == TTT4_MAX_PLIES;
}

static estimate_style style_of(const bot_turn *work) {
    return (estimate_style){work->analysis.traits.width, work->random};
}

/* Any candidate that is not proven to lose, unless the game is decided. */
static ttt4_move any_open_move(bot_turn *work) {
    ttt4_search *search = work->analysis.search;
    if (proven_winner(work) != TTT4_UNKNOWN) return TTT4_NO_MOVE;
    size_t place;
    do
        place = random_below(work->random, (uint32_t)ttt4_root_count(search));
    while (ttt4_root_winner_after(search, place) == own_loss(work));
    return ttt4_root_move(search, place);
}

static void play_carelessly(bot_turn *work, bool minds_threats) {
    const ttt4_oracle *oracle = work->analysis.oracle;
    ttt4_move move = oracle
                         ? oracle->careless_move(work->analysis.state, work->random, minds_threats)
                         : any_open_move(work);
    if (move != TTT4_NO_MOVE) choose(work, unproven(move));
}

void ttt4_stage_blunder(bot_turn *work, ttt4_budget *budget) {
    (void)budget;
    play_carelessly(work, false);
}

void ttt4_stage_slip(bot_turn *work, ttt4_budget *budget) {
    if (!work->analysis.oracle) {
        budget->limits.depth = 2;
        ttt4_root_prove(work->analysis.search, budget, EVERY_MOVE);
        if (budget->stopped && budget->stopped != TTT4_ERR_DEPTH_LIMIT) return;
    }
    play_carelessly(work, true);
}

static ttt4_result simulate(bot_turn *work, ttt4_budget *budget) {
    ttt4_result found = unproven(TTT4_NO_MOVE);
    ttt4_budget stage = ttt4_budget_lend(budget, 100, work->simulations);
    work->analysis.status =
        ttt4_mcts_run(work->analysis.state, random_next(work->random), &stage, &found);
    ttt4_budget_settle(budget, &stage);
    return found;
}

void ttt4_stage_simulate(bot_turn *work, ttt4_budget *budget) {
    choose(work, simulate(work, budget));
}

void ttt4_stage_sample(bot_turn *work, ttt4_budget *budget) {
    if (proven_winner(work) != TTT4_UNKNOWN) return;
    ttt4_result found = simulate(work, budget);
    int32_t estimate = (int32_t)found.estimate * ttt4_state_to_move(work->analysis.state);
    ttt4_root_learn(work->analysis.search, found.winner, found.move);
    ttt4_root_advise(work->analysis.search, found.move, estimate);
}

void ttt4_stage_prove(bot_turn *work, ttt4_budget *budget) {
    ttt4_root_prove(work->analysis.search, budget, BEST_MOVE);
    work->stopped = budget->stopped;
}

void ttt4_stage_think(bot_turn *work, ttt4_budget *budget) {
    ttt4_root_think(work->analysis.search, budget, BEST_MOVE, style_of(work));
    work->stopped = budget->stopped;
}

void ttt4_stage_ask_oracle(bot_turn *work, ttt4_budget *budget) {
    if (proven_winner(work) != TTT4_UNKNOWN || !may_ask(work, budget)) return;
    ttt4_result verdict = ttt4_analysis_ask(&work->analysis, budget, 100, 0);
    work->winner = verdict.winner;
    /* A loss of unknown length would make all moves look alike, so the search is not told. */
    if (verdict.winner != own_loss(work))
        ttt4_root_learn(work->analysis.search, verdict.winner, verdict.move);
}

void ttt4_stage_measure(bot_turn *work, ttt4_budget *budget) {
    if (!analysis_can_measure(&work->analysis, budget)) return;
    ttt4_result verdict = ttt4_analysis_measure(&work->analysis, budget);
    work->winner = verdict.winner;
    if (verdict.winner != own_loss(work) || verdict.plies != TTT4_UNKNOWN)
        ttt4_root_learn_score(work->analysis.search, &verdict);
}

void ttt4_stage_keep_winning(bot_turn *work, ttt4_budget *budget) {
    if (work->was_winning) ttt4_stage_ask_oracle(work, budget);
}

void ttt4_stage_find_distance(bot_turn *work, ttt4_budget *budget) {
    if (proven_winner(work) != TTT4_UNKNOWN) ttt4_stage_prove(work, budget);
}

void ttt4_stage_find_equals(bot_turn *work, ttt4_budget *budget) {
    if (!ttt4_root_is_exact(work->analysis.search)) return;
    if (proven_winner(work) == TTT4_TIE && may_ask(work, budget))
        ttt4_analysis_decide_all(&work->analysis, budget);
    else
        ttt4_analysis_prove_equals(&work->analysis, budget);
}

/* How many of the opponent's replies to a move keep the result `winner`. It stops counting at
 * `enough`, which it also returns if the budget runs out. */
static size_t count_right_replies(ttt4_analysis *analysis, ttt4_move move, ttt4_outcome winner,
                                  size_t enough, ttt4_budget *budget) {
    enum { MOST_REPLIES = 1024 };
    ttt4_move replies[MOST_REPLIES];
    if (!ttt4_analysis_play(analysis, move)) return enough;
    size_t count = ttt4_state_find_all_moves(analysis->state, replies, MOST_REPLIES), right = 0;
    for (size_t i = 0; i < count && i < MOST_REPLIES && right < enough; i++) {
        if (!ttt4_analysis_play(analysis, replies[i])) break;
        ttt4_outcome after = ttt4_analysis_ask(analysis, budget, 100, 0).winner;
        ttt4_analysis_undo(analysis, replies[i]);
        right = after == TTT4_UNKNOWN ? enough : right + (after == winner);
    }
    ttt4_analysis_undo(analysis, move);
    return right;
}

void ttt4_stage_set_trap(bot_turn *work, ttt4_budget *budget) {
    ttt4_search *search = work->analysis.search;
    ttt4_result result = ttt4_analysis_result(&work->analysis);
    if (!ttt4_root_is_exact(search) || result.winner == own_win(work) || !may_ask(work, budget))
        return;
    size_t count = ttt4_root_gather_best(search, work->random), fewest = SIZE_MAX;
    result.move = ttt4_root_move(search, 0);
    for (size_t place = 0; count > 1 && place < count && !budget->stopped; place++) {
        ttt4_move move = ttt4_root_move(search, place);
        size_t right = count_right_replies(&work->analysis, move, result.winner, fewest, budget);
        if (right >= fewest) continue;
        result.move = move;
        fewest = right;
    }
    choose(work, result);
}

bool ttt4_needs_guess(const bot_turn *work) {
    ttt4_search *search = work->analysis.search;
    return ttt4_root_count(search) > 1 && !ttt4_root_is_exact(search) &&
           proven_winner(work) != own_win(work);
}

void ttt4_stage_estimate(bot_turn *work, ttt4_budget *budget) {
    if (ttt4_needs_guess(work))
        ttt4_root_estimate(work->analysis.search, budget, BEST_MOVE, style_of(work));
}

void ttt4_stage_guess_first(bot_turn *work, ttt4_budget *budget) {
    if (work->analysis.traits.has_solver) ttt4_stage_estimate(work, budget);
}

void ttt4_stage_vet(bot_turn *work, ttt4_budget *budget) {
    ttt4_search *search = work->analysis.search;
    while (ttt4_needs_guess(work) && proven_winner(work) == TTT4_UNKNOWN && may_ask(work, budget)) {
        ttt4_root_gather_best(search, work->random);
        if (ttt4_root_winner_after(search, 0) != TTT4_UNKNOWN) return;
        ttt4_analysis_decide_move(&work->analysis, 0, budget, 50, 0);
        if (ttt4_root_winner_after(search, 0) != own_loss(work)) return;
    }
    ttt4_stage_estimate(work, budget); /* with nothing to vet, the time goes to a better guess */
}
