/* The review's handle, and the verdicts that follow from what was proven. */
#include <ttt4/review.h>

#include <stdlib.h>

#include "analysis/game_analysis.h"
#include "board/record.h"

struct ttt4_review {
    ttt4_board_analysis board;
    ttt4_game start;
    refused_move refused;
    size_t length; /* of the review, with any illegal move */
    position_analysis
        *positions; /* for the position before each move, and after the last legal one */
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
    ttt4_status status = made ? ttt4_board_analysis_equip(&made->board) : TTT4_ERR_NO_MEMORY;
    if (status)
        ttt4_review_free(made);
    else
        *review = made;
    return status;
}

void ttt4_review_free(ttt4_review *review) {
    if (!review) return;
    ttt4_board_analysis_release(&review->board);
    free(review->positions);
    free(review);
}

static size_t losing_ply(const position_analysis *positions, size_t length) {
    ttt4_outcome winner = positions[length].winner;
    size_t ply = winner_of(winner) ? length : 0;
    while (ply && positions[ply - 1].winner == winner)
        ply--;
    return ply;
}

ttt4_status ttt4_review_run(ttt4_review *review, const ttt4_record *record,
                            const ttt4_limits *limits, ttt4_review_result *result) {
    ttt4_budget budget;
    ttt4_status status = review && record ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (status) return status;
    position_analysis *positions = calloc(record->length + 1, sizeof *positions);
    if (!positions) return TTT4_ERR_NO_MEMORY;
    ttt4_board_analysis_begin(&review->board, &record->start, &budget);
    ttt4_status stopped = ttt4_analyse_game(&review->board, record, &budget, positions);
    if (review->board.analysis.status) {
        free(positions);
        return review->board.analysis.status;
    }

    free(review->positions);
    review->positions = positions;
    board_copy(&review->start, &record->start);
    review->refused = record->refused;
    review->length = record->length + (record->refused.status != TTT4_OK);
    ttt4_result spent = TTT4_RESULT_INIT;
    ttt4_budget_report(&budget, spent, &spent);
    ttt4_review_result own = {.size = sizeof own,
                              .length = review->length,
                              .losing_ply = losing_ply(positions, record->length),
                              .winner = positions[record->length].winner,
                              .stopped = stopped,
                              .nodes = spent.nodes,
                              .seconds = spent.seconds};
    *result = own;
    return TTT4_OK;
}

static const position_analysis *position_at(const ttt4_review *review, size_t ply) {
    return review && ply >= 1 && ply <= review->length ? &review->positions[ply - 1] : NULL;
}

static ttt4_grade grade(const position_analysis *here) {
    if (here->is_refused) return TTT4_ILLEGAL;
    const position_analysis *next = here + 1;
    bool wins_at_once = next->plies == 0 && winner_of(next->winner) == here->mover;
    if (here->is_forced || wins_at_once || here->standings[here->played] == IS_BEST)
        return TTT4_BEST;
    if (here->winner == TTT4_UNKNOWN || next->winner == TTT4_UNKNOWN) return TTT4_UNKNOWN;
    if (here->winner != next->winner) return TTT4_BLUNDER;
    bool keeps_distance = next->plies != TTT4_UNKNOWN && here->plies == next->plies + 1;
    return here->winner == TTT4_TIE || keeps_distance ? TTT4_BEST : TTT4_KEEPS;
}

/* On a board, a tie takes every free cell. */
static int32_t distance_of(const ttt4_review *review, const position_analysis *here) {
    int32_t free_cells = review->start.free_cells - (int32_t)(here - review->positions);
    return here->winner == TTT4_TIE ? free_cells : here->plies;
}

ttt4_status ttt4_review_get_move(const ttt4_review *review, size_t ply, ttt4_judgement *judgement) {
    const position_analysis *here = position_at(review, ply);
    ttt4_status status = here ? SIZED_CHECK(judgement) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    ttt4_judgement own = {.size = sizeof own,
                          .move = here->played,
                          .player = here->mover,
                          .verdict = grade(here),
                          .before = here->winner,
                          .after = TTT4_UNKNOWN,
                          .plies_before = distance_of(review, here),
                          .plies_after = TTT4_UNKNOWN,
                          .is_forced = here->is_forced,
                          .suggestion = TTT4_NO_MOVE};
    if (here->is_refused) {
        own.move = review->refused.cell;
        own.refusal = review->refused.status;
        memcpy(own.name, review->refused.name, sizeof own.name);
    } else {
        own.after = here[1].winner;
        own.plies_after = distance_of(review, here + 1);
        ttt4_game_format_cell(&review->start, own.move, own.name, sizeof own.name);
    }
    if (own.verdict == TTT4_UNKNOWN && !here->is_beaten)
        own.suggestion = here->winner == TTT4_UNKNOWN ? here->guess : here->keeper;
    *judgement = own;
    return TTT4_OK;
}

/* Under gravity, moves are named by their columns. */
static ttt4_move cell_in_order(const ttt4_game *game, int32_t place) {
    return board_has_gravity(game) ? place % game->rows * game->cols + place / game->rows : place;
}

size_t ttt4_review_get_better(const ttt4_review *review, size_t ply, ttt4_move *moves,
                              size_t capacity) {
    const position_analysis *here = position_at(review, ply);
    if (!here) return 0;
    bool wants_list = position_wants_list(here);
    if (!wants_list && !here->is_refused && !here->is_beaten) return 0;
    size_t count = 0;
    for (int rank = IS_BEST; rank >= (wants_list ? KEEPS_WINNER : IS_BEST); rank--) {
        for (int32_t place = 0; place < review->start.cells; place++) {
            ttt4_move cell = cell_in_order(&review->start, place);
            /* The solver's move is known even if a limit came before the others were tried. */
            int known = cell == here->keeper && !here->standings[cell] ? KEEPS_WINNER
                                                                       : here->standings[cell];
            if (known != rank) continue;
            if (moves && count < capacity) moves[count] = cell;
            count++;
        }
    }
    return count;
}
