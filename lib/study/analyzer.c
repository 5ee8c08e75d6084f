/* Every move of a board: the search and the solver, working on one list of moves. */
#include <ttt4/analyzer.h>

#include <stdlib.h>

#include "board/board.h"
#include "play/advice.h"
#include "study/board_oracle.h"

/* In nodes of a tiny board: the search's first try, which settles small games outright, and its
 * second, for distances, when the caller has set no limit. */
enum { FIRST_TRY_NODES = 60000, DISTANCE_NODES = 60000000 };

enum { ADVICE_NODES = 30000 };

/* In percent of what is left of the budget; estimates get the rest. */
enum { FIRST_TRY_SHARE = 20, FIRST_LOOK_SHARE = 10, WINNERS_SHARE = 80, DISTANCE_SHARE = 90 };

/* The last two where the oracle has advice and the winner is unknown: on such boards few searches
 * end in proof, and the estimates are worth their time. */
enum { ADVISED_WINNERS_SHARE = 60, ADVISED_DISTANCE_SHARE = 20 };

struct ttt4_analyzer {
    ttt4_game game; /* a copy, for the search to play on */
    ttt4_search *search;
    ttt4_oracle *oracle;
};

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
    free(analyzer);
}

/* Proves every move on a share of the budget; returns the limit that stopped it, or TTT4_OK. */
static ttt4_status prove(const ttt4_inquiry *inquiry, ttt4_budget *budget, unsigned percent,
                         uint64_t tiny_nodes) {
    ttt4_budget stage = ttt4_budget_lend(budget, percent, tiny_nodes / inquiry->traits.node_cost);
    ttt4_root_prove(inquiry->search, &stage, EVERY_MOVE);
    ttt4_budget_settle(budget, &stage);
    return stage.stopped;
}

static void estimate(ttt4_inquiry *inquiry, ttt4_budget *budget) {
    if (inquiry->traits.has_advice)
        ttt4_advise_on_every_move(inquiry, budget);
    else
        ttt4_root_estimate(inquiry->search, budget, EVERY_MOVE, (estimate_style){0});
}

static bool rests_on_advice(const ttt4_inquiry *inquiry) {
    return inquiry->traits.has_advice && ttt4_root_result(inquiry->search).winner == TTT4_UNKNOWN;
}

/* Winners by the solver, then distances by the search, then estimates for what is left. Returns
 * the limit that kept a score from being exact. */
static ttt4_status analyze_further(ttt4_inquiry *inquiry, ttt4_budget *budget) {
    bool is_shallow = budget->limits.depth < TTT4_MAX_PLIES;
    bool has_limit = is_shallow || budget_is_bounded(budget);
    if (!is_shallow) {
        /* A first look, so that a call that is cancelled still has a sensible move. With no limit,
         * that is how the call ends on a large board, so the advice must be good already. */
        bool is_only_look = !has_limit && inquiry->traits.has_advice;
        ttt4_budget look =
            ttt4_budget_lend(budget, FIRST_LOOK_SHARE, is_only_look ? ADVICE_NODES : 0);
        if (!is_only_look) look.limits.depth = 1;
        estimate(inquiry, &look);
        ttt4_budget_settle(budget, &look);

        unsigned share = rests_on_advice(inquiry) ? ADVISED_WINNERS_SHARE : WINNERS_SHARE;
        ttt4_budget stage = ttt4_budget_lend(budget, share, 0);
        ttt4_inquiry_decide_all(inquiry, &stage);
        ttt4_budget_settle(budget, &stage);
    }
    unsigned share = rests_on_advice(inquiry) ? ADVISED_DISTANCE_SHARE : DISTANCE_SHARE;
    ttt4_status stopped = prove(inquiry, budget, share, has_limit ? 0 : DISTANCE_NODES);
    if (stopped && has_limit) estimate(inquiry, budget);
    return stopped && budget->stopped ? budget->stopped : stopped;
}

ttt4_status ttt4_analyzer_score_moves(ttt4_analyzer *analyzer, const ttt4_game *game,
                                      const ttt4_limits *limits, ttt4_result *result,
                                      ttt4_score *scores, size_t capacity) {
    ttt4_budget budget;
    ttt4_status status = analyzer && game ? SIZED_CHECK(ttt4_result, result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (status) return status;
    board_copy(&analyzer->game, game);
    ttt4_inquiry inquiry = ttt4_inquiry_begin(analyzer->search, analyzer->oracle,
                                              ttt4_board_state(&analyzer->game), &budget);
    status = ttt4_root_open(inquiry.search, inquiry.state, &budget, EVERY_MOVE);
    if (!status) status = ttt4_root_check_scores(inquiry.search, scores, capacity);
    if (status) return status;

    ttt4_status stopped = prove(&inquiry, &budget, FIRST_TRY_SHARE, FIRST_TRY_NODES);
    if (stopped) stopped = analyze_further(&inquiry, &budget);
    ttt4_result found = ttt4_inquiry_result(&inquiry);
    found.stopped = stopped;
    status = ttt4_inquiry_status(&inquiry);
    if (status) return status;
    ttt4_root_write_scores(inquiry.search, inquiry.traits.tie_plies, scores);
    ttt4_budget_report(&budget, found, result);
    return TTT4_OK;
}
