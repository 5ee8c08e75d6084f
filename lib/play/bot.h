#ifndef TTT4_PLAY_BOT_H
#define TTT4_PLAY_BOT_H

#include "play/levels.h"

struct ttt4_bot {
    const level_plan *level;
    ttt4_random random;
    ttt4_search *search;
    int32_t won_with; /* the `plies_left` of its last move, if that was a proven win; otherwise 0 */
    ttt4_oracle *oracle; /* kept for the game that made it, and freed with the bot; or NULL */
};

static inline bool bot_plays_at_random(const ttt4_bot *bot) {
    return !bot->level->stages[0].run;
}

/* ttt4_bot_choose_for_state(), with an oracle for the state's game, or NULL. */
ttt4_status ttt4_bot_choose_with(ttt4_bot *bot, ttt4_oracle *oracle, ttt4_state state,
                                 const ttt4_limits *limits, ttt4_result *result);

#endif
