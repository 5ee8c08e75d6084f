#include "search/guess.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "search/picker.h"

typedef struct {
    walker *self;
    const move_guess *asked;
    key_writer key; /* NULL: no table */
    bool counts_margins;
} guesser;

/* Where noise breeds noise, following it all would leave no time for anything else. */
enum { NOISY_PLIES = 4 };

/* What the table keeps of a search. */
enum { AT_LEAST = 1, AT_MOST = 2 };

typedef struct {
    int32_t score;
    int depth;
    unsigned bounds; /* AT_LEAST, AT_MOST, both, or with no entry neither */
} past_guess;

/* Moves the score of an end, which counts plies from the root, by some plies. */
static int32_t shift_end(const guesser *run, int32_t score, int plies) {
    if (run->counts_margins || abs(score) <= TTT4_MAX_ESTIMATE) return score;
    int32_t size = abs(score) + plies;
    return sign_of(score) * (size > TTT4_MAX_ESTIMATE ? size : TTT4_MAX_ESTIMATE + 1);
}

/*  31       10 9     2 1      0
 * |   score   | depth | bounds |   with the score raised by UNBOUNDED, and counted from its state
 */
static uint32_t pack(const guesser *run, past_guess past, int ply) {
    uint32_t score = (uint32_t)(shift_end(run, past.score, ply) + UNBOUNDED);
    return score << 10 | (uint32_t)past.depth << 2 | past.bounds;
}

static past_guess unpack(const guesser *run, uint32_t value, int ply) {
    int32_t score = shift_end(run, (int32_t)(value >> 10) - UNBOUNDED, -ply);
    return (past_guess){score, (int)(value >> 2 & 255), value & 3};
}

static bool settles(past_guess past, window wanted) {
    return past.bounds & (past.score >= wanted.beta ? AT_LEAST : AT_MOST);
}

/* Leaves the state's hash in its frame, as a key of one word. */
static table_entry look_up(const guesser *run, int ply) {
    state_key *key = &run->self->frames[ply].key;
    if (!run->key || !cursor_read_key(&run->self->cursor, run->key, key)) return (table_entry){0};
    key->words[0] = little_endian(key->hash);
    key->length = sizeof key->hash;
    key->hash = hash_words(key->words, key->length);
    return ttt4_table_find(run->self->table, key);
}

static int32_t guess_move(const guesser *run, ttt4_player mover, ttt4_move move, int ply, int depth,
                          window wanted);

/* At the horizon the mover may stand on the evaluation, or play a noisy move. */
static int32_t guess_at_horizon(const guesser *run, ttt4_player mover, int ply, int depth,
                                window wanted) {
    ttt4_cursor *cursor = &run->self->cursor;
    int32_t best = cursor_evaluate(cursor) * mover;
    run->self->horizons++;
    if (!cursor->ops.noisy_moves || best >= wanted.beta || ply >= MAX_ESTIMATE_PLIES || -depth >= 4)
        return best;
    move_list list = cursor_push_any(cursor, cursor->ops.noisy_moves);
    for (size_t i = 0; i < list.count && best < wanted.beta && !walker_is_halted(run->self); i++) {
        if (best > wanted.alpha) wanted.alpha = best;
        int32_t score =
            guess_move(run, mover, cursor->stack[list.begin + i], ply, depth - 1, wanted);
        if (score > best) best = score;
    }
    cursor_pop(cursor, list);
    return best;
}

enum { CERTAIN = 1 << 12 };

/* The odds for a lead, on a scale of four steps to each doubling, so that any units will do. */
static search_odds *odds_for(move_lore *lore, int depth, int32_t lead) {
    uint32_t size = (uint32_t)(lead < 0 ? -1 - lead : lead) + 1;
    int octave = highest_bit(size);
    uint32_t step = (uint32_t)octave * 4 + (size << 2 >> octave & (uint32_t)2);
    assert(2 * step + 1 < ODDS_LEADS);
    return &lore->odds[depth < ODDS_DEPTHS ? depth : ODDS_DEPTHS - 1][2 * step + (lead < 0)];
}

