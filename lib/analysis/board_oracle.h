/* The board's oracle: the solver, the gomoku engine, and what bots should know of boards. */
#ifndef TTT4_ANALYSIS_BOARD_ORACLE_H
#define TTT4_ANALYSIS_BOARD_ORACLE_H

#include "play/oracle.h"

/* Says whether a state is ttt4_game_state()'s. One with any function of its own is another game,
 * whatever it is built on. */
bool ttt4_state_is_board(ttt4_state state);

/* Makes the oracle, unless `*oracle` is one already. It takes the states of ttt4_game_state(). */
ttt4_status ttt4_board_need_oracle(ttt4_oracle **oracle);

#endif
