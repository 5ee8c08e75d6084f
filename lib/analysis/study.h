/* A search, and on a board its oracle, for the calls that walk along a game: why and review. */
#ifndef TTT4_ANALYSIS_STUDY_H
#define TTT4_ANALYSIS_STUDY_H

#include "board/board.h"
#include "play/analysis.h"

/* Start with a zeroed struct. */
typedef struct {
    ttt4_analysis analysis; /* its `status` is the first failure of any step */
    ttt4_game board;        /* if the state is a board, the copy that the work is on */
    /* Each is made when first needed, and kept from call to call. */
    ttt4_search *search;
    ttt4_oracle *oracle;
} ttt4_study;

void ttt4_study_release(ttt4_study *study);

/* Starts a call's work, and opens the state. `search` may be NULL, for the study's own. */
ttt4_status ttt4_study_begin(ttt4_study *study, ttt4_search *search, ttt4_state state,
                             ttt4_budget *budget);

/* Opens the state as it stands for the search, and says whether that worked. */
bool ttt4_study_open(ttt4_study *study, ttt4_budget *budget, search_scope scope);

/* Searches the open state for its distance or margin, on what ttt4_budget_lend() would give. Says
 * whether that is proven. */
bool ttt4_study_measure(ttt4_study *study, ttt4_budget *budget, unsigned percent,
                        uint64_t most_nodes);

/* The candidate, other than `shunned`, that looks best in the unfinished state; TTT4_NO_MOVE if
 * there is none. The game's traits must offer advice. */
rated_move ttt4_study_advise(ttt4_study *study, ttt4_move shunned, ttt4_budget *budget,
                             unsigned percent, uint64_t most_nodes);

/* As many nodes of this game as take the time of so many on a tiny board. */
static inline uint64_t study_nodes(const ttt4_study *study, uint64_t tiny_nodes) {
    return tiny_nodes / study->analysis.traits.node_cost;
}

static inline bool study_is_halted(const ttt4_study *study, const ttt4_budget *budget) {
    return study->analysis.status || budget->stopped;
}

static inline bool study_has_margins(const ttt4_study *study) {
    return study->analysis.state.ops->max_margin != NULL;
}

/* The distance of a tie from the state as it stands, or TTT4_UNKNOWN. */
static inline int32_t study_tie_plies(const ttt4_study *study) {
    return study->analysis.oracle ? board_tie_plies(&study->board) : TTT4_UNKNOWN;
}

#endif
