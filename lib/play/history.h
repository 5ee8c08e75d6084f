#ifndef TTT4_PLAY_HISTORY_H
#define TTT4_PLAY_HISTORY_H

#include <ttt4/history.h>

#include "core/random.h"

/* Its state, and its `length` moves. */
ttt4_state ttt4_history_state(const ttt4_history *history);
const ttt4_move *ttt4_history_moves(const ttt4_history *history, size_t *length);

/* Plays a uniformly random move of an unfinished game. */
ttt4_status ttt4_history_do_any_move(ttt4_history *history, ttt4_random *random);

#endif
