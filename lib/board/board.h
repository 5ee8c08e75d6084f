/* The board as the rest of the library sees it: its storage, its rules, and how to set one up. */
#ifndef TTT4_BOARD_BOARD_H
#define TTT4_BOARD_BOARD_H

#include "board/rules.h"
#include "core/sized.h"

DECLARE_SIZED(ttt4_rules, first, variant);

/* Makes `game` an empty board; NULL `rules` are the defaults. */
ttt4_status ttt4_board_init(ttt4_game *game, const ttt4_rules *rules);

/* Puts one mark for each cell on an empty board, as ttt4_game_from_cells() describes. */
ttt4_status ttt4_board_load(ttt4_game *game, const ttt4_player *cells, ttt4_player to_move);

/* The side that the counts of marks make the mover: `level` if they are equal, and TTT4_NOBODY if
 * they differ by more than one. */
ttt4_player ttt4_board_infer_turn(const ttt4_game *game, ttt4_player level);

/* As ttt4_game_state(), with the hooks that came after the first release too. */
ttt4_state ttt4_board_state(ttt4_game *game);

#endif
