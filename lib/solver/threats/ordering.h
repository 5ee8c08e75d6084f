/* Guesses that steer the threat search, and prove nothing: which moves to try, and how hard each
 * may be to prove. Where k allows they come from the patterns of lib/gomoku, and otherwise from
 * line counts.
 */
#ifndef TTT4_SOLVER_THREATS_ORDERING_H
#define TTT4_SOLVER_THREATS_ORDERING_H

#include "gomoku/field.h"
#include "solver/threats/line_counts.h"
#include "solver/threats/proof_number.h"

enum { MOST_ATTACKS = 40 };

typedef struct {
    gomoku_field *field; /* NULL where k has no patterns */
    const line_counts *board;
} threat_ordering;

typedef struct {
    uint64_t pn;
    int16_t move, policy, penalty;
    bool is_apart; /* it is not tried in the order of the list */
} candidate;

/* False if memory ran out. The ordering borrows the board, and must be told of each move on it.
 * With a `k` of 0 it does without patterns. */
bool ttt4_ordering_open(threat_ordering *ordering, const line_counts *board, int k);
void ttt4_ordering_close(threat_ordering *ordering);
void ttt4_ordering_load(threat_ordering *ordering, const ttt4_game *game);

/* The move may be TTT4_NO_MOVE, for a pass. */
void ttt4_ordering_play(threat_ordering *ordering, int move);
void ttt4_ordering_undo(threat_ordering *ordering, int move);

/* A first proof number for the position, with `side` to move. */
uint64_t ttt4_ordering_pn(const threat_ordering *ordering, int side);

/* Lists up to MOST_ATTACKS of the attacker's moves by rising penalty. `last` is the one that it
 * chose before, or TTT4_NO_MOVE. */
int ttt4_ordering_attacks(const threat_ordering *ordering, int last, candidate *moves);

/* Lists the defender's replies, the hardest to beat first. Their penalties are on the position's
 * proof number.
 */
int ttt4_ordering_replies(const threat_ordering *ordering, const cell_bits *replies,
                          candidate *moves);

#endif
