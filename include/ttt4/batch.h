/** @file
 * Many games that move in step, seen as flat arrays: the inner loop of training an agent.
 *
 * A game that ends starts again at once, so every game of a batch is always in play.
 *
 * A network's outputs are *actions*. An action is a cell or, under #TTT4_GRAVITY, a column from 0.
 */
#ifndef TTT4_BATCH_H
#define TTT4_BATCH_H

#include <ttt4/bot.h>
#include <ttt4/game.h>

TTT4_BEGIN_DECLS

/** Returns how many actions the board has, legal or not; 0 for NULL. */
TTT4_API int32_t ttt4_game_count_actions(const ttt4_game *game);

/** Returns the action that plays a cell, or #TTT4_NO_MOVE if there is no such cell. */
TTT4_API int32_t ttt4_game_action_of(const ttt4_game *game, ttt4_move cell);

/** Returns the cell that an action plays now, or #TTT4_NO_MOVE if it is not legal. */
TTT4_API ttt4_move ttt4_game_move_of(const ttt4_game *game, int32_t action);

/** Games under the same rules; opaque. */
typedef struct ttt4_batch ttt4_batch;

/** The caller's arrays for a batch to fill, with one entry or one row for each game. A row has an
 * entry for each cell. Any array may be NULL, and none may overlap another. */
typedef struct ttt4_batch_arrays {
    size_t size;     /**< `sizeof(ttt4_batch_arrays)`. */
    size_t games;    /**< How many games the arrays hold: as many as the batch. */
    size_t cells;    /**< The length of a row: the board's rows × cols. */
    int8_t *boards;  /**< Rows of #TTT4_X, #TTT4_O and #TTT4_NOBODY. */
    uint8_t *masks;  /**< Rows of 1 for a legal move and 0 for any other cell. */
    int8_t *to_move; /**< #TTT4_X or #TTT4_O. */
    /** How the step's move ended the game, or #TTT4_IN_PLAY. If it ended, the arrays above show the
     * next game. */
    int8_t *outcomes;
    int8_t *rewards;      /**< For the side that moved: 1 if it has won, -1 if lost, otherwise 0. */
    int8_t *final_boards; /**< Rows as in `boards`, but from before any game started again. */
    uint8_t *action_masks; /**< As `masks`, but a row has an entry for each action. */
} ttt4_batch_arrays;

/** Fills a #ttt4_batch_arrays with no arrays. */
#define TTT4_BATCH_ARRAYS_INIT                                                                     \
    { sizeof(ttt4_batch_arrays), 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/** Makes a batch of one or more games, which the caller frees. Each begins, now and after every
 * end, as a copy of `start`. Fails with #TTT4_ERR_GAME_OVER. */
TTT4_API ttt4_status ttt4_batch_new(const ttt4_game *start, size_t games, ttt4_batch **batch);

/** Frees a batch; takes NULL. */
TTT4_API void ttt4_batch_free(ttt4_batch *batch);

/** Starts every game again. */
TTT4_API ttt4_status ttt4_batch_reset(ttt4_batch *batch);

/** Starts again those of the `games` games whose flag is not 0. Fails with #TTT4_ERR_SHAPE. */
TTT4_API ttt4_status ttt4_batch_reset_some(ttt4_batch *batch, const uint8_t *flags, size_t games);

/** Fills the arrays as a step with no move would. Fails with #TTT4_ERR_SHAPE. */
TTT4_API ttt4_status ttt4_batch_observe(const ttt4_batch *batch, const ttt4_batch_arrays *arrays);

/** Plays `moves[i]` in game i, for all `arrays->games` games, and fills the arrays. Each is an
 * action, or its cell; #TTT4_NO_MOVE leaves a game as it is. It allocates nothing.
 *
 * Fails with #TTT4_ERR_SHAPE, or as ttt4_game_do_move() does for the first illegal move. Then no
 * game has moved, and `culprit`, unless it is NULL, gets that move's index. */
TTT4_API ttt4_status ttt4_batch_step(ttt4_batch *batch, const ttt4_move *moves,
                                     const ttt4_batch_arrays *arrays, size_t *culprit);

/** Writes a uniformly random legal move for each of the `games` games, drawn from `seed` alone, so
 * give each step a new one. Fails with #TTT4_ERR_SHAPE. */
TTT4_API ttt4_status ttt4_batch_draw_moves(const ttt4_batch *batch, uint64_t seed, ttt4_move *moves,
                                           size_t games);

/** Writes the bot's move, within `limits` for each, for those of the `games` games in which
 * `sides[i]` is to move, and #TTT4_NO_MOVE for the rest; with NULL `sides`, for all. Fails with
 * #TTT4_ERR_SHAPE, #TTT4_ERR_CANCELLED, or as ttt4_bot_choose() does. */
TTT4_API ttt4_status ttt4_batch_choose_moves(const ttt4_batch *batch, ttt4_bot *bot,
                                             const ttt4_limits *limits, const int8_t *sides,
                                             ttt4_move *moves, size_t games);

/** Makes a copy of one game, which the caller frees. */
TTT4_API ttt4_status ttt4_batch_get_game(const ttt4_batch *batch, size_t index, ttt4_game **copy);

/** Replaces one game by a copy of `game`, until that ends. Fails with #TTT4_ERR_GAME_OVER, or with
 * #TTT4_ERR_OTHER_RULES unless the size, `k` and variant are the batch's. */
TTT4_API ttt4_status ttt4_batch_set_game(ttt4_batch *batch, size_t index, const ttt4_game *game);

TTT4_END_DECLS

#endif
