/* Opening a state for a search, and reporting what is known of it. */
#include "search/root.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/sized.h"

void ttt4_search_release(ttt4_search *search) {
    ttt4_cursor_free(&search->cursor);
    ttt4_table_reset(&search->table, 0);
    free(search->moves);
}

ttt4_status ttt4_root_open(ttt4_search *search, ttt4_state state, const ttt4_budget *budget,
                           search_scope scope) {
    ttt4_cursor *cursor = &search->cursor;
    ttt4_state_ops last_ops = cursor->ops;
    ttt4_status status = ttt4_cursor_open(cursor, state);
    bool is_same_game = memcmp(&last_ops, &cursor->ops, sizeof last_ops) == 0;
    if (!is_same_game || search->table.limit != budget->limits.memory)
        ttt4_table_reset(&search->table, budget->limits.memory);
    search->count = search->line.length = 0;
    if (status || cursor_is_over(cursor)) return status;

    search->mover = cursor_turn(cursor);
    move_list list = ttt4_cursor_push(cursor, scope == BEST_MOVE ? cursor_candidates(cursor)
                                                                 : cursor->ops.find_all_moves);
    cursor_pop(cursor, list);
    root_move *moves = ttt4_grow(search->moves, &search->capacity, list.count, sizeof *moves);
    if (!moves) return cursor->status = TTT4_ERR_NO_MEMORY;
    search->moves = moves;
    search->count = list.count;
    for (size_t i = 0; i < list.count; i++)
        moves[i] = (root_move){cursor->stack[list.begin + i], any_score(), 0};
    return cursor->status;
}

score_range ttt4_root_range(const ttt4_search *search) {
    score_range best = range_of(-SCORE_WON, -SCORE_WON);
    for (size_t i = 0; i < search->count; i++) {
        score_range range = search->moves[i].range;
        if (range.least > best.least) best.least = range.least;
        if (range.most > best.most) best.most = range.most;
    }
    return best;
}

int64_t ttt4_root_merit(const root_move *move) {
    const int64_t tier = (int64_t)1 << 32;
    score_range range = move->range;
    if (range.least > SCORE_TIE) return 4 * tier + range.least;
    if (range.most < SCORE_TIE) return range.least + range.most;
    /* A move that cannot lose comes first; then one that may still win. */
    return (range.least == SCORE_TIE ? 3 : 1 + (range.most > SCORE_TIE)) * tier + move->estimate;
}

static ttt4_outcome winner_in(score_range range, ttt4_player mover) {
    if (!is_decided(range)) return TTT4_UNKNOWN;
    return outcome_of_value(sign_of(range.most) * mover);
}

static int32_t plies_in(score_range range, int32_t tie_plies) {
    if (!is_exact(range) || abs(range.most) == SLOWEST_WIN) return TTT4_UNKNOWN;
    return range.most == SCORE_TIE ? tie_plies : plies_of(range.most);
}

ttt4_result ttt4_root_result(ttt4_search *search) {
    ttt4_result result = TTT4_RESULT_INIT;
    if (!search->count) {
        result.move = TTT4_NO_MOVE;
        result.winner = outcome_of_value(cursor_value(&search->cursor));
        return result;
    }
    const root_move *best = search->moves;
    int64_t best_merit = INT64_MIN;
    for (size_t i = 0; i < search->count; i++) {
        int64_t merit = ttt4_root_merit(&search->moves[i]);
        best = merit > best_merit ? &search->moves[i] : best;
        best_merit = merit > best_merit ? merit : best_merit;
    }
    score_range range = ttt4_root_range(search);
    result.move = best->move;
    result.winner = winner_in(range, search->mover);
    result.plies = plies_in(range, TTT4_UNKNOWN);
    if (!is_decided(range)) result.estimate = (int64_t)best->estimate * search->mover;
    return result;
}

ttt4_status ttt4_root_check_scores(const ttt4_search *search, const ttt4_score *scores,
                                   size_t capacity) {
    if (search->count > capacity) return TTT4_ERR_CAPACITY;
    return capacity ? SIZED_CHECK(ttt4_score, scores) : TTT4_OK;
}

/* Says whether a move is proven to be a best one, proven not to be, or neither. */
static int32_t is_best(const ttt4_search *search, size_t index, score_range root) {
    score_range range = search->moves[index].range;
    if (is_exact(root) && is_exact(range)) return range.most == root.most;
    if (range.most < root.least) return false;
    for (size_t i = 0; i < search->count; i++)
        if (i != index && search->moves[i].range.most > range.least) return TTT4_UNKNOWN;
    return true;
}

void ttt4_root_write_scores(const ttt4_search *search, int32_t tie_plies, ttt4_score *scores) {
    score_range root = ttt4_root_range(search);
    for (size_t i = 0; i < search->count; i++) {
        const root_move *move = &search->moves[i];
        ttt4_score score = {
            .move = move->move,
            .winner = winner_in(move->range, search->mover),
            .plies = plies_in(move->range, tie_plies),
            .best = is_best(search, i, root),
            .estimate = is_decided(move->range) ? 0 : (int64_t)move->estimate * search->mover,
        };
        ttt4_sized_write_element(scores, i, &score, sizeof score);
    }
}
