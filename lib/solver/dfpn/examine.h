/* All that can be said of a position without searching it: a result, or the moves worth trying.
 *
 * A defence that leans on the defender's own lines, or on symmetry, could be upset by an attacker's
 * mark anywhere. Its zone is therefore every free cell.
 */
#ifndef TTT4_SOLVER_DFPN_EXAMINE_H
#define TTT4_SOLVER_DFPN_EXAMINE_H

#include "solver/dfpn/dominance.h"
#include "solver/dfpn/entry.h"
#include "solver/dfpn/pairing.h"
#include "solver/dfpn/symmetric_moves.h"
#include "solver/dfpn/vcf.h"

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

/* Narrows the entry's moves, and widens its zone to suit. Says whether the other side has a VCF,
 * which beats every move but its spoilers. */
static inline bool prune_moves(const board_grid *grid, const position *pos, int depth, entry *known,
                               vcf_line *vcf, pruned_moves *pruned) {
    bool faces_vcf = find_vcf(grid, pos, !mover_of(pos), vcf);
    if (faces_vcf) {
        known->moves = vcf->spoilers;
        known->zone = pos->key.free;
    }
    if (depth <= SYMMETRY_DEPTH && drop_symmetric_moves(grid, pos, &known->moves, pruned))
        known->zone = pos->key.free;
    known->zone = cells_or(known->zone, drop_dominated_moves(grid, pos, &known->moves, pruned));
    return faces_vcf;
}

/* Decides a position in which neither side has a threat, if the mover has a VCF. */
static inline bool decide_by_vcf(const board_grid *grid, const position *pos, entry *known) {
    vcf_line vcf;
    if (!find_vcf(grid, pos, mover_of(pos), &vcf)) return false;
    *known = (entry){.zone = pos->key.free};
    decide(known, mover_of(pos), vcf.moves[0]);
    return true;
}

/* Starts the entry of a position in which the mover has no VCF either. */
static void examine(const board_grid *grid, const position *pos, int depth, pairing_search *pairing,
                    entry *known) {
    int side = mover_of(pos);
    *known = (entry){.proof_number = {1, 1}, .moves = pos->key.free};
    vcf_line vcf;
    if (side == ATTACKER && find_pairing(grid, pos, pairing, &known->zone)) {
        decide(known, DEFENDER, TTT4_NO_MOVE);
        return;
    }
    prune_moves(grid, pos, depth, known, &vcf, NULL);
}

#endif
