#include "advice.h"

#include <stdlib.h>

#include "../common/lessons.h"
#include "../common/progress.h"
#include "../common/scores.h"

#define HINT_SECONDS 1.0
#define PROOF_SECONDS 5.0

/* Waiting is not given as a limit of time, since a call would use all of that on distances. */
typedef struct {
    double seconds, more_once_proven;
} patience;

static bool is_worth_waiting(void *context, const ttt4_progress *progress) {
    const patience *wait = context;
    show_thinking(NULL, progress);
    return progress->seconds <
           wait->seconds + (progress->move == TTT4_NO_MOVE ? 0 : wait->more_once_proven);
}

/* --time may lengthen the wait, but a short one is meant to weaken the computer's play. */
static ttt4_limits limits_of(const console_game *play, patience *wait) {
    if (play->setup.limits.seconds > wait->seconds) wait->seconds = play->setup.limits.seconds;
    return (ttt4_limits){sizeof(ttt4_limits), .progress = is_worth_waiting, .context = wait,
                         .no_book = play->setup.limits.no_book};
}

static void print_and_free(text_buffer *text, const char *name, ttt4_status status) {
    progress_clear();
    if (status)
        cli_say("Sorry, no %s: %s.", name, ttt4_status_message(status));
    else
        fwrite(text->bytes, 1, text->length, output_stream());
    free(text->bytes);
}

/* At Connect Four every move can be proven, and that is worth a longer wait. */
static double hint_seconds(const ttt4_game *game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_game_get_rules(game, &rules);
    bool is_connect4 =
        rules.rows == 6 && rules.cols == 7 && rules.k == 4 && rules.variant == TTT4_GRAVITY;
    return is_connect4 ? PROOF_SECONDS : HINT_SECONDS;
}

void show_hint(const console_game *play) {
    const ttt4_game *game = ttt4_record_game(play->record);
    ttt4_limits limits = play->setup.limits;
    if (limits.seconds == 0) limits.seconds = hint_seconds(game);
    ttt4_analyzer *analyzer = NULL;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_status status = ttt4_analyzer_new(&analyzer);
    if (!status)
        status =
            ttt4_analyzer_score_moves(analyzer, game, &limits, &result, scores, TTT4_MAX_CELLS);
    ttt4_analyzer_free(analyzer);
    text_buffer text = {0};
    if (!status) add_scored_board(&text, game, &result, scores, play->colour);
    print_and_free(&text, "hint", status);
}

void show_why(const console_game *play) {
    const ttt4_game *game = ttt4_record_game(play->record);
    patience wait = {PROOF_SECONDS, LINE_SECONDS};
    ttt4_limits limits = limits_of(play, &wait);
    shown_line line;
    ttt4_status status = find_line(game, &limits, &line);
    text_buffer text = {0};
    if (!status) add_line_text(&text, game, &line, play->colour);
    print_and_free(&text, "line", status);
}

void show_review(const console_game *play) {
    patience wait = {review_seconds(play->record), 0};
    ttt4_limits limits = limits_of(play, &wait);
    ttt4_review *review = NULL;
    ttt4_review_result result = TTT4_REVIEW_RESULT_INIT;
    ttt4_status status = ttt4_review_new(&review);
    if (!status) status = ttt4_review_run(review, play->record, &limits, &result);
    text_buffer text = {0};
    if (!status) add_review_text(&text, ttt4_record_start(play->record), review, &result);
    ttt4_review_free(review);
    print_and_free(&text, "review", status);
}
