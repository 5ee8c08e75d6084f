#ifndef TTT4_PLAY_BOT_H
#define TTT4_PLAY_BOT_H

#include <ttt4/bot.h>

#include "core/random.h"
#include "play/analyzer.h"

/* How many candidates of each state a bot's estimates follow. */
enum { BOT_WIDTH = 8 };

struct ttt4_bot {
    ttt4_level level;
    ttt4_random random;
    ttt4_analyzer analyzer;
};

/* Writes the open game's moves of the highest merit, shuffled, and returns how many. */
size_t ttt4_bot_best_moves(ttt4_bot *bot, ttt4_move *moves);

/* The perfect level's choice in the open game. */
ttt4_result ttt4_bot_choose_perfectly(ttt4_bot *bot, ttt4_budget *budget);

#endif
