/** @file
 * Computer opponents for any board, and for any other game.
 */
#ifndef TTT4_BOT_H
#define TTT4_BOT_H

#include <ttt4/game.h>
#include <ttt4/limits.h>
#include <ttt4/result.h>

TTT4_BEGIN_DECLS

/** How a bot plays. From medium up, and in MCTS, it takes a win in one and blocks a loss in one; in
 * gomoku it also stops an open three. */
typedef int32_t ttt4_level;
#define TTT4_RANDOM 1  /**< Any legal move, uniformly. */
#define TTT4_EASY 2    /**< Sees one move ahead, and often errs. */
#define TTT4_MEDIUM 3  /**< Sees a little further, and sometimes errs. */
#define TTT4_HARD 4    /**< Searches, and seldom errs. */
#define TTT4_PERFECT 5 /**< Never gives away a result that it can prove. */
#define TTT4_MCTS 6    /**< Monte Carlo tree search. */

/** Returns a level's static name, such as "easy", or NULL if there is no such level. Levels are
 * numbered from 1 without gaps. */
TTT4_API const char *ttt4_level_name(ttt4_level level);

/** A bot, with its random numbers and tables; opaque. */
typedef struct ttt4_bot ttt4_bot;

/** Which bot to make. */
typedef struct ttt4_bot_options {
    size_t size;      /**< `sizeof(ttt4_bot_options)`. */
    ttt4_level level; /**< By default #TTT4_PERFECT. */
    uint64_t seed;    /**< With one thread and no time limit, it replays on any platform. */
} ttt4_bot_options;

/** Fills a #ttt4_bot_options with the defaults. */
#define TTT4_BOT_OPTIONS_INIT                                                                      \
    { sizeof(ttt4_bot_options), 0, 0 }

/** Makes a bot, which the caller frees. NULL `options` are the defaults. */
TTT4_API ttt4_status ttt4_bot_new(const ttt4_bot_options *options, ttt4_bot **bot);

/** Frees a bot; takes NULL. */
TTT4_API void ttt4_bot_free(ttt4_bot *bot);

/** Chooses a legal move, at random among equals, and does not play it. With no limit of time or
 * nodes, the level's own node budget answers within about a second on any board; more time makes
 * only #TTT4_PERFECT and #TTT4_MCTS stronger. At Connect Four #TTT4_PERFECT then takes what its
 * proof needs, which may be a second more, and never errs. `result->winner` is unknown unless the
 * move is proven to keep the position's result. Fails with #TTT4_ERR_GAME_OVER. */
TTT4_API ttt4_status ttt4_bot_choose(ttt4_bot *bot, const ttt4_game *game,
                                     const ttt4_limits *limits, ttt4_result *result);

/** As ttt4_bot_choose(), in any game; the state is left as it was. On ttt4_game_state() the two are
 * the same. In another game the levels from easy to perfect use its `evaluate` hook, or MCTS if it
 * has none. Their own budgets are up to four million nodes, so give a slow game a limit of time. */
TTT4_API ttt4_status ttt4_bot_choose_for_state(ttt4_bot *bot, ttt4_state state,
                                               const ttt4_limits *limits, ttt4_result *result);

TTT4_END_DECLS

#endif
