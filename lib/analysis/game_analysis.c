/* Goes through a game from its end, where proofs are easy and fill the tables for the positions
 * before. It does so in rounds of ever more nodes, so that no hard position starves the rest and
 * the work can stop at any time. */
#include "analysis/game_analysis.h"

#include <stdlib.h>
#include <ttt4/why.h>

#include "play/safety.h"

enum { FIRST_ROUND_NODES = 4096, ROUND_GROWTH = 4 };

/* How many times a round's nodes go to a position just before a proven one, which is the likeliest
 * to yield and tells most; and to the winners after all the moves of one position. */
enum { FRONTIER_FACTOR = 8, LIST_FACTOR = 4 };

/* The engine's estimate of a position gets this part of a round's nodes; and all of them together
 * about this percent of what is left, at most. */
enum { ESTIMATE_ONE_IN = 4, ESTIMATES_SHARE = 40 };

enum { GUESS_NODES = 30000, WHOLE_GAME_SHARE = 80 };

/* For all distances, in nodes of a tiny board, when the caller has set no limit. */
enum { DISTANCE_NODES = 100000000 };

typedef struct {
    ttt4_study *study;
    ttt4_budget *budget;
    position_analysis *first, *last;
    uint64_t nodes;          /* for each task of this round */
    uint64_t distance_nodes; /* the most for one position */
} round_of_work;

static uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void raise_standing(position_analysis *here, ttt4_move move, standing found) {
    for (judged_move *each = here->moves; each < here->moves + here->move_count; each++)
        if (each->move == move && each->standing < found) each->standing = found;
}

static void note_moves(ttt4_cursor *cursor, position_analysis *here) {
    move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
    cursor_pop(cursor, list);
    here->moves = calloc(list.count + 1, sizeof *here->moves);
    if (!here->moves) cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    for (; here->moves && here->move_count < list.count; here->move_count++)
        here->moves[here->move_count].move = cursor->stack[list.begin + here->move_count];
}

/* With margins, a move that loses at once may lose by less, so only a lone move is forced. */
static void note_forced(const ttt4_study *study, ttt4_cursor *cursor, position_analysis *here) {
    ttt4_move safe = study_has_margins(study) ? TTT4_NO_MOVE : ttt4_only_safe_move(cursor);
    raise_standing(here, safe, IS_BEST);
    here->is_beaten = safe != TTT4_NO_MOVE && safe != here->played;
    if (study->analysis.oracle)
        here->is_forced = ttt4_game_is_forced(&study->board, here->played);
    else if (here->played != TTT4_NO_MOVE && (here->move_count == 1 || safe == here->played))
        here->is_forced = !ttt4_wins_at_once(cursor, here->played);
}

/* Notes what the rules say of a position. */
static void lay_out(const round_of_work *work, position_analysis *here) {
    ttt4_analysis *analysis = &work->study->analysis;
    ttt4_cursor cursor = {0};
    ttt4_cursor_open(&cursor, analysis->state);
    bool is_over = cursor_is_over(&cursor);
    here->mover = ttt4_state_to_move(analysis->state);
    here->winner = is_over ? outcome_of_value(cursor_value(&cursor)) : TTT4_UNKNOWN;
    here->plies = is_over ? 0 : TTT4_UNKNOWN;
    here->tie_plies = is_over ? 0 : study_tie_plies(work->study);
    here->keeper = here->guess = here->advised.move = TTT4_NO_MOVE;
    here->is_measured = here->is_listed = is_over;
    if (!is_over) note_moves(&cursor, here);
    if (!is_over) note_forced(work->study, &cursor, here);
    analysis->status = cursor.status;
    ttt4_cursor_free(&cursor);
}

/* A move keeps the winner if it wins, if it is forced, or if the position is lost anyway. */
static void infer_across(position_analysis *here) {
    position_analysis *next = here + 1;
    bool keeps = here->is_forced || here->played == here->keeper ||
                 here->winner == position_loss(here) || winner_of(next->winner) == here->mover;
    if (!keeps) return;
    here->keeper = here->played;
    if (here->winner == TTT4_UNKNOWN) here->winner = next->winner;
    next->winner = here->winner;
}

static void infer(const round_of_work *work) {
    for (position_analysis *here = work->last; here > work->first; here--)
        infer_across(here - 1);
    for (position_analysis *here = work->first; here < work->last; here++)
        infer_across(here);
}

