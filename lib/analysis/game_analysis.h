/* What a review has proven of each position of a game. game_analysis.c proves, and review.c judges.
 */
#ifndef TTT4_ANALYSIS_GAME_ANALYSIS_H
#define TTT4_ANALYSIS_GAME_ANALYSIS_H

#include "analysis/study.h"
#include "core/outcome.h"

/* How a move does. Its standing only ever rises. */
typedef enum { UNRATED, GIVES_AWAY, KEEPS_WINNER, IS_BEST } standing;

typedef struct {
    ttt4_move move;
    standing standing;
} judged_move;

typedef struct {
    ttt4_player mover;
    ttt4_move played; /* TTT4_NO_MOVE in the last position */
    bool is_forced;   /* that move */
    bool is_refused;  /* an illegal move was tried here */

    ttt4_outcome winner;
    int32_t plies, tie_plies;
    ttt4_move keeper;   /* a move that keeps the winner, or TTT4_NO_MOVE */
    ttt4_move guess;    /* in place of a losing move, while the winner is unknown */
    rated_move advised; /* the engine's choice and X's lead, once it has been asked */
    bool is_beaten;     /* another move is proven better than the one played */
    bool is_measured;   /* nothing more is to be spent on the distance and the best moves */
    bool is_listed;     /* every move's winner is known */
    judged_move *moves; /* the legal ones */
    size_t move_count;
} position_analysis;

static inline standing standing_of(const position_analysis *here, ttt4_move move) {
    for (size_t i = 0; i < here->move_count; i++)
        if (here->moves[i].move == move) return here->moves[i].standing;
    return UNRATED;
}

static inline ttt4_outcome position_loss(const position_analysis *here) {
    return outcome_of_value(-here->mover);
}

/* Says whether the move played is proven to change the winner, which is never for the better. */
static inline bool position_has_blunder(const position_analysis *here) {
    return here->played != TTT4_NO_MOVE && here->winner != TTT4_UNKNOWN &&
           here[1].winner != TTT4_UNKNOWN && here->winner != here[1].winner;
}

/* Says whether any move that keeps the winner is better than what was tried here. */
static inline bool position_wants_list(const position_analysis *here) {
    return position_has_blunder(here) || (here->is_refused && here->winner != TTT4_UNKNOWN &&
                                          here->winner != position_loss(here));
}

/* Fills zeroed positions, one more than there are moves, on a study that has begun after the last
 * move and is left there. The last position may come with `is_refused`. Returns the limit that left
 * any work undone; a failure is the study's. Even then, the caller frees each one's `moves`. */
ttt4_status ttt4_analyse_game(ttt4_study *study, const ttt4_move *moves, size_t length,
                              ttt4_budget *budget, position_analysis *positions);

#endif
