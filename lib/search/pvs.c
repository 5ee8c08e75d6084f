#include "search/pvs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "search/picker.h"

typedef struct {
    search_worker *self;
    const pvs_request *asked;
    key_writer key; /* NULL: no table */
    bool counts_margins;
} pvs;

enum {
    NOISY_PLIES = 4, /* where noise breeds noise, following it all would leave no time for more */
    HISTORY_BONUS = 32,
    SORTED_PER_PLY = 4,
    /* A search whose result is foregone is skipped up to this depth, and made shallower past it. */
    SKIPPED_DEPTH = 3,
    SURE_PERCENT = 93, /* of CERTAIN */
    ODDS_INERTIA = 32,
    TESTED_ONE_IN = 16,
};

/* What the table keeps of a search. */
enum { AT_LEAST = 1, AT_MOST = 2 };

typedef struct {
    int32_t score;
    int depth;
    unsigned bounds; /* AT_LEAST, AT_MOST, both, or with no entry neither */
} pvs_entry;

/* Moves the score of an end, which counts plies from the root, by some plies. */
static int32_t shift_end(const pvs *run, int32_t score, int plies) {
    if (run->counts_margins || abs(score) <= TTT4_MAX_ESTIMATE) return score;
    int32_t size = abs(score) + plies;
    return sign_of(score) * (size > TTT4_MAX_ESTIMATE ? size : TTT4_MAX_ESTIMATE + 1);
}

/*  31       10 9     2 1      0
 * |   score   | depth | bounds |   with the score raised by UNBOUNDED, and counted from its state
 */
static uint32_t pack(const pvs *run, pvs_entry past, int ply) {
    uint32_t score = (uint32_t)(shift_end(run, past.score, ply) + UNBOUNDED);
    return score << 10 | (uint32_t)past.depth << 2 | past.bounds;
}

static pvs_entry unpack(const pvs *run, uint32_t value, int ply) {
    int32_t score = shift_end(run, (int32_t)(value >> 10) - UNBOUNDED, -ply);
    return (pvs_entry){score, (int)(value >> 2 & 255), value & 3};
}

static bool settles(pvs_entry past, window wanted) {
    return past.bounds & (past.score >= wanted.beta ? AT_LEAST : AT_MOST);
}

/* Makes the state's hash a key of one word, and starts to fetch its entry; false without a key. */
static bool fetch_entry(const pvs *run, state_key *key) {
    if (!run->key || !cursor_read_key(&run->self->cursor, run->key, key)) return false;
    key->words[0] = little_endian(key->hash);
    key->length = sizeof key->hash;
    key->hash = hash_words(key->words, key->length);
    ttt4_table_prefetch(run->self->table, key);
    return true;
}

static int32_t search_move(const pvs *run, ttt4_player mover, ttt4_move move, int ply, int depth,
                           window wanted);

/* At the horizon the mover may stand on the evaluation, or play a noisy move. */
static int32_t quiesce(const pvs *run, ttt4_player mover, int ply, int depth, window wanted) {
    ttt4_cursor *cursor = &run->self->cursor;
    int32_t best = cursor_evaluate(cursor) * mover;
    run->self->horizons++;
    if (!cursor->ops.noisy_moves || best >= wanted.beta || ply >= MAX_ESTIMATE_PLIES ||
        -depth >= NOISY_PLIES)
        return best;
    move_list list = cursor_push_any(cursor, cursor->ops.noisy_moves);
    for (size_t i = 0; i < list.count && best < wanted.beta && !worker_is_halted(run->self); i++) {
        if (best > wanted.alpha) wanted.alpha = best;
        int32_t score =
            search_move(run, mover, cursor->stack[list.begin + i], ply, depth - 1, wanted);
        if (score > best) best = score;
    }
    cursor_pop(cursor, list);
    return best;
}

/* How searches of some depth have ended, from states with about this lead over beta. The scale has
 * two steps to each doubling, so that an evaluation in any units will do. */
static search_odds *odds_for(history_tables *history, int depth, int32_t lead) {
    uint32_t size = (uint32_t)(lead < 0 ? -lead : lead + 1);
    int doublings = highest_bit(size);
    uint32_t step = (uint32_t)doublings * 2 + (size << 1 >> doublings & 1);
    assert(2 * step + 1 < ODDS_LEADS);
    return &history->odds[depth < ODDS_DEPTHS ? depth : ODDS_DEPTHS - 1][2 * step + (lead < 0)];
}

