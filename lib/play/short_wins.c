#include "play/short_wins.h"

#include "core/outcome.h"

/* In percent of what is left. On a crowded board the search, with its table, reaches further. */
enum { OWN_SHARE = 75, ORDER_SHARE = 10, ORDER_NODES = 2000 };

/* Lists the places of the moves, the best-looking first, and returns how many. */
static size_t order_moves(ttt4_analysis *analysis, ttt4_budget *budget, uint16_t *places) {
    rated_move rated[MAX_ADVISED_MOVES];
    size_t count = ttt4_root_count(analysis->search);
    for (size_t place = 0; place < count; place++)
        rated[place] = (rated_move){ttt4_root_move(analysis->search, place), 0};
    ttt4_budget stage = ttt4_budget_lend(budget, ORDER_SHARE, ORDER_NODES);
    stage.is_aside = true;
    analysis->status =
        analysis->oracle->advise(analysis->oracle, analysis->state, &stage, rated, count, 1);
    ttt4_budget_settle(budget, &stage);
    for (size_t i = 0; i < count; i++)
        for (places[i] = 0; ttt4_root_move(analysis->search, places[i]) != rated[i].move;)
            places[i]++;
    return count;
}

/* A move that ends the game is left to the search. */
static void test_move(ttt4_analysis *analysis, ttt4_budget *budget, size_t place,
                      ttt4_player winner, int plies) {
    ttt4_move move = ttt4_root_move(analysis->search, place);
    if (!ttt4_analysis_play(analysis, move)) return;
    bool wins = false, is_over = ttt4_state_game_over(analysis->state);
    if (!is_over)
        analysis->status = analysis->oracle->wins_within(analysis->oracle, analysis->state, winner,
                                                         plies - 1, budget, &wins);
    ttt4_analysis_undo(analysis, move);
    if (!is_over && !analysis->status && !budget->stopped)
        ttt4_root_learn_reach(analysis->search, place, winner, plies, wins);
}

static void measure(ttt4_analysis *analysis, ttt4_budget *budget, search_scope scope,
                    ttt4_outcome outcome) {
    ttt4_search *search = analysis->search;
    ttt4_player winner = winner_of(outcome);
    uint16_t places[MAX_ADVISED_MOVES];
    size_t count = order_moves(analysis, budget, places);
    bool is_open = true;
    for (int plies = winner == ttt4_state_to_move(analysis->state) ? 1 : 2;
         is_open && plies <= MOST_PROVEN_PLIES; plies += 2) {
        is_open = scope != EVERY_MOVE;
        for (size_t i = 0; i < count; i++) {
            ttt4_outcome after = ttt4_root_winner_after(search, places[i]);
            if (ttt4_root_is_exact_after(search, places[i]) ||
                (after != outcome && after != TTT4_UNKNOWN))
                continue;
            if (analysis->status || budget->stopped) return;
            if (scope != EVERY_MOVE && ttt4_root_is_exact(search)) return;
            test_move(analysis, budget, places[i], winner, plies);
            is_open |= after == outcome && !ttt4_root_is_exact_after(search, places[i]);
        }
    }
}

void ttt4_measure_short_wins(ttt4_analysis *analysis, ttt4_budget *budget, search_scope scope) {
    ttt4_search *search = analysis->search;
    if (!analysis->traits.has_short_wins || budget->limits.depth < TTT4_MAX_PLIES ||
        ttt4_analysis_status(analysis) || !ttt4_root_count(search))
        return;
    ttt4_outcome outcome = analysis->winner ? analysis->winner : ttt4_root_result(search).winner;
    if (!winner_of(outcome) || (scope != EVERY_MOVE && ttt4_root_is_exact(search))) return;
    ttt4_budget stage = ttt4_budget_lend(budget, OWN_SHARE, 0);
    measure(analysis, &stage, scope, outcome);
    ttt4_budget_settle(budget, &stage);
}
