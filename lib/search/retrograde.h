/* Retrograde analysis, for games with margins in which play can go round for ever.
 *
 * Depth-first search cannot value a cycle. This lists every state that can be reached, breadth
 * first, and then settles them backwards from the ends of the game, the largest margins first. A
 * state is settled by the first option that its mover gains by, or else by its last option. What is
 * never settled is worth 0: neither side can force an end in its favour. */
#ifndef TTT4_SEARCH_RETROGRADE_H
#define TTT4_SEARCH_RETROGRADE_H

#include "core/budget.h"
#include "search/cursor.h"

typedef struct state_graph state_graph;

typedef struct {
    int value; /* for X */
    /* Plies to the end with that value. A winner who keeps the value but lets this grow may circle.
     */
    uint32_t plies;
} settled_state;

/* Starts a graph, of at most `memory` bytes, at the cursor's unfinished state. No value from there
 * exceeds `max_margin`. Returns NULL if it does not fit. */
state_graph *ttt4_graph_new(ttt4_cursor *cursor, int max_margin, size_t memory);

void ttt4_graph_free(state_graph *graph);

/* Goes on with the analysis, from the state where the graph started, and leaves that as it was.
 * Returns TTT4_OK once every state is settled. Otherwise it is the cursor's failure, the budget's
 * limit, which a later call may take up from, or TTT4_ERR_MEMORY_LIMIT, which is for good. */
ttt4_status ttt4_graph_solve(state_graph *graph, ttt4_cursor *cursor, ttt4_budget *budget);

bool ttt4_graph_is_solved(const state_graph *graph);

/* Looks the cursor's unfinished state up in a solved graph, and says whether it is there. */
bool ttt4_graph_find(const state_graph *graph, ttt4_cursor *cursor, settled_state *found);

#endif
