#include "solver/generic.h"

#include "board/board.h"
#include "search/root.h"

ttt4_status ttt4_solve_generically(ttt4_search *search, const ttt4_game *game, ttt4_budget *budget,
                                   ttt4_result *found) {
    ttt4_game copy;
    board_copy(&copy, game);
    ttt4_status status = ttt4_root_open(search, ttt4_game_state(&copy), budget, WINNER_ONLY);
    if (status) return status;
    ttt4_root_prove(search, budget, WINNER_ONLY);
    ttt4_result result = ttt4_root_result(search);
    found->move = result.move;
    found->winner = result.winner;
    return ttt4_root_status(search);
}
