/* Zones are worked out anew from what is written, so it does not matter which thread proved what.
 * A proof stays inside the one that uses it until it is longer than a lemma's statement. */
#include "solver/threats/certify.h"

#include <stdlib.h>
#include <string.h>

#include "solver/threats/search.h"

typedef struct {
    lemma_place place;
    win_zone zone;
} threat_lemma;

typedef struct {
    threat_worker *search;
    certificate_writer *out;
    size_t statement_size; /* about, in bytes */
    ttt4_solver_table lemmas;
    threat_lemma lemma;
    line_bits own_lines, planes[MOST_PLANES];
} threat_proof;

static bool goes_on(const threat_proof *self) {
    return !self->out->status && !self->search->is_stopped;
}

void ttt4_write_vcf(const vcf_sequence *vcf, certificate_writer *out) {
    for (int i = 0; i < vcf->length - 1; i++)
        ttt4_writer_step(out, i % 2 ? STEP_BLOCK : STEP_MARK, vcf->cells[i]);
    ttt4_writer_step(out, STEP_WIN, vcf->cells[vcf->length - 1]);
}

static bool lies_in(const line_counts *board, int line, const win_zone *zone) {
    for (int i = 0; i < board->k; i++) {
        int cell = line_cell(board->lines, line, i);
        if (counts_is_free(board, cell) && !bits_has(zone->cells.words, cell)) return false;
    }
    return true;
}

/* Turns the draft from `from` on into a lemma about the present position, and a use of that. */
static lemma_place make_lemma(threat_proof *self, size_t from, const win_zone *zone) {
    const line_counts *board = &self->search->board;
    lemma_statement statement = {.must_win = true,
                                 .prover_moves = self->search->side == ATTACKER,
                                 .cells = zone->cells.words,
                                 .own_lines = self->own_lines.words};
    memset(&self->own_lines, 0, sizeof self->own_lines);
    memset(self->planes, 0, sizeof self->planes);
    for (int line = 0; line < board->lines->line_count; line++) {
        if (counts_is_live(board, ATTACKER, line) && lies_in(board, line, zone))
            bits_add(self->own_lines.words, line);
        /* A line that the defender has flanked here may be live where the lemma is used again. */
        if (!counts_is_absent(board, board->lacks[ATTACKER][line]) || zone->need[line] > board->k)
            continue;
        for (int plane = 0, need = zone->need[line] + !zone->need[line]; need; plane++, need /= 2) {
            if (need % 2) bits_add(self->planes[plane].words, line);
            if (plane == statement.plane_count)
                statement.planes[statement.plane_count++] = self->planes[plane].words;
        }
    }
    lemma_place place = ttt4_writer_lemma(self->out, from, &statement);
    ttt4_writer_use(self->out, place);
    return place;
}

static void write_defence(threat_proof *self, win_zone *zone);
static void write_attack(threat_proof *self, win_zone *zone);

static void write_pair_off(threat_proof *self, win_zone *zone) {
    int pair[2];
    if (!ttt4_worker_pair(self->search, pair)) {
        write_attack(self, zone);
        return;
    }
    ttt4_writer_step(self->out, STEP_PAIRS, 1);
    ttt4_writer_number(self->out, pair[0]);
    ttt4_writer_number(self->out, pair[1]);
    write_pair_off(self, zone);
    ttt4_worker_unpair(self->search, pair);
    ttt4_zone_pair(zone, self->search->board.lines, pair[0], pair[1]);
}

static void write_attack(threat_proof *self, win_zone *zone) {
    threat_worker *search = self->search;
    if (!ttt4_worker_pay(search) || !goes_on(self)) return;
    if (ttt4_worker_attack(search, HOPELESS, zone) != PROVEN) {
        if (goes_on(self)) self->out->status = TTT4_ERR_NO_PROOF;
        return;
    }
    int move = search->winning_move, choice = search->choice;
    if (move == BY_VCF) {
        ttt4_write_vcf(&search->vcf, self->out);
    } else if (move == PAIR_OFF) {
        write_pair_off(self, zone);
    } else {
        ttt4_writer_step(self->out, STEP_MARK, move);
        if (!counts_has(&search->board, DEFENDER, 1)) search->choice = move;
        worker_play(search, move);
        write_defence(self, zone);
        worker_undo(search, move);
        search->choice = choice;
        ttt4_zone_attack(zone, search->board.lines, move);
    }
}

static void write_reply(threat_proof *self, int move, win_zone *zone) {
    threat_worker *search = self->search;
    int reply = search->reply;
    search->reply = move;
    worker_play(search, move);
    write_attack(self, zone);
    worker_undo(search, move);
    search->reply = reply;
}

/* The same for a reply that the defender was free to choose. */
static void write_branch(threat_proof *self, int move, win_zone *zone) {
    self->search->budget->nesting++;
    write_reply(self, move, zone);
    self->search->budget->nesting--;
}

