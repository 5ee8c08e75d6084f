/* What is known of the open state. */
#include "search/handle.h"

#include <stdlib.h>

#include "search/prove.h"

score_range ttt4_root_range(const ttt4_search *search) {
    score_range best = range_of(-SCORE_WON, -SCORE_WON);
    for (size_t i = 0; i < search->count; i++) {
        score_range range = search->moves[i].range;
        if (range.least > best.least) best.least = range.least;
        if (range.most > best.most) best.most = range.most;
    }
    return best;
}

bool ttt4_root_is_exact(const ttt4_search *search) {
    return is_exact(ttt4_root_range(search));
}

bool ttt4_root_is_done(const ttt4_search *search, search_scope scope) {
    if (scope == WINNER_ONLY) return is_decided(ttt4_root_range(search));
    if (scope == BEST_MOVE) return ttt4_root_is_exact(search);
    for (size_t i = 0; i < search->count; i++)
        if (!(scope == EVERY_WINNER ? is_decided : is_exact)(search->moves[i].range)) return false;
    return true;
}

/* Orders moves by what is proven of them, and then by estimate; more is better. */
static int64_t merit_of(const root_move *move, bool by_margin) {
    const int64_t tier = (int64_t)1 << 56, step = (int64_t)1 << 36;
    score_range range = move->range;
    int64_t hope = by_margin && !is_exact(range) ? move->estimate : range.most;
    if (range.least > SCORE_TIE) return 4 * tier + range.least * step + hope - move->delay;
    if (range.most < SCORE_TIE) return range.least * step + hope - move->delay;
    if (is_exact(range)) return 3 * tier;
    /* A move that cannot lose comes first; then one that may still win. */
    return (range.least == SCORE_TIE ? 3 : 1 + (range.most > SCORE_TIE)) * tier + move->estimate;
}

static const root_move *best_move(const ttt4_search *search) {
    const root_move *best = search->moves;
    int64_t best_merit = INT64_MIN;
    for (size_t i = 0; i < search->count; i++) {
        int64_t merit = merit_of(&search->moves[i], root_counts_margins(search));
        best = merit > best_merit ? &search->moves[i] : best;
        best_merit = merit > best_merit ? merit : best_merit;
    }
    return best;
}

static void swap_moves(root_move *a, root_move *b) {
    root_move kept = *a;
    *a = *b;
    *b = kept;
}

size_t ttt4_root_gather_best(ttt4_search *search, ttt4_random *random) {
    root_move *moves = search->moves;
    root_move best = *best_move(search);
    size_t count = 0;
    for (size_t i = 0; i < search->count; i++) {
        /* Moves that are not proven equal only look so, and the list has the likeliest first. */
        bool is_equal = is_exact(best.range) && moves[i].range.least == best.range.least &&
                        is_exact(moves[i].range) && moves[i].delay == best.delay;
        if (!is_equal && moves[i].move != best.move) continue;
        swap_moves(&moves[count++], &moves[i]);
        swap_moves(&moves[count - 1], &moves[random_below(random, (uint32_t)count)]);
    }
    return count;
}

void ttt4_root_suggest(const ttt4_search *search, ttt4_budget *budget) {
    if (!budget->limits.progress) return;
    const root_move *best = best_move(search);
    budget_suggest(budget, best->move,
                   is_decided(best->range) ? 0 : best->estimate * search->mover);
}

static ttt4_outcome winner_in(score_range range, ttt4_player mover) {
    if (!is_decided(range)) return TTT4_UNKNOWN;
    return outcome_of_value(sign_of(range.most) * mover);
}

ttt4_outcome ttt4_root_winner_after(const ttt4_search *search, size_t place) {
    return winner_in(search->moves[place].range, search->mover);
}

static int32_t plies_in(score_range range, int32_t delay, int32_t tie_plies) {
    if (!is_exact(range)) return TTT4_UNKNOWN;
    if (range.most == SCORE_TIE) return tie_plies;
    return abs(range.most) > TTT4_MAX_MARGIN ? plies_of(range.most) + abs(delay) : TTT4_UNKNOWN;
}

