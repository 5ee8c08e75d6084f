/* Bounds every move at once, by solving the position and then the position after a pass. No move is
 * better than the position itself and, as an extra mark never hurts, none is worse than a pass.
 * Only what lies between those two is left to ask of each move. */
#include "analysis/sweep.h"

ttt4_status ttt4_sweep(ttt4_solver *solver, ttt4_search *search, const ttt4_game *game,
                       ttt4_budget *budget) {
    ttt4_result whole, after;
    ttt4_status status = ttt4_solver_run(solver, game, TTT4_NOBODY, budget, &whole);
    if (status || whole.winner == TTT4_UNKNOWN) return status;
    ttt4_root_learn(search, whole.winner, whole.move);
    if (winner_of(whole.winner) == -game->to_move) return TTT4_OK;

    ttt4_game next;
    board_copy(&next, game);
    next.to_move = -game->to_move;
    status = ttt4_solver_run(solver, &next, TTT4_NOBODY, budget, &after);
    if (status) return status;
    bool are_all_alike = after.winner == whole.winner;
    ttt4_player cannot_win = after.winner == TTT4_TIE ? -game->to_move : TTT4_NOBODY;
    if (whole.winner == TTT4_TIE) cannot_win = game->to_move;
    for (size_t place = 0; place < ttt4_root_count(search) && !status && !budget->stopped;
         place++) {
        if (ttt4_root_winner_after(search, place) != TTT4_UNKNOWN) continue;
        board_copy(&next, game);
        board_play(&next, ttt4_root_move(search, place));
        if (!are_all_alike) status = ttt4_solver_run(solver, &next, cannot_win, budget, &after);
        if (!status) ttt4_root_learn_after(search, place, after.winner);
    }
    return status;
}