/* Says whether the odds are good enough to trust. Now and then they are tested instead. */
static bool is_foregone(search_odds *odds, bool is_ahead) {
    return (is_ahead ? odds->leaning : -odds->leaning) > CERTAIN * SURE_PERCENT / 100 &&
           ++odds->visits % TESTED_ONE_IN;
}

static void note_outcome(search_odds *odds, bool reached_beta) {
    odds->leaning = (int16_t)(odds->leaning +
                              ((reached_beta ? CERTAIN : -CERTAIN) - odds->leaning) / ODDS_INERTIA);
}

/* About 3/8 * log2(depth) * log2(place) plies, and always an even number: many evaluations swing
 * with whose turn it is, and an odd reduction would make every move look alike. */
int ttt4_pvs_reduction(int depth, size_t place) {
    if (depth < 3 || place < 3) return 0;
    int plies = highest_bit((uint64_t)depth * (uint64_t)depth) *
                highest_bit((uint64_t)place * place) * 3 / 32;
    return (plies + 1 < depth ? plies + 1 : depth - 1) / 2 * 2;
}

/* Principal-variation search: a move after the first need only be shown to be no better, and a late
 * one is first given less depth for that. */
static int32_t search_later_move(const pvs *run, ttt4_player mover, ttt4_move move, int ply,
                                 int depth, window wanted, size_t place) {
    window just_better = {wanted.alpha, wanted.alpha + 1};
    int reduction = ttt4_pvs_reduction(depth + 1, place);
    int32_t score = UNBOUNDED;
    if (reduction) score = search_move(run, mover, move, ply, depth - reduction, just_better);
    if (score > wanted.alpha) score = search_move(run, mover, move, ply, depth, just_better);
    bool is_inside = score > wanted.alpha && score < wanted.beta;
    return is_inside ? search_move(run, mover, move, ply, depth, wanted) : score;
}

static void extend_line(const pvs *run, int ply, ttt4_move move) {
    estimated_line *line = &run->self->lines[ply], *rest = line + 1;
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, rest->length * sizeof move);
    line->length = rest->length + 1;
}

static move_picker order_moves(search_worker *self, ttt4_player mover, int ply, int depth,
                               uint8_t hint) {
    move_picker picker =
        picker_open(self, cursor_push(&self->cursor, cursor_candidates(&self->cursor)));
    if (picker.list.count > 1) ttt4_picker_recall(self, &picker, mover, ply);
    picker_take_hint(self, &picker, hint);
    /* Near the horizon, a move takes less time to search than to sort. */
    if (depth <= 2) picker.sorted_picks = (size_t)depth * SORTED_PER_PLY;
    return picker;
}

/* Searches the moves of a state, and makes the best one the hint if it beats alpha. */
static int32_t search_moves(const pvs *run, ttt4_player mover, int ply, int depth, window wanted,
                            uint8_t *hint) {
    search_worker *self = run->self;
    move_picker picker = order_moves(self, mover, ply, depth, *hint);
    size_t count = picker.list.count, width = run->asked->width;
    /* A forced move is free, so that a sequence of threats is followed to its end. */
    int depth_left = count == 1 ? depth : depth - 1;
    bool has_choice = count > 1, is_open = wanted.beta - wanted.alpha > 1;
    if (width && width < count) count = width;

    int32_t best = -UNBOUNDED;
    while (picker.picks < count && best < wanted.beta) {
        size_t place = picker_next(self, &picker, ply);
        ttt4_move move = picker_move(self, &picker, place);
        int32_t score =
            picker.picks == 1 || !depth_left
                ? search_move(run, mover, move, ply, depth_left, wanted)
                : search_later_move(run, mover, move, ply, depth_left, wanted, picker.picks);
        if (worker_is_halted(self)) break;
        if (score > best) best = score;
        if (score <= wanted.alpha) continue;
        wanted.alpha = score;
        *hint = hint_for(place);
        if (is_open) extend_line(run, ply, move);
        if (score >= wanted.beta && has_choice)
            ttt4_picker_reward(self, &picker, mover, ply, place, HISTORY_BONUS * depth * depth);
    }
    cursor_pop(&self->cursor, picker.list);
    return best;
}

