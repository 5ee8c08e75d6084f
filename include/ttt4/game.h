/** @file
 * The m,n,k game: a position and the side to move.
 *
 * `k` or more marks in a row, column or diagonal are a line, and win; a full board without one is a
 * tie. Four further rules can change that. A game keeps no history (a #ttt4_record
 * does). Moves, undo and queries allocate nothing, but see ttt4_game_reachability().
 */
#ifndef TTT4_GAME_H
#define TTT4_GAME_H

#include <ttt4/state.h>

TTT4_BEGIN_DECLS

#define TTT4_MAX_SIDE 26   /**< The most rows, and the most columns. */
#define TTT4_MAX_CELLS 676 /**< The most cells. */

/** A game; opaque. */
typedef struct ttt4_game ttt4_game;

#define TTT4_MISERE 1 /**< Whoever completes a line loses. */
#define TTT4_EXACT 2  /**< Only a run of exactly `k` is a line; a longer one is nothing. */
/** A mark takes the lowest free cell of its column, and the last row is the floor. A move is still
 * a cell: the one where the mark lands. */
#define TTT4_GRAVITY 4
/** X wins by exactly five and O by five or more. Unless a move makes five, X may not make a longer
 * run, two fours or two threes with it; if X is left with no other cell, the game is a tie. The
 * other rules mix freely, but this one needs `k` = 5 and stands alone. */
#define TTT4_RENJU 8

/** The board, who starts, and any further rules. */
typedef struct ttt4_rules {
    size_t size;       /**< `sizeof(ttt4_rules)`. */
    int32_t rows;      /**< 1 to #TTT4_MAX_SIDE; by default 4. */
    int32_t cols;      /**< 1 to #TTT4_MAX_SIDE; by default 4. */
    int32_t k;         /**< 1 to the longer side; by default 3 or that side, or 5 in renju. */
    ttt4_player first; /**< Who moves first on the empty board; by default X. */
    uint64_t variant;  /**< Any of the four rules above, joined by `|`. */
} ttt4_rules;

/** Fills a #ttt4_rules with the defaults. */
#define TTT4_RULES_INIT                                                                            \
    { sizeof(ttt4_rules), 0, 0, 0, 0, 0 }

/** Fails with #TTT4_ERR_NO_K if the board has over 16 cells and nothing tells its `k`, since
 * whoever names such a board seldom means three in a row; and with #TTT4_ERR_BOARD_SIZE. Every
 * reader of positions asks this; so should a program that takes a size from its user. NULL `rules`
 * are the defaults. */
TTT4_API ttt4_status ttt4_rules_require_k(const ttt4_rules *rules);

/** Makes an empty board, which the caller frees. NULL `rules` are the defaults. Fails with
 * #TTT4_ERR_BOARD_SIZE, #TTT4_ERR_K, #TTT4_ERR_NO_SUCH_PLAYER, #TTT4_ERR_NO_SUCH_RULE or
 * #TTT4_ERR_RENJU. */
TTT4_API ttt4_status ttt4_game_new(const ttt4_rules *rules, ttt4_game **game);

/** As ttt4_game_new(), with a copy of `count` = rows × cols marks, row by row. If `to_move` is
 * #TTT4_NOBODY, the side with one mark fewer moves, the rules' `first` when they are level, and a
 * wider gap gives #TTT4_ERR_TURN_UNCLEAR. Any board loads unless both sides have a line
 * (#TTT4_ERR_TWO_WINNERS) or, under gravity, a mark is above a free cell (#TTT4_ERR_FLOATING). */
TTT4_API ttt4_status ttt4_game_from_cells(const ttt4_rules *rules, const ttt4_player *cells,
                                          size_t count, ttt4_player to_move, ttt4_game **game);

/** Makes an independent copy, which the caller frees. */
TTT4_API ttt4_status ttt4_game_clone(const ttt4_game *game, ttt4_game **copy);

/** Frees a game; takes NULL. */
TTT4_API void ttt4_game_free(ttt4_game *game);

/** Empties the board and gives the turn to the rules' `first`. */
TTT4_API ttt4_status ttt4_game_reset(ttt4_game *game);

