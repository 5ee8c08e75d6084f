/* The table of solver methods. */
#ifndef TTT4_SOLVER_METHODS_H
#define TTT4_SOLVER_METHODS_H

#include "solver/method.h"

/* More than there are. A set of methods has a bit for each. */
enum { MOST_METHODS = 8, NO_METHOD = -1 };

/* The method at an index below MOST_METHODS, in the order of their turns; NULL past the last. */
const solver_method *ttt4_method_at(int index);

/* The set of those that serve a game, which is never empty. */
unsigned ttt4_methods_for(const ttt4_game *game);

/* Says whether a method made for these rules serves the game, and not just the generic search. */
bool ttt4_methods_outreach_search(const ttt4_game *game);

/* The index of one that proves the game's distances, or NO_METHOD. */
int ttt4_method_of_distances(const ttt4_game *game);

/* Says whether every result of the game can be written as a certificate. */
bool ttt4_methods_can_certify(const ttt4_game *game);

#endif
