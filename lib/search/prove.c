#include "search/prove.h"

#include <assert.h>

#include "search/picker.h"

/* A state whose ply usually has this many nodes below it repays a look at each of its moves. */
#define HEAVY_NODES 100

typedef struct {
    walker *self;
    const move_test *test;
    key_writer key; /* NULL: no table */
    bool learns;    /* the game leaves the order of its moves to us */
} prover;

static table_entry entry_for(score_range range, uint64_t nodes, uint8_t hint) {
    table_entry entry = {.work = (uint8_t)(highest_bit(nodes | 1) + 1), .hint = hint};
    memcpy(&entry.value, &range, sizeof range);
    return entry;
}

/* The most that `player` can score in an unfinished state, by the game's own hook. */
static int best_hope(const ttt4_cursor *cursor, ttt4_player player) {
    int32_t plies = cursor->ops.soonest_win ? cursor->ops.soonest_win(cursor->self, player) : 1;
    if (plies == TTT4_NEVER) return SCORE_TIE;
    if (plies > TTT4_MAX_PLIES) return win_in(TTT4_MAX_PLIES + 1);
    return win_in(plies < 1 ? 1 : plies);
}

/* What is known of a state without a search, as far as it bears on the target. */
static score_range range_at_sight(const ttt4_cursor *cursor, ttt4_player mover, int target) {
    if (!straddles(any_score(), target)) return any_score();
    if (target > SCORE_TIE) return range_of(loss_in(1), best_hope(cursor, mover));
    return range_of(-best_hope(cursor, -mover), win_in(1));
}

/* The range of the move just played, by the rules and the table; it adds the move's evaluation, if
 * there is one, to its rank. */
static score_range peek_after_move(const prover *run, ttt4_player mover, int32_t *rank) {
    ttt4_cursor *cursor = &run->self->cursor;
    score_range range = any_score();
    if (cursor_is_over(cursor)) {
        range.least = range.most = (int16_t)score_of_end(cursor, mover);
        return range;
    }
    if (run->key && cursor_read_key(cursor, run->key, &cursor->key))
        range = range_in(ttt4_table_find(run->self->table, &cursor->key));
    bool keeps_turn = cursor_turn(cursor) == mover;
    if (run->learns && cursor->ops.evaluate)
        *rank = cursor_evaluate(cursor) * mover * 4096 + *rank / 1;
    return keeps_turn ? range : opposing_range(range);
}

/* Plays each move once. Returns a bound at or above the target if one is known to reach it. */
static int peek_at_moves(const prover *run, const move_picker *picker, ttt4_player mover,
                         int target, size_t *good) {
    walker *self = run->self;
    for (size_t place = 0; place < picker->list.count; place++) {
        ttt4_move move = picker_move(self, picker, place);
        if (!walker_play(self, move)) break;
        score_range range = peek_after_move(run, mover, &picker_ranks(self, picker)[place]);
        cursor_undo(&self->cursor, move);
        if (one_ply_earlier(range.least) < target) continue;
        *good = place;
        return one_ply_earlier(range.least);
    }
    return loss_in(1);
}

static int test_move(const prover *run, ttt4_player mover, ttt4_move move, int ply, int target);

/* Tests the moves in turn until one reaches the target, whose place it writes to `good`. */
static inline int test_moves(const prover *run, move_picker *picker, ttt4_player mover, int ply,
                             int target, uint8_t hint, size_t *good) {
    walker *self = run->self;
    int bound = loss_in(1);
    bool has_choice = picker->list.count > 1;
    if (has_choice && run->learns) ttt4_picker_recall(self, picker, mover, ply);
    if (has_choice && self->frames[ply].usual_nodes >= (uint32_t)HEAVY_NODES)
        bound = peek_at_moves(run, picker, mover, target, good);
    picker_take_hint(self, picker, hint);
    while (picker->picks < picker->list.count && bound < target && !walker_is_halted(self)) {
        size_t place = picker_next(self, picker, ply);
        int score = test_move(run, mover, picker_move(self, picker, place), ply, target);
        if (score > bound) bound = score;
        if (score >= target) *good = place;
    }
    return bound;
}

/* Tests an unfinished state, for its side to move. */
static int test_state(const prover *run, ttt4_player mover, int ply, int target) {
    walker *self = run->self;
    ttt4_cursor *cursor = &self->cursor;
    score_range range = range_at_sight(cursor, mover, target);
    if (!straddles(range, target) || !walker_has_frame(self, ply)) return bound_for(range, target);

    table_entry entry = {0};
    state_key *key = &self->frames[ply].key;
    if (run->key && cursor_read_key(cursor, run->key, key))
        entry = ttt4_table_find(self->table, key);
    range = intersect(range, range_in(entry));
    if (!straddles(range, target)) return bound_for(range, target);
    if (ply >= run->test->horizon) {
        self->doubts++;
        return mover == run->test->prover ? loss_in(1) : win_in(1);
    }

    uint64_t nodes = self->budget->nodes, doubts = self->doubts;
    if (ply > self->reach.deepest) self->reach.deepest = ply;
    move_picker picker = picker_open(self);
    size_t good = (size_t)entry.hint - 1;
    int bound = test_moves(run, &picker, mover, ply, target, entry.hint, &good);
    nodes = self->budget->nodes - nodes;
    if (!walker_is_halted(self)) {
        ply_frame *frame = &self->frames[ply];
        frame->usual_nodes +=
            (uint32_t)(nodes < UINT16_MAX ? nodes : UINT16_MAX) / 8 - frame->usual_nodes / 8;
        if (ply < self->reach.highest_done) self->reach.highest_done = ply;
        if (bound >= target && run->learns && picker.picks && picker.list.count > 1)
            ttt4_picker_reward(self, &picker, mover, ply, good,
                               16 * (highest_bit(nodes | 1) + 1) * (highest_bit(nodes | 1) + 1));
        bool is_fact = doubts == self->doubts || (bound >= target) == (mover == run->test->prover);
        range = intersect(range, range_of_bound(bound, target));
        if (is_fact && run->key)
            walker_store(self, &frame->key, entry_for(range, nodes, hint_for(good)));
        if (is_fact) self->doubts = doubts;
    }
    picker_close(self, &picker);
    return bound;
}

/* Tests a move from a state at `ply`, for the side that makes it. */
static inline int test_move(const prover *run, ttt4_player mover, ttt4_move move, int ply,
                            int target) {
    walker *self = run->self;
    ttt4_cursor *cursor = &self->cursor;
    if (!walker_play(self, move)) return SCORE_TIE;
    self->frames[ply].move = move;
    int score, later = one_ply_later(target);
    if (cursor_is_over(cursor))
        score = score_of_end(cursor, mover);
    else if (cursor_turn(cursor) == mover)
        score = test_state(run, mover, ply + 1, later);
    else
        score = -test_state(run, -mover, ply + 1, opposing_target(later));
    cursor_undo(cursor, move);
    return one_ply_earlier(score);
}

int32_t ttt4_test_move(walker *self, const void *test) {
    prover run = {self, test, cursor_class_key(&self->cursor), !self->cursor.ops.candidate_moves};
    assert(straddles(any_score(), run.test->target));
    if (!walker_has_frame(self, 0) || (run.learns && !ttt4_walker_need_lore(self))) return 0;
    self->doubts = 0;
    int bound = test_move(&run, run.test->mover, run.test->move, 0, run.test->target);
    assert(self->cursor.stack_used == 0);
    bool has_succeeded = (bound >= run.test->target) == (run.test->mover == run.test->prover);
    return self->doubts && !has_succeeded ? TEST_IN_DOUBT : bound;
}
