/* The search of every run of fours, so that no win by fours is missed for its length or shape.
 *
 * Fours that have nothing to do with one another can come in any order and number. So it goes in
 * passes, each of which allows one more four that does not build on the last.
 */
#include "solver/wins/prover.h"

/* In place of the jumps that a position was searched with: it has no run at all. */
enum { ANY_JUMPS = TTT4_MAX_CELLS };

/* Keeps these notes apart from the main search's. */
#define RUN_SALT 0xD1B54A32D192ED03

typedef struct {
    prover *self;
    bool was_cut; /* something was left out since this was last cleared */
} run_search;

static bool extend(run_search *search, int last, int jumps);

static bool try_four(run_search *search, int cell, int jumps) {
    prover *self = search->self;
    four_run *run = &self->run;
    four made;
    int second, length = run->length;
    if (!ttt4_four_at(&self->board, ATTACKER, cell, &made, &second)) return false;
    run->cells[run->length++] = made.move;
    run->cells[run->length++] = made.block;
    if (second != TTT4_NO_MOVE) {
        run->cells[run->length++] = (int16_t)second;
        return true;
    }
    bool wins = false;
    if (jumps < 0) {
        search->was_cut = true;
    } else {
        ttt4_tally_mark(&self->board, ATTACKER, made.move);
        ttt4_tally_mark(&self->board, DEFENDER, made.block);
        wins = extend(search, made.move, jumps);
        ttt4_tally_unmark(&self->board, DEFENDER, made.block);
        ttt4_tally_unmark(&self->board, ATTACKER, made.move);
    }
    if (!wins) run->length = length;
    return wins;
}

/* Tries the fours in lines through `last`, or else the others. */
static bool try_fours(run_search *search, int last, bool are_sequels, int jumps) {
    const tally *board = &search->self->board;
    for (int line = -1; (line = tally_next(board, ATTACKER, 2, line + 1)) >= 0;) {
        if (line_holds(board->layout, line, last) != are_sequels) continue;
        int gap = tally_gap(board, line, TTT4_NO_MOVE);
        if (try_four(search, gap, jumps) || try_four(search, tally_gap(board, line, gap), jumps))
            return true;
    }
    return false;
}

static bool extend(run_search *search, int last, int jumps) {
    prover *self = search->self;
    uint64_t hash = mix_bits(self->board.hash + self->salt + RUN_SALT), before = self->nodes;
    note known = {.move = -1}; /* its move holds the jumps */
    prover_find(self, hash, &known);
    if (known.move >= jumps || !ttt4_prover_pay(self)) {
        search->was_cut |= known.move != ANY_JUMPS;
        return false;
    }
    bool was_cut = search->was_cut, is_forced = tally_has(&self->board, DEFENDER, 1);
    search->was_cut = false;
    if (try_fours(search, last, true, jumps) || try_fours(search, last, false, jumps - !is_forced))
        return true;
    known.move = (int16_t)(search->was_cut ? jumps : ANY_JUMPS);
    if (!self->is_stopped) ttt4_prover_store(self, hash, &known, self->nodes - before);
    search->was_cut |= was_cut;
    return false;
}

bool ttt4_prover_find_long_run(prover *self) {
    run_search search = {self, true};
    self->run.length = 0;
    for (int jumps = 1; search.was_cut && jumps < ANY_JUMPS && !self->is_stopped; jumps++) {
        search.was_cut = false;
        if (extend(&search, TTT4_NO_MOVE, jumps)) return true;
    }
    return false;
}
