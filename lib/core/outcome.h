/* Conversions between players, values and outcomes. */
#ifndef TTT4_CORE_OUTCOME_H
#define TTT4_CORE_OUTCOME_H

#include <ttt4/base.h>

static inline bool is_player(ttt4_player player) {
    return player == TTT4_X || player == TTT4_O;
}

/* The outcome of a finished game with this value; a player is also the value of its own win. */
static inline ttt4_outcome outcome_of_value(int value) {
    if (value == 0) return TTT4_TIE;
    return value > 0 ? TTT4_X_WINS : TTT4_O_WINS;
}

/* The winner, which is also the value; TTT4_NOBODY for any other outcome. */
static inline ttt4_player winner_of(ttt4_outcome outcome) {
    return (outcome == TTT4_X_WINS) - (outcome == TTT4_O_WINS);
}

static inline char mark_of(ttt4_player player) {
    return player == TTT4_X ? 'X' : 'O';
}

#endif
