/* The solver method that serves every game: the generic proof search, on the board's hooks. */
#include "search/root.h"
#include "solver/methods.h"

/* How many of another method's nodes take as long as one of its own, on a large board. */
enum { SLOWNESS = 16 };

static bool serves(const ttt4_game *game) {
    (void)game;
    return true;
}

/* Under renju it takes turns with the search for fours, and its table carries the work on. */
static uint64_t nodes(const solver_goal *goal, uint64_t round) {
    return goal->game->variant & TTT4_RENJU ? round / SLOWNESS : ALL_NODES;
}

static void *open_search(const method_setup *setup) {
    (void)setup;
    ttt4_search *search = NULL;
    ttt4_search_new(&search);
    return search;
}

static void close_search(void *self) {
    ttt4_search_free(self);
}

static void answer(solver_goal *goal, const ttt4_result *found) {
    goal->answer.move = found->move;
    if (found->winner == TTT4_UNKNOWN) return;
    bool wins = winner_of(found->winner) == goal->attacker;
    goal->answer.verdict = wins ? ATTACKER_WINS : DEFENDER_HOLDS;
}

static ttt4_status pursue(void *self, solver_goal *goal, ttt4_budget *budget, bool *is_exhausted) {
    ttt4_game copy;
    board_copy(&copy, goal->game);
    ttt4_status status = ttt4_root_open(self, ttt4_game_state(&copy), budget, WINNER_ONLY);
    if (status) return status;
    ttt4_root_prove(self, budget, WINNER_ONLY);
    ttt4_result found = ttt4_root_result(self);
    answer(goal, &found);
    if (goal->rival) answer(goal->rival, &found);
    *is_exhausted = budget->stopped != TTT4_ERR_NODE_LIMIT;
    return ttt4_root_status(self);
}

const solver_method ttt4_generic_method = {
    .serves = serves, .nodes = nodes, .open = open_search, .close = close_search, .pursue = pursue};
