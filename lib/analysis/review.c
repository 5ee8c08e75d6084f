/* The review's handle, and the verdicts that follow from what was proven. */
#include <ttt4/review.h>

#include <stdio.h>
#include <stdlib.h>

#include "analysis/game_analysis.h"
#include "board/record.h"
#include "play/history.h"

/* In the engine's points. Beyond a clear lead, more or less of one makes little odds. */
enum { PROVEN_LEAD = 30000, CLEAR_LEAD = 450, LARGE_FALL = 200 };

struct ttt4_review {
    ttt4_study study;
    bool is_board, has_margins;
    ttt4_game board; /* if it is one, for the names of its cells */
    refused_move refused;
    size_t length;                /* of the review, with any illegal move */
    position_analysis *positions; /* before each move, and after the last legal one */
    size_t position_count;
};

const char *ttt4_grade_name(ttt4_grade grade) {
    switch (grade) {
    case TTT4_BEST: return "best";
    case TTT4_KEEPS: return "keeps";
    case TTT4_BLUNDER: return "blunder";
    case TTT4_ILLEGAL: return "illegal";
    default: return "unknown";
    }
}

ttt4_status ttt4_review_new(ttt4_review **review) {
    if (!review) return TTT4_ERR_ARGUMENT;
    ttt4_review *made = calloc(1, sizeof *made);
    if (made) *review = made;
    return made ? TTT4_OK : TTT4_ERR_NO_MEMORY;
}

static void free_positions(position_analysis *positions, size_t count) {
    while (count)
        free(positions[--count].moves);
    free(positions);
}

void ttt4_review_free(ttt4_review *review) {
    if (!review) return;
    ttt4_study_release(&review->study);
    free_positions(review->positions, review->position_count);
    free(review);
}

static size_t losing_ply(const position_analysis *positions, size_t length) {
    ttt4_outcome winner = positions[length].winner;
    size_t ply = winner_of(winner) ? length : 0;
    while (ply && positions[ply - 1].winner == winner)
        ply--;
    return ply;
}

/* Under gravity, moves are named by their columns. */
static void sort_by_column(position_analysis *here, int cols) {
    for (size_t i = 1; i < here->move_count; i++)
        for (judged_move *at = here->moves + i;
             at > here->moves && at[-1].move % cols > at->move % cols; at--) {
            judged_move kept = *at;
            *at = at[-1];
            at[-1] = kept;
        }
}

/* The state stands after the moves. */
static ttt4_status run(ttt4_review *review, ttt4_state end, const ttt4_move *moves, size_t length,
                       refused_move refused, const ttt4_limits *limits,
                       ttt4_review_result *result) {
    ttt4_study *study = &review->study;
    ttt4_budget budget;
    ttt4_status status = SIZED_CHECK(result);
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (!status) status = ttt4_study_begin(study, NULL, end, &budget);
    if (status) return status;
    position_analysis *positions = calloc(length + 1, sizeof *positions);
    if (!positions) return TTT4_ERR_NO_MEMORY;
    positions[length].is_refused = refused.status != TTT4_OK;
    ttt4_status stopped = ttt4_analyse_game(study, moves, length, &budget, positions);
    if (study->analysis.status) {
        free_positions(positions, length + 1);
        return study->analysis.status;
    }

    free_positions(review->positions, review->position_count);
    review->positions = positions;
    review->position_count = length + 1;
    review->is_board = study->analysis.oracle != NULL;
    review->has_margins = study_has_margins(study);
    if (review->is_board) board_copy(&review->board, &study->board);
    for (size_t i = 0; review->is_board && board_has_gravity(&review->board) && i <= length; i++)
        sort_by_column(&positions[i], review->board.cols);
    review->refused = refused;
    review->length = length + positions[length].is_refused;
    ttt4_result spent = TTT4_RESULT_INIT;
    ttt4_budget_report(&budget, spent, &spent);
    ttt4_review_result own = {.size = sizeof own,
                              .length = review->length,
                              .losing_ply = losing_ply(positions, length),
                              .winner = positions[length].winner,
                              .stopped = stopped,
                              .nodes = spent.nodes,
                              .seconds = spent.seconds};
    *result = own;
    return TTT4_OK;
}

ttt4_status ttt4_review_run(ttt4_review *review, const ttt4_record *record,
                            const ttt4_limits *limits, ttt4_review_result *result) {
    if (!review || !record) return TTT4_ERR_ARGUMENT;
    ttt4_game end;
    board_copy(&end, &record->game);
    return run(review, ttt4_game_state(&end), record->moves, record->length, record->refused,
               limits, result);
}

