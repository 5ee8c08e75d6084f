#ifndef TTT4_SEARCH_MCTS_H
#define TTT4_SEARCH_MCTS_H

#include <ttt4/mcts.h>

#include "core/budget.h"
#include "search/cursor.h"

/* ttt4_mcts_best_move() with the default options, within a budget that is already running. */
ttt4_status ttt4_mcts_run(ttt4_state state, uint64_t seed, ttt4_budget *budget,
                          ttt4_result *result);

#endif
