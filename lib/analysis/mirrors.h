/* Moves that a symmetry of the position maps to each other have the same score, so only the one in
 * the lowest cell is searched. */
#ifndef TTT4_ANALYSIS_MIRRORS_H
#define TTT4_ANALYSIS_MIRRORS_H

#include "board/board.h"
#include "search/root.h"

/* Takes the others off the list of a search that has just opened the game. Returns the symmetries
 * that the position has, a bit for each; 0 if it has none. */
unsigned ttt4_drop_mirror_moves(ttt4_search *search, const ttt4_game *game);

/* Spreads the `count` scores of the moves that were kept over all the game's moves. As with any two
 * moves, mirror ones are not called best without their distance. */
void ttt4_add_mirror_scores(const ttt4_game *game, unsigned mirrors, ttt4_score *scores,
                            size_t count);

#endif
