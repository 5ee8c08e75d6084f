/* A board with a search and an oracle, for the calls that walk along a game: why and review. */
#ifndef TTT4_ANALYSIS_BOARD_ANALYSIS_H
#define TTT4_ANALYSIS_BOARD_ANALYSIS_H

#include "board/board.h"
#include "play/analysis.h"

typedef struct {
    ttt4_game game;         /* the position under study */
    ttt4_analysis analysis; /* on that board; its `status` is the first failure of any step */
} ttt4_board_analysis;

/* Makes the tools of a zeroed board. Release it even after a failure. */
ttt4_status ttt4_board_analysis_equip(ttt4_board_analysis *board);
void ttt4_board_analysis_release(ttt4_board_analysis *board);

/* Starts a call's work, on a copy of the game. */
void ttt4_board_analysis_begin(ttt4_board_analysis *board, const ttt4_game *game,
                               ttt4_budget *budget);

/* Opens the unfinished position for the search, and says whether that worked. */
bool ttt4_board_analysis_open(ttt4_board_analysis *board, ttt4_budget *budget, search_scope scope);

/* Searches the open position for its distance, on what ttt4_budget_lend() would give. Says whether
 * that is proven. */
bool ttt4_board_analysis_measure(ttt4_board_analysis *board, ttt4_budget *budget, unsigned percent,
                                 uint64_t most_nodes);

/* The candidate, other than `shunned`, that looks best in the unfinished position; TTT4_NO_MOVE if
 * there is none. The game's traits must offer advice. */
rated_move ttt4_board_analysis_advise(ttt4_board_analysis *board, ttt4_move shunned,
                                      ttt4_budget *budget, unsigned percent, uint64_t most_nodes);

/* As many nodes of this board as take the time of so many on a tiny one. */
static inline uint64_t board_nodes(const ttt4_board_analysis *board, uint64_t tiny_nodes) {
    return tiny_nodes / board->analysis.traits.node_cost;
}

static inline bool board_is_halted(const ttt4_board_analysis *board, const ttt4_budget *budget) {
    return board->analysis.status || budget->stopped;
}

#endif
