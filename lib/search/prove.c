#include "search/prove.h"

#include <assert.h>

#include "search/picker.h"

/* A state whose ply usually has this many nodes below it repays a look at each of its moves. */
enum { HEAVY_NODES = 100 };

/* That look takes stack, so the longest lines do without. */
enum { MOST_CAREFUL_PLIES = 64 };

/* Above any rank that a place in the list or an evaluation gives. */
enum { RANK_REFUTATION = TTT4_MAX_ESTIMATE * 1024 + 1024 };

typedef struct {
    search_worker *self;
    const move_test *test;
    key_writer key;       /* NULL: no table */
    bool orders_moves;    /* the game leaves that to us */
    bool stops_at_cycles; /* it has margins and a key */
} proof_search;

/* A test of a state, while its moves are tested. */
typedef struct {
    move_list list;
    uint64_t nodes_before, doubts_before;
    ttt4_player mover;
    int ply, target;
    score_range range; /* as known beforehand */
    uint8_t hint;
    bool has_key; /* in its frame */
} trial;

static int test_state(const proof_search *run, ttt4_player mover, int ply, int target);

/* Tests a move from a state at `ply`, for the side that makes it. */
__attribute__((always_inline)) static inline int
test_move(const proof_search *run, ttt4_player mover, ttt4_move move, int ply, int target) {
    ttt4_cursor *cursor = &run->self->cursor;
    if (!worker_play(run->self, move)) return SCORE_TIE;
    int score;
    if (cursor_is_over(cursor)) {
        score = score_of_end(cursor, mover);
    } else {
        int sign = cursor_turn(cursor) * mover, later = one_ply_later(target);
        score = sign *
                test_state(run, sign * mover, ply + 1, sign > 0 ? later : opposing_target(later));
    }
    cursor_undo(cursor, move);
    return one_ply_earlier(score);
}

/* The least that the move just played scores, by the rules and the table. Where the order is ours,
 * its evaluation becomes its rank. */
static int peek_after_move(const proof_search *run, ttt4_player mover, int32_t *rank) {
    ttt4_cursor *cursor = &run->self->cursor;
    if (cursor_is_over(cursor)) return score_of_end(cursor, mover);
    score_range range = any_score();
    if (run->key && cursor_read_key(cursor, run->key, &cursor->key))
        range = range_in(ttt4_table_find(run->self->table, &cursor->key));
    if (run->orders_moves && cursor->ops.evaluate)
        *rank = cursor_evaluate(cursor) * mover * 1024 + (*rank == RANK_REFUTATION);
    return cursor_turn(cursor) == mover ? range.least : -range.most;
}

/* Plays each move once. Returns a bound at or above the target if one is known to reach it. */
__attribute__((noinline)) static int peek_at_moves(const proof_search *run,
                                                   const move_picker *picker, trial *at) {
    search_worker *self = run->self;
    for (size_t place = 0; place < picker->list.count; place++) {
        ttt4_move move = picker_move(self, picker, place);
        if (!worker_play(self, move)) break;
        int least =
            one_ply_earlier(peek_after_move(run, at->mover, &picker_ranks(self, picker)[place]));
        cursor_undo(&self->cursor, move);
        if (least < at->target) continue;
        at->hint = hint_for(place);
        return least;
    }
    return loss_in(1);
}

/* The place of the move that last reached a target at this ply, or past the list. Nothing else is
 * learnt: the same order everywhere leads to the same states, which the table then knows. */
static inline size_t place_of_refutation(const proof_search *run, const trial *at) {
    const ttt4_move *moves = run->self->cursor.stack + at->list.begin;
    ttt4_move refutation = run->self->frames[at->ply].refutation;
    size_t place = run->orders_moves ? 0 : at->list.count;
    while (place < at->list.count && moves[place] != refutation)
        place++;
    return place;
}

/* Tests the move at a place, raises `bound` to its score, and says whether to go on to the next. */
__attribute__((always_inline)) static inline bool try_place(const proof_search *run, trial *at,
                                                            size_t place, int *bound) {
    search_worker *self = run->self;
    ttt4_move move = self->cursor.stack[at->list.begin + place];
    int score = test_move(run, at->mover, move, at->ply, at->target);
    if (score > *bound) *bound = score;
    if (score < at->target) return !worker_is_halted(self);
    at->hint = hint_for(place);
    self->frames[at->ply].refutation = move;
    return false;
}

