/* Writes down a result that df-pn has proven, in a second pass.
 *
 * It follows the table, and searches again for whatever that has forgotten. Zones are worked out
 * anew from what is written, so it does not matter which thread proved what. It checks nothing:
 * that is the checker's job. A position where the loser has a choice becomes a lemma; the rest is
 * spelled out wherever it occurs.
 */
#ifndef TTT4_SOLVER_DFPN_CERTIFY_H
#define TTT4_SOLVER_DFPN_CERTIFY_H

#include "solver/dfpn/answer.h"

/* This code runs little beside the search and is compiled for every width, so it is kept small. Not
 * being inlined also keeps positions off the stack of the recursion. */
#define SELDOM __attribute__((cold, noinline))

typedef struct {
    lemma_place place;
    cell_set zone;
} dfpn_lemma;

typedef struct {
    position pos;
    entry open;      /* the replies still to meet, and the zone so far */
    cell_set is_met; /* by a case that is written */
    bool has_first_case;
    pruned_moves pruned;
    int16_t order[MOST_CELLS];
} proof_frame;

typedef struct {
    dfpn_workers all;
    const board_grid *grid;
    certificate_writer *out;
    ttt4_solver_table *lemmas;
    int winner;
    pairing_search pairing;
    proof_frame frames[MOST_CELLS + 1];
} dfpn_proof;

static SELDOM bool dfpn_proof_goes_on(const dfpn_proof *self) {
    return !self->out->status && !self->all.question->budget->stopped;
}

static SELDOM cell_set write_position(dfpn_proof *self, int depth);

/* What the search knows of a position in which neither side has a threat. */
static SELDOM bool recall(dfpn_proof *self, const position *pos, entry *known) {
    self->all.root = *pos;
    ttt4_status status = settle_root(&self->all);
    *known = self->all.workers[0]->frames[0].known;
    if (!status && known->proof_number[self->winner] && dfpn_proof_goes_on(self))
        status = TTT4_ERR_NO_PROOF;
    if (!self->out->status) self->out->status = status;
    return dfpn_proof_goes_on(self);
}

/* The winner makes each of the VCF's threats in turn, whoever was to move. */
static SELDOM void write_vcf(dfpn_proof *self, const position *start, const vcf_line *vcf) {
    position pos = *start;
    pos.key.mover = self->winner;
    for (int i = 0; i < vcf->length; i++) {
        ttt4_writer_step(self->out, STEP_MARK, vcf->moves[i]);
        place(self->grid, &pos, vcf->moves[i]);
        int block = cells_first(winning_cells(self->grid, &pos, self->winner));
        ttt4_writer_step(self->out, STEP_BLOCK, block);
        place(self->grid, &pos, block);
    }
    ttt4_writer_step(self->out, STEP_WIN,
                     cells_first(winning_cells(self->grid, &pos, self->winner)));
}

static SELDOM void write_pairing(dfpn_proof *self) {
    ttt4_writer_step(self->out, STEP_PAIRS, self->pairing.pair_count);
    for (int i = 0; i < self->pairing.pair_count; i++) {
        ttt4_writer_number(self->out, self->pairing.steps[i].best.cells[0]);
        ttt4_writer_number(self->out, self->pairing.steps[i].best.cells[1]);
    }
    ttt4_writer_number(self->out, STEP_NO_LINES);
}

static SELDOM cell_set write_after(dfpn_proof *self, int depth, int move) {
    self->frames[depth + 1].pos = self->frames[depth].pos;
    play(self->grid, &self->frames[depth + 1].pos, move);
    return write_position(self, depth + 1);
}

static SELDOM cell_set write_choice(dfpn_proof *self, int depth) {
    proof_frame *node = &self->frames[depth];
    vcf_line vcf;
    if (find_vcf(self->grid, &node->pos, self->winner, &vcf)) {
        write_vcf(self, &node->pos, &vcf);
        return node->pos.key.free;
    }
    if (!recall(self, &node->pos, &node->open)) return cells_none();
    int move = cells_first(cells_any(node->open.moves) ? node->open.moves : node->pos.key.free);
    ttt4_writer_step(self->out, STEP_MARK, move);
    cell_set zone = write_after(self, depth, move);
    cells_add(&zone, move);
    return zone;
}

