#include "study/tutor.h"

#include "board/shortcuts.h"
#include "study/board_oracle.h"

ttt4_status ttt4_tutor_equip(ttt4_tutor *tutor) {
    ttt4_status status = ttt4_search_new(&tutor->inquiry.search);
    return status ? status : ttt4_board_need_oracle(&tutor->inquiry.oracle);
}

void ttt4_tutor_release(ttt4_tutor *tutor) {
    ttt4_oracle *oracle = tutor->inquiry.oracle;
    if (oracle) oracle->free(oracle);
    ttt4_search_free(tutor->inquiry.search);
}

void ttt4_tutor_begin(ttt4_tutor *tutor, const ttt4_game *game, ttt4_budget *budget) {
    board_copy(&tutor->game, game);
    tutor->inquiry = ttt4_inquiry_begin(tutor->inquiry.search, tutor->inquiry.oracle,
                                        ttt4_game_state(&tutor->game), budget);
    budget->is_aside = true;
    /* This also clears any failure that the search has kept from the last call. */
    ttt4_tutor_open(tutor, budget, BEST_MOVE);
}

bool ttt4_tutor_open(ttt4_tutor *tutor, ttt4_budget *budget, search_scope scope) {
    ttt4_inquiry *inquiry = &tutor->inquiry;
    if (!inquiry->status)
        inquiry->status = ttt4_root_open(inquiry->search, inquiry->state, budget, scope);
    return !inquiry->status;
}

bool ttt4_tutor_measure(ttt4_tutor *tutor, ttt4_budget *budget, unsigned percent,
                        uint64_t most_nodes) {
    ttt4_inquiry *inquiry = &tutor->inquiry;
    if (inquiry->status) return false;
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    ttt4_root_prove(inquiry->search, &stage, BEST_MOVE);
    ttt4_budget_settle(budget, &stage);
    inquiry->status = ttt4_inquiry_status(inquiry);
    return !inquiry->status && ttt4_root_is_exact(inquiry->search);
}

rated_move ttt4_tutor_advise(ttt4_tutor *tutor, ttt4_move shunned, ttt4_budget *budget,
                             unsigned percent, uint64_t most_nodes) {
    ttt4_inquiry *inquiry = &tutor->inquiry;
    ttt4_move candidates[TTT4_MAX_CELLS];
    rated_move rated[TTT4_MAX_CELLS];
    size_t listed = ttt4_board_candidates(&tutor->game, candidates, TTT4_MAX_CELLS), count = 0;
    for (size_t i = 0; i < listed; i++)
        if (candidates[i] != shunned) rated[count++] = (rated_move){candidates[i], 0};
    if (!count || inquiry->status) return (rated_move){TTT4_NO_MOVE, 0};

    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    inquiry->status =
        inquiry->oracle->advise(inquiry->oracle, inquiry->state, &stage, rated, count, 1);
    ttt4_budget_settle(budget, &stage);
    return rated[0];
}
