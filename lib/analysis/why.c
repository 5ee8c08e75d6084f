/* Plays a proven result out. Where the search reaches the distance, its best moves make the line.
 * Elsewhere the solver keeps the result, and guesses only choose among the moves that do. */
#include <ttt4/why.h>

#include "analysis/analyzer.h"
#include "analysis/study.h"
#include "core/outcome.h"
#include "search/cursor.h"
#include "search/keymap.h"

/* In nodes of a tiny board: the search's first try, which settles small games outright; its try
 * for the distance, when the caller has set no limit; and its try at each later move. */
enum { FIRST_TRY_NODES = 60000, DISTANCE_NODES = 20000000, STEP_NODES = 1000000 };

/* In the board's own nodes: to find a natural move, and to prove that it keeps the result. */
enum { ADVICE_NODES = 10000, VETTING_NODES = 200000 };

/* In percent of what is left. Work that the line can do without gets little, as the solver may
 * need the rest at any later move. */
enum { DISTANCE_SHARE = 40, OPTIONAL_SHARE = 2 };

/* Enough for the longest line of the longest keys. */
enum { SEEN_BYTES = 2 * TTT4_MAX_PLIES * TTT4_MAX_KEY };

typedef struct {
    ttt4_study study;
    ttt4_budget budget;
    const ttt4_result *known; /* of the start, or NULL */
    ttt4_outcome winner;
    bool is_best_play; /* so far */
    ttt4_keymap seen;  /* the states of the line, if it is a tie that may be endless */
} explanation;

/* The winner of the open position, and whether its distance is in reach. */
static ttt4_result prove_start(explanation *work) {
    ttt4_study *study = &work->study;
    ttt4_analysis *analysis = &study->analysis;
    ttt4_budget *budget = &work->budget;
    if (work->known) ttt4_root_learn_score(analysis->search, work->known);
    ttt4_study_measure(study, budget, OPTIONAL_SHARE, study_nodes(study, FIRST_TRY_NODES));
    ttt4_result found = ttt4_root_result(analysis->search);
    if (found.winner == TTT4_UNKNOWN && !study_is_halted(study, budget)) {
        ttt4_result verdict = ttt4_analysis_ask(analysis, budget, 100, 0);
        if (verdict.winner == TTT4_UNKNOWN) return found;
        ttt4_root_learn(analysis->search, verdict.winner, verdict.move);
        found = verdict;
    }
    if (found.winner != TTT4_UNKNOWN) budget->move = found.move;
    uint64_t most_nodes =
        budget_is_bounded(budget) ? 0 : analysis_distance_nodes(analysis, DISTANCE_NODES);
    work->is_best_play = found.winner == TTT4_TIE || /* no tie is better than another */
                         ttt4_study_measure(study, budget, DISTANCE_SHARE, most_nodes);
    ttt4_result searched = ttt4_root_result(analysis->search);
    found.depth = searched.depth;
    found.least_margin = searched.least_margin;
    found.most_margin = searched.most_margin;
    return found;
}

static bool is_seen_to_keep(explanation *work, ttt4_move move) {
    ttt4_analysis *analysis = &work->study.analysis;
    if (!ttt4_analysis_play(analysis, move)) return false;
    ttt4_result after = ttt4_analysis_ask(analysis, &work->budget, OPTIONAL_SHARE, VETTING_NODES);
    ttt4_analysis_undo(analysis, move);
    return after.winner == work->winner;
}

/* The natural move if it keeps the result, since the solver's own may be aimless. */
static ttt4_move keep_result(explanation *work, ttt4_move natural) {
    if (is_seen_to_keep(work, natural)) return natural;
    ttt4_result verdict = ttt4_analysis_ask(&work->study.analysis, &work->budget, 100, 0);
    return verdict.winner == TTT4_UNKNOWN ? TTT4_NO_MOVE : verdict.move;
}

/* TTT4_NO_MOVE if a limit or a failure comes first. */
static ttt4_move next_move(explanation *work) {
    ttt4_study *study = &work->study;
    ttt4_search *search = study->analysis.search;
    ttt4_budget *budget = &work->budget;
    if (!ttt4_study_open(study, budget, BEST_MOVE)) return TTT4_NO_MOVE;
    /* A best move is always among the candidates. */
    if (ttt4_root_count(search) == 1) return ttt4_root_move(search, 0);
    if (work->winner == TTT4_TIE) return keep_result(work, ttt4_root_move(search, 0));

    bool is_losing = winner_of(work->winner) != ttt4_state_to_move(study->analysis.state);
    if (is_losing) ttt4_root_learn(search, work->winner, TTT4_NO_MOVE);
    bool is_exact = work->is_best_play ? ttt4_study_measure(study, budget, DISTANCE_SHARE, 0)
                                       : ttt4_study_measure(study, budget, OPTIONAL_SHARE,
                                                            study_nodes(study, STEP_NODES));
    /* For the loser, this is the move that has held out longest in the search. */
    ttt4_result searched = ttt4_root_result(search);
    if (is_exact) return searched.move;
    work->is_best_play = false;
    if (study_is_halted(study, budget)) return TTT4_NO_MOVE;
    if (!is_losing && searched.winner == work->winner) return searched.move;

    ttt4_move natural =
        study->analysis.traits.has_advice
            ? ttt4_study_advise(study, TTT4_NO_MOVE, budget, OPTIONAL_SHARE, ADVICE_NODES).move
            : searched.move;
    return is_losing ? natural : keep_result(work, natural);
}

