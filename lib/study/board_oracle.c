#include "study/board_oracle.h"

#include <stdlib.h>

#include "board/survey.h"
#include "solver/solver.h"

/* How many candidates of each state a bot's estimates follow. */
enum { BOT_WIDTH = 8 };

typedef struct {
    ttt4_oracle oracle;
    ttt4_solver *solver; /* made when first needed */
} board_oracle;

static void free_oracle(ttt4_oracle *self) {
    ttt4_solver_free(((board_oracle *)self)->solver);
    free(self);
}

static game_traits describe(ttt4_state state) {
    const ttt4_game *game = state.self;
    uint64_t cost = 1 + (uint64_t)game->cells / 6;
    return (game_traits){cost, cost, BOT_WIDTH, game->free_cells};
}

static ttt4_status solve(ttt4_oracle *self, ttt4_state state, ttt4_budget *budget,
                         ttt4_result *verdict) {
    board_oracle *own = (board_oracle *)self;
    ttt4_status status = own->solver ? TTT4_OK : ttt4_solver_new(&own->solver);
    return status ? status : ttt4_solver_run(own->solver, state.self, budget, verdict);
}

static bool touches_a_mark(const ttt4_game *game, ttt4_move cell) {
    for (int row = cell / game->cols - 1; row <= cell / game->cols + 1; row++)
        for (int col = cell % game->cols - 1; col <= cell % game->cols + 1; col++)
            if (col >= 0 && col < game->cols && ttt4_game_cell(game, row * game->cols + col))
                return true;
    return false;
}

/* A careless move still stays near the action, so that it looks like a move. */
static ttt4_move careless_move(ttt4_state state, ttt4_random *random, bool minds_threats) {
    const ttt4_game *game = state.self;
    if (minds_threats && (ttt4_board_survey(game, TTT4_X, NULL).fewest_needed == 1 ||
                          ttt4_board_survey(game, TTT4_O, NULL).fewest_needed == 1))
        return TTT4_NO_MOVE;
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS), near = 0;
    for (size_t i = 0; i < count; i++)
        if (touches_a_mark(game, moves[i])) moves[near++] = moves[i];
    return near ? moves[random_below(random, (uint32_t)near)] : TTT4_NO_MOVE;
}

ttt4_status ttt4_board_need_oracle(ttt4_oracle **oracle) {
    if (*oracle) return TTT4_OK;
    board_oracle *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = (board_oracle){{free_oracle, describe, solve, careless_move}, NULL};
    *oracle = &made->oracle;
    return TTT4_OK;
}
