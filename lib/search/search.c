/* The public calls of the search. */
#include "search/handle.h"

#include <stdlib.h>
#include <string.h>

ttt4_status ttt4_search_new(ttt4_search **search) {
    if (!search) return TTT4_ERR_ARGUMENT;
    ttt4_search *made = calloc(1, sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *search = made;
    return TTT4_OK;
}

void ttt4_search_free(ttt4_search *search) {
    if (!search) return;
    ttt4_workers_clear(&search->workers);
    ttt4_table_reset(&search->proofs, 0);
    ttt4_table_reset(&search->pvs_table, 0);
    ttt4_root_drop_graph(search);
    free(search->moves);
    free(search);
}

static ttt4_status start(ttt4_search *search, ttt4_state state, const ttt4_limits *limits,
                         const ttt4_result *result, search_scope scope, ttt4_budget *budget) {
    ttt4_status status = search ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(budget, limits);
    return status ? status : ttt4_root_open(search, state, budget, scope);
}

/* Searches the state that is open. */
static ttt4_result run(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    ttt4_root_think(search, budget, scope, (estimate_style){0});
    ttt4_result result = ttt4_root_result(search);
    result.stopped = ttt4_root_is_done(search, scope) ? TTT4_OK : budget->stopped;
    return result;
}

ttt4_status ttt4_search_best_move(ttt4_search *search, ttt4_state state, const ttt4_limits *limits,
                                  ttt4_result *result) {
    size_t length = 0;
    return ttt4_search_best_line(search, state, limits, result, NULL, 0, &length);
}

ttt4_status ttt4_search_solve(ttt4_search *search, ttt4_state state, const ttt4_limits *limits,
                              ttt4_result *result) {
    ttt4_budget budget;
    ttt4_status status = start(search, state, limits, result, WINNER_ONLY, &budget);
    if (status) return status;
    ttt4_result found = run(search, &budget, WINNER_ONLY);
    if (!ttt4_root_status(search)) ttt4_budget_report(&budget, found, result);
    return ttt4_root_status(search);
}

static ttt4_status score_in_scope(ttt4_search *search, ttt4_state state, const ttt4_limits *limits,
                                  search_scope scope, ttt4_result *result, ttt4_score *scores,
                                  size_t capacity) {
    ttt4_budget budget;
    ttt4_status status = start(search, state, limits, result, scope, &budget);
    if (!status) status = ttt4_root_check_scores(search, scores, capacity);
    if (status) return status;
    ttt4_result found = run(search, &budget, scope);
    if (ttt4_root_status(search)) return ttt4_root_status(search);
    ttt4_root_write_scores(search, TTT4_UNKNOWN, scores);
    ttt4_budget_report(&budget, found, result);
    return TTT4_OK;
}

ttt4_status ttt4_search_score_moves(ttt4_search *search, ttt4_state state,
                                    const ttt4_limits *limits, ttt4_result *result,
                                    ttt4_score *scores, size_t capacity) {
    return score_in_scope(search, state, limits, EVERY_MOVE, result, scores, capacity);
}

ttt4_status ttt4_search_find_winners(ttt4_search *search, ttt4_state state,
                                     const ttt4_limits *limits, ttt4_result *result,
                                     ttt4_score *scores, size_t capacity) {
    return score_in_scope(search, state, limits, EVERY_WINNER, result, scores, capacity);
}

/* Plays best moves from `found` on, each the answer to a search that the table makes quick, and
 * takes them back. Returns how many it wrote. */
static size_t follow_best_play(ttt4_search *search, ttt4_state state, ttt4_budget *budget,
                               ttt4_result *found, ttt4_move *line, size_t capacity) {
    size_t played = 0;
    ttt4_result next = *found;
    budget->is_aside = true;
    while (next.move != TTT4_NO_MOVE && !next.stopped && !ttt4_root_status(search)) {
        line[played] = next.move;
        if (!cursor_play(root_cursor(search), next.move) || ++played == capacity) break;
        if (!ttt4_root_open(search, state, budget, BEST_MOVE))
            next = run(search, budget, BEST_MOVE);
    }
    found->stopped = next.stopped;
    for (size_t i = played; i > 0; i--)
        cursor_undo(root_cursor(search), line[i - 1]);
    return played;
}

static size_t copy_estimated_line(const ttt4_search *search, ttt4_move first, ttt4_move *line) {
    line[0] = first;
    if (!search->estimates.line.length || search->estimates.line.moves[0] != first) return 1;
    memcpy(line, search->estimates.line.moves, search->estimates.line.length * sizeof *line);
    return search->estimates.line.length;
}

ttt4_status ttt4_search_best_line(ttt4_search *search, ttt4_state state, const ttt4_limits *limits,
                                  ttt4_result *result, ttt4_move *line, size_t capacity,
                                  size_t *length) {
    if (!length || (capacity && !line)) return TTT4_ERR_ARGUMENT;
    ttt4_budget budget;
    ttt4_status status = start(search, state, limits, result, BEST_MOVE, &budget);
    if (status) return status;
    ttt4_result found = run(search, &budget, BEST_MOVE);

    ttt4_move own[TTT4_MAX_PLIES];
    size_t count = 0;
    if (capacity > TTT4_MAX_PLIES) capacity = TTT4_MAX_PLIES;
    if (capacity && search->count)
        count = found.stopped ? copy_estimated_line(search, found.move, own)
                              : follow_best_play(search, state, &budget, &found, own, capacity);
    if (ttt4_root_status(search)) return ttt4_root_status(search);
    *length = count < capacity ? count : capacity;
    if (*length) memcpy(line, own, *length * sizeof *line);
    ttt4_budget_report(&budget, found, result);
    return TTT4_OK;
}
