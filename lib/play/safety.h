/* What two plies show of any game's moves. */
#ifndef TTT4_PLAY_SAFETY_H
#define TTT4_PLAY_SAFETY_H

#include "search/cursor.h"

/* The legal move of an unfinished state that does not lose at once, by ending the game or by
 * letting the opponent end it, if there is just one; otherwise TTT4_NO_MOVE. Without margins it is
 * better than every other, whoever wins. */
ttt4_move ttt4_only_safe_move(ttt4_cursor *cursor);

/* Says whether a legal move ends the game with a win for its side. */
bool ttt4_wins_at_once(ttt4_cursor *cursor, ttt4_move move);

#endif