/** Returns how many moves there are and writes the first `capacity`, in rising order; takes
 * NULL, 0. A finished game has none. */
TTT4_API size_t ttt4_game_find_all_moves(const ttt4_game *game, ttt4_move *moves, size_t capacity);

/** Marks a cell for the side to move and passes the turn. Fails with #TTT4_ERR_NO_SUCH_CELL,
 * #TTT4_ERR_GAME_OVER, #TTT4_ERR_CELL_TAKEN, under gravity #TTT4_ERR_FLOATING, and under renju
 * #TTT4_ERR_OVERLINE, #TTT4_ERR_DOUBLE_FOUR or #TTT4_ERR_DOUBLE_THREE, tested in that order. */
TTT4_API ttt4_status ttt4_game_do_move(ttt4_game *game, ttt4_move move);

/** Empties any marked cell and gives that mark's owner the turn; the outcome follows the new
 * board. Fails with #TTT4_ERR_NO_SUCH_CELL or #TTT4_ERR_CELL_FREE.
 *
 * Under gravity only a column's top mark can go (#TTT4_ERR_COVERED). Where a line is exactly `k`,
 * cutting a longer run down to `k` makes a line and ends the game, or gives #TTT4_ERR_TWO_WINNERS
 * if the other side has one. Taking back the last move always works. */
TTT4_API ttt4_status ttt4_game_undo_move(ttt4_game *game, ttt4_move move);

/** Says whether the game is won or tied; true for NULL. */
TTT4_API bool ttt4_game_over(const ttt4_game *game);

/** Gives 1 if X won, -1 if O won and 0 for a tie; until the end, #TTT4_ERR_IN_PLAY. */
TTT4_API ttt4_status ttt4_game_get_value(const ttt4_game *game, int *value);

/** Returns the side to move; in a finished game, the side that would be next. */
TTT4_API ttt4_player ttt4_game_to_move(const ttt4_game *game);

/** Says whether the game is in play, won or tied; #TTT4_UNKNOWN for NULL. */
TTT4_API ttt4_outcome ttt4_game_outcome(const ttt4_game *game);

/** Gives the game's rules, with the defaults filled in. */
TTT4_API ttt4_status ttt4_game_get_rules(const ttt4_game *game, ttt4_rules *rules);

/** Returns the mark in a cell; #TTT4_NOBODY if it is free or off the board. */
TTT4_API ttt4_player ttt4_game_cell(const ttt4_game *game, ttt4_move cell);

/** Returns how many cells there are and writes the marks of the first `capacity`, row by row;
 * takes NULL, 0. */
TTT4_API size_t ttt4_game_get_cells(const ttt4_game *game, ttt4_player *cells, size_t capacity);

/** Returns how many cells lie in any line and writes the first `capacity`, in rising order; takes
 * NULL, 0. Under #TTT4_MISERE they are the loser's. */
TTT4_API size_t ttt4_game_winning_cells(const ttt4_game *game, ttt4_move *cells, size_t capacity);

/** Says whether legal play from the empty board, with either side first, can reach this position
 * with this side to move: 1, 0 or #TTT4_UNKNOWN.
 *
 * Under #TTT4_EXACT, #TTT4_GRAVITY and #TTT4_RENJU the order of the moves matters, and this is a
 * search that may borrow 8 MiB. If it runs out of memory or of steps, which are enough for any
 * Connect Four position, the answer is unknown. */
TTT4_API int32_t ttt4_game_reachability(const ttt4_game *game);

/** Returns false just if ttt4_game_reachability() proves that play cannot reach the position. */
TTT4_API bool ttt4_game_reachable(const ttt4_game *game);

/** Returns the game as a generic state with every hook filled. The state borrows the game. */
TTT4_API ttt4_state ttt4_game_state(ttt4_game *game);

/** Receives a position, which is valid during the call alone. Any status but #TTT4_OK ends the
 * work that gave it, and reaches the caller. */
typedef ttt4_status (*ttt4_game_visitor)(void *context, const ttt4_game *game);

TTT4_END_DECLS

#endif
