#ifndef TTT4_PLAY_HISTORY_H
#define TTT4_PLAY_HISTORY_H

#include <ttt4/history.h>

#include "core/random.h"

/* Plays a uniformly random move of an unfinished game. */
ttt4_status ttt4_history_do_any_move(ttt4_history *history, ttt4_random *random);

#endif
