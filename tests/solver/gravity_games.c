#include "gravity_games.h"

const int large[LARGE_SHAPES][3] = {{6, 7, 4},  {5, 7, 4}, {7, 8, 4},  {7, 6, 5}, {6, 10, 4},
                                    {5, 12, 4}, {8, 9, 5}, {15, 8, 6}, {3, 26, 4}};

ttt4_game *empty_with_gravity(const int shape[3]) {
    ttt4_game *game = NULL;
    OK(ttt4_game_new(
        &(ttt4_rules){sizeof(ttt4_rules), shape[0], shape[1], shape[2], TTT4_X, TTT4_GRAVITY},
        &game));
    return game;
}

ttt4_game *crowded(const int shape[3], int free_cells, uint64_t *seed) {
    ttt4_game *game = empty_with_gravity(shape);
    for (int tries = 0; game->free_cells > free_cells; tries++) {
        ttt4_move moves[TTT4_MAX_SIDE];
        ttt4_move move =
            moves[draw(seed, (int)ttt4_game_find_all_moves(game, moves, TTT4_MAX_SIDE))];
        OK(ttt4_game_do_move(game, move));
        bool is_lost = ttt4_game_over(game);
        for (size_t i = ttt4_game_find_all_moves(game, moves, TTT4_MAX_SIDE); i-- && !is_lost;) {
            OK(ttt4_game_do_move(game, moves[i]));
            is_lost = ttt4_game_over(game);
            OK(ttt4_game_undo_move(game, moves[i]));
        }
        if (is_lost) OK(ttt4_game_undo_move(game, move));
        if (tries % 300 == 299) OK(ttt4_game_reset(game));
    }
    return game;
}

ttt4_result measure(ttt4_solver *solver, const ttt4_game *game, ttt4_limits limits) {
    ttt4_budget budget;
    ttt4_result result;
    limits.size = sizeof limits;
    OK(ttt4_budget_start(&budget, &limits));
    OK(ttt4_solver_measure(solver, game, &budget, &result));
    result.nodes = budget.nodes;
    return result;
}
