/* The command `why`. */
#include "../common/lessons.h"
#include "../common/scores.h"
#include "analyze.h"

static void add_json_line(text_buffer *out, const ttt4_game *game, const shown_line *line) {
    add_json_result(out, line->result.winner, line->result.plies);
    buffer_add(out, ",\"moves\":[");
    for (size_t i = 0; i < line->length; i++) {
        buffer_add(out, i ? ",{" : "{");
        add_json_cell(out, game, line->moves[i]);
        buffer_add(out, "}");
    }
    buffer_add(out, "],\"forced\":[");
    for (size_t i = 0, count = 0; i < line->length; i++)
        if (line->is_forced[i]) buffer_format(out, "%s%zu", count++ ? "," : "", i + 1);
    buffer_add(out, "],\"complete\":");
    add_json_truth(out, !line->result.stopped);
    buffer_add(out, "}\n");
}

void why_command(task *job, const ttt4_game *game) {
    if (refuse_second_drawing(job)) return;
    task_limit_patience(job, game);
    if (job->patience > 0) job->grace = LINE_SECONDS;
    shown_line line;
    ttt4_status status = find_line(game, &job->limits, &line);
    if (status) {
        task_refuse(job, status);
        return;
    }
    if (job->options->as_svg) {
        add_drawing(job, game, &line.result,
                    (ttt4_svg_options){.line = line.moves, .line_length = line.length});
    } else if (job->options->as_json) {
        add_heading(job, game);
        add_json_line(&job->out, game, &line);
    } else {
        if (job->follows_another) buffer_add(&job->out, "\n");
        add_heading(job, game);
        buffer_add(&job->out, "\n");
        add_line_text(&job->out, game, &line, job->options->colour);
    }
    task_explain_stop(job, line.result.stopped);
}
