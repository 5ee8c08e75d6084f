/* Forced moves, beyond ttt4_game_is_forced(). */
#ifndef TTT4_BOARD_FORCED_H
#define TTT4_BOARD_FORCED_H

#include <ttt4/why.h>

/* The legal move that does not lose at once, if there is just one; otherwise TTT4_NO_MOVE. It is
 * better than every other, whoever wins. */
ttt4_move ttt4_only_safe_move(const ttt4_game *game);

#endif
