/* All that can be said of a position without searching it: a result, or the moves worth trying.
 *
 * A defence that leans on the defender's own lines, or on symmetry, could be upset by an attacker's
 * mark anywhere. Its zone is therefore every free cell.
 */
#ifndef TTT4_SOLVER_ENGINE_EXAMINE_H
#define TTT4_SOLVER_ENGINE_EXAMINE_H

#include "solver/engine/dominance.h"
#include "solver/engine/entry.h"
#include "solver/engine/pairing.h"
#include "solver/engine/symmetry.h"
#include "solver/engine/threats.h"

/* Deeper positions are too seldom symmetric to pay for the test. */
enum { SYMMETRY_DEPTH = 4 };

/* Plays forced blocks until the mover has a choice, and says whether that decides the position.
 * The mover has no threat. `zone` gets the cells that a defence needs for those blocks. */
static inline bool play_forced_moves(const board_grid *grid, position *pos, cell_set *zone,
                                     entry *known) {
    cell_set all = pos->key.free;
    *zone = known->zone = cells_none();
    for (;;) {
        int side = mover_of(pos);
        cell_set blocks = winning_cells(grid, pos, !side);
        if (!cells_any(blocks)) break;
        *zone = side == ATTACKER ? all : cells_or(*zone, blocks);
        if (cells_count(blocks) > 1) {
            decide(known, !side, TTT4_NO_MOVE);
            return true;
        }
        play(grid, pos, cells_first(blocks));
    }
    if (lines_any(pos->key.live[ATTACKER])) return false;
    decide(known, DEFENDER, TTT4_NO_MOVE);
    return true;
}

/* Narrows the entry's moves, and widens its zone to suit. Says whether the other side has a run,
 * which beats every move but its spoilers. */
static inline bool prune_moves(const board_grid *grid, const position *pos, int depth, entry *known,
                               threat_run *run, pruned_moves *pruned) {
    bool faces_run = find_run(grid, pos, !mover_of(pos), run);
    if (faces_run) {
        known->moves = run->spoilers;
        known->zone = pos->key.free;
    }
    if (depth <= SYMMETRY_DEPTH && drop_symmetric_moves(grid, pos, &known->moves, pruned))
        known->zone = pos->key.free;
    known->zone = cells_or(known->zone, drop_dominated_moves(grid, pos, &known->moves, pruned));
    return faces_run;
}

/* Decides a position in which neither side has a threat, if the mover has a run. */
static inline bool decide_by_run(const board_grid *grid, const position *pos, entry *known) {
    threat_run run;
    if (!find_run(grid, pos, mover_of(pos), &run)) return false;
    *known = (entry){.zone = pos->key.free};
    decide(known, mover_of(pos), run.moves[0]);
    return true;
}

/* Starts the entry of a position in which the mover has no run either. */
static void examine(const board_grid *grid, const position *pos, int depth, pairing_search *pairing,
                    entry *known) {
    int side = mover_of(pos);
    *known = (entry){.proof_number = {1, 1}, .moves = pos->key.free};
    threat_run run;
    if (side == ATTACKER && find_pairing(grid, pos, pairing, &known->zone)) {
        decide(known, DEFENDER, TTT4_NO_MOVE);
        return;
    }
    prune_moves(grid, pos, depth, known, &run, NULL);
}

#endif
