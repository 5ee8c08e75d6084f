/* Retrograde analysis, for games in which play can go round for ever.
 *
 * Depth-first search cannot value a cycle. This lists every state that can be reached, and then
 * settles them backwards from the ends of the game: the largest margins first, and of those the
 * nearest. A state is settled by the first option that its mover gains by, or else by its last
 * option. What is never settled is worth 0: neither side can force an end in its favour.
 *
 * A solved graph can be extended from a state that it lacks. Its own states then count as ends. */
#ifndef TTT4_SEARCH_RETROGRADE_H
#define TTT4_SEARCH_RETROGRADE_H

#include "core/budget.h"
#include "search/cursor.h"

typedef struct state_graph state_graph;

typedef struct {
    int value; /* for X; in a game without margins, only its sign */
    /* Plies to the end with that value. A winner who keeps the value but lets this grow may circle.
     */
    uint32_t plies;
} settled_state;

/* An empty graph for the cursor's game, which has a key; or NULL. It will never be given more than
 * `memory` bytes. */
state_graph *ttt4_graph_new(const ttt4_cursor *cursor, size_t memory);

void ttt4_graph_free(state_graph *graph);

/* Extends the graph to the state after each move of the cursor's, within `memory` bytes, and leaves
 * the cursor as it was. No value from there exceeds `max_margin`.
 *
 * Returns TTT4_OK once every state is settled. After the budget's limit or TTT4_ERR_MEMORY_LIMIT, a
 * call on the same state takes the work up again. After any other failure, free the graph. */
ttt4_status ttt4_graph_extend(state_graph *graph, ttt4_cursor *cursor, int max_margin,
                              size_t memory, ttt4_budget *budget);

/* Forgets an unfinished extension, unless it is from the cursor's state. */
void ttt4_graph_move_to(state_graph *graph, ttt4_cursor *cursor);

/* The memory that it holds. */
size_t ttt4_graph_bytes(const state_graph *graph);

/* Says whether it has finished any extension. */
bool ttt4_graph_has_values(const state_graph *graph);

/* Says whether it has not, and has none under way either. */
bool ttt4_graph_is_empty(const state_graph *graph);

/* Values the cursor's state if it is finished, or settled in the graph, and says whether it is. */
bool ttt4_graph_find(const state_graph *graph, ttt4_cursor *cursor, settled_state *found);

#endif
