/* Zones are worked out anew from what is written, so it does not matter which thread proved what.
 * A proof stays inside the one that uses it until it is longer than a lemma's statement. */
#include "solver/wins/write.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    lemma_place place;
    win_zone zone;
} written_lemma;

typedef struct {
    prover *search;
    scribe *out;
    size_t statement_size; /* about, in bytes */
    ttt4_solver_table lemmas;
    written_lemma lemma;
    line_bits own_lines, planes[MOST_PLANES];
} clerk;

static bool goes_on(const clerk *self) {
    return !self->out->status && !self->search->is_stopped;
}

void ttt4_write_run(const four_run *run, scribe *out) {
    for (int i = 0; i < run->length - 1; i++)
        ttt4_scribe_step(out, i % 2 ? STEP_BLOCK : STEP_MARK, run->cells[i]);
    ttt4_scribe_step(out, STEP_WIN, run->cells[run->length - 1]);
}

static bool lies_in(const tally *board, int line, const win_zone *zone) {
    for (int i = 0; i < board->k; i++) {
        int cell = line_cell(board->layout, line, i);
        if (tally_is_free(board, cell) && !bits_has(zone->cells.words, cell)) return false;
    }
    return true;
}

/* Turns the draft from `from` on into a lemma about the present position, and a use of that. */
static lemma_place make_lemma(clerk *self, size_t from, const win_zone *zone) {
    const tally *board = &self->search->board;
    lemma_statement statement = {.must_win = true,
                                 .prover_moves = self->search->side == ATTACKER,
                                 .cells = zone->cells.words,
                                 .own_lines = self->own_lines.words};
    memset(&self->own_lines, 0, sizeof self->own_lines);
    memset(self->planes, 0, sizeof self->planes);
    for (int line = 0; line < board->layout->line_count; line++) {
        if (tally_is_live(board, ATTACKER, line) && lies_in(board, line, zone))
            bits_add(self->own_lines.words, line);
        if (!tally_is_live(board, DEFENDER, line)) continue;
        for (int plane = 0, need = zone->need[line] + !zone->need[line]; need; plane++, need /= 2) {
            if (need % 2) bits_add(self->planes[plane].words, line);
            if (plane == statement.plane_count)
                statement.planes[statement.plane_count++] = self->planes[plane].words;
        }
    }
    lemma_place place = ttt4_scribe_lemma(self->out, from, &statement);
    ttt4_scribe_use(self->out, place);
    return place;
}

static void write_defence(clerk *self, win_zone *zone);
static void write_attack(clerk *self, win_zone *zone);

static void write_set_aside(clerk *self, win_zone *zone) {
    int pair[2];
    if (!ttt4_prover_pair(self->search, pair)) {
        write_attack(self, zone);
        return;
    }
    ttt4_scribe_step(self->out, STEP_PAIRS, 1);
    ttt4_scribe_number(self->out, pair[0]);
    ttt4_scribe_number(self->out, pair[1]);
    write_set_aside(self, zone);
    ttt4_prover_unpair(self->search, pair);
    ttt4_zone_pair(zone, self->search->board.layout, pair[0], pair[1]);
}

static void write_attack(clerk *self, win_zone *zone) {
    prover *search = self->search;
    if (!ttt4_prover_pay(search) || !goes_on(self)) return;
    if (ttt4_prover_attack(search, HOPELESS, zone) != PROVEN) {
        if (goes_on(self)) self->out->status = TTT4_ERR_NO_PROOF;
        return;
    }
    int move = search->winning_move, choice = search->choice;
    if (move == BY_RUN) {
        ttt4_write_run(&search->run, self->out);
    } else if (move == SET_ASIDE) {
        write_set_aside(self, zone);
    } else {
        ttt4_scribe_step(self->out, STEP_MARK, move);
        if (!tally_has(&search->board, DEFENDER, 1)) search->choice = move;
        prover_play(search, move);
        write_defence(self, zone);
        prover_undo(search, move);
        search->choice = choice;
        ttt4_zone_attack(zone, search->board.layout, move);
    }
}

