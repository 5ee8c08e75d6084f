/* A board with a search and an oracle, for the calls that walk along a game: why and review. */
#ifndef TTT4_STUDY_TUTOR_H
#define TTT4_STUDY_TUTOR_H

#include "board/board.h"
#include "play/inquiry.h"

typedef struct {
    ttt4_game game;       /* the position under study */
    ttt4_inquiry inquiry; /* on that board; its `status` is the first failure of any step */
} ttt4_tutor;

/* Makes the tools of a zeroed tutor. Release it even after a failure. */
ttt4_status ttt4_tutor_equip(ttt4_tutor *tutor);
void ttt4_tutor_release(ttt4_tutor *tutor);

/* Starts a call's work, on a copy of the game. */
void ttt4_tutor_begin(ttt4_tutor *tutor, const ttt4_game *game, ttt4_budget *budget);

/* Opens the unfinished position for the search, and says whether that worked. */
bool ttt4_tutor_open(ttt4_tutor *tutor, ttt4_budget *budget, search_scope scope);

/* Searches the open position for its distance, on what ttt4_budget_lend() would give. Says whether
 * that is proven. */
bool ttt4_tutor_measure(ttt4_tutor *tutor, ttt4_budget *budget, unsigned percent,
                        uint64_t most_nodes);

/* The candidate, other than `shunned`, that looks best in the unfinished position; TTT4_NO_MOVE if
 * there is none. The game's traits must offer advice. */
rated_move ttt4_tutor_advise(ttt4_tutor *tutor, ttt4_move shunned, ttt4_budget *budget,
                             unsigned percent, uint64_t most_nodes);

/* As many nodes of this board as take the time of so many on a tiny one. */
static inline uint64_t tutor_nodes(const ttt4_tutor *tutor, uint64_t tiny_nodes) {
    return tiny_nodes / tutor->inquiry.traits.node_cost;
}

static inline bool tutor_is_halted(const ttt4_tutor *tutor, const ttt4_budget *budget) {
    return tutor->inquiry.status || budget->stopped;
}

#endif