/* Tests the hint, or else the last refutation, and then the rest as they are listed. */
static inline int test_in_order(const proof_search *run, trial *at) {
    size_t count = at->list.count, first = (size_t)at->hint - 1;
    if (first >= count) first = place_of_refutation(run, at);
    if (first >= count) first = 0;
    int bound = loss_in(1);
    for (size_t turn = 0, place = first; turn < count && try_place(run, at, place, &bound); turn++)
        place = turn + (turn >= first);
    return bound;
}

/* Looks at every move first, and tests them by rank, in step with any other threads. */
__attribute__((noinline)) static int test_with_care(const proof_search *run, trial *at) {
    search_worker *self = run->self;
    size_t refutation = place_of_refutation(run, at);
    move_picker picker = picker_open(self, at->list);
    if (refutation < picker.list.count) picker_ranks(self, &picker)[refutation] = RANK_REFUTATION;
    int bound = peek_at_moves(run, &picker, at);
    picker_take_hint(self, &picker, at->hint);
    bool goes_on = bound < at->target && !worker_is_halted(self);
    while (goes_on && picker.picks < picker.list.count)
        goes_on = try_place(run, at, picker_next(self, &picker, at->ply), &bound);
    return bound;
}

/* Notes that a state at `ply` was finished, in this many nodes. */
static void note_size(search_worker *self, int ply, uint64_t nodes) {
    enum { INERTIA = 8 };
    uint32_t *usual = &self->frames[ply].usual_nodes;
    *usual += (uint32_t)(nodes < UINT16_MAX ? nodes : UINT16_MAX) / INERTIA - *usual / INERTIA;
    if (nodes <= self->reach.most_nodes) return;
    self->reach.most_nodes = nodes;
    self->reach.their_ply = ply;
}

static table_entry entry_for(score_range range, uint64_t nodes, uint8_t hint) {
    table_entry entry = {.work = (uint8_t)(highest_bit(nodes | 1) + 1), .hint = hint};
    memcpy(&entry.value, &range, sizeof range);
    return entry;
}

/* Learns from a finished trial. It stays out of line, as does begin_trial(), so that the recursion
 * has small frames. */
__attribute__((noinline)) static void end_trial(const proof_search *run, const trial *at,
                                                int bound) {
    search_worker *self = run->self;
    uint64_t nodes = self->budget->nodes - at->nodes_before;
    note_size(self, at->ply, nodes);
    bool suits_prover = (bound >= at->target) == (at->mover == run->test->prover);
    if (self->doubts != at->doubts_before && !suits_prover) {
        if (self->seat.index == 0) self->table->forgotten++;
        return;
    }
    self->doubts = at->doubts_before;
    score_range range = intersect(at->range, range_of_bound(bound, at->target));
    if (at->has_key)
        worker_store(self, &self->frames[at->ply].key, entry_for(range, nodes, at->hint));
}

/* The most that `player` can score in an unfinished state, by the game's own hook. */
static inline int best_hope(const ttt4_cursor *cursor, ttt4_player player) {
    int32_t plies = cursor->ops.soonest_win ? cursor->ops.soonest_win(cursor->self, player) : 1;
    if (plies == TTT4_NEVER) return SCORE_TIE;
    if (plies > TTT4_MAX_PLIES) return win_in(TTT4_MAX_PLIES + 1);
    return win_in(plies < 1 ? 1 : plies);
}

/* What is known of a state without a search, as far as it bears on the target. */
static inline score_range range_at_sight(const ttt4_cursor *cursor, ttt4_player mover, int target) {
    if (!straddles(any_score(), target)) return any_score();
    if (target > SCORE_TIE) return range_of(loss_in(1), best_hope(cursor, mover));
    return range_of(-best_hope(cursor, -mover), win_in(1));
}