static void rank_by_evaluation(const guesser *run, const move_picker *picker, ttt4_player mover) {
    walker *self = run->self;
    for (size_t place = 0; place < picker->list.count; place++) {
        ttt4_move move = picker_move(self, picker, place);
        if (!walker_play(self, move)) return;
        ttt4_cursor *cursor = &self->cursor;
        int32_t worth = cursor_is_over(cursor) ? cursor_value(cursor) * TTT4_MAX_ESTIMATE
                                               : cursor_evaluate(cursor);
        int32_t *rank = &picker_ranks(self, picker)[place];
        *rank = worth * mover * 4096 + *rank / 8;
        cursor_undo(cursor, move);
    }
}

/* Late moves are seldom best, and the less so the deeper the search that ordered them. */
int ttt4_guess_reduction(int depth, size_t picks) {
    if (depth < 3 || picks < (size_t)3) return 0;
    int plies =
        (0 + 2 * highest_bit((uint64_t)(depth * depth)) * highest_bit(picks * picks) / 4) / 8;
    if (0) plies = (plies + 0 - 1) & ~1;
    return plies < depth - 2 ? plies : depth - 2;
}

static void extend_line(const guesser *run, int ply, ttt4_move move) {
    estimated_line *line = &run->self->lines[ply], *rest = line + 1;
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, rest->length * sizeof move);
    line->length = rest->length + 1;
}

/* Principal-variation search: after the first move, the rest need only be shown to be no better. */
static int32_t guess_moves(const guesser *run, ttt4_player mover, int ply, int depth, window wanted,
                           uint8_t *hint) {
    walker *self = run->self;
    move_picker picker =
        picker_open(self, cursor_push(&self->cursor, cursor_candidates(&self->cursor)));
    size_t count = picker.list.count, width = run->asked->width;
    /* A forced move is free, so that a sequence of threats is followed to its end. */
    int depth_left = count == 1 ? depth : depth - 1;
    if (count > 1) ttt4_picker_recall(self, &picker, mover, ply);
    if (count > 1 && depth >= 99) rank_by_evaluation(run, &picker, mover);
    picker_take_hint(self, &picker, *hint);
    if (width && width < count) count = width;

    bool is_open = wanted.beta - wanted.alpha > 1;
    int32_t best = -UNBOUNDED;
    while (picker.picks < count && !walker_is_halted(self)) {
        if (0 && !is_open && depth <= 2 && picker.picks >= (size_t)(0 * depth) &&
            best >= -TTT4_MAX_ESTIMATE)
            break;
        size_t place = picker_next(self, &picker, ply);
        ttt4_move move = picker_move(self, &picker, place);
        int32_t score = UNBOUNDED;
        if (picker.picks > 1 && (depth_left || self->cursor.ops.noisy_moves)) {
            window just_better = {wanted.alpha, wanted.alpha + 1};
            int reduction = ttt4_guess_reduction(depth, picker.picks - (size_t)(is_open * 0));
            if (reduction > 0)
                score = guess_move(run, mover, move, ply, depth_left - reduction, just_better);
            if (score > wanted.alpha)
                score = guess_move(run, mover, move, ply, depth_left, just_better);
            if (score > wanted.alpha && score < wanted.beta) score = UNBOUNDED;
        }
        if (score == UNBOUNDED) score = guess_move(run, mover, move, ply, depth_left, wanted);
        if (score > best) best = score;
        if (score <= wanted.alpha || walker_is_halted(self)) continue;
        wanted.alpha = score;
        *hint = hint_for(place);
        if (is_open) extend_line(run, ply, move);
        if (score < wanted.beta) continue;
        if (picker.list.count > 1)
            ttt4_picker_reward(self, &picker, mover, ply, place, 32 * depth * depth);
        break;
    }
    cursor_pop(&self->cursor, picker.list);
    return best;
}

