#ifndef SIMULATION_SIMULATION_H
#define SIMULATION_SIMULATION_H

#include "../common/setup.h"

/* Plays the scripted games and the test of input, and says whether every result was right. */
bool run_scripts(bool as_json);

typedef struct {
    ttt4_match_options options; /* its games, openings and swapping of sides */
    ttt4_limits limits[2];      /* by seat_of(); what is zero there comes from the setup's */
    const char *records_path;   /* NULL, a file, or "-" for standard output */
    bool as_json;
} match_plan;

/* A descriptor for a plan's `records_path`, or -1 for none. A failure ends the program. */
int open_records(const char *path);

/* Plays a match and reports it. */
void run_match(const game_setup *setup, const match_plan *plan);

/* Reports a match on output_stream(). */
void report_match(const game_setup *setup, const match_plan *plan, const ttt4_game *start,
                  const ttt4_match_result *result);

#endif
