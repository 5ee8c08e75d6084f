#ifndef TTT4_SOLVER_THREATS_LONG_VCF_H
#define TTT4_SOLVER_THREATS_LONG_VCF_H

#include "solver/threats/worker.h"

/* Searches all of the attacker's fours, to any length, and leaves a win in the worker's `vcf`. The
 * attacker is to move. It takes up where the last search stopped. */
bool ttt4_worker_find_long_vcf(threat_worker *self);

#endif
