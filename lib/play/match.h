/* A match in any game. analysis/play.c has the public calls. */
#ifndef TTT4_PLAY_MATCH_H
#define TTT4_PLAY_MATCH_H

#include <ttt4/match.h>

#include "core/cancel.h"

typedef struct ttt4_match ttt4_match;

struct ttt4_match {
    ttt4_contestant contestants[2]; /* `x`, then `o` */
    const ttt4_cancel *cancels[2];  /* from their limits */
    ttt4_match_options options;     /* with the defaults filled in */
    ttt4_match_result tally;
    bool was_forfeited; /* the last game, by this move */
    ttt4_move illegal_move;
    /* Set by whoever opens it: how to get a contestant's move, and tell the caller of a game. */
    ttt4_status (*ask)(const ttt4_contestant *contestant, ttt4_state state, ttt4_result *choice);
    ttt4_status (*announce)(ttt4_match *match, const ttt4_history *history, ttt4_state end);
};

/* Checks and copies what the caller gave. */
ttt4_status ttt4_match_open(ttt4_match *match, const ttt4_contestant *x, const ttt4_contestant *o,
                            const ttt4_match_options *options, const ttt4_match_result *result);

/* Plays the games, and leaves the state as it was. */
ttt4_status ttt4_match_run(ttt4_match *match, ttt4_state state);

static inline bool match_is_cancelled(const ttt4_match *match) {
    return (match->cancels[0] && ttt4_cancel_is_set(match->cancels[0])) ||
           (match->cancels[1] && ttt4_cancel_is_set(match->cancels[1]));
}

/* Tallies a game, which TTT4_IN_PLAY says was broken off. */
static inline void match_count(ttt4_match_result *tally, ttt4_outcome outcome, size_t length) {
    const size_t longest = sizeof tally->lengths / sizeof *tally->lengths - 1;
    tally->games++;
    tally->x_wins += outcome == TTT4_X_WINS;
    tally->o_wins += outcome == TTT4_O_WINS;
    tally->ties += outcome == TTT4_TIE;
    tally->broken_off += outcome == TTT4_IN_PLAY;
    tally->lengths[length < longest ? length : longest]++;
}

#endif
