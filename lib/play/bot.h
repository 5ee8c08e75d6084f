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

/* Drawing until a cell is free needs no list of moves, and few draws until the board is full. */
static inline ttt4_move random_free_cell(ttt4_random *random, const ttt4_game *game) {
    ttt4_move cell;
    do
        cell = (ttt4_move)random_below(random, (uint32_t)game->cells);
    while (!board_is_free(game, cell));
    return cell;
}

/* Writes the open game's moves of the highest merit, shuffled, and returns how many. */
size_t ttt4_bot_best_moves(ttt4_bot *bot, ttt4_move *moves);

/* The perfect level's choice in the open game. */
ttt4_result ttt4_bot_choose_perfectly(ttt4_bot *bot, ttt4_budget *budget);

#endif
