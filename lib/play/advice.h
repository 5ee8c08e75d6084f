/* The use of an oracle's advice, in games whose traits offer it. Proof always outranks it. */
#ifndef TTT4_PLAY_ADVICE_H
#define TTT4_PLAY_ADVICE_H

#include "play/stages.h"

/* Gives the search an estimate of each move that is not proven to lose, and takes most care over
 * the best few. */
void ttt4_advise_on_every_move(ttt4_analysis *analysis, ttt4_budget *budget);

/* Where no move is proven good enough, favours the advised one. */
bot_stage ttt4_stage_take_advice;
/* Where the advice expects a forced end, asks the oracle who wins. */
bot_stage ttt4_stage_confirm_advice;
/* Plays one of the few moves that are next best, even if it loses. */
bot_stage ttt4_stage_stray;
/* Plays the second-best move, unless that is seen to lose. */
bot_stage ttt4_stage_settle_for_second;
/* Plays what MCTS chooses, unless that is seen to lose and another move is not. */
bot_stage ttt4_stage_simulate_warily;

#endif
