/* What is known of a position; the ledger keeps one of these for each.
 *
 * A side's effort is its proof number: a guess at the work left to show that it gets its way. Zero
 * means that it does, and then the other side's is ENDLESS.
 *
 * A defence has a zone: it would still hold if the attacker were given every free cell outside it.
 * So the defence against one move also refutes every move outside its zone, and the zones of all
 * the refutations together are the zone of the position.
 */
#ifndef TTT4_SOLVER_ENGINE_RECORD_H
#define TTT4_SOLVER_ENGINE_RECORD_H

#include "solver/engine/position.h"

#define ENDLESS UINT32_MAX

/* It has no padding. */
typedef struct {
    uint32_t effort[2];
    /* The moves not yet refuted. Once the mover gets its way, the move that does it, or none if
     * any will do. */
    cell_set moves;
    cell_set tried; /* the moves that have been searched */
    cell_set zone;  /* complete once the defender holds */
} record;

static inline bool is_decided(const record *known) {
    return !known->effort[ATTACKER] || !known->effort[DEFENDER];
}

/* `move` is the mover's way to this result, or TTT4_NO_MOVE. */
static inline void decide(record *known, int victor, int move) {
    known->effort[victor] = 0;
    known->effort[!victor] = ENDLESS;
    known->moves = cells_none();
    if (move != TTT4_NO_MOVE) cells_add(&known->moves, move);
}

#endif
