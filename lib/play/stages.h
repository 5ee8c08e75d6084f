/* The stages that a bot's level is made of. Each has its share of the budget, and does nothing
 * where what is known leaves it no work. */
#ifndef TTT4_PLAY_STAGES_H
#define TTT4_PLAY_STAGES_H

#include "play/analysis.h"

/* A bot's work on one move. */
typedef struct {
    ttt4_analysis analysis;
    ttt4_random *random;
    uint64_t simulations; /* the most for MCTS, or 0 if only the budget limits it */
    ttt4_outcome winner;  /* by the oracle, or TTT4_UNKNOWN */
    bool was_winning;     /* its last move, two plies back, was a proven win */
    ttt4_status stopped;  /* the limit that kept the last proof from its end */
    /* A stage that sets this ends the work; otherwise the search's best move is played. */
    bool has_chosen;
    ttt4_result choice;
} bot_turn;

typedef void bot_stage(bot_turn *work, ttt4_budget *budget);

/* Plays any candidate, or the oracle's careless move. */
bot_stage ttt4_stage_blunder;
/* The same, but never misses a win in one or allows a loss in one. */
bot_stage ttt4_stage_slip;
/* Plays what MCTS chooses. */
bot_stage ttt4_stage_simulate;

/* Proves the best move, by the search alone. */
bot_stage ttt4_stage_prove;
/* Proves and estimates by turns. */
bot_stage ttt4_stage_think;
/* Where nothing is proven, favours the move that MCTS does. */
bot_stage ttt4_stage_sample;
/* Estimates before a solver takes its turn, which may leave no time for that. */
bot_stage ttt4_stage_guess_first;
/* Asks the oracle who wins. */
bot_stage ttt4_stage_ask_oracle;
/* Asks the oracle for the winner and the distance, if it proves distances. */
bot_stage ttt4_stage_measure;
/* After a proven win, asks the oracle how it goes on, so that no guess throws it away. */
bot_stage ttt4_stage_keep_winning;
/* Once the winner is known, proves the distance. */
bot_stage ttt4_stage_find_distance;
/* Once the best score is known, finds every move that achieves it. */
bot_stage ttt4_stage_find_equals;
/* In a lost or tied game, plays the best move that leaves the opponent most ways to go wrong. */
bot_stage ttt4_stage_set_trap;
/* Where no move is proven good enough, estimates them. */
bot_stage ttt4_stage_estimate;
/* Drops the favourite for as long as the oracle finds a win against it. */
bot_stage ttt4_stage_vet;

/* Says whether there is a choice of moves, and none is proven good enough. */
bool ttt4_needs_guess(const bot_turn *work);

/* A result with a move and nothing proven. */
static inline ttt4_result unproven(ttt4_move move) {
    return (ttt4_result){
        .size = sizeof(ttt4_result), .move = move, .winner = TTT4_UNKNOWN, .plies = TTT4_UNKNOWN};
}

#endif
