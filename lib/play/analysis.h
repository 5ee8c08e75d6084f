/* A search, and an oracle if the game has one, working on one list of moves. */
#ifndef TTT4_PLAY_ANALYSIS_H
#define TTT4_PLAY_ANALYSIS_H

#include "play/oracle.h"
#include "search/root.h"

typedef struct {
    ttt4_search *search;
    ttt4_oracle *oracle; /* or NULL */
    ttt4_state state;
    game_traits traits;
    ttt4_status status;    /* of all but the search; see ttt4_analysis_status() */
    ttt4_outcome winner;   /* of each state that is opened, if the caller has proven that; or 0 */
    int32_t advised_depth; /* how far the oracle's last advice looked */
} ttt4_analysis;

/* Borrows a search and an oracle for a state. From here on, `budget` offers the search, the
 * oracle's proofs and its advice equal parts of the memory. */
ttt4_analysis ttt4_analysis_begin(ttt4_search *search, ttt4_oracle *oracle, ttt4_state state,
                                  ttt4_budget *budget);

/* The first failure. After one, each step does nothing. */
ttt4_status ttt4_analysis_status(const ttt4_analysis *analysis);

/* Each plays on the state, and keeps a failure; the first says whether there was none. */
bool ttt4_analysis_play(ttt4_analysis *analysis, ttt4_move move);
void ttt4_analysis_undo(ttt4_analysis *analysis, ttt4_move move);

/* The oracle's verdict on the state as it stands; the winner is unknown if a limit or a failure
 * came first. It spends what ttt4_budget_lend() would give. With no oracle the search answers, and
 * is then open on that state.  */
ttt4_result ttt4_analysis_ask(ttt4_analysis *analysis, ttt4_budget *budget, unsigned percent,
                              uint64_t most_nodes);

/* Asks who wins after the move at a place in the list, and tells the search. */
void ttt4_analysis_decide_move(ttt4_analysis *analysis, size_t place, ttt4_budget *budget,
                               unsigned percent, uint64_t most_nodes);

/* Decides the state and every move, the easy ones first, until a limit stops `budget`. */
void ttt4_analysis_decide_all(ttt4_analysis *analysis, ttt4_budget *budget);

/* The oracle knows no horizon, so under a limit of depth distances are left to the search. */
static inline bool analysis_can_measure(const ttt4_analysis *analysis, const ttt4_budget *budget) {
    return analysis->traits.has_distances && budget->limits.depth == TTT4_MAX_PLIES;
}

/* If so, this is its verdict on the state as it stands, with the distance if the budget lasts. */
ttt4_result ttt4_analysis_measure(ttt4_analysis *analysis, ttt4_budget *budget);

/* As ttt4_root_prove(), but by the oracle where that can. */
void ttt4_analysis_prove(ttt4_analysis *analysis, ttt4_budget *budget, search_scope scope);

/* The same for ttt4_root_prove_equals(). */
void ttt4_analysis_prove_equals(ttt4_analysis *analysis, ttt4_budget *budget);

/* What a distance may take when the caller has set no limit: the time of so many nodes of a tiny
 * board, unless the oracle is sure to find it. */
static inline uint64_t analysis_distance_nodes(const ttt4_analysis *analysis, uint64_t tiny_nodes) {
    const game_traits *traits = &analysis->traits;
    return traits->ample_nodes ? traits->ample_nodes : tiny_nodes / traits->node_cost;
}

/* The search's result, with the distance of a tie where the game has one. */
ttt4_result ttt4_analysis_result(const ttt4_analysis *analysis);

#endif