/* How many of `moves` the table's refutation of one would leave; more than any if it has none. */
static SELDOM int count_left_after(const dfpn_proof *self, const position *from, int move,
                                   cell_set moves) {
    position pos = *from;
    cell_set forced_zone;
    entry known;
    play(self->grid, &pos, move);
    if (!play_forced_moves(self->grid, &pos, &forced_zone, &known)) {
        drop_dead_cells(self->grid, &pos);
        if (!ttt4_solver_table_find(self->all.question->table, hash_position(&pos), &pos.key,
                                    &known) ||
            !is_decided(&known))
            return MOST_CELLS;
    }
    return cells_count(cells_and(moves, cells_or(known.zone, forced_zone)));
}

/* Lists the replies in the search's order, but those first whose refutations cover the most. */
static SELDOM int order_replies(dfpn_proof *self, proof_frame *node) {
    entry known;
    if (!recall(self, &node->pos, &known)) return 0;
    child *children = self->all.workers[0]->frames[0].children;
    int count = list_children(self->grid, &node->pos, node->open.moves, children), left[MOST_CELLS];
    for (int i = 0; i < count; i++) {
        int move = children[i].move, rank = i, after = MOST_CELLS + 1;
        if (self->winner == DEFENDER && cells_has(known.tried, move))
            after = count_left_after(self, &node->pos, move, node->open.moves);
        for (; rank && left[rank - 1] > after; rank--) {
            left[rank] = left[rank - 1];
            node->order[rank] = node->order[rank - 1];
        }
        left[rank] = after;
        node->order[rank] = (int16_t)move;
    }
    return count;
}

static SELDOM void end_zone_case(dfpn_proof *self, proof_frame *node, size_t place, cell_set zone) {
    ttt4_writer_set_zone(self->out, place, zone.words);
    node->is_met = cells_or(node->is_met, cells_minus(node->pos.key.free, zone));
    node->has_first_case = true;
}

static SELDOM void write_reply(dfpn_proof *self, int depth, int move) {
    proof_frame *node = &self->frames[depth];
    if (is_strict(&node->pos) || (self->winner == ATTACKER && node->has_first_case)) {
        ttt4_writer_step(self->out, CASE_REPLY, move);
        write_after(self, depth, move);
        cells_add(&node->is_met, move);
        return;
    }
    size_t place = ttt4_writer_zone(self->out);
    cell_set zone = write_after(self, depth, move);
    if (self->winner == ATTACKER) {
        zone = node->pos.key.free;
        cells_remove(&zone, move);
    }
    end_zone_case(self, node, place, zone);
    node->open.moves = cells_and(node->open.moves, zone);
    node->open.zone = cells_or(node->open.zone, zone);
}

/* A move may have been left out for one that was left out later, so the last comes first. */
static SELDOM void write_pruned(dfpn_proof *self, const proof_frame *node) {
    for (int i = node->pruned.count - 1; i >= 0; i--) {
        int move = node->pruned.moves[i].move, symmetry = node->pruned.moves[i].symmetry;
        if (cells_has(node->is_met, move)) continue;
        ttt4_writer_step(self->out, symmetry ? CASE_SYMMETRIC : CASE_DOMINATED, move);
        ttt4_writer_number(self->out, symmetry ? symmetry : node->pruned.moves[i].stand_in);
    }
}

static SELDOM lemma_place state_lemma(dfpn_proof *self, const position *pos, cell_set zone,
                                      size_t from) {
    line_set own = pos->key.live[self->winner];
    cell_set outside = cells_minus(pos->key.free, zone);
    for (int cell; cells_pop(&outside, &cell);)
        own = lines_minus(own, self->grid->through[cell]);
    lemma_statement statement = {self->winner == ATTACKER,
                                 false,
                                 zone.words,
                                 own.words,
                                 1,
                                 {pos->key.live[!self->winner].words},
                                 is_strict(pos)};
    return ttt4_writer_lemma(self->out, from, &statement);
}