ttt4_status ttt4_review_run_history(ttt4_review *review, const ttt4_history *history,
                                    const ttt4_limits *limits, ttt4_review_result *result) {
    if (!review || !history) return TTT4_ERR_ARGUMENT;
    size_t length;
    const ttt4_move *moves = ttt4_history_moves(history, &length);
    return run(review, ttt4_history_state(history), moves, length, (refused_move){0}, limits,
               result);
}

static const position_analysis *position_at(const ttt4_review *review, size_t ply) {
    return review && ply >= 1 && ply <= review->length ? &review->positions[ply - 1] : NULL;
}

static ttt4_grade grade(const ttt4_review *review, const position_analysis *here) {
    if (here->is_refused) return TTT4_ILLEGAL;
    const position_analysis *next = here + 1;
    bool wins_at_once =
        next->plies == 0 && winner_of(next->winner) == here->mover && !review->has_margins;
    if (here->is_forced || wins_at_once || standing_of(here, here->played) == IS_BEST)
        return TTT4_BEST;
    if (here->winner == TTT4_UNKNOWN || next->winner == TTT4_UNKNOWN) return TTT4_UNKNOWN;
    if (here->winner != next->winner) return TTT4_BLUNDER;
    bool keeps_distance = next->plies != TTT4_UNKNOWN && here->plies == next->plies + 1;
    return here->winner == TTT4_TIE || keeps_distance ? TTT4_BEST : TTT4_KEEPS;
}

static int32_t distance_of(const position_analysis *here) {
    return here->winner == TTT4_TIE ? here->tie_plies : here->plies;
}

static int32_t estimate_of(const position_analysis *here) {
    return here->winner == TTT4_UNKNOWN ? here->advised.estimate
                                        : winner_of(here->winner) * PROVEN_LEAD;
}

static int32_t telling_lead(int32_t lead) {
    return lead > CLEAR_LEAD ? CLEAR_LEAD : lead < -CLEAR_LEAD ? -CLEAR_LEAD : lead;
}

static void add_estimates(const position_analysis *here, ttt4_judgement *move) {
    bool knows_after = here[1].winner != TTT4_UNKNOWN || here[1].advised.move != TTT4_NO_MOVE;
    if (here->advised.move == TTT4_NO_MOVE || !knows_after) return;
    move->preferred = here->advised.move;
    move->estimate_before = estimate_of(here);
    move->estimate_after = estimate_of(here + 1);
    int32_t fall = telling_lead(move->estimate_before) - telling_lead(move->estimate_after);
    move->is_probable_mistake = fall * here->mover >= LARGE_FALL && move->preferred != here->played;
}

ttt4_status ttt4_review_get_move(const ttt4_review *review, size_t ply, ttt4_judgement *judgement) {
    const position_analysis *here = position_at(review, ply);
    ttt4_status status = here ? SIZED_CHECK(judgement) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    ttt4_judgement own = {.size = sizeof own,
                          .move = here->played,
                          .player = here->mover,
                          .verdict = grade(review, here),
                          .before = here->winner,
                          .after = TTT4_UNKNOWN,
                          .plies_before = distance_of(here),
                          .plies_after = TTT4_UNKNOWN,
                          .is_forced = here->is_forced,
                          .suggestion = TTT4_NO_MOVE,
                          .preferred = TTT4_NO_MOVE};
    if (here->is_refused) {
        own.move = review->refused.cell;
        own.refusal = review->refused.status;
        memcpy(own.name, review->refused.name, sizeof own.name);
    } else {
        own.after = here[1].winner;
        own.plies_after = distance_of(here + 1);
        if (review->is_board)
            ttt4_game_format_cell(&review->board, own.move, own.name, sizeof own.name);
        else
            snprintf(own.name, sizeof own.name, "%ld", (long)own.move);
    }
    if (own.verdict == TTT4_UNKNOWN && !here->is_beaten)
        own.suggestion = here->winner == TTT4_UNKNOWN ? here->guess : here->keeper;
    if (own.verdict == TTT4_UNKNOWN) add_estimates(here, &own);
    *judgement = own;
    return TTT4_OK;
}

size_t ttt4_review_get_better(const ttt4_review *review, size_t ply, ttt4_move *moves,
                              size_t capacity) {
    const position_analysis *here = position_at(review, ply);
    if (!here) return 0;
    bool wants_list = position_wants_list(here);
    if (!wants_list && !here->is_refused && !here->is_beaten) return 0;
    size_t count = 0;
    for (int rank = IS_BEST; rank >= (wants_list ? KEEPS_WINNER : IS_BEST); rank--) {
        for (const judged_move *each = here->moves; each < here->moves + here->move_count; each++) {
            /* The solver's move is known even if a limit came before the others were tried. */
            int known =
                each->move == here->keeper && !each->standing ? KEEPS_WINNER : (int)each->standing;
            if (known != rank) continue;
            if (moves && count < capacity) moves[count] = each->move;
            count++;
        }
    }
    return count;
}
