/* The threat search, from either side to move. */
#ifndef TTT4_SOLVER_THREATS_SEARCH_H
#define TTT4_SOLVER_THREATS_SEARCH_H

#include "solver/threats/worker.h"

/* Each searches, with its side to move, until the win is proven, its proof number reaches `limit`,
 * or the worker must stop or pause. It returns the proof number, and fills the zone if that is
 * PROVEN. */
uint64_t ttt4_worker_attack(threat_worker *self, uint64_t limit, win_zone *zone);
uint64_t ttt4_worker_defend(threat_worker *self, uint64_t limit, win_zone *zone);

/* Lists the defender's replies in the order to try them, with their proof numbers so far. */
int ttt4_worker_list_replies(threat_worker *self, const cell_bits *replies, candidate *moves);

#endif
