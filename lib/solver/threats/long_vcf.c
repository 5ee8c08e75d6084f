/* The search of every VCF, so that no win by fours is missed for its length or pattern.
 *
 * Fours that have nothing to do with one another can come in any order and number. So it goes in
 * passes, each of which allows one more four that does not build on the last.
 */
#include "solver/threats/long_vcf.h"

/* In place of the jumps that a position was searched with: it has no VCF at all. */
enum { ANY_JUMPS = TTT4_MAX_CELLS };

/* Keeps these entries apart from the main search's. */
#define VCF_SALT 0xD1B54A32D192ED03

typedef struct {
    threat_worker *self;
    bool was_cut; /* something was left out since this was last cleared */
} vcf_search;

static bool extend(vcf_search *search, int last, int jumps);

static bool try_four(vcf_search *search, int cell, int jumps) {
    threat_worker *self = search->self;
    vcf_sequence *vcf = &self->vcf;
    four made;
    int second, length = vcf->length;
    if (!ttt4_four_at(&self->board, ATTACKER, cell, &made, &second)) return false;
    vcf->cells[vcf->length++] = made.move;
    vcf->cells[vcf->length++] = made.block;
    if (second != TTT4_NO_MOVE) {
        vcf->cells[vcf->length++] = (int16_t)second;
        return true;
    }
    bool wins = false;
    if (jumps < 0) {
        search->was_cut = true;
    } else {
        ttt4_counts_mark(&self->board, ATTACKER, made.move);
        ttt4_counts_mark(&self->board, DEFENDER, made.block);
        wins = extend(search, made.move, jumps);
        ttt4_counts_unmark(&self->board, DEFENDER, made.block);
        ttt4_counts_unmark(&self->board, ATTACKER, made.move);
    }
    if (!wins) vcf->length = length;
    return wins;
}

/* Tries the fours in lines through `last`, or else the others. */
static bool try_fours(vcf_search *search, int last, bool are_sequels, int jumps) {
    const line_counts *board = &search->self->board;
    for (int line = -1; (line = counts_next(board, ATTACKER, 2, line + 1)) >= 0;) {
        if (line_holds(board->lines, line, last) != are_sequels) continue;
        int gap = counts_gap(board, line, TTT4_NO_MOVE);
        if (try_four(search, gap, jumps) || try_four(search, counts_gap(board, line, gap), jumps))
            return true;
    }
    return false;
}

static bool extend(vcf_search *search, int last, int jumps) {
    threat_worker *self = search->self;
    uint64_t hash = mix_bits(self->board.hash + self->salt + VCF_SALT), before = self->nodes;
    threat_entry known = {.move = -1}; /* its move holds the jumps */
    worker_find(self, hash, &known);
    if (known.move >= jumps || !ttt4_worker_pay(self)) {
        search->was_cut |= known.move != ANY_JUMPS;
        return false;
    }
    bool was_cut = search->was_cut, is_forced = counts_has(&self->board, DEFENDER, 1);
    search->was_cut = false;
    if (try_fours(search, last, true, jumps) || try_fours(search, last, false, jumps - !is_forced))
        return true;
    known.move = (int16_t)(search->was_cut ? jumps : ANY_JUMPS);
    if (!self->is_stopped) ttt4_worker_store(self, hash, &known, self->nodes - before);
    search->was_cut |= was_cut;
    return false;
}

bool ttt4_worker_find_long_vcf(threat_worker *self) {
    vcf_search search = {self, true};
    self->vcf.length = 0;
    for (int jumps = 1; search.was_cut && jumps < ANY_JUMPS && !self->is_stopped; jumps++) {
        search.was_cut = false;
        if (extend(&search, TTT4_NO_MOVE, jumps)) return true;
    }
    return false;
}