/* Estimates an unfinished state, for its side to move. Only a state in a window of no width, which
 * is off the best line, may be answered without a search. */
static int32_t search_state(const pvs *run, ttt4_player mover, int ply, int depth, window wanted) {
    search_worker *self = run->self;
    if (depth <= 0 || ply >= run->asked->max_plies)
        return quiesce(run, mover, ply, depth < 0 ? depth : 0, wanted);
    state_key *key = &self->frames[ply].key;
    bool has_key = fetch_entry(run, key), is_open = wanted.beta - wanted.alpha > 1;
    bool may_foresee = !is_open && abs(wanted.beta) < TTT4_MAX_ESTIMATE;
    int32_t standing = may_foresee ? cursor_evaluate(&self->cursor) * mover : 0;
    table_entry entry = has_key ? ttt4_table_find(self->table, key) : (table_entry){0};
    pvs_entry past = unpack(run, entry.value, ply);
    if (!is_open && past.depth >= depth && settles(past, wanted)) return past.score;

    search_odds *odds = may_foresee ? odds_for(self->history, depth, standing - wanted.beta) : NULL;
    bool is_cut_short = odds && is_foregone(odds, standing >= wanted.beta);
    if (is_cut_short && depth <= SKIPPED_DEPTH) return standing;

    int32_t best =
        search_moves(run, mover, ply, is_cut_short ? depth - 2 : depth, wanted, &entry.hint);
    if (worker_is_halted(self)) return 0;
    assert(abs(best) < UNBOUNDED);
    if (odds && !is_cut_short) note_outcome(odds, best >= wanted.beta);
    past = (pvs_entry){best, depth,
                       (best > wanted.alpha ? AT_LEAST : 0U) | (best < wanted.beta ? AT_MOST : 0U)};
    if (has_key)
        worker_store(self, key, (table_entry){pack(run, past, ply), (uint8_t)depth, entry.hint});
    return best;
}

static int32_t score_end(const pvs *run, ttt4_player side, int ply) {
    run->self->ends++;
    int value = cursor_margin(&run->self->cursor), size = TTT4_MAX_MARGIN;
    if (value > -size && value < size) size = abs(value);
    return sign_of(value) * side * (run->counts_margins ? ESTIMATE_WON + size : ESTIMATE_WON - ply);
}

/* Estimates a move from a state at `ply`, for the side that makes it. */
static int32_t search_move(const pvs *run, ttt4_player mover, ttt4_move move, int ply, int depth,
                           window wanted) {
    search_worker *self = run->self;
    ttt4_cursor *cursor = &self->cursor;
    assert(wanted.alpha < wanted.beta && ply < MAX_ESTIMATE_PLIES);
    self->lines[ply + 1].length = 0;
    if (!worker_play(self, move)) return 0;
    self->frames[ply].move = move;
    int32_t score;
    if (cursor_is_over(cursor))
        score = score_end(run, mover, ply);
    else if (cursor_turn(cursor) == mover)
        score = search_state(run, mover, ply + 1, depth, wanted);
    else
        score = -search_state(run, -mover, ply + 1, depth, (window){-wanted.beta, -wanted.alpha});
    cursor_undo(cursor, move);
    return score;
}

int32_t ttt4_pvs_move(search_worker *self, const void *guess) {
    const ttt4_state_ops *ops = &self->cursor.ops;
    /* A hint is a place in the list of moves, which a symmetry would shuffle. */
    pvs run = {self, guess, ops->key ? ops->key : ops->class_key, ops->max_margin != NULL};
    if (!self->lines) self->lines = malloc((MAX_ESTIMATE_PLIES + 1) * sizeof *self->lines);
    if (!self->lines) cursor_fail(&self->cursor, TTT4_ERR_NO_MEMORY);
    if (!self->lines || !worker_has_frame(self, MAX_ESTIMATE_PLIES) ||
        !ttt4_worker_need_history(self))
        return 0;
    const pvs_request *asked = run.asked;
    return search_move(&run, asked->mover, asked->move, 0, asked->depth, asked->wanted);
}