static void write_reply(clerk *self, int move, win_zone *zone) {
    prover *search = self->search;
    int reply = search->reply;
    search->reply = move;
    prover_play(search, move);
    write_attack(self, zone);
    prover_undo(search, move);
    search->reply = reply;
}

/* Writes the case of the first reply and of those that its win covers; returns how many stay. */
static int write_group(clerk *self, int count, win_zone *zone) {
    prover *search = self->search;
    const tally *board = &search->board;
    prover_frame *frame = &search->frames[search->ply];
    option *moves = frame->options;
    int first = moves->move, kept = 0;
    ttt4_scribe_step(self->out, CASE_REPLY, first);
    size_t from = self->out->length, covered = 0;
    write_reply(self, first, &frame->part);
    if (!goes_on(self)) return 0;
    ttt4_zone_merge(zone, &frame->part, board->layout);
    ttt4_zone_admit(zone, &frame->part, board->layout, first);

    for (int i = 1; i < count; i++)
        covered += ttt4_zone_covers(&frame->part, board, moves[i].move);
    if (covered * (self->out->length - from) > 2 * self->statement_size) {
        prover_play(search, first);
        make_lemma(self, from, &frame->part);
        prover_undo(search, first);
    }
    size_t to = self->out->length;
    for (int i = 1; i < count; i++) {
        if (!ttt4_zone_covers(&frame->part, board, moves[i].move)) {
            moves[kept++] = moves[i];
            continue;
        }
        ttt4_zone_admit(zone, &frame->part, board->layout, moves[i].move);
        ttt4_scribe_step(self->out, CASE_REPLY, moves[i].move);
        ttt4_scribe_repeat(self->out, from, to);
    }
    return kept;
}

static void write_cases(clerk *self, win_zone *zone) {
    prover *search = self->search;
    size_t place = ttt4_scribe_zone(self->out);
    write_reply(self, PASS, zone);
    if (!goes_on(self)) return;
    ttt4_zone_pass(zone, &search->board);
    ttt4_scribe_set_zone(self->out, place, zone->cells.words);
    int count = ttt4_prover_list_replies(search, &zone->cells, search->frames[search->ply].options);
    while (count)
        count = write_group(self, count, zone);
    ttt4_scribe_number(self->out, CASES_END);
}

static void write_choice(clerk *self, win_zone *zone) {
    prover *search = self->search;
    zone_key key = prover_key(search);
    size_t zone_size = ttt4_zone_size(search->board.layout), from = self->out->length;
    if (ttt4_solver_table_find(&self->lemmas, key.hash, &key, &self->lemma) &&
        ttt4_zone_fits(&self->lemma.zone, &search->board)) {
        memcpy(zone, &self->lemma.zone, zone_size);
        ttt4_scribe_use(self->out, self->lemma.place);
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

static void write_defence(clerk *self, win_zone *zone) {
    int threats[2];
    if (!ttt4_tally_threats(&self->search->board, ATTACKER, threats)) {
        write_choice(self, zone);
        return;
    }
    ttt4_scribe_step(self->out, STEP_BLOCK, threats[0]);
    write_reply(self, threats[0], zone);
    ttt4_zone_block(zone, self->search->board.layout, threats[0]);
}

void ttt4_write_win(prover *search, size_t memory, scribe *out) {
    const board_layout *layout = search->board.layout;
    clerk *self = calloc(1, sizeof *self);
    if (!self) {
        out->status = TTT4_ERR_NO_MEMORY;
        return;
    }
    self->search = search;
    self->out = out;
    self->statement_size = (size_t)(layout->cell_count + 4 * layout->line_count) / 8;
    ttt4_solver_table_open(&self->lemmas, zone_key_size(layout),
                           offsetof(written_lemma, zone) + ttt4_zone_size(layout), memory);
    win_zone zone = {0};
    (search->side == ATTACKER ? write_attack : write_defence)(self, &zone);
    if (!out->status) out->status = search->status;
    ttt4_solver_table_close(&self->lemmas);
    free(self);
}
