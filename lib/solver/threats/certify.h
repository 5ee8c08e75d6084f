/* Writes down a win that the search has proven, in a second pass. */
#ifndef TTT4_SOLVER_THREATS_CERTIFY_H
#define TTT4_SOLVER_THREATS_CERTIFY_H

#include "solver/certificate/writer.h"
#include "solver/threats/worker.h"

/* Drafts the proof for the worker's position, searching again for whatever the tables forgot. */
void ttt4_write_win(threat_worker *search, size_t memory, certificate_writer *out);

void ttt4_write_vcf(const vcf_sequence *vcf, certificate_writer *out);

#endif
