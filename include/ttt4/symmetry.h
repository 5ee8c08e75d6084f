/** @file
 * The reflections and rotations under which a position plays alike, and its canonical form.
 */
#ifndef TTT4_SYMMETRY_H
#define TTT4_SYMMETRY_H

#include <ttt4/game.h>

TTT4_BEGIN_DECLS

/** Any of these steps, joined by `|` and taken in this order; 0 changes nothing. */
typedef int32_t ttt4_symmetry;
#define TTT4_FLIP_COLS 1 /**< Left and right change places. */
#define TTT4_FLIP_ROWS 2 /**< Top and bottom change places. */
#define TTT4_TRANSPOSE 4 /**< Rows become columns. */

/** Returns how many symmetries a game has, which are the numbers below that: 8 on a square board, 4
 * on another, and 2 under gravity. */
TTT4_API int32_t ttt4_game_count_symmetries(const ttt4_game *game);

/** Returns the symmetry that undoes one, or #TTT4_UNKNOWN for a number that is none. */
TTT4_API ttt4_symmetry ttt4_symmetry_inverse(ttt4_symmetry symmetry);

/** Returns where a symmetry takes a cell; #TTT4_NO_MOVE if the game lacks either. */
TTT4_API ttt4_move ttt4_game_map_cell(const ttt4_game *game, ttt4_symmetry symmetry,
                                      ttt4_move cell);

/** Replaces the position by its image. Fails with #TTT4_ERR_NO_SUCH_SYMMETRY. */
TTT4_API ttt4_status ttt4_game_transform(ttt4_game *game, ttt4_symmetry symmetry);

/** Replaces the position by its canonical form, and gives the least symmetry that leads there;
 * `symmetry` may be NULL. Positions have the same form just if a symmetry maps one to the other.
 *
 * The form is the image that comes first when read row by row, with X before O before a free cell.
 * That will not change, so forms can be stored. The side to move stays. */
TTT4_API ttt4_status ttt4_game_canonicalize(ttt4_game *game, ttt4_symmetry *symmetry);

TTT4_END_DECLS

#endif
