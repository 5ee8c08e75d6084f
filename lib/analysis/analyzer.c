/* Every move of a board: the search and the solver, working on one list of moves. */
#include "analysis/analyzer.h"

#include <stdlib.h>

#include "analysis/board_oracle.h"
#include "analysis/mirrors.h"
#include "play/advice.h"
#include "play/short_wins.h"

/* In nodes of a tiny board: the search's first try, which settles small games outright, and its
 * second, for distances, when the caller has set no limit. */
enum { FIRST_TRY_NODES = 60000, DISTANCE_NODES = 60000000 };

enum { ADVICE_NODES = 30000 };

/* In the solver's nodes: its first try, when only the winners are wanted. */
enum { FIRST_WINNERS_NODES = 100000 };

/* In percent of what is left of the budget; estimates get the rest. */
enum { FIRST_TRY_SHARE = 20, FIRST_LOOK_SHARE = 10, WINNERS_SHARE = 80, DISTANCE_SHARE = 90 };

/* The last two where the oracle has advice and the winner is unknown: on such boards few searches
 * end in proof, and the estimates are worth their time. */
enum { ADVISED_WINNERS_SHARE = 60, ADVISED_DISTANCE_SHARE = 20 };

/* The winners' share where no distances are to follow. */
enum { ONLY_WINNERS_SHARE = 95 };

ttt4_status ttt4_analyzer_new(ttt4_analyzer **analyzer) {
    if (!analyzer) return TTT4_ERR_ARGUMENT;
    ttt4_analyzer *made = calloc(1, sizeof *made);
    ttt4_status status = made ? ttt4_search_new(&made->search) : TTT4_ERR_NO_MEMORY;
    if (!status) status = ttt4_board_need_oracle(&made->oracle);
    if (status)
        ttt4_analyzer_free(made);
    else
        *analyzer = made;
    return status;
}

void ttt4_analyzer_free(ttt4_analyzer *analyzer) {
    if (!analyzer) return;
    if (analyzer->oracle) analyzer->oracle->free(analyzer->oracle);
    ttt4_search_free(analyzer->search);
    ttt4_solver_free(analyzer->sweeper);
    ttt4_tablebase_close(&analyzer->tablebase);
    free(analyzer);
}

/* Proves every move on a share of the budget; returns the limit that stopped it, or TTT4_OK. */
static ttt4_status prove(ttt4_analysis *analysis, ttt4_budget *budget, unsigned percent,
                         uint64_t most_nodes) {
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    ttt4_measure_short_wins(analysis, &stage, EVERY_MOVE);
    ttt4_analysis_prove(analysis, &stage, EVERY_MOVE);
    ttt4_budget_settle(budget, &stage);
    return stage.stopped;
}

static void estimate(ttt4_analysis *analysis, ttt4_budget *budget) {
    if (analysis->traits.has_advice)
        ttt4_advise_on_every_move(analysis, budget);
    else
        ttt4_root_estimate(analysis->search, budget, EVERY_MOVE, (estimate_style){0});
}

static bool rests_on_advice(const ttt4_analysis *analysis) {
    return analysis->traits.has_advice && ttt4_root_result(analysis->search).winner == TTT4_UNKNOWN;
}

/* Makes sure that a call that is cancelled still has a sensible move. With no limit, that is how
 * the call ends on a large board, so the advice must be good already. */
static void take_first_look(ttt4_analysis *analysis, ttt4_budget *budget) {
    bool is_only_look = !budget_is_bounded(budget) && analysis->traits.has_advice;
    ttt4_budget look = ttt4_budget_lend(budget, FIRST_LOOK_SHARE, is_only_look ? ADVICE_NODES : 0);
    if (!is_only_look) look.limits.depth = 1;
    estimate(analysis, &look);
    ttt4_budget_settle(budget, &look);
}

/* Asks the solver about every move, on a share of the budget; returns the limit that stopped it. */
static ttt4_status decide(ttt4_analysis *analysis, ttt4_budget *budget, unsigned percent,
                          uint64_t most_nodes) {
    ttt4_budget stage = ttt4_budget_lend(budget, percent, most_nodes);
    ttt4_analysis_decide_all(analysis, &stage);
    ttt4_budget_settle(budget, &stage);
    return stage.stopped;
}

static bool is_shallow(const ttt4_budget *budget) {
    return budget->limits.depth < TTT4_MAX_PLIES;
}

/* The search's first try, winners by the solver, distances by the search, and then estimates for
 * what is left. Returns the limit that kept a score from being exact. */
static ttt4_status find_scores(ttt4_analysis *analysis, ttt4_budget *budget) {
    if (!prove(analysis, budget, FIRST_TRY_SHARE, FIRST_TRY_NODES / analysis->traits.node_cost))
        return TTT4_OK;
    bool has_limit = is_shallow(budget) || budget_is_bounded(budget);
    if (!is_shallow(budget)) {
        take_first_look(analysis, budget);
        /* The quickest wins tell more than the winners after the worst moves. */
        if (analysis->traits.has_short_wins && decide(analysis, budget, FIRST_TRY_SHARE, 0))
            ttt4_measure_short_wins(analysis, budget, BEST_MOVE);
        decide(analysis, budget, rests_on_advice(analysis) ? ADVISED_WINNERS_SHARE : WINNERS_SHARE,
               0);
    }
    unsigned share = rests_on_advice(analysis) ? ADVISED_DISTANCE_SHARE : DISTANCE_SHARE;
    uint64_t most_nodes = has_limit ? 0 : analysis_distance_nodes(analysis, DISTANCE_NODES);
    ttt4_status stopped = prove(analysis, budget, share, most_nodes);
    if (stopped && has_limit) estimate(analysis, budget);
    return stopped && budget->stopped ? budget->stopped : stopped;
}

