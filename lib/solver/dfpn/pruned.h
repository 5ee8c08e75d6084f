/* A list of the moves that a search leaves out, each for another that is as good. */
#ifndef TTT4_SOLVER_DFPN_PRUNED_H
#define TTT4_SOLVER_DFPN_PRUNED_H

#include "solver/dfpn/sets.h"

typedef struct {
    int count;
    struct {
        int16_t move, stand_in;
        int16_t symmetry; /* that maps the one to the other, or 0 if the move is dominated */
    } moves[MOST_CELLS];
} pruned_moves;

/* Only a certificate needs the list; the search gives NULL. */
static inline void note_pruned(pruned_moves *pruned, int move, int stand_in, int symmetry) {
    if (!pruned) return;
    pruned->moves[pruned->count].move = (int16_t)move;
    pruned->moves[pruned->count].stand_in = (int16_t)stand_in;
    pruned->moves[pruned->count++].symmetry = (int16_t)symmetry;
}

#endif