/* Says whether the state at `ply` has come up before in its line. */
static bool repeats(search_worker *self, int ply) {
    const state_key *key = &self->frames[ply].key;
    for (const ply_frame *earlier = self->frames; earlier < self->frames + ply; earlier++)
        if (is_same_key(&earlier->key, key)) return self->has_met_cycle = true;
    return false;
}

/* A distance bounds its own test, so there a cycle need only be noticed, sooner or later. One look
 * does that, at the last ply that is a power of two (Brent's method). */
static inline void watch_for_cycle(search_worker *self, int ply) {
    if (ply > 1 &&
        self->frames[bit(highest_bit((uint64_t)ply - 1))].key.hash == self->frames[ply].key.hash)
        self->has_met_cycle = true;
}

/* Says whether the moves need testing, and then leaves them pushed. If not, `range` answers. */
__attribute__((noinline)) static bool begin_trial(const proof_search *run, trial *at) {
    search_worker *self = run->self;
    ttt4_cursor *cursor = &self->cursor;
    at->range = range_at_sight(cursor, at->mover, at->target);
    if (!straddles(at->range, at->target) || !worker_has_frame(self, at->ply)) return false;

    /* The moves are listed while the table's bucket is on its way from memory. */
    state_key *key = &self->frames[at->ply].key;
    at->has_key = run->key && cursor_read_key(cursor, run->key, key);
    if (at->has_key) {
        ttt4_table_prefetch(self->table, key);
        watch_for_cycle(self, at->ply);
    }
    at->list = cursor_push(cursor, cursor_candidates(cursor));
    /* A forced move leads to an entry, and needs none of its own, unless the root will look. */
    at->has_key &= at->list.count > 1 || at->ply == 1;
    table_entry entry = at->has_key ? ttt4_table_find(self->table, key) : (table_entry){0};
    at->range = intersect(at->range, range_in(entry));
    if (straddles(at->range, at->target) &&
        (at->ply >= run->test->horizon ||
         (run->stops_at_cycles && !cursor->status && repeats(self, at->ply)))) {
        int worst = at->mover == run->test->prover ? loss_in(1) : win_in(1);
        at->range = range_of(worst, worst);
        self->doubts++;
    }
    if (!straddles(at->range, at->target)) {
        cursor_pop(cursor, at->list);
        return false;
    }
    at->hint = entry.hint;
    at->nodes_before = self->budget->nodes;
    at->doubts_before = self->doubts;
    if (at->ply > self->reach.deepest) self->reach.deepest = at->ply;
    return true;
}

/* Tests an unfinished state, for its side to move. The answer is void if the worker has halted. */
static int test_state(const proof_search *run, ttt4_player mover, int ply, int target) {
    assert(ply <= TTT4_MAX_PLIES);
    trial at;
    at.mover = mover;
    at.ply = ply;
    at.target = target;
    if (!begin_trial(run, &at)) return bound_for(at.range, at.target);
    bool is_heavy = at.list.count > 1 && at.ply < MOST_CAREFUL_PLIES &&
                    run->self->frames[at.ply].usual_nodes >= HEAVY_NODES;
    int bound = is_heavy ? test_with_care(run, &at) : test_in_order(run, &at);
    cursor_pop(&run->self->cursor, at.list);
    if (!worker_is_halted(run->self)) end_trial(run, &at, bound);
    return bound;
}

int32_t ttt4_test_move(search_worker *self, const void *test) {
    const move_test *asked = test;
    ttt4_cursor *cursor = &self->cursor;
    key_writer key = cursor_class_key(cursor);
    proof_search run = {self, asked, key, !cursor->ops.candidate_moves,
                        key && cursor->ops.max_margin};
    assert(straddles(any_score(), asked->target));
    if (run.stops_at_cycles &&
        !(worker_has_frame(self, 0) && cursor_read_key(cursor, key, &self->frames->key)))
        return TEST_IN_DOUBT;
    self->doubts = 0;
    int bound = test_move(&run, asked->mover, asked->move, 0, asked->target);
    assert(self->cursor.stack_used == 0);
    bool suits_prover = (bound >= asked->target) == (asked->mover == asked->prover);
    return self->doubts && !suits_prover ? TEST_IN_DOUBT : bound;
}