static SELDOM dfpn_lemma write_cases(dfpn_proof *self, int depth) {
    proof_frame *node = &self->frames[depth];
    size_t from = self->out->length;
    vcf_line vcf;
    node->open = (entry){.moves = node->pos.key.free};
    node->is_met = cells_none();
    node->has_first_case = false;
    node->pruned.count = 0;
    if (prune_moves(self->grid, &node->pos, depth, &node->open, &vcf, &node->pruned)) {
        end_zone_case(self, node, ttt4_writer_zone(self->out), vcf.spoilers);
        write_vcf(self, &node->pos, &vcf);
    } else if (is_strict(&node->pos)) {
        ttt4_writer_number(self->out, STEP_ALL_REPLIES);
    }
    ttt4_budget *budget = self->all.question->budget;
    for (int i = 0, count = order_replies(self, node); i < count && dfpn_proof_goes_on(self); i++) {
        if (!cells_has(node->open.moves, node->order[i])) continue;
        budget_count_replies(budget, cells_count(node->is_met), cells_count(node->pos.key.free));
        budget->nesting++;
        write_reply(self, depth, node->order[i]);
        budget->nesting--;
    }
    write_pruned(self, node);
    ttt4_writer_number(self->out, CASES_END);
    bool has_zone = self->winner == DEFENDER && !is_strict(&node->pos);
    cell_set zone = has_zone ? node->open.zone : node->pos.key.free;
    return (dfpn_lemma){state_lemma(self, &node->pos, zone, from), zone};
}

static SELDOM cell_set write_replies(dfpn_proof *self, int depth) {
    const position *pos = &self->frames[depth].pos;
    const ttt4_budget *budget = self->all.question->budget;
    uint64_t hash = hash_position(pos), before = budget->nodes;
    dfpn_lemma lemma;
    if (!ttt4_solver_table_find(self->lemmas, hash, &pos->key, &lemma)) {
        if (self->winner == DEFENDER &&
            find_pairing(self->grid, pos, &self->pairing, &lemma.zone)) {
            self->pairing.steps_taken = 0;
            write_pairing(self);
            return lemma.zone;
        }
        lemma = write_cases(self, depth);
        ttt4_status status = ttt4_solver_table_store(self->lemmas, hash, &pos->key, &lemma,
                                                     budget->nodes - before, true);
        if (!self->out->status) self->out->status = status;
    }
    ttt4_writer_use(self->out, lemma.place);
    return lemma.zone;
}

/* Writes the proof for a frame's position, and returns its zone if it is a defence. */
static SELDOM cell_set write_position(dfpn_proof *self, int depth) {
    position *pos = &self->frames[depth].pos;
    cell_set all = pos->key.free, zone = cells_none();
    if (!budget_spend_many(self->all.question->budget, NODES_PER_POSITION)) return zone;
    for (;;) {
        int side = mover_of(pos);
        cell_set cells = winning_cells(self->grid, pos, side);
        if (cells_any(cells)) {
            ttt4_writer_step(self->out, STEP_WIN, cells_first(cells));
            return all;
        }
        cells = winning_cells(self->grid, pos, !side);
        if (!cells_any(cells)) break;
        zone = side == ATTACKER ? all : cells_or(zone, cells);
        ttt4_writer_step(self->out, side == self->winner ? STEP_MARK : STEP_BLOCK,
                         cells_first(cells));
        play(self->grid, pos, cells_first(cells));
    }
    if (!lines_any(pos->key.live[ATTACKER])) {
        ttt4_writer_number(self->out, STEP_NO_LINES);
        return zone;
    }
    drop_dead_cells(self->grid, pos);
    return cells_or(zone,
                    (mover_of(pos) == self->winner ? write_choice : write_replies)(self, depth));
}

/* Under `exact`, the proof is of the game in which the search found it. */
static SELDOM void load_root(dfpn_proof *self, position *root) {
    const dfpn_question *question = self->all.question;
    load_position(self->grid, question->game, question->attacker, root);
    if (!self->grid->is_exact || cells_any(winning_cells(self->grid, root, mover_of(root)))) return;
    self->all.root = *root;
    self->out->status = settle_question(&self->all);
    *root = self->all.root;
}

static SELDOM void write_proof(const dfpn_question *question, ttt4_verdict verdict, size_t memory,
                               certificate_writer *out) {
    /* Not calloc(): most frames are never touched. */
    dfpn_proof *self = malloc(sizeof *self);
    ttt4_solver_table *lemmas = calloc(1, sizeof *lemmas);
    if (self && lemmas && open_workers(&self->all, question)) {
        self->grid = question->grid;
        self->out = out;
        self->lemmas = lemmas;
        self->winner = verdict == ATTACKER_WINS ? ATTACKER : DEFENDER;
        self->pairing.steps_taken = 0;
        ttt4_solver_table_open(lemmas, sizeof(position_key), sizeof(dfpn_lemma), memory);
        load_root(self, &self->frames[0].pos);
        write_position(self, 0);
        ttt4_solver_table_close(lemmas);
        free(self->all.workers[0]);
    } else {
        out->status = TTT4_ERR_NO_MEMORY;
    }
    free(lemmas);
    free(self);
}

#endif
