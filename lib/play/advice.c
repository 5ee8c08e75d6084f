#include "play/advice.h"

#include <stdlib.h>

#include "core/outcome.h"

enum { STRAY_CHOICES = 3, BEST_FEW = 5, WARY_DEPTH = 2, WARY_SHARE = 10, ALL_MOVES_SHARE = 40 };

typedef struct {
    size_t count;
    rated_move at[MAX_ADVISED_MOVES];
} advice;

/* The moves that are not proven to lose; in random order, unless `random` is NULL. */
static void list_hopes(const ttt4_analysis *analysis, ttt4_random *random, advice *list) {
    ttt4_outcome loss = outcome_of_value(-ttt4_state_to_move(analysis->state));
    list->count = 0;
    for (size_t place = 0; place < ttt4_root_count(analysis->search); place++) {
        if (ttt4_root_winner_after(analysis->search, place) == loss) continue;
        size_t last = list->count++,
               slot = random ? random_below(random, (uint32_t)last + 1) : last;
        if (slot != last) list->at[last] = list->at[slot];
        list->at[slot] = (rated_move){ttt4_root_move(analysis->search, place), 0};
    }
}

/* Has the oracle sort a list. False if it is empty, or after a failure. */
static bool rank(ttt4_analysis *analysis, ttt4_budget *budget, advice *list, size_t wanted) {
    if (!list->count || ttt4_analysis_status(analysis)) return false;
    analysis->status = analysis->oracle->advise(analysis->oracle, analysis->state, budget, list->at,
                                                list->count, wanted);
    analysis->advised_depth = budget->depth;
    return !analysis->status;
}

static void tell_search(const ttt4_analysis *analysis, const advice *list) {
    for (size_t i = 0; i < list->count; i++)
        ttt4_root_advise(analysis->search, list->at[i].move, list->at[i].estimate);
}

static rated_move *find(advice *list, ttt4_move move) {
    for (size_t i = 0; i < list->count; i++)
        if (list->at[i].move == move) return &list->at[i];
    return NULL;
}

void ttt4_advise_on_every_move(ttt4_analysis *analysis, ttt4_budget *budget) {
    advice all, few;
    list_hopes(analysis, NULL, &all);
    ttt4_budget stage = ttt4_budget_lend(budget, all.count > BEST_FEW ? ALL_MOVES_SHARE : 100, 0);
    bool is_ranked = rank(analysis, &stage, &all, all.count);
    ttt4_budget_settle(budget, &stage);
    if (!is_ranked) return;

    /* The rest keep their own estimates, but stay behind the few that had the deeper look. */
    few = all;
    bool goes_deeper = all.count > BEST_FEW && stage.stopped && !budget->stopped;
    if (goes_deeper && rank(analysis, budget, &few, BEST_FEW)) {
        int32_t most = few.at[BEST_FEW - 1].estimate - 1;
        for (size_t i = BEST_FEW; i < few.count; i++) {
            int32_t own = find(&all, few.at[i].move)->estimate;
            if (few.at[i].estimate > -ADVICE_DECISIVE) few.at[i].estimate = own;
            if (few.at[i].estimate > most) few.at[i].estimate = most;
        }
    }
    tell_search(analysis, &few);
}

void ttt4_stage_take_advice(bot_turn *work, ttt4_budget *budget) {
    if (!ttt4_needs_guess(work)) return;
    advice list;
    list_hopes(&work->analysis, work->random, &list);
    if (!rank(&work->analysis, budget, &list, 1)) return;
    if (budget->stopped) work->stopped = budget->stopped;
    /* Of the rest, only the order is known. */
    for (size_t i = 1; i < list.count; i++)
        list.at[i].estimate--;
    tell_search(&work->analysis, &list);
}

void ttt4_stage_confirm_advice(bot_turn *work, ttt4_budget *budget) {
    if (llabs(ttt4_root_result(work->analysis.search).estimate) >= ADVICE_DECISIVE)
        ttt4_stage_ask_oracle(work, budget);
}

static void choose_advised(bot_turn *work, rated_move advised) {
    work->has_chosen = true;
    work->choice = unproven(advised.move);
    work->choice.estimate = (int64_t)advised.estimate * ttt4_state_to_move(work->analysis.state);
    work->choice.depth = work->analysis.advised_depth;
}

void ttt4_stage_stray(bot_turn *work, ttt4_budget *budget) {
    advice list;
    list_hopes(&work->analysis, work->random, &list);
    size_t place = 1 + random_below(work->random, STRAY_CHOICES);
    if (place < list.count && rank(&work->analysis, budget, &list, place + 1))
        choose_advised(work, list.at[place]);
}

void ttt4_stage_settle_for_second(bot_turn *work, ttt4_budget *budget) {
    advice list;
    list_hopes(&work->analysis, work->random, &list);
    if (list.count > 1 && rank(&work->analysis, budget, &list, 2) &&
        list.at[1].estimate > -ADVICE_DECISIVE)
        choose_advised(work, list.at[1]);
}

void ttt4_stage_simulate_warily(bot_turn *work, ttt4_budget *budget) {
    advice list;
    list_hopes(&work->analysis, work->random, &list);
    ttt4_budget look = ttt4_budget_lend(budget, WARY_SHARE, 0);
    if (look.limits.depth > WARY_DEPTH) look.limits.depth = WARY_DEPTH;
    bool is_ranked = rank(&work->analysis, &look, &list, 1);
    ttt4_budget_settle(budget, &look);
    if (!is_ranked) return;

    ttt4_stage_simulate(work, budget);
    const rated_move *chosen = find(&list, work->choice.move);
    if (chosen && work->choice.winner == TTT4_UNKNOWN && chosen->estimate <= -ADVICE_DECISIVE &&
        list.at->estimate > -ADVICE_DECISIVE)
        work->choice.move = list.at->move;
}
