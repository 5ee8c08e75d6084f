/* A move with a guess at its worth, as a game's own player hands it to the bots. */
#ifndef TTT4_CORE_ADVICE_H
#define TTT4_CORE_ADVICE_H

#include <ttt4/base.h>

typedef struct {
    ttt4_move move;
    int32_t estimate; /* for the mover */
} rated_move;

/* An estimate this far from zero, or further, expects a forced end. It is still no proof. */
enum { ADVICE_DECISIVE = 29000 };

/* The longest win whose distance is asked of the giver of advice. */
enum { MOST_PROVEN_PLIES = 40 };

#endif