static bool knows_every_winner(const ttt4_search *search) {
    for (size_t place = 0; place < ttt4_root_count(search); place++)
        if (ttt4_root_winner_after(search, place) == TTT4_UNKNOWN) return false;
    return true;
}

/* Its proofs are too short to be worth starting threads for. */
static void sweep(ttt4_analyzer *analyzer, ttt4_analysis *analysis, ttt4_budget *budget,
                  size_t memory) {
    if (!analyzer->sweeper) analysis->status = ttt4_solver_new(&analyzer->sweeper);
    if (analysis->status) return;
    ttt4_budget stage = ttt4_budget_lend(budget, FIRST_TRY_SHARE, FIRST_WINNERS_NODES);
    stage.limits.memory = memory;
    stage.limits.threads = 1;
    stage.is_aside = true;
    analysis->status = ttt4_sweep(analyzer->sweeper, analysis->search, &analyzer->game, &stage);
    ttt4_budget_settle(budget, &stage);
}

/* The solver alone, and estimates for what is left; but only the search can keep to a depth.
 * Returns the limit that left a winner unknown. */
static ttt4_status find_winners(ttt4_analyzer *analyzer, ttt4_analysis *analysis,
                                ttt4_budget *budget, size_t sweep_memory) {
    ttt4_search *search = analysis->search;
    ttt4_status stopped = TTT4_OK;
    if (is_shallow(budget)) {
        stopped = find_scores(analysis, budget);
    } else if (ttt4_root_count(search)) {
        if (sweep_serves(&analyzer->game))
            sweep(analyzer, analysis, budget, sweep_memory);
        else
            decide(analysis, budget, FIRST_TRY_SHARE, FIRST_WINNERS_NODES);
        if (!knows_every_winner(search)) {
            take_first_look(analysis, budget);
            unsigned share = rests_on_advice(analysis) ? WINNERS_SHARE : ONLY_WINNERS_SHARE;
            stopped = decide(analysis, budget, share, 0);
        }
        if (stopped && !knows_every_winner(search)) estimate(analysis, budget);
    }
    ttt4_root_forget_distances(search);
    if (knows_every_winner(search)) return TTT4_OK;
    if (budget->stopped) return budget->stopped;
    return stopped ? stopped : TTT4_ERR_DEPTH_LIMIT;
}

static ttt4_status search_moves(ttt4_analyzer *analyzer, const ttt4_game *game, ttt4_budget *budget,
                                bool winners_only, ttt4_result *found, ttt4_score *scores) {
    board_copy(&analyzer->game, game);
    analyzer->known.size = 0;
    size_t sweep_memory = sweep_share(budget->limits.memory);
    budget->limits.memory = analysis_share(budget->limits.memory);
    ttt4_analysis analysis = ttt4_analysis_begin(analyzer->search, analyzer->oracle,
                                                 ttt4_game_state(&analyzer->game), budget);
    ttt4_status status = ttt4_root_open(analysis.search, analysis.state, budget, EVERY_MOVE);
    if (status) return status;
    unsigned mirrors = ttt4_drop_mirror_moves(analysis.search, game);
    ttt4_status stopped = winners_only ? find_winners(analyzer, &analysis, budget, sweep_memory)
                                       : find_scores(&analysis, budget);
    *found = ttt4_analysis_result(&analysis);
    found->stopped = stopped;
    status = ttt4_analysis_status(&analysis);
    if (status) return status;
    ttt4_root_write_scores(analysis.search, analysis.traits.tie_plies, scores);
    ttt4_add_mirror_scores(game, mirrors, scores, ttt4_root_count(analysis.search));
    analyzer->known = *found;
    return TTT4_OK;
}

ttt4_status ttt4_analyzer_search(ttt4_analyzer *analyzer, const ttt4_game *game,
                                 const ttt4_limits *limits, bool winners_only, ttt4_result *found,
                                 ttt4_score *scores) {
    ttt4_budget budget;
    ttt4_status status = ttt4_budget_start(&budget, limits);
    return status ? status : search_moves(analyzer, game, &budget, winners_only, found, scores);
}

static ttt4_status analyze(ttt4_analyzer *analyzer, const ttt4_game *game,
                           const ttt4_limits *limits, bool winners_only, ttt4_result *result,
                           ttt4_score *scores, size_t capacity) {
    ttt4_budget budget;
    ttt4_status status = analyzer && game ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (!status && ttt4_game_find_all_moves(game, NULL, 0) > capacity) status = TTT4_ERR_CAPACITY;
    if (!status && capacity) status = SIZED_CHECK(scores);
    if (status) return status;

    ttt4_result found;
    if (budget_step(&budget) && ttt4_tablebase_look_up(&analyzer->tablebase, game, &budget.limits,
                                                       winners_only, &found, scores))
        budget.nodes += found.nodes;
    else
        status = search_moves(analyzer, game, &budget, winners_only, &found, scores);
    if (!status) ttt4_budget_report(&budget, found, result);
    return status;
}

ttt4_status ttt4_analyzer_score_moves(ttt4_analyzer *analyzer, const ttt4_game *game,
                                      const ttt4_limits *limits, ttt4_result *result,
                                      ttt4_score *scores, size_t capacity) {
    return analyze(analyzer, game, limits, false, result, scores, capacity);
}

ttt4_status ttt4_analyzer_find_winners(ttt4_analyzer *analyzer, const ttt4_game *game,
                                       const ttt4_limits *limits, ttt4_result *result,
                                       ttt4_score *scores, size_t capacity) {
    return analyze(analyzer, game, limits, true, result, scores, capacity);
}
