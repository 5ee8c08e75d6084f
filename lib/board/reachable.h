#ifndef TTT4_BOARD_REACHABLE_H
#define TTT4_BOARD_REACHABLE_H

#include "board/board.h"
#include "core/budget.h"

/* Says whether play can lead from `start` to `game`, given that each side has gained as many marks
 * as taking turns would give it. It is TTT4_UNKNOWN if the search or the budget runs out. */
int32_t ttt4_board_follows_from(const ttt4_game *game, const ttt4_game *start, ttt4_budget *budget);

#endif
