/* What is known of a position; the table keeps one of these for each.
 *
 * A side's proof number is a guess at the work left to show that it gets its way. Zero means that
 * it does, and then the other side's is ENDLESS.
 *
 * A defence has a zone: it would still hold if the attacker were given every free cell outside it.
 * So the defence against one move also refutes every move outside its zone, and the zones of all
 * the refutations together are the zone of the position.
 */
#ifndef TTT4_SOLVER_DFPN_ENTRY_H
#define TTT4_SOLVER_DFPN_ENTRY_H

#include "solver/dfpn/position.h"

#define ENDLESS UINT32_MAX

/* It has no padding. */
typedef struct {
    uint32_t proof_number[2];
    /* The moves not yet refuted. Once the mover gets its way, the move that does it, or none if
     * any will do. */
    cell_set moves;
    cell_set tried; /* the moves that have been searched */
    cell_set zone;  /* complete once the defender holds */
} entry;

static inline bool is_decided(const entry *known) {
    return !known->proof_number[ATTACKER] || !known->proof_number[DEFENDER];
}

/* `move` is the mover's way to this result, or TTT4_NO_MOVE. */
static inline void decide(entry *known, int winner, int move) {
    known->proof_number[winner] = 0;
    known->proof_number[!winner] = ENDLESS;
    known->moves = cells_none();
    if (move != TTT4_NO_MOVE) cells_add(&known->moves, move);
}

#endif
