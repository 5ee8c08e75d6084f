/** @file
 * Many games between two players, in constant memory.
 */
#ifndef TTT4_MATCH_H
#define TTT4_MATCH_H

#include <ttt4/bot.h>
#include <ttt4/history.h>
#include <ttt4/record.h>

TTT4_BEGIN_DECLS

/** One side of a match: a bot, or the caller's own function. Set exactly one of `bot`, `choose` and
 * `choose_for_state`. */
typedef struct ttt4_contestant {
    size_t size;               /**< `sizeof(ttt4_contestant)`. */
    ttt4_bot *bot;             /**< A bot, which the match borrows. */
    const ttt4_limits *limits; /**< The bot's limits for each move, or NULL. */
    /** Writes a move for the side to move on a board. Any status but #TTT4_OK ends the match. */
    ttt4_status (*choose)(void *context, const ttt4_game *game, ttt4_move *move);
    void *context; /**< Passed to `choose` or `choose_for_state`. */
    /** As `choose`, in any game. It leaves the state as it found it. */
    ttt4_status (*choose_for_state)(void *context, ttt4_state state, ttt4_move *move);
} ttt4_contestant;

/** Fills an empty #ttt4_contestant. */
#define TTT4_CONTESTANT_INIT                                                                       \
    { sizeof(ttt4_contestant), 0, 0, 0, 0, 0 }

/** How a match is played, and who hears of its games. */
typedef struct ttt4_match_options {
    size_t size; /**< `sizeof(ttt4_match_options)`. */
    /** If set, receives each finished game on a board, which is valid during the call alone. Any
     * status but #TTT4_OK ends the match. */
    ttt4_status (*on_game)(void *context, const ttt4_record *record);
    void *context;  /**< Passed to `on_game` and `on_history`. */
    uint64_t games; /**< By default 1. */
    /** As `on_game`, in any game; `end` is the state that the moves led to. */
    ttt4_status (*on_history)(void *context, const ttt4_history *history, ttt4_state end);
    /** Non-zero: games come in pairs from one opening, and in the second the contestants swap
     * sides. */
    size_t swap_sides;
    uint64_t seed; /**< Chooses the openings. */
    /** Random moves that start each game, or each pair; fewer where more would end it. */
    int32_t opening_plies;
    /** A game is broken off after this many moves; by default #TTT4_MAX_PLIES. */
    int32_t max_plies;
    /** An illegal move loses its game, and the match goes on. The game's record keeps the move for
     * ttt4_review_run(). */
    bool illegal_move_loses;
} ttt4_match_options;

/** Fills a #ttt4_match_options with the defaults. */
#define TTT4_MATCH_OPTIONS_INIT                                                                    \
    { sizeof(ttt4_match_options), 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** The tally of a match. */
typedef struct ttt4_match_result {
    size_t size;                          /**< `sizeof(ttt4_match_result)`. */
    uint64_t games;                       /**< Games played. */
    uint64_t x_wins;                      /**< Games that X won. */
    uint64_t o_wins;                      /**< Games that O won. */
    uint64_t ties;                        /**< Games that were tied. */
    uint64_t lengths[TTT4_MAX_CELLS + 1]; /**< Games by length; the last has longer ones too. */
    uint64_t broken_off;                  /**< Games that reached `max_plies`. */
    uint64_t swapped_x_wins;              /**< Those of `x_wins` with the sides swapped. */
    uint64_t swapped_o_wins;              /**< Those of `o_wins` with the sides swapped. */
    uint64_t pairs[5];    /**< Whole pairs, by the half points that contestant `x` took. */
    uint64_t forfeits[2]; /**< Games that contestant `x`, and `o`, lost by an illegal move. */
} ttt4_match_result;

/** Fills an empty #ttt4_match_result. */
#define TTT4_MATCH_RESULT_INIT                                                                     \
    {                                                                                              \
        sizeof(ttt4_match_result), 0, 0, 0, 0, {0}, 0, 0, 0, {0}, {                                \
            0                                                                                      \
        }                                                                                          \
    }

/** Plays every game from `start`. Unless the options make it lose, an illegal move ends the match
 * with #TTT4_ERR_ILLEGAL_X or #TTT4_ERR_ILLEGAL_O, and a cancelled bot with #TTT4_ERR_CANCELLED. If
 * the match ends early, `result` holds the games that were finished. `options` may be NULL. */
TTT4_API ttt4_status ttt4_match_play(const ttt4_game *start, const ttt4_contestant *x,
                                     const ttt4_contestant *o, const ttt4_match_options *options,
                                     ttt4_match_result *result);

/** As ttt4_match_play(), in any game. It plays on `start` itself, and leaves it as it was. `choose`
 * and `on_game` take boards, so on any state but ttt4_game_state()'s they give #TTT4_ERR_ARGUMENT.
 */
TTT4_API ttt4_status ttt4_match_play_state(ttt4_state start, const ttt4_contestant *x,
                                           const ttt4_contestant *o,
                                           const ttt4_match_options *options,
                                           ttt4_match_result *result);

/** How contestant `x` did against `o`, on whichever side. A tie, or a game that was broken off, is
 * half a point. */
typedef struct ttt4_rating {
    size_t size;       /**< `sizeof(ttt4_rating)`. */
    uint64_t wins;     /**< Games that it won. */
    uint64_t losses;   /**< Games that it lost. */
    double share;      /**< Its share of the points, from 0 to 1. */
    double share_low;  /**< The lower end of that share's 95% interval. */
    double share_high; /**< The upper end. */
    double elo;        /**< Its lead in Elo points; infinite at a share of 0 or 1. */
    double elo_low;    /**< The lead at `share_low`. */
    double elo_high;   /**< The lead at `share_high`. */
} ttt4_rating;

/** Fills an empty #ttt4_rating. */
#define TTT4_RATING_INIT                                                                           \
    { sizeof(ttt4_rating), 0, 0, 0, 0, 0, 0, 0, 0 }

/** Rates a match of at least one game. The interval is Agresti and Coull's, over the pairs if sides
 * were swapped. It assumes games that differ: by openings, or by the bots' own choices. */
TTT4_API ttt4_status ttt4_match_rate(const ttt4_match_result *result, ttt4_rating *rating);

TTT4_END_DECLS

#endif