static void find_winner(const round_of_work *work, position_analysis *here) {
    if (here->winner != TTT4_UNKNOWN || here->is_forced) return;
    bool is_frontier = here == work->last || here[1].winner != TTT4_UNKNOWN;
    ttt4_result verdict = ttt4_analysis_ask(&work->study->analysis, work->budget, 100,
                                            work->nodes * (is_frontier ? FRONTIER_FACTOR : 1));
    if (verdict.winner == TTT4_UNKNOWN) return;
    here->winner = verdict.winner;
    here->keeper = verdict.move;
    infer(work);
}

/* Opens the position, and tells the search what is known of its moves. */
static bool open_with_results(const round_of_work *work, const position_analysis *here) {
    ttt4_search *search = work->study->analysis.search;
    if (!ttt4_study_open(work->study, work->budget, EVERY_MOVE)) return false;
    ttt4_root_learn(search, here->winner, here->keeper);
    for (size_t place = 0; place < ttt4_root_count(search); place++) {
        ttt4_move move = ttt4_root_move(search, place);
        if (move == here->played) ttt4_root_learn_after(search, place, here[1].winner);
        if (standing_of(here, move) >= KEEPS_WINNER)
            ttt4_root_learn_after(search, place, here->winner);
    }
    return true;
}

static void guess(const round_of_work *work, position_analysis *here) {
    ttt4_study *study = work->study;
    ttt4_search *search = study->analysis.search;
    uint64_t nodes = lesser(work->nodes, GUESS_NODES);
    ttt4_move move = TTT4_NO_MOVE;
    if (study->analysis.traits.has_advice) {
        rated_move advised = ttt4_study_advise(study, here->played, work->budget, 100, nodes);
        if (advised.estimate > -ADVICE_DECISIVE) move = advised.move;
    } else if (open_with_results(work, here)) {
        ttt4_budget stage = ttt4_budget_lend(work->budget, 100, nodes);
        ttt4_root_estimate(search, &stage, BEST_MOVE, (estimate_style){0});
        ttt4_budget_settle(work->budget, &stage);
        study->analysis.status = ttt4_analysis_status(&study->analysis);
        move = ttt4_root_result(search).move;
    }
    if (!work->budget->stopped && move != here->played) here->guess = move;
}

/* Asks the engine about a position with no proof, and about the one before it. */
static void estimate(const round_of_work *work, position_analysis *here) {
    bool is_open =
        here->winner == TTT4_UNKNOWN || (here < work->last && here[1].winner == TTT4_UNKNOWN);
    if (!is_open) return;
    unsigned share = 1 + ESTIMATES_SHARE / (unsigned)(work->last - work->first + 1);
    rated_move advised = ttt4_study_advise(work->study, TTT4_NO_MOVE, work->budget, share,
                                           work->nodes / ESTIMATE_ONE_IN);
    advised.estimate *= here->mover;
    if (!work->budget->stopped) here->advised = advised;
}

/* The distance of the open position, and every move that achieves it. */
static void measure(const round_of_work *work, position_analysis *here) {
    uint64_t nodes = lesser(work->nodes, work->distance_nodes);
    here->is_measured = nodes == work->distance_nodes;
    if (!ttt4_study_measure(work->study, work->budget, 100, nodes)) return;
    ttt4_search *search = work->study->analysis.search;
    here->plies = ttt4_root_result(search).plies;
    ttt4_budget stage = ttt4_budget_lend(work->budget, 100, nodes);
    ttt4_analysis_prove_equals(&work->study->analysis, &stage);
    ttt4_budget_settle(work->budget, &stage);
    if (!stage.stopped) here->is_measured = true;
}

/* Keeps what the search knows of the open position's moves. */
static void take_standings(const ttt4_search *search, position_analysis *here) {
    here->is_listed = true;
    for (size_t place = 0; place < ttt4_root_count(search); place++) {
        ttt4_score score = ttt4_root_score(search, place);
        standing found = score.winner == here->winner ? KEEPS_WINNER : GIVES_AWAY;
        if (score.winner == TTT4_UNKNOWN) found = UNRATED;
        raise_standing(here, score.move, score.best == 1 ? IS_BEST : found);
        if (standing_of(here, score.move) == UNRATED) here->is_listed = false;
        if (score.move == here->played && score.best == 0) here->is_beaten = true;
    }
}

