#include "play/analyzer.h"

#include <stdlib.h>

#include "core/sized.h"

/* In nodes of a tiny board: the search's first try, which settles small games outright, and its
 * second, for distances, when the caller has set no limit. */
enum { FIRST_TRY_NODES = 60000, DISTANCE_NODES = 60000000 };

enum { FIRST_ROUND_NODES = 256, ROUND_GROWTH = 4 };

ttt4_status ttt4_analyzer_new(ttt4_analyzer **analyzer) {
    if (!analyzer) return TTT4_ERR_ARGUMENT;
    ttt4_analyzer *made = calloc(1, sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *analyzer = made;
    return TTT4_OK;
}

void ttt4_analyzer_release(ttt4_analyzer *analyzer) {
    ttt4_search_release(&analyzer->search);
    ttt4_solver_free(analyzer->solver);
}

void ttt4_analyzer_free(ttt4_analyzer *analyzer) {
    if (analyzer) ttt4_analyzer_release(analyzer);
    free(analyzer);
}

ttt4_status ttt4_analyzer_open(ttt4_analyzer *analyzer, const ttt4_game *game, ttt4_budget *budget,
                               search_scope scope) {
    board_copy(&analyzer->game, game);
    budget->limits.memory -= budget->limits.memory / 2;
    return ttt4_root_open(&analyzer->search, ttt4_game_state(&analyzer->game), budget, scope);
}

ttt4_status ttt4_analyzer_prove(ttt4_analyzer *analyzer, search_scope scope, ttt4_budget *budget,
                                unsigned percent, uint64_t most_nodes) {
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    ttt4_root_prove(&analyzer->search, &stage, scope);
    ttt4_budget_settle(budget, &stage);
    return stage.stopped;
}

ttt4_result ttt4_analyzer_solve(ttt4_analyzer *analyzer, const ttt4_game *game, ttt4_budget *budget,
                                unsigned percent, uint64_t most_nodes) {
    ttt4_cursor *cursor = &analyzer->search.cursor;
    ttt4_result verdict = {.size = sizeof verdict, .winner = TTT4_UNKNOWN};
    if (!analyzer->solver) cursor_fail(cursor, ttt4_solver_new(&analyzer->solver));
    if (cursor->status || !budget_spend(budget)) return verdict;
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    cursor_fail(cursor, ttt4_solver_run(analyzer->solver, game, &stage, &verdict));
    ttt4_budget_settle(budget, &stage);
    return verdict;
}

/* What a proven winner says of a score. */
static score_range range_for(ttt4_player mover, ttt4_outcome winner) {
    if (winner == TTT4_UNKNOWN) return any_score();
    if (winner == TTT4_TIE) return range_of(SCORE_TIE, SCORE_TIE);
    if (winner_of(winner) == mover) return range_of(SLOWEST_WIN, SCORE_WON);
    return range_of(-SCORE_WON, SLOWEST_LOSS);
}

void ttt4_analyzer_learn(ttt4_analyzer *analyzer, ttt4_result verdict) {
    ttt4_search *search = &analyzer->search;
    score_range kept = range_for(search->mover, verdict.winner);
    for (root_move *move = search->moves; move < search->moves + search->count; move++)
        move->range = intersect(
            move->range, move->move == verdict.move ? kept : range_of(-SCORE_WON, kept.most));
}

void ttt4_analyzer_decide_move(ttt4_analyzer *analyzer, root_move *move, ttt4_budget *budget,
                               unsigned percent, uint64_t most_nodes) {
    ttt4_game after;
    board_copy(&after, &analyzer->game);
    board_play(&after, move->move);
    ttt4_result verdict = ttt4_analyzer_solve(analyzer, &after, budget, percent, most_nodes);
    move->range = intersect(move->range, range_for(analyzer->search.mover, verdict.winner));
}

/* Each round allows every open question more nodes, so that a hard one cannot starve the rest. The
 * solver's table carries the work from round to round. */
void ttt4_analyzer_decide_all(ttt4_analyzer *analyzer, ttt4_budget *budget) {
    ttt4_search *search = &analyzer->search;
    for (uint64_t nodes = FIRST_ROUND_NODES; !budget->stopped; nodes *= ROUND_GROWTH) {
        if (!is_decided(ttt4_root_range(search)))
            ttt4_analyzer_learn(analyzer, ttt4_analyzer_solve(analyzer, &analyzer->game, budget, 50,
                                                              nodes * search->count));
        size_t open = 0;
        for (size_t i = 0; i < search->count && !budget->stopped; i++) {
            root_move *move = &search->moves[i];
            if (!is_decided(move->range))
                ttt4_analyzer_decide_move(analyzer, move, budget, 100, nodes);
            open += !is_decided(move->range);
        }
        bool is_last_round = nodes > UINT64_MAX / TTT4_MAX_CELLS / ROUND_GROWTH / 2;
        if (!open || is_last_round || search->cursor.status) return;
    }
}

ttt4_result ttt4_analyzer_result(ttt4_analyzer *analyzer) {
    ttt4_result result = ttt4_root_result(&analyzer->search);
    if (result.winner == TTT4_TIE) result.plies = analyzer->game.free_cells;
    return result;
}

/* Winners by the solver, then distances by the search, then estimates for what is left. Returns
 * the limit that kept a score from being exact. */
static ttt4_status analyze_further(ttt4_analyzer *analyzer, ttt4_budget *budget) {
    bool is_bounded = budget_is_bounded(budget), is_shallow = budget->limits.depth < TTT4_MAX_PLIES;
    if (!is_shallow) {
        /* A first look, so that a call that is cancelled still has a sensible move. */
        ttt4_budget look = ttt4_budget_lend(budget, 10, 0);
        look.limits.depth = 1;
        ttt4_root_estimate(&analyzer->search, &look, EVERY_MOVE, 0);
        ttt4_budget_settle(budget, &look);

        ttt4_budget stage = ttt4_budget_lend(budget, 80, 0);
        ttt4_analyzer_decide_all(analyzer, &stage);
        ttt4_budget_settle(budget, &stage);
    }
    uint64_t most_nodes =
        is_bounded || is_shallow ? 0 : DISTANCE_NODES / node_cost(&analyzer->game);
    ttt4_status stopped = ttt4_analyzer_prove(analyzer, EVERY_MOVE, budget, 90, most_nodes);
    if (stopped && (is_bounded || is_shallow))
        ttt4_root_estimate(&analyzer->search, budget, EVERY_MOVE, 0);
    return stopped && budget->stopped ? budget->stopped : stopped;
}

ttt4_status ttt4_analyzer_score_moves(ttt4_analyzer *analyzer, const ttt4_game *game,
                                      const ttt4_limits *limits, ttt4_result *result,
                                      ttt4_score *scores, size_t capacity) {
    ttt4_budget budget;
    ttt4_status status = analyzer && game ? SIZED_CHECK(ttt4_result, result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (!status) status = ttt4_analyzer_open(analyzer, game, &budget, EVERY_MOVE);
    if (!status) status = ttt4_root_check_scores(&analyzer->search, scores, capacity);
    if (status) return status;

    ttt4_status stopped =
        ttt4_analyzer_prove(analyzer, EVERY_MOVE, &budget, 20, FIRST_TRY_NODES / node_cost(game));
    if (stopped) stopped = analyze_further(analyzer, &budget);
    ttt4_result found = ttt4_analyzer_result(analyzer);
    found.stopped = stopped;
    if (analyzer->search.cursor.status) return analyzer->search.cursor.status;
    ttt4_root_write_scores(&analyzer->search, game->free_cells, scores);
    ttt4_budget_report(&budget, found, result);
    return TTT4_OK;
}
