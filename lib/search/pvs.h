/* The playing search: selective alpha-beta to a horizon, where the game's `evaluate` hook guesses.
 * It keeps a table of its own, under hashes, and no proof ever rests on it. */
#ifndef TTT4_SEARCH_PVS_H
#define TTT4_SEARCH_PVS_H

#include "search/worker.h"

/* An end of the game outweighs every evaluation; a nearer one, or a wider margin, the others. */
enum {
    ESTIMATE_WON = TTT4_MAX_ESTIMATE + MAX_ESTIMATE_PLIES + 1,
    UNBOUNDED = ESTIMATE_WON + TTT4_MAX_MARGIN + 1,
};

/* Scores at or below `alpha` are upper bounds, and at or above `beta` lower bounds. */
typedef struct {
    int32_t alpha, beta;
} window;

/* An estimate of a move, for the side that makes it. */
typedef struct {
    ttt4_player mover;
    ttt4_move move;
    int depth;     /* after the move */
    int max_plies; /* that no extension passes */
    size_t width;  /* how many of a state's moves are tried, or 0 for all */
    window wanted;
} pvs_request;

/* A worker_job for a pvs_request, on the table of guesses. If the answer lies inside the window,
 * `lines[1]` is the line that follows the move. */
int32_t ttt4_pvs_move(search_worker *self, const void *guess);

/* How many plies less a move is first searched with, by its place in the order, from 1. */
int ttt4_pvs_reduction(int depth, size_t place);

#endif