/* A range as X's margins. */
static score_range margins_in(const ttt4_search *search, score_range range) {
    if (!root_counts_margins(search)) return range_of(0, 0);
    return search->mover == TTT4_X ? range : opposing_range(range);
}

static ttt4_result result_of_end(ttt4_search *search) {
    int score = score_of_end(root_cursor(search), TTT4_X);
    int margin = root_counts_margins(search) ? score : 0;
    return (ttt4_result){.size = sizeof(ttt4_result),
                         .move = TTT4_NO_MOVE,
                         .winner = outcome_of_value(score),
                         .least_margin = margin,
                         .most_margin = margin};
}

static int depth_reached(const ttt4_search *search, score_range range) {
    int proven = is_decided(range) ? search->proof.deepest + 1 : search->proof.depth;
    if (plies_in(range, 0, TTT4_UNKNOWN) > proven) proven = plies_in(range, 0, TTT4_UNKNOWN);
    return proven > search->estimates.depth ? proven : search->estimates.depth;
}

ttt4_result ttt4_root_result(ttt4_search *search) {
    if (!search->count) return result_of_end(search);
    const root_move *best = best_move(search);
    score_range range = ttt4_root_range(search);
    /* The most hopeful move may risk more than the safest, and the result speaks for the move. */
    score_range margins = margins_in(search, range_of(best->range.least, range.most));
    return (ttt4_result){
        .size = sizeof(ttt4_result),
        .move = best->move,
        .winner = winner_in(range, search->mover),
        .plies = plies_in(range, best->delay, TTT4_UNKNOWN),
        .estimate = is_decided(range) ? 0 : (int64_t)best->estimate * search->mover,
        .depth = depth_reached(search, range),
        .least_margin = margins.least,
        .most_margin = margins.most,
    };
}

ttt4_status ttt4_root_check_scores(const ttt4_search *search, const ttt4_score *scores,
                                   size_t capacity) {
    if (search->count > capacity) return TTT4_ERR_CAPACITY;
    return capacity ? SIZED_CHECK(scores) : TTT4_OK;
}

/* Says whether a move is proven to be a best one, proven not to be, or neither. */
static int32_t is_best(const ttt4_search *search, size_t index, score_range root) {
    score_range range = search->moves[index].range;
    if (abs(range.most) == win_in(LONGEST_SCORED) && range.most == root.most && is_exact(range))
        return search->moves[index].delay == best_move(search)->delay;
    if (is_exact(root) && is_exact(range)) return range.most == root.most;
    if (range.most < root.least) return false;
    for (size_t i = 0; i < search->count; i++)
        if (i != index && search->moves[i].range.most > range.least) return TTT4_UNKNOWN;
    return true;
}

static inline void write_score(const ttt4_search *search, size_t index, score_range root,
                               int32_t tie_plies, ttt4_score *score) {
    root_move move = search->moves[index];
    score_range margins = margins_in(search, move.range);
    *score = (ttt4_score){
        .size = sizeof *score,
        .move = move.move,
        .winner = winner_in(move.range, search->mover),
        .plies = plies_in(move.range, move.delay, tie_plies),
        .best = is_best(search, index, root),
        .estimate = is_decided(move.range) ? 0 : (int64_t)move.estimate * search->mover,
        .least_margin = margins.least,
        .most_margin = margins.most,
    };
}

ttt4_score ttt4_root_score(const ttt4_search *search, size_t place) {
    ttt4_score score;
    write_score(search, place, ttt4_root_range(search), TTT4_UNKNOWN, &score);
    return score;
}

void ttt4_root_write_scores(const ttt4_search *search, int32_t tie_plies, ttt4_score *scores) {
    score_range root = ttt4_root_range(search);
    for (size_t i = 0; i < search->count; i++)
        write_score(search, i, root, tie_plies, &scores[i]);
}
