/* Writes down a win that the search has proven, in a second pass. */
#ifndef TTT4_SOLVER_WINS_WRITE_H
#define TTT4_SOLVER_WINS_WRITE_H

#include "solver/certificate/scribe.h"
#include "solver/wins/prover.h"

/* Drafts the proof for the prover's position, searching again for whatever the tables forgot. */
void ttt4_write_win(prover *search, size_t memory, scribe *out);

void ttt4_write_run(const four_run *run, scribe *out);

#endif
