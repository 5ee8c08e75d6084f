/* The search and the solver, working on one list of moves. */
#ifndef TTT4_PLAY_ANALYZER_H
#define TTT4_PLAY_ANALYZER_H

#include <ttt4/analyzer.h>

#include "board/board.h"
#include "search/root.h"
#include "solver/solver.h"

/* A zeroed struct is a new analyzer. Each step leaves its failure in `search.cursor.status`. */
struct ttt4_analyzer {
    ttt4_game game; /* a copy, for the search to play on */
    ttt4_search search;
    ttt4_solver *solver; /* made when first needed */
};

/* How many nodes of the search on a tiny board take as long as one on this board. */
static inline uint64_t node_cost(const ttt4_game *game) {
    return 1 + (uint64_t)game->cells / 6;
}

/* Frees what an analyzer holds, but not the struct. */
void ttt4_analyzer_release(ttt4_analyzer *analyzer);

/* Copies the game and lists its moves. From here on `budget` offers each table half its memory. */
ttt4_status ttt4_analyzer_open(ttt4_analyzer *analyzer, const ttt4_game *game, ttt4_budget *budget,
                               search_scope scope);

/* The solver's verdict on any game; the winner is unknown if a limit or a failure came first. It
 * spends what ttt4_budget_lend() would give. */
ttt4_result ttt4_analyzer_solve(ttt4_analyzer *analyzer, const ttt4_game *game, ttt4_budget *budget,
                                unsigned percent, uint64_t most_nodes);

/* Narrows the moves' ranges by the solver's verdict on the open game. */
void ttt4_analyzer_learn(ttt4_analyzer *analyzer, ttt4_result verdict);

/* Asks the solver who wins after a move, and narrows its range. */
void ttt4_analyzer_decide_move(ttt4_analyzer *analyzer, root_move *move, ttt4_budget *budget,
                               unsigned percent, uint64_t most_nodes);

/* Decides the position and every move, the easy ones first, until a limit stops `budget`. */
void ttt4_analyzer_decide_all(ttt4_analyzer *analyzer, ttt4_budget *budget);

/* ttt4_root_prove() as a stage; returns the limit that stopped it, or TTT4_OK. */
ttt4_status ttt4_analyzer_prove(ttt4_analyzer *analyzer, search_scope scope, ttt4_budget *budget,
                                unsigned percent, uint64_t most_nodes);

/* The search's result, in which a tie takes every free cell. */
ttt4_result ttt4_analyzer_result(ttt4_analyzer *analyzer);

#endif
