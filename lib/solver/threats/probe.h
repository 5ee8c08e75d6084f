/* A probe is a short search by the gomoku engine, in a position where the threat search has spent
 * many nodes. It names the move to pursue, and says how good the position looks. It meets only the
 * best replies, so it sees much further in the same time. It steers, and proves nothing. */
#ifndef TTT4_SOLVER_THREATS_PROBE_H
#define TTT4_SOLVER_THREATS_PROBE_H

#include "solver/threats/worker.h"

/* Probes double the time of an easy proof, so they wait until a call has spent this many nodes. */
enum { NODES_BEFORE_PROBE = 1 << 21 };

/* How many more nodes a position may take before its next probe; UINT32_MAX if it gets none. */
uint32_t ttt4_probe_nodes_until_due(const threat_worker *self, const threat_entry *known);

/* Gives the position a probe on these moves of the attacker, and keeps the advice in `known`. */
void ttt4_probe_run(threat_worker *self, threat_entry *known, const candidate *moves, int count);

/* Sets the penalties of a position's moves by the advice that it has had, if any. */
void ttt4_probe_steer(const threat_entry *known, candidate *moves, int count);

#endif