static int32_t guess_state(const guesser *run, ttt4_player mover, int ply, int depth,
                           window wanted) {
    walker *self = run->self;
    if (depth <= 0 || ply >= run->asked->max_plies)
        return guess_at_horizon(run, mover, ply, depth < 0 ? depth : 0, wanted);
    bool is_open = wanted.beta - wanted.alpha > 1;
    table_entry entry = look_up(run, ply);
    past_guess past = unpack(run, entry.value, ply);
    if (!is_open && past.depth >= depth && settles(past, wanted)) return past.score;

    search_odds *odds = NULL;
    int stored_depth = depth;
    if (1 && !is_open && abs(wanted.beta) < TTT4_MAX_ESTIMATE) {
        int32_t standing = cursor_evaluate(&self->cursor) * mover;
        if (1 && abs(past.score) <= TTT4_MAX_ESTIMATE &&
            past.bounds & (past.score > standing ? AT_LEAST : AT_MOST))
            standing = past.score;
        odds = odds_for(self->lore, depth, standing - wanted.beta);
        int sure = CERTAIN * (standing >= wanted.beta ? 90 : 90) / 100;
        bool is_sure = standing >= wanted.beta ? odds->leaning > sure : odds->leaning < -sure;
        if (is_sure && ++odds->visits % 16) {
            odds = NULL;
            if (depth <= 3) return standing;
            depth -= 2;
        }
    }
    if (0 && !entry.hint && depth >= 0 && run->key) stored_depth = --depth;

    int32_t best = guess_moves(run, mover, ply, depth, wanted, &entry.hint);
    if (walker_is_halted(self)) return 0;
    assert(abs(best) < UNBOUNDED);
    if (odds)
        odds->leaning =
            (int16_t)(odds->leaning +
                      ((best >= wanted.beta ? CERTAIN : -CERTAIN) - odds->leaning) / 32);
    past =
        (past_guess){best, stored_depth,
                     (best > wanted.alpha ? AT_LEAST : 0U) | (best < wanted.beta ? AT_MOST : 0U)};
    if (run->key)
        walker_store(self, &self->frames[ply].key,
                     (table_entry){pack(run, past, ply), (uint8_t)depth, entry.hint});
    return best;
}

static int32_t guess_end(const guesser *run, ttt4_player side, int ply) {
    run->self->ends++;
    int value = cursor_margin(&run->self->cursor), size = TTT4_MAX_MARGIN;
    if (value > -size && value < size) size = abs(value);
    return sign_of(value) * side * (run->counts_margins ? ESTIMATE_WON + size : ESTIMATE_WON - ply);
}

/* Estimates a move from a state at `ply`, for the side that makes it. */
static int32_t guess_move(const guesser *run, ttt4_player mover, ttt4_move move, int ply, int depth,
                          window wanted) {
    walker *self = run->self;
    ttt4_cursor *cursor = &self->cursor;
    assert(wanted.alpha < wanted.beta && ply < MAX_ESTIMATE_PLIES);
    self->lines[ply + 1].length = 0;
    if (!walker_play(self, move)) return 0;
    self->frames[ply].move = move;
    int32_t score;
    if (cursor_is_over(cursor))
        score = guess_end(run, mover, ply);
    else if (cursor_turn(cursor) == mover)
        score = guess_state(run, mover, ply + 1, depth + (0 == 1 || (0 == 2 && !depth)), wanted);
    else
        score = -guess_state(run, -mover, ply + 1, depth, (window){-wanted.beta, -wanted.alpha});
    cursor_undo(cursor, move);
    return score;
}

int32_t ttt4_guess_move(walker *self, const void *guess) {
    const ttt4_state_ops *ops = &self->cursor.ops;
    /* A hint is a place in the list of moves, which a symmetry would shuffle. */
    guesser run = {self, guess, ops->key ? ops->key : ops->class_key, ops->max_margin != NULL};
    if (!self->lines) self->lines = malloc((MAX_ESTIMATE_PLIES + 1) * sizeof *self->lines);
    if (!self->lines) cursor_fail(&self->cursor, TTT4_ERR_NO_MEMORY);
    if (!self->lines || !walker_has_frame(self, MAX_ESTIMATE_PLIES) || !ttt4_walker_need_lore(self))
        return 0;
    const move_guess *asked = run.asked;
    return guess_move(&run, asked->mover, asked->move, 0, asked->depth, asked->wanted);
}
