/* A reviewed game, as a table. */
#include <math.h>

#include "lessons.h"
#include "scores.h"

enum { LEAST_SECONDS = 5, MOST_SECONDS = 20, MOVES_A_SECOND = 4 };
enum { VERDICT_COLUMN = 12, RESULT_COLUMN = 21, NOTE_COLUMN = 35, MOST_LISTED = 8 };
#define POINTS_PER_LOGIT 200.0

double review_seconds(const ttt4_record *record) {
    size_t seconds = LEAST_SECONDS + ttt4_record_get_moves(record, NULL, 0) / MOVES_A_SECOND;
    return seconds < MOST_SECONDS ? (double)seconds : MOST_SECONDS;
}

ttt4_judgement judgement_of(const ttt4_review *review, size_t ply) {
    ttt4_judgement judgement = TTT4_JUDGEMENT_INIT;
    cli_require(ttt4_review_get_move(review, ply, &judgement));
    return judgement;
}

static void pad_to(text_buffer *out, size_t place) {
    buffer_format(out, "%*s", place > out->length ? (int)(place - out->length) : 1, "");
}

static void add_better(text_buffer *out, const ttt4_game *start, const ttt4_review *review,
                       size_t ply) {
    ttt4_move better[MOST_LISTED];
    size_t count = ttt4_review_get_better(review, ply, better, MOST_LISTED);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        buffer_add(out, i ? " " : "better: ");
        add_cell_name(out, start, better[i]);
    }
    if (count > MOST_LISTED) buffer_format(out, " and %zu more", count - MOST_LISTED);
}

/* A chance of winning in percent, which only a proof may put at 0 or 100. */
static void add_chance(text_buffer *out, ttt4_player side, ttt4_outcome winner, int32_t estimate) {
    double chance = 100 / (1 + exp(-side * estimate / POINTS_PER_LOGIT));
    if (winner == TTT4_UNKNOWN)
        buffer_format(out, "~%.0f%%", fmin(fmax(chance, 1), 99));
    else
        buffer_add(out, winner == TTT4_TIE ? "a tie" : chance > 50 ? "a win" : "a loss");
}

static void add_estimates(text_buffer *out, const ttt4_game *start, const ttt4_judgement *move) {
    buffer_format(out, "%sestimate for %c: ", out->bytes[out->length - 1] == ' ' ? "" : "; ",
                  mark_of(move->player));
    add_chance(out, move->player, move->before, move->estimate_before);
    buffer_add(out, " to ");
    add_chance(out, move->player, move->after, move->estimate_after);
    if (!move->is_probable_mistake) return;
    buffer_add(out, "; probable mistake, prefers ");
    add_cell_name(out, start, move->preferred);
}

static void add_row(text_buffer *out, const ttt4_game *start, const ttt4_review *review,
                    size_t ply) {
    ttt4_judgement move = judgement_of(review, ply);
    size_t row = out->length;
    buffer_format(out, "%3zu. %c %s", ply, mark_of(move.player), move.name);
    pad_to(out, row + VERDICT_COLUMN);
    buffer_add(out, ttt4_grade_name(move.verdict));
    pad_to(out, row + RESULT_COLUMN);
    if (move.refusal)
        buffer_format(out, "%s ", ttt4_status_message(move.refusal));
    else if (move.after != TTT4_UNKNOWN)
        add_result_words(out, move.after, move.plies_after);
    pad_to(out, row + NOTE_COLUMN);
    add_better(out, start, review, ply);
    if (move.is_forced) buffer_add(out, "forced");
    if (move.suggestion != TTT4_NO_MOVE) {
        buffer_add(out, move.before == TTT4_UNKNOWN ? "a guess: " : "safe: ");
        add_cell_name(out, start, move.suggestion);
    }
    if (move.preferred != TTT4_NO_MOVE) add_estimates(out, start, &move);
    while (out->bytes[out->length - 1] == ' ')
        out->length--;
    buffer_add(out, "\n");
}

static void add_conclusion(text_buffer *out, const ttt4_review *review,
                           const ttt4_review_result *result) {
    if (result->losing_ply) {
        ttt4_judgement move = judgement_of(review, result->losing_ply);
        buffer_format(out, "The losing move was %zu. %c %s%s.\n", result->losing_ply,
                      mark_of(move.player), move.name,
                      move.verdict == TTT4_BLUNDER ? "" : ", or an earlier one");
    } else if (result->winner == TTT4_UNKNOWN) {
        buffer_add(out, "No move is proven to lose the game.\n");
    } else if (result->winner == TTT4_TIE) {
        buffer_add(out, "No move loses the game: it comes to a tie.\n");
    } else {
        buffer_format(out, "No move loses the game: %s had a win from the start, and kept it.\n",
                      outcome_name(result->winner));
    }
}

void add_review_text(text_buffer *out, const ttt4_game *start, const ttt4_review *review,
                     const ttt4_review_result *result) {
    if (!result->length) {
        buffer_add(out, "There is no move to review.\n");
        return;
    }
    ttt4_judgement first = judgement_of(review, 1);
    buffer_format(out, "%-*s%-*s%s\n%-*s", VERDICT_COLUMN, "Move", RESULT_COLUMN - VERDICT_COLUMN,
                  "Verdict", "With best play from there", RESULT_COLUMN, "     start");
    add_result_words(out, first.before, first.plies_before);
    buffer_add(out, "\n");
    for (size_t ply = 1; ply <= result->length; ply++)
        add_row(out, start, review, ply);
    add_conclusion(out, review, result);
}
