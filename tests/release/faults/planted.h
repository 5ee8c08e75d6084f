/* Each fault wraps one of the solver's functions, and makes it claim too much. */
#ifndef TESTS_RELEASE_FAULTS_PLANTED_H
#define TESTS_RELEASE_FAULTS_PLANTED_H

#include <stdbool.h>

/* Says whether the variable FAULT names this one. */
bool is_planted(const char *fault);

#endif