/* Writes the case of the first reply and of those that its win covers; returns how many stay. */
static int write_group(threat_proof *self, int count, win_zone *zone) {
    threat_worker *search = self->search;
    const line_counts *board = &search->board;
    threat_frame *frame = &search->frames[search->ply];
    candidate *moves = frame->candidates;
    int first = moves->move, kept = 0;
    ttt4_writer_step(self->out, CASE_REPLY, first);
    size_t from = self->out->length, covered = 0;
    budget_count_replies(search->budget, counts_free_cells(board) - count,
                         counts_free_cells(board));
    write_branch(self, first, &frame->part);
    if (!goes_on(self)) return 0;
    bool is_alone = ttt4_zone_needs_flank(&frame->part, board, first);
    if (is_alone) ttt4_zone_flank(&frame->part, board->lines, first);
    ttt4_zone_merge(zone, &frame->part, board->lines);
    ttt4_zone_admit(zone, &frame->part, board->lines, first);
    if (is_alone) {
        memmove(moves, moves + 1, (size_t)--count * sizeof *moves);
        return count;
    }

    for (int i = 1; i < count; i++)
        covered += ttt4_zone_covers(&frame->part, board, moves[i].move);
    if (covered * (self->out->length - from) > 2 * self->statement_size) {
        worker_play(search, first);
        make_lemma(self, from, &frame->part);
        worker_undo(search, first);
    }
    size_t to = self->out->length;
    for (int i = 1; i < count; i++) {
        if (!ttt4_zone_covers(&frame->part, board, moves[i].move)) {
            moves[kept++] = moves[i];
            continue;
        }
        ttt4_zone_admit(zone, &frame->part, board->lines, moves[i].move);
        ttt4_writer_step(self->out, CASE_REPLY, moves[i].move);
        ttt4_writer_repeat(self->out, from, to);
    }
    return kept;
}

static void write_cases(threat_proof *self, win_zone *zone) {
    threat_worker *search = self->search;
    size_t place = ttt4_writer_zone(self->out);
    budget_count_replies(search->budget, 0, counts_free_cells(&search->board));
    write_branch(self, PASS, zone);
    if (!goes_on(self)) return;
    ttt4_zone_pass(zone, &search->board);
    ttt4_writer_set_zone(self->out, place, zone->cells.words);
    int count =
        ttt4_worker_list_replies(search, &zone->cells, search->frames[search->ply].candidates);
    while (count)
        count = write_group(self, count, zone);
    ttt4_writer_number(self->out, CASES_END);
}

static void write_choice(threat_proof *self, win_zone *zone) {
    threat_worker *search = self->search;
    zone_key key = worker_key(search);
    size_t zone_size = ttt4_zone_size(search->board.lines), from = self->out->length;
    if (ttt4_solver_table_find(&self->lemmas, key.hash, &key, &self->lemma) &&
        ttt4_zone_fits(&self->lemma.zone, &search->board)) {
        memcpy(zone, &self->lemma.zone, zone_size);
        ttt4_writer_use(self->out, self->lemma.place);
        return;
    }
    uint64_t before = search->nodes;
    write_cases(self, zone);
    if (!goes_on(self) || self->out->length - from < self->statement_size) return;
    self->lemma.place = make_lemma(self, from, zone);
    memcpy(&self->lemma.zone, zone, zone_size);
    ttt4_status status = ttt4_solver_table_store(&self->lemmas, key.hash, &key, &self->lemma,
                                                 search->nodes - before, true);
    if (!self->out->status) self->out->status = status;
}

static void write_defence(threat_proof *self, win_zone *zone) {
    int threats[2];
    if (!ttt4_counts_threats(&self->search->board, ATTACKER, threats)) {
        write_choice(self, zone);
        return;
    }
    ttt4_writer_step(self->out, STEP_BLOCK, threats[0]);
    write_reply(self, threats[0], zone);
    ttt4_zone_block(zone, self->search->board.lines, threats[0]);
}

void ttt4_write_win(threat_worker *search, size_t memory, certificate_writer *out) {
    const line_table *lines = search->board.lines;
    threat_proof *self = calloc(1, sizeof *self);
    if (!self) {
        out->status = TTT4_ERR_NO_MEMORY;
        return;
    }
    self->search = search;
    self->out = out;
    self->statement_size = (size_t)(lines->cell_count + 4 * lines->line_count) / 8;
    ttt4_solver_table_open(&self->lemmas, zone_key_size(lines),
                           offsetof(threat_lemma, zone) + ttt4_zone_size(lines), memory);
    win_zone zone = {0};
    (search->side == ATTACKER ? write_attack : write_defence)(self, &zone);
    if (!out->status) out->status = search->status;
    ttt4_solver_table_close(&self->lemmas);
    free(self);
}
