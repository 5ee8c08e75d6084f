/* Walks the proof from the top: every safe reply of the opponent's, and one move of the prover's,
 * for which it asks the search again. It prefers a move to a lemma that is written already.
 *
 * Lemmas are about the opponent's turn, and are found by the search's keys. A short proof stays
 * inside the one that uses it. The walk is quick beside the search, so one width serves all. */
#include "solver/gravity/certify.h"

#define WORDS 2
#include "solver/gravity/position.h"
#include "solver/table.h"

/* Up to this many steps and numbers, a proof is seldom used often enough to pay for a statement. */
enum { LONGEST_INNER_PROOF = 24 };

typedef struct {
    lemma_place place;
    uint64_t is_mirrored; /* in its key */
} gravity_lemma;

typedef struct {
    gravity_tables *tables;
    geometry shape;
    ttt4_game game; /* moves are made on it, and taken back */
    ttt4_player prover;
    bool must_win;
    ttt4_budget *budget;
    certificate_writer *out;
    ttt4_solver_table lemmas;
} gravity_proof;

static bool goes_on(const gravity_proof *self) {
    return !self->out->status && !self->budget->stopped;
}

static position_key lemma_key(const gravity_proof *self, const position *pos, bool *is_mirrored) {
    const geometry *shape = &self->shape;
    return key_of(shape, pos, in_lines(shape, pos->own | pos->free),
                  in_lines(shape, pos->other | pos->free), is_mirrored);
}

/* Each write_ function that returns a bool drafts nothing unless it is true. */

static bool write_following(gravity_proof *self, const position *pos) {
    bits threats;
    if (most_against_follower(&self->shape, pos, &threats) > -self->must_win) return false;
    bits ends = threats & below_first(&self->shape, up(threats, 1));
    ttt4_writer_step(self->out, STEP_FOLLOW, count(ends));
    for (; any(ends); ends ^= first_bit(ends))
        ttt4_writer_number(self->out, cell_at(&self->shape, first_index(ends)));
    return true;
}

static bool write_known_lemma(gravity_proof *self, const position *pos) {
    bool is_mirrored;
    position_key key = lemma_key(self, pos, &is_mirrored);
    gravity_lemma known;
    if (!ttt4_solver_table_find(&self->lemmas, key_hash(&key), &key, &known)) return false;
    if (known.is_mirrored != is_mirrored) ttt4_writer_number(self->out, STEP_MIRROR);
    ttt4_writer_use(self->out, known.place);
    return true;
}

/* A proof with no branches, where the opponent is to move. */
static bool write_leaf(gravity_proof *self, const position *pos) {
    if (!self->must_win && !has_line(&self->shape, pos->own | pos->free)) {
        ttt4_writer_number(self->out, STEP_NO_LINES);
        return true;
    }
    if (pos->free_count && !any(safe_moves(&self->shape, pos))) {
        ttt4_writer_number(self->out, STEP_REPLIES);
        return true;
    }
    return write_following(self, pos) || write_known_lemma(self, pos);
}

static void write_move(gravity_proof *self, const position *pos);

static void write_replies(gravity_proof *self, const position *pos) {
    const geometry *shape = &self->shape;
    size_t from = self->out->length;
    uint64_t written = self->out->written;
    ttt4_writer_number(self->out, STEP_REPLIES);
    int replies = count(landings(shape, pos));
    for (bits moves = safe_moves(shape, pos); any(moves); moves ^= first_bit(moves)) {
        budget_count_replies(self->budget, replies - count(moves), replies);
        position next = after_move(shape, pos, first_bit(moves));
        ttt4_move cell = cell_at(shape, first_index(moves));
        board_play(&self->game, cell);
        self->budget->nesting++;
        write_move(self, &next);
        self->budget->nesting--;
        ttt4_game_undo_move(&self->game, cell);
    }
    if (!goes_on(self) || self->out->length - from <= LONGEST_INNER_PROOF) return;

    bool is_mirrored;
    position_key key = lemma_key(self, pos, &is_mirrored);
    gravity_lemma made = {
        ttt4_writer_game_lemma(self->out, from, &self->game, self->prover, self->must_win),
        is_mirrored};
    ttt4_writer_use(self->out, made.place);
    ttt4_status status = ttt4_solver_table_store(&self->lemmas, key_hash(&key), &key, &made,
                                                 self->out->written - written, true);
    if (status) self->out->status = status;
}

static bool write_move_to_leaf(gravity_proof *self, const position *pos) {
    const geometry *shape = &self->shape;
    size_t from = self->out->length;
    bits wins = landings(shape, pos) & pos->own_threats;
    for (bits moves = any(wins) ? wins : safe_moves(shape, pos); any(moves);
         moves ^= first_bit(moves)) {
        position next = after_move(shape, pos, first_bit(moves));
        ttt4_writer_step(self->out, STEP_MARK, cell_at(shape, first_index(moves)));
        if (any(wins) || write_leaf(self, &next)) return true;
        self->out->length = from;
    }
    return false;
}

static void write_move(gravity_proof *self, const position *pos) {
    if (!self->must_win && !has_line(&self->shape, pos->other | pos->free)) {
        ttt4_writer_number(self->out, STEP_NO_LINES);
        return;
    }
    if (!goes_on(self) || !budget_step(self->budget) || write_move_to_leaf(self, pos)) return;
    gravity_range range = {-NO_BOUND, NO_BOUND, TTT4_NO_MOVE};
    self->out->status = self->tables->shape->test(self->tables->search, &self->game, self->must_win,
                                                  self->budget, &range);
    if (goes_on(self) && range.least < self->must_win) self->out->status = TTT4_ERR_NO_PROOF;
    if (!goes_on(self)) return;
    position next = after_move(&self->shape, pos, one_bit(index_of(&self->shape, range.move)));
    ttt4_writer_step(self->out, STEP_MARK, range.move);
    board_play(&self->game, range.move);
    write_replies(self, &next);
    ttt4_game_undo_move(&self->game, range.move);
}

void ttt4_gravity_certify(void *tables, const solver_goal *goal, ttt4_budget *budget, size_t memory,
                          certificate_writer *out) {
    gravity_proof self = {.tables = tables,
                          .shape = geometry_of(goal->game),
                          .must_win = goal->answer.verdict == ATTACKER_WINS,
                          .budget = budget,
                          .out = out};
    self.prover = self.must_win ? goal->attacker : -goal->attacker;
    board_copy(&self.game, goal->game);
    ttt4_solver_table_open(&self.lemmas, sizeof(position_key), sizeof(gravity_lemma), memory);
    position pos = position_of(&self.shape, &self.game);
    if (self.game.to_move == self.prover)
        write_move(&self, &pos);
    else if (!write_leaf(&self, &pos))
        write_replies(&self, &pos);
    ttt4_solver_table_close(&self.lemmas);
}
