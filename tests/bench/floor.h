/* The limit to approach: 4x4 with three in a row, hard-wired, with no interface and no checks. */
#ifndef BENCH_FLOOR_H
#define BENCH_FLOOR_H

#include <stdint.h>

typedef struct {
    uint64_t moves, wins;
} move_tally;

/* Makes every move from the empty board to a depth. */
move_tally floor_make_all_moves(int depth);

/* Plays uniformly random games, and returns how many X won. */
uint64_t floor_random_games(uint64_t games);

#endif
