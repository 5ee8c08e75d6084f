/* Distances on boards where the search finds few, by an oracle's proofs of short wins. */
#ifndef TTT4_PLAY_SHORT_WINS_H
#define TTT4_PLAY_SHORT_WINS_H

#include "play/analysis.h"

/* If the open state is proven won or lost, measures its moves as far as the scope asks: the
 * shortest distances first, and of those the moves that look best. It leaves part of the budget to
 * the search, and does nothing unless the game's traits offer short wins. */
void ttt4_measure_short_wins(ttt4_analysis *analysis, ttt4_budget *budget, search_scope scope);

#endif
