/* Guesses that steer the search for a win, and prove nothing: which moves to try, and what each may
 * cost. Where k allows they come from the patterns of lib/tactics, and otherwise from line counts.
 */
#ifndef TTT4_SOLVER_WINS_GUIDE_H
#define TTT4_SOLVER_WINS_GUIDE_H

#include "solver/wins/cost.h"
#include "solver/wins/tally.h"
#include "tactics/field.h"

enum { MOST_ATTACKS = 40 };

typedef struct {
    tactics_field *field; /* NULL where k has no patterns */
    int attacker;         /* as a side of the field */
    const tally *board;
} win_guide;

typedef struct {
    uint64_t cost;
    int16_t move, urge, toll;
    bool is_apart; /* it is not tried in the order of the list */
} option;

/* False if memory ran out. The guide borrows the board, and must be told of each move on it. */
bool ttt4_guide_open(win_guide *guide, const tally *board, int k);
void ttt4_guide_close(win_guide *guide);
void ttt4_guide_load(win_guide *guide, const ttt4_game *game, ttt4_player attacker);

/* The move may be TTT4_NO_MOVE, for a pass. */
void ttt4_guide_play(win_guide *guide, int move);
void ttt4_guide_undo(win_guide *guide, int move);

/* The cost of a proof with `side` to move. */
uint64_t ttt4_guide_cost(const win_guide *guide, int side);

/* Lists up to MOST_ATTACKS of the attacker's moves by rising toll. `last` is the one that it chose
 * before, or TTT4_NO_MOVE. */
int ttt4_guide_attacks(const win_guide *guide, int last, option *moves);

/* Lists the defender's replies, the hardest to beat first. Their tolls are on the position's cost.
 */
int ttt4_guide_replies(const win_guide *guide, const cell_bits *replies, option *moves);

#endif