/* Says whether a tie's line has come back to a state, which shows that play is endless. */
static bool has_come_round(explanation *work) {
    ttt4_analysis *analysis = &work->study.analysis;
    ttt4_cursor cursor = {.self = analysis->state.self};
    size_t count = work->seen.count, unused;
    if (work->winner != TTT4_TIE || analysis->oracle || !analysis->state.ops->key) return false;
    if (cursor_read_key(&cursor, analysis->state.ops->key, &cursor.key))
        cursor.status = ttt4_keymap_enter(&work->seen, &cursor.key, &unused);
    if (!analysis->status) analysis->status = cursor.status;
    return work->seen.count == count;
}

static ttt4_result play_out(explanation *work, ttt4_move *line, size_t capacity, size_t *length) {
    ttt4_study *study = &work->study;
    ttt4_analysis *analysis = &study->analysis;
    if (!ttt4_root_count(analysis->search)) return ttt4_root_result(analysis->search);
    ttt4_result found = prove_start(work);
    work->winner = analysis->winner = found.winner;
    bool is_whole = false;
    while (found.winner != TTT4_UNKNOWN && !analysis->status) {
        is_whole = ttt4_state_game_over(analysis->state) || has_come_round(work);
        ttt4_move move = is_whole || *length == capacity ? TTT4_NO_MOVE : next_move(work);
        if (move == TTT4_NO_MOVE || !ttt4_analysis_play(analysis, move)) break;
        line[(*length)++] = move;
    }
    for (size_t left = *length; left;)
        ttt4_analysis_undo(analysis, line[--left]);

    bool has_distance = found.winner == TTT4_TIE ? study_tie_plies(study) != TTT4_UNKNOWN
                                                 : !study_has_margins(study);
    ttt4_status limit = work->budget.stopped ? work->budget.stopped : TTT4_ERR_DEPTH_LIMIT;
    if (*length) found.move = line[0];
    found.plies = is_whole && work->is_best_play && has_distance ? (int32_t)*length : TTT4_UNKNOWN;
    found.stopped = is_whole ? TTT4_OK : limit;
    return found;
}

/* Takes an explanation that has its budget. */
static ttt4_status explain(explanation *work, ttt4_search *search, ttt4_state state,
                           ttt4_result *result, ttt4_move *line, size_t capacity, size_t *length) {
    ttt4_status status = line && length ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_study_begin(&work->study, search, state, &work->budget);

    ttt4_move own[TTT4_MAX_PLIES];
    size_t count = 0;
    ttt4_result found = TTT4_RESULT_INIT;
    if (!status) {
        work->seen.limit = SEEN_BYTES;
        found = play_out(work, own, capacity < TTT4_MAX_PLIES ? capacity : TTT4_MAX_PLIES, &count);
        status = work->study.analysis.status;
    }
    ttt4_keymap_free(&work->seen);
    if (status) return status;
    memcpy(line, own, count * sizeof *line);
    *length = count;
    ttt4_budget_report(&work->budget, found, result);
    return TTT4_OK;
}

ttt4_status ttt4_why_for_state(ttt4_search *search, ttt4_state state, const ttt4_limits *limits,
                               ttt4_result *result, ttt4_move *line, size_t capacity,
                               size_t *length) {
    explanation work = {0};
    ttt4_status status = ttt4_budget_start(&work.budget, limits);
    if (!status) status = explain(&work, search, state, result, line, capacity, length);
    ttt4_study_release(&work.study);
    return status;
}

static ttt4_status check_room(const ttt4_game *game, const ttt4_move *line, size_t capacity) {
    if (!game || !line) return TTT4_ERR_ARGUMENT;
    return capacity < (size_t)game->free_cells ? TTT4_ERR_CAPACITY : TTT4_OK;
}

ttt4_status ttt4_why(const ttt4_game *game, const ttt4_limits *limits, ttt4_result *result,
                     ttt4_move *line, size_t capacity, size_t *length) {
    ttt4_status status = check_room(game, line, capacity);
    if (status) return status;
    ttt4_game copy;
    board_copy(&copy, game);
    return ttt4_why_for_state(NULL, ttt4_game_state(&copy), limits, result, line, capacity, length);
}

static bool is_same_position(const ttt4_game *one, const ttt4_game *other) {
    bool is_same = board_has_rules_of(one, other) && one->to_move == other->to_move;
    for (int cell = 0; is_same && cell < one->cells; cell++)
        is_same = board_mark(one, cell) == board_mark(other, cell);
    return is_same;
}

ttt4_status ttt4_analyzer_why(ttt4_analyzer *analyzer, const ttt4_game *game,
                              const ttt4_limits *limits, ttt4_result *result, ttt4_move *line,
                              size_t capacity, size_t *length) {
    explanation work = {0};
    ttt4_status status = analyzer ? check_room(game, line, capacity) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&work.budget, limits);
    if (status) return status;
    if (analyzer->known.size && is_same_position(&analyzer->game, game))
        work.known = &analyzer->known;
    work.budget.limits.memory = analysis_share(work.budget.limits.memory);
    work.study.oracle = analyzer->oracle; /* the study then owns nothing */
    ttt4_game copy;
    board_copy(&copy, game);
    return explain(&work, analyzer->search, ttt4_game_state(&copy), result, line, capacity, length);
}
