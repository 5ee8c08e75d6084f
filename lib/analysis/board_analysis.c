#include "analysis/board_analysis.h"

#include "analysis/board_oracle.h"
#include "board/shortcuts.h"

ttt4_status ttt4_board_analysis_equip(ttt4_board_analysis *board) {
    ttt4_status status = ttt4_search_new(&board->analysis.search);
    return status ? status : ttt4_board_need_oracle(&board->analysis.oracle);
}

void ttt4_board_analysis_release(ttt4_board_analysis *board) {
    ttt4_oracle *oracle = board->analysis.oracle;
    if (oracle) oracle->free(oracle);
    ttt4_search_free(board->analysis.search);
}

void ttt4_board_analysis_begin(ttt4_board_analysis *board, const ttt4_game *game,
                               ttt4_budget *budget) {
    board_copy(&board->game, game);
    board->analysis = ttt4_analysis_begin(board->analysis.search, board->analysis.oracle,
                                          ttt4_game_state(&board->game), budget);
    budget->is_aside = true;
    /* This also clears any failure that the search has kept from the last call. */
    ttt4_board_analysis_open(board, budget, BEST_MOVE);
}

bool ttt4_board_analysis_open(ttt4_board_analysis *board, ttt4_budget *budget, search_scope scope) {
    ttt4_analysis *analysis = &board->analysis;
    if (!analysis->status)
        analysis->status = ttt4_root_open(analysis->search, analysis->state, budget, scope);
    return !analysis->status;
}

bool ttt4_board_analysis_measure(ttt4_board_analysis *board, ttt4_budget *budget, unsigned percent,
                                 uint64_t most_nodes) {
    ttt4_analysis *analysis = &board->analysis;
    if (analysis->status) return false;
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    ttt4_analysis_prove(analysis, &stage, BEST_MOVE);
    ttt4_budget_settle(budget, &stage);
    analysis->status = ttt4_analysis_status(analysis);
    return !analysis->status && ttt4_root_is_exact(analysis->search);
}

rated_move ttt4_board_analysis_advise(ttt4_board_analysis *board, ttt4_move shunned,
                                      ttt4_budget *budget, unsigned percent, uint64_t most_nodes) {
    ttt4_analysis *analysis = &board->analysis;
    ttt4_move candidates[TTT4_MAX_CELLS];
    rated_move rated[TTT4_MAX_CELLS];
    size_t listed = ttt4_board_candidates(&board->game, candidates, TTT4_MAX_CELLS), count = 0;
    for (size_t i = 0; i < listed; i++)
        if (candidates[i] != shunned) rated[count++] = (rated_move){candidates[i], 0};
    if (!count || analysis->status) return (rated_move){TTT4_NO_MOVE, 0};

    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    analysis->status =
        analysis->oracle->advise(analysis->oracle, analysis->state, &stage, rated, count, 1);
    ttt4_budget_settle(budget, &stage);
    return rated[0];
}
