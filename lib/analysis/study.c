#include "analysis/study.h"

#include "analysis/board_oracle.h"
#include "board/shortcuts.h"
#include "play/short_wins.h"

void ttt4_study_release(ttt4_study *study) {
    if (study->oracle) study->oracle->free(study->oracle);
    ttt4_search_free(study->search);
}

ttt4_status ttt4_study_begin(ttt4_study *study, ttt4_search *search, ttt4_state state,
                             ttt4_budget *budget) {
    bool is_board = ttt4_state_is_board(state);
    ttt4_status status = search || study->search ? TTT4_OK : ttt4_search_new(&study->search);
    if (!status && is_board) status = ttt4_board_need_oracle(&study->oracle);
    if (status) return status;
    if (is_board) {
        board_copy(&study->board, state.self);
        state = ttt4_game_state(&study->board);
    }
    study->analysis = ttt4_analysis_begin(search ? search : study->search,
                                          is_board ? study->oracle : NULL, state, budget);
    budget->is_aside = true;
    /* This also clears any failure that the search has kept from the last call. */
    ttt4_study_open(study, budget, BEST_MOVE);
    return study->analysis.status;
}

bool ttt4_study_open(ttt4_study *study, ttt4_budget *budget, search_scope scope) {
    ttt4_analysis *analysis = &study->analysis;
    if (!analysis->status)
        analysis->status = ttt4_root_open(analysis->search, analysis->state, budget, scope);
    return !analysis->status;
}

bool ttt4_study_measure(ttt4_study *study, ttt4_budget *budget, unsigned percent,
                        uint64_t most_nodes) {
    ttt4_analysis *analysis = &study->analysis;
    if (analysis->status) return false;
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    ttt4_measure_short_wins(analysis, &stage, BEST_MOVE);
    ttt4_analysis_prove(analysis, &stage, BEST_MOVE);
    ttt4_budget_settle(budget, &stage);
    analysis->status = ttt4_analysis_status(analysis);
    return !analysis->status && ttt4_root_is_exact(analysis->search);
}

rated_move ttt4_study_advise(ttt4_study *study, ttt4_move shunned, ttt4_budget *budget,
                             unsigned percent, uint64_t most_nodes) {
    ttt4_analysis *analysis = &study->analysis;
    ttt4_move candidates[TTT4_MAX_CELLS];
    rated_move rated[TTT4_MAX_CELLS];
    size_t listed = ttt4_board_candidates(&study->board, candidates, TTT4_MAX_CELLS), count = 0;
    for (size_t i = 0; i < listed; i++)
        if (candidates[i] != shunned) rated[count++] = (rated_move){candidates[i], 0};
    if (!count || analysis->status) return (rated_move){TTT4_NO_MOVE, 0};

    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    analysis->status =
        analysis->oracle->advise(analysis->oracle, analysis->state, &stage, rated, count, 1);
    ttt4_budget_settle(budget, &stage);
    return rated[0];
}
