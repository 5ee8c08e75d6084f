#include "analysis/board_oracle.h"

#include <stdlib.h>

#include "board/gravity.h"
#include "board/shortcuts.h"
#include "board/survey.h"
#include "core/memory.h"
#include "gomoku/engine.h"
#include "solver/solver.h"

/* How many candidates of each state a bot's estimates follow. */
enum { BOT_WIDTH = 8 };

/* Its hooks take whole words at a time, whatever the size of the board. */
enum { GRAVITY_NODE_COST = 2 };

typedef struct {
    ttt4_oracle oracle;
    /* Each is made when first needed. */
    ttt4_solver *solver;
    ttt4_gomoku *engine;
} board_oracle;

static void free_oracle(ttt4_oracle *self) {
    ttt4_solver_free(((board_oracle *)self)->solver);
    ttt4_gomoku_free(((board_oracle *)self)->engine);
    free(self);
}

static game_traits describe(ttt4_state state) {
    const ttt4_game *game = state.self;
    uint64_t cost = 1 + (uint64_t)game->cells / 6;
    int measurer = ttt4_method_of_distances(game);
    return (game_traits){
        .node_cost = gravity_serves(game) ? GRAVITY_NODE_COST : cost,
        .simulation_cost = cost,
        .ample_nodes = measurer == NO_METHOD ? 0 : ttt4_method_at(measurer)->ample_nodes(game),
        .width = BOT_WIDTH,
        .plies_left = game->free_cells,
        .tie_plies = board_tie_plies(game),
        .has_solver = ttt4_methods_outreach_search(game),
        .has_distances = measurer != NO_METHOD,
        .has_advice = ttt4_gomoku_serves(game),
        .has_short_wins = ttt4_gomoku_serves(game) && !(game->variant & TTT4_RENJU),
    };
}

static ttt4_status solve(ttt4_oracle *self, ttt4_state state, ttt4_player cannot_win,
                         ttt4_budget *budget, ttt4_result *verdict) {
    board_oracle *own = (board_oracle *)self;
    ttt4_status status = own->solver ? TTT4_OK : ttt4_solver_new(&own->solver);
    return status ? status : ttt4_solver_run(own->solver, state.self, cannot_win, budget, verdict);
}

static ttt4_status measure(ttt4_oracle *self, ttt4_state state, ttt4_budget *budget,
                           ttt4_result *verdict) {
    board_oracle *own = (board_oracle *)self;
    ttt4_status status = own->solver ? TTT4_OK : ttt4_solver_new(&own->solver);
    return status ? status : ttt4_solver_measure(own->solver, state.self, budget, verdict);
}

_Static_assert(TTT4_MAX_CELLS <= MAX_ADVISED_MOVES, "every move can be advised on");

/* As a table settles for less where the system has no room, so does the engine. */
static ttt4_gomoku *engine_of(ttt4_oracle *self) {
    board_oracle *own = (board_oracle *)self;
    if (!own->engine)
        own->engine = ttt4_gomoku_new(ttt4_memory_can_spare(0) ? BY_NETWORK : BY_PATTERNS);
    return own->engine;
}

static ttt4_status advise(ttt4_oracle *self, ttt4_state state, ttt4_budget *budget,
                          rated_move *moves, size_t count, size_t wanted) {
    ttt4_gomoku *engine = engine_of(self);
    return engine ? ttt4_gomoku_rank(engine, state.self, budget, moves, count, wanted)
                  : TTT4_ERR_NO_MEMORY;
}

static ttt4_status wins_within(ttt4_oracle *self, ttt4_state state, ttt4_player player, int plies,
                               ttt4_budget *budget, bool *wins) {
    ttt4_gomoku *engine = engine_of(self);
    if (engine) *wins = ttt4_gomoku_wins_within(engine, state.self, player, plies, budget);
    return engine ? TTT4_OK : TTT4_ERR_NO_MEMORY;
}

/* The second most promising move. A player who minds threats thinks once a line lacks two marks. */
static ttt4_move second_candidate(const ttt4_game *game, bool minds_threats) {
    if (minds_threats && ttt4_board_survey(game, -game->to_move, NULL).fewest_needed <= 2)
        return TTT4_NO_MOVE;
    ttt4_move moves[2];
    return ttt4_board_candidates(game, moves, 2) > 1 ? moves[1] : TTT4_NO_MOVE;
}

static bool touches_a_mark(const ttt4_game *game, ttt4_move cell) {
    for (int row = cell / game->cols - 1; row <= cell / game->cols + 1; row++)
        for (int col = cell % game->cols - 1; col <= cell % game->cols + 1; col++)
            if (col >= 0 && col < game->cols && ttt4_game_cell(game, row * game->cols + col))
                return true;
    return false;
}

/* Any legal move; or any candidate, as those never miss a win in one or allow a loss in one. */
static ttt4_move any_move(const ttt4_game *game, ttt4_random *random, bool minds_threats) {
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = minds_threats ? ttt4_board_candidates(game, moves, TTT4_MAX_CELLS)
                                 : ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS);
    return count > 1 ? moves[random_below(random, (uint32_t)count)] : TTT4_NO_MOVE;
}

/* On a small board it is any move near the action, so that it looks like a move. */
static ttt4_move careless_move(ttt4_state state, ttt4_random *random, bool minds_threats) {
    const ttt4_game *game = state.self;
    /* Under these rules, a move far from the marks is no odder than one beside them. */
    if (board_has_gravity(game) || !board_lines_win(game))
        return any_move(game, random, minds_threats);
    if (!board_is_one_word(game)) return second_candidate(game, minds_threats);
    if (minds_threats && (ttt4_board_survey(game, TTT4_X, NULL).fewest_needed == 1 ||
                          ttt4_board_survey(game, TTT4_O, NULL).fewest_needed == 1))
        return TTT4_NO_MOVE;
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(game, moves, TTT4_MAX_CELLS), near = 0;
    for (size_t i = 0; i < count; i++)
        if (touches_a_mark(game, moves[i])) moves[near++] = moves[i];
    return near ? moves[random_below(random, (uint32_t)near)] : TTT4_NO_MOVE;
}

bool ttt4_state_is_board(ttt4_state state) {
    const ttt4_state_ops *board = ttt4_game_state(state.self).ops;
    return board && state.ops && state.ops->size == board->size &&
           memcmp(state.ops, board, offsetof(ttt4_state_ops, shares_tables)) == 0;
}

ttt4_status ttt4_board_need_oracle(ttt4_oracle **oracle) {
    if (*oracle) return TTT4_OK;
    board_oracle *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = (board_oracle){
        .oracle = {free_oracle, describe, solve, measure, careless_move, advise, wins_within}};
    *oracle = &made->oracle;
    return TTT4_OK;
}
