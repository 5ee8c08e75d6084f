/* The gomoku engine, for large boards. Its ranking prunes by guesses and trusts hashes, so that
 * proves nothing. */
#ifndef TTT4_GOMOKU_ENGINE_H
#define TTT4_GOMOKU_ENGINE_H

#include <ttt4/game.h>

#include "core/advice.h"
#include "core/budget.h"

/* A player and its tables, which live from call to call and serve any board. */
typedef struct ttt4_gomoku ttt4_gomoku;

/* It looks at this many positions for each node of a budget, since that takes about as long as a
 * node of the other searches on the same board. The network's work counts as further visits. */
enum { VISITS_PER_NODE = 16 };

/* What judges positions. On a board that the network does not serve, the patterns always do. */
typedef enum { BY_NETWORK, BY_PATTERNS } gomoku_evaluator;

/* Says whether the player knows this board and its rules. */
bool ttt4_gomoku_serves(const ttt4_game *game);

/* NULL if there is no memory. */
ttt4_gomoku *ttt4_gomoku_new(gomoku_evaluator evaluator);

/* Takes NULL. */
void ttt4_gomoku_free(ttt4_gomoku *engine);

/* Sorts `count` moves of an unfinished game that it serves, best first; moves that look the same
 * keep their order. The first `wanted` get their own estimates, and the rest one that is no better.
 * A lead of 200 is odds of about e to 1. It looks one move ahead whatever the budget, and then
 * deepens until the budget or its depth runs out, or the choice is clear. It uses the budget's
 * threads. Fails only with TTT4_ERR_NO_MEMORY or TTT4_ERR_THREAD. */
ttt4_status ttt4_gomoku_rank(ttt4_gomoku *engine, const ttt4_game *game, ttt4_budget *budget,
                             rated_move *guesses, size_t count, size_t wanted);

/* Proves whether a player wins within so many plies, up to MOST_PROVEN_PLIES, in an unfinished game
 * that it serves; but not under renju. The answer means nothing if the budget stops. */
bool ttt4_gomoku_wins_within(ttt4_gomoku *engine, const ttt4_game *game, ttt4_player player,
                             int plies, ttt4_budget *budget);

#endif
