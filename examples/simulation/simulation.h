#ifndef SIMULATION_SIMULATION_H
#define SIMULATION_SIMULATION_H

#include "../common/setup.h"

/* Plays the scripted games and the test of input, and says whether every result was right. */
bool run_scripts(bool as_json);

/* Plays a match and reports it. `records_path` is NULL, a file, or "-" for standard output. */
void run_match(const game_setup *setup, uint64_t games, const char *records_path, bool as_json);

#endif
