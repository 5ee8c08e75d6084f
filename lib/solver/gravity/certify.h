/* Writes what the search for gravity has proven as the lemmas of a certificate. */
#ifndef TTT4_SOLVER_GRAVITY_CERTIFY_H
#define TTT4_SOLVER_GRAVITY_CERTIFY_H

#include "solver/gravity/shape.h"

/* The method's `certify`, on its gravity_tables. */
void ttt4_gravity_certify(void *tables, const solver_goal *goal, ttt4_budget *budget, size_t memory,
                          certificate_writer *out);

#endif
