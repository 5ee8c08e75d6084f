/* The player for large boards. It prunes by guesses and trusts hashes, so it proves nothing. */
#ifndef TTT4_TACTICS_TACTICS_H
#define TTT4_TACTICS_TACTICS_H

#include <ttt4/game.h>

#include "core/advice.h"
#include "core/budget.h"

/* A player and its tables, which live from call to call and serve any board. */
typedef struct ttt4_tactics ttt4_tactics;

/* It looks at this many positions for each node of a budget, since that takes about as long as a
 * node of the other searches on the same board. */
enum { VISITS_PER_NODE = 16 };

/* Says whether the player knows this board and its rules. */
bool ttt4_tactics_serves(const ttt4_game *game);

/* NULL if there is no memory. */
ttt4_tactics *ttt4_tactics_new(void);

/* Takes NULL. */
void ttt4_tactics_free(ttt4_tactics *tactics);

/* Sorts `count` moves of an unfinished game that it serves, best first; moves that look the same
 * keep their order. The first `wanted` get their own estimates, and the rest one that is no better.
 * A lead of 200 is odds of about e to 1. It looks one move ahead whatever the budget, and then
 * deepens until the budget or its depth runs out, or the choice is clear. Fails only with
 * TTT4_ERR_NO_MEMORY. */
ttt4_status ttt4_tactics_rank(ttt4_tactics *tactics, const ttt4_game *game, ttt4_budget *budget,
                              rated_move *guesses, size_t count, size_t wanted);

#endif
