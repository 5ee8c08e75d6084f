/* The command `review`, and its summary of many games. */
#include <inttypes.h>
#include <pthread.h>

#include "../common/lessons.h"
#include "../common/scores.h"
#include "../common/setup.h"
#include "analyze.h"

/* What is counted for each side. The verdicts stand at their own values. */
enum { MOVES, UNKNOWN = TTT4_ILLEGAL + 1, WINS_MISSED, LOSING_MOVES, PROBABLE_MISTAKES, COUNTS };

static const char *const count_names[COUNTS] = {[MOVES] = "moves",
                                                [TTT4_BEST] = "best",
                                                [TTT4_KEEPS] = "keeps",
                                                [TTT4_BLUNDER] = "blunder",
                                                [TTT4_ILLEGAL] = "illegal",
                                                [UNKNOWN] = "unknown",
                                                [WINS_MISSED] = "wins_missed",
                                                [LOSING_MOVES] = "losing_moves",
                                                [PROBABLE_MISTAKES] = "probable_mistakes"};

static struct {
    pthread_mutex_t lock;
    bool has_guesses;                  /* without them, probable mistakes are not shown */
    uint64_t games, counts[2][COUNTS]; /* by seat_of() */
} summary = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void count_game(const ttt4_review *review, const ttt4_review_result *result) {
    pthread_mutex_lock(&summary.lock);
    summary.games++;
    for (size_t ply = 1; ply <= result->length; ply++) {
        ttt4_judgement move = judgement_of(review, ply);
        uint64_t *counts = summary.counts[seat_of(move.player)];
        counts[MOVES]++;
        counts[move.verdict == TTT4_UNKNOWN ? UNKNOWN : move.verdict]++;
        counts[WINS_MISSED] += move.verdict == TTT4_BLUNDER && move.before != TTT4_TIE;
        counts[LOSING_MOVES] += ply == result->losing_ply;
        summary.has_guesses |= move.preferred != TTT4_NO_MOVE;
        counts[PROBABLE_MISTAKES] += move.is_probable_mistake != 0;
    }
    pthread_mutex_unlock(&summary.lock);
}

static void print_json_summary(void) {
    cli_print("{\"games\":%" PRIu64, summary.games);
    for (int seat = 0; seat < 2; seat++) {
        cli_print(",\"%c\":", "XO"[seat]);
        for (int i = 0; i < COUNTS - !summary.has_guesses; i++)
            cli_print("%c\"%s\":%" PRIu64, i ? ',' : '{', count_names[i], summary.counts[seat][i]);
        cli_print("}");
    }
    cli_print("}\n");
}

static void print_summary_table(void) {
    char title[40];
    snprintf(title, sizeof title, "In %" PRIu64 " game%s", summary.games,
             summary.games == 1 ? "" : "s");
    cli_print("%-18s %8s %8s\n", title, "by X", "by O");
    for (int i = 0; i < COUNTS - !summary.has_guesses; i++) {
        char name[20];
        snprintf(name, sizeof name, "%s", count_names[i]);
        if (strchr(name, '_')) *strchr(name, '_') = ' ';
        cli_print("%-18s %8" PRIu64 " %8" PRIu64 "\n", name, summary.counts[0][i],
                  summary.counts[1][i]);
    }
}

void review_finish(const settings *options) {
    if (!options->only_summary && (options->as_json || summary.games < 2)) return;
    if (!options->only_summary) cli_print("\n");
    (options->as_json ? print_json_summary : print_summary_table)();
    cli_flush();
}

static void add_json_name(text_buffer *out, const ttt4_game *start, ttt4_move cell) {
    buffer_add(out, "\"");
    add_cell_name(out, start, cell);
    buffer_add(out, "\"");
}

static void add_json_move(text_buffer *out, const ttt4_game *start, const ttt4_review *review,
                          size_t ply) {
    ttt4_judgement move = judgement_of(review, ply);
    buffer_format(out, "{\"ply\":%zu,\"player\":\"%c\",\"cell\":", ply, mark_of(move.player));
    if (move.move == TTT4_NO_MOVE)
        buffer_add(out, "null");
    else
        buffer_add_number(out, (uint64_t)move.move);
    buffer_add(out, ",\"name\":");
    buffer_add_json(out, move.name);
    buffer_format(out, ",\"before\":\"%s\",\"after\":\"%s\",\"verdict\":\"%s\",\"better\":[",
                  outcome_name(move.before), outcome_name(move.after),
                  ttt4_grade_name(move.verdict));
    ttt4_move better[TTT4_MAX_CELLS];
    size_t count = ttt4_review_get_better(review, ply, better, TTT4_MAX_CELLS);
    for (size_t i = 0; i < count; i++) {
        if (i) buffer_add(out, ",");
        add_json_name(out, start, better[i]);
    }
    buffer_add(out, "]");
    if (move.suggestion != TTT4_NO_MOVE) {
        buffer_add(out, ",\"suggestion\":");
        add_json_name(out, start, move.suggestion);
    }
    if (move.preferred != TTT4_NO_MOVE) {
        buffer_format(
            out, ",\"guess\":{\"before\":%d,\"after\":%d,\"probable_mistake\":%s,\"preferred\":",
            (int)move.estimate_before, (int)move.estimate_after,
            move.is_probable_mistake ? "true" : "false");
        add_json_name(out, start, move.preferred);
        buffer_add(out, "}");
    }
    if (move.refusal) buffer_format(out, ",\"reason\":\"%s\"", ttt4_status_message(move.refusal));
    buffer_add(out, "}");
}

static void add_json_review(task *job, const ttt4_game *start, const ttt4_review_result *result) {
    text_buffer *out = &job->out;
    add_heading(job, start);
    buffer_add(out, ",\"moves\":[");
    for (size_t ply = 1; ply <= result->length; ply++) {
        if (ply > 1) buffer_add(out, ",");
        add_json_move(out, start, job->review, ply);
    }
    buffer_format(out, "],\"winner\":\"%s\",\"losing_ply\":", outcome_name(result->winner));
    if (result->losing_ply)
        buffer_add_number(out, result->losing_ply);
    else
        buffer_add(out, "null");
    buffer_add(out, "}\n");
}

static void add_review(task *job, const ttt4_game *start, const ttt4_review_result *result) {
    if (job->follows_another) buffer_add(&job->out, "\n");
    add_heading(job, start);
    buffer_format(&job->out, ": the game of %s %" PRIu64 "\n", task_unit(job), job->line);
    add_review_text(&job->out, start, job->review, result);
}

void review_command(task *job, const ttt4_game *game) {
    task_limit_patience(job, game);
    if (job->patience > 0) job->patience = review_seconds(job->record);
    ttt4_review_result result = TTT4_REVIEW_RESULT_INIT;
    ttt4_status status = job->review ? TTT4_OK : ttt4_review_new(&job->review);
    if (!status) status = ttt4_review_run(job->review, job->record, &job->limits, &result);
    if (status) {
        task_refuse(job, status);
        return;
    }
    count_game(job->review, &result);
    if (!job->options->only_summary)
        (job->options->as_json ? add_json_review : add_review)(job, ttt4_record_start(job->record),
                                                               &result);
    task_explain_stop(job, result.stopped);
}
