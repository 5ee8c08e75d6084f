/* The engine's game, and its thinking. Black is X. */
#ifndef PBRAIN_BRAIN_H
#define PBRAIN_BRAIN_H

#include <stdio.h>

#include "input.h"
#include "settings.h"

enum { K = 5 };

typedef struct {
    ttt4_player engine; /* its colour, or TTT4_NOBODY until a move tells */
    ttt4_player at[TTT4_MAX_CELLS];
} marks;

typedef struct {
    input in;
    FILE *out;
    ttt4_bot *bot;
    brain_settings settings;
    int width, height; /* zero before START */
    marks board;
    uint64_t random;
    int64_t reported_depth; /* in this search; 0 before its first message */
} brain;

/* The side that the counts of stones give the turn. */
ttt4_player next_to_move(const marks *board);

/* The position under the manager's rule; the caller frees it. */
ttt4_status brain_game(const brain *self, const marks *board, ttt4_player to_move,
                       ttt4_game **game);

/* The limits for one answer. They stop at YXSTOP, and report how the search goes if the engine has
 * a colour. */
ttt4_limits brain_limits(brain *self, const marks *board);

/* Finds the best move for a side. */
ttt4_status brain_choose(brain *self, const marks *board, ttt4_player side,
                         const ttt4_limits *limits, ttt4_result *result);

/* Finds the engine's, takes its time off the clock, and writes a message for each of the `count`
 * best moves. */
ttt4_status brain_rank(brain *self, const marks *board, int64_t count, ttt4_move *best);

/* X's lead in the engine's points, where a proof is more than any guess. */
int64_t lead_of(ttt4_outcome winner, int32_t plies, int64_t estimate);

/* Writes "x,y" and then `after`. */
void print_cell(const brain *self, ttt4_move cell, const char *after);

/* Finds three stones, black, white and black, that leave an empty board as even as it can. */
ttt4_status brain_offer_opening(brain *self, ttt4_move stones[3]);

#endif
