/** @file
 * Many games between two players, in constant memory.
 */
#ifndef TTT4_MATCH_H
#define TTT4_MATCH_H

#include <ttt4/bot.h>
#include <ttt4/record.h>

TTT4_BEGIN_DECLS

/** One side of a match: a bot, or the caller's own function. Set exactly one of the two. */
typedef struct ttt4_contestant {
    size_t size;               /**< `sizeof(ttt4_contestant)`. */
    ttt4_bot *bot;             /**< A bot, which the match borrows. */
    const ttt4_limits *limits; /**< The bot's limits for each move, or NULL. */
    /** Writes a move for the side to move. Any status but #TTT4_OK ends the match. */
    ttt4_status (*choose)(void *context, const ttt4_game *game, ttt4_move *move);
    void *context; /**< Passed to `choose`. */
} ttt4_contestant;

/** Fills an empty #ttt4_contestant. */
#define TTT4_CONTESTANT_INIT                                                                       \
    { sizeof(ttt4_contestant), 0, 0, 0, 0 }

/** How long a match is, and who hears of its games. */
typedef struct ttt4_match_options {
    size_t size; /**< `sizeof(ttt4_match_options)`. */
    /** If set, receives each finished game, which is valid during the call alone. Any status but
     * #TTT4_OK ends the match. */
    ttt4_status (*on_game)(void *context, const ttt4_record *record);
    void *context;  /**< Passed to `on_game`. */
    uint64_t games; /**< By default 1. */
} ttt4_match_options;

/** Fills a #ttt4_match_options with the defaults. */
#define TTT4_MATCH_OPTIONS_INIT                                                                    \
    { sizeof(ttt4_match_options), 0, 0, 0 }

/** The tally of a match. */
typedef struct ttt4_match_result {
    size_t size;                          /**< `sizeof(ttt4_match_result)`. */
    uint64_t games;                       /**< Games finished. */
    uint64_t x_wins;                      /**< Games that X won. */
    uint64_t o_wins;                      /**< Games that O won. */
    uint64_t ties;                        /**< Games that were tied. */
    uint64_t lengths[TTT4_MAX_CELLS + 1]; /**< Games by their number of moves. */
} ttt4_match_result;

/** Fills an empty #ttt4_match_result. */
#define TTT4_MATCH_RESULT_INIT                                                                     \
    {                                                                                              \
        sizeof(ttt4_match_result), 0, 0, 0, 0, {                                                   \
            0                                                                                      \
        }                                                                                          \
    }

/** Plays every game from `start`. An illegal move ends the match with #TTT4_ERR_ILLEGAL_X or
 * #TTT4_ERR_ILLEGAL_O, and a cancelled bot with #TTT4_ERR_CANCELLED. If the match ends early,
 * `result` holds the games that were finished. `options` may be NULL. */
TTT4_API ttt4_status ttt4_match_play(const ttt4_game *start, const ttt4_contestant *x,
                                     const ttt4_contestant *o, const ttt4_match_options *options,
                                     ttt4_match_result *result);

TTT4_END_DECLS

#endif