static bool lacks_list(const position_analysis *here) {
    return position_wants_list(here) && !here->is_listed;
}

static void compare_moves(const round_of_work *work, position_analysis *here) {
    ttt4_analysis *analysis = &work->study->analysis;
    if (here->winner == TTT4_UNKNOWN) {
        if (here < work->last && here[1].winner == position_loss(here) && !here->is_beaten)
            guess(work, here);
        return;
    }
    if (here->winner == TTT4_TIE) here->is_measured = true;
    if ((here->is_measured && !lacks_list(here)) || !open_with_results(work, here)) return;
    if (lacks_list(here)) {
        ttt4_budget stage = ttt4_budget_lend(work->budget, 100, work->nodes * LIST_FACTOR);
        ttt4_analysis_decide_all(analysis, &stage);
        ttt4_budget_settle(work->budget, &stage);
    }
    if (!here->is_measured) measure(work, here);
    analysis->status = ttt4_analysis_status(analysis);
    if (!analysis->status) take_standings(analysis->search, here);
}

typedef void position_task(const round_of_work *work, position_analysis *here);

/* Does a task in each position from the last to the first, or with `only_first` in that one alone,
 * and returns to the last. */
static void go_backwards(const round_of_work *work, position_task *task, bool only_first) {
    ttt4_analysis *analysis = &work->study->analysis;
    position_analysis *here = work->last;
    while (!analysis->status && (task == lay_out || !work->budget->stopped)) {
        if (!only_first || here == work->first) task(work, here);
        if (here == work->first || analysis->status) break;
        analysis->status = ttt4_state_undo_move(analysis->state, here[-1].played);
        here -= !analysis->status;
    }
    ttt4_status status = TTT4_OK;
    for (; here < work->last && !status; here++)
        status = ttt4_state_do_move(analysis->state, here->played);
    if (!analysis->status) analysis->status = status;
}

/* Where play is endless, one retrograde analysis from the start answers every position. */
static void solve_whole_game(const round_of_work *work, position_analysis *start) {
    ttt4_result verdict =
        ttt4_analysis_ask(&work->study->analysis, work->budget, WHOLE_GAME_SHARE, 0);
    if (verdict.winner == TTT4_UNKNOWN) return;
    start->winner = verdict.winner;
    start->keeper = verdict.move;
}

static bool is_finished(const round_of_work *work) {
    for (const position_analysis *here = work->first; here <= work->last; here++)
        if (here->winner == TTT4_UNKNOWN || !here->is_measured || lacks_list(here)) return false;
    return true;
}

ttt4_status ttt4_analyse_game(ttt4_study *study, const ttt4_move *moves, size_t length,
                              ttt4_budget *budget, position_analysis *positions) {
    uint64_t distance_nodes =
        analysis_distance_nodes(&study->analysis, DISTANCE_NODES / (length + 1));
    round_of_work work = {study,
                          budget,
                          positions,
                          positions + length,
                          FIRST_ROUND_NODES,
                          budget_is_bounded(budget) ? UINT64_MAX : distance_nodes};
    for (size_t i = 0; i <= length; i++)
        positions[i].played = i < length ? moves[i] : TTT4_NO_MOVE;
    go_backwards(&work, lay_out, false);
    if (study->analysis.status) return TTT4_OK;
    infer(&work);
    for (bool has_tried_whole = false; !is_finished(&work); work.nodes *= ROUND_GROWTH) {
        if (study_is_halted(study, budget)) return budget->stopped;
        uint64_t before = budget->nodes;
        if (!has_tried_whole && ttt4_root_has_cycle(study->analysis.search)) {
            go_backwards(&work, solve_whole_game, true);
            has_tried_whole = true;
        }
        /* Estimates come first, since proofs would take all of a small budget. */
        if (study->analysis.traits.has_advice) go_backwards(&work, estimate, false);
        go_backwards(&work, find_winner, false);
        go_backwards(&work, compare_moves, false);
        /* If no task was short of nodes, more would not help. */
        if (budget->nodes - before < work.nodes / 2 && !budget->stopped && !is_finished(&work))
            return TTT4_ERR_DEPTH_LIMIT;
    }
    return TTT4_OK;
}
