/* The commands `moves` and `solve`, and the parts of an answer that all commands use. */
#include "../common/scores.h"
#include "analyze.h"

/* The default time for a position. Up to a word of cells, a hard one may yet be solved. */
enum { SMALL_BOARD_CELLS = 64, SMALL_BOARD_SECONDS = 60, LARGE_BOARD_SECONDS = 5 };

static const char *option_for(ttt4_status status) {
    switch (status) {
    case TTT4_ERR_TIME_LIMIT: return " (--time)";
    case TTT4_ERR_NODE_LIMIT: return " (--nodes)";
    case TTT4_ERR_DEPTH_LIMIT: return " (--depth)";
    case TTT4_ERR_MEMORY_LIMIT: return " (--memory)";
    default: return "";
    }
}

void task_refuse(task *job, ttt4_status status) {
    snprintf(job->error, sizeof job->error, "%s%s", ttt4_status_message(status),
             option_for(status));
}

void task_limit_patience(task *job, const ttt4_game *game) {
    if (job->limits.seconds > 0 || job->limits.nodes) return;
    bool is_small = ttt4_game_get_cells(game, NULL, 0) <= SMALL_BOARD_CELLS;
    job->patience = is_small ? SMALL_BOARD_SECONDS : LARGE_BOARD_SECONDS;
}

void task_explain_stop(task *job, ttt4_status stopped) {
    /* Under a limit of the user's own, the nulls in JSON say enough. */
    if (!stopped || (job->options->as_json && stopped != TTT4_ERR_CANCELLED)) return;
    char message[120];
    if (stopped == TTT4_ERR_CANCELLED)
        snprintf(message, sizeof message, "stopped at the default time limit of %.0f s (--time)",
                 job->patience);
    else
        snprintf(message, sizeof message, "not all is proven: %s%s", ttt4_status_message(stopped),
                 option_for(stopped));
    task_note(job, message);
}

void add_position(text_buffer *out, const ttt4_game *game) {
    char *text = buffer_room(out, TTT4_MAX_POSITION_TEXT);
    out->length += ttt4_game_format(game, text, TTT4_MAX_POSITION_TEXT);
}

void add_heading(task *job, const ttt4_game *game) {
    if (job->options->as_json) {
        buffer_add(&job->out, "{\"line\":");
        buffer_add_number(&job->out, job->line);
        buffer_add(&job->out, ",\"position\":\"");
    }
    add_position(&job->out, game);
    if (job->options->as_json) buffer_add(&job->out, "\"");
}

void add_json_result(text_buffer *out, ttt4_outcome winner, int32_t plies) {
    buffer_add(out, ",\"winner\":\"");
    buffer_add(out, outcome_name(winner));
    buffer_add(out, "\",\"plies\":");
    if (plies == TTT4_UNKNOWN)
        buffer_add(out, "null");
    else
        buffer_add_number(out, (uint64_t)plies);
}

void add_json_truth(text_buffer *out, int32_t truth) {
    if (truth == TTT4_UNKNOWN)
        buffer_add(out, "null");
    else
        buffer_add(out, truth ? "true" : "false");
}

static void add_json_turn(text_buffer *out, const ttt4_game *game) {
    buffer_add(out,
               ttt4_game_to_move(game) == TTT4_X ? ",\"to_move\":\"X\"" : ",\"to_move\":\"O\"");
    buffer_add(out, ",\"over\":");
    add_json_truth(out, ttt4_game_over(game));
}

void add_json_cell(text_buffer *out, const ttt4_game *game, ttt4_move cell) {
    if (cell == TTT4_NO_MOVE) {
        buffer_add(out, "\"cell\":null,\"name\":null");
        return;
    }
    buffer_add(out, "\"cell\":");
    buffer_add_number(out, (uint64_t)cell);
    buffer_add(out, ",\"name\":\"");
    add_cell_name(out, game, cell);
    buffer_add(out, "\"");
}

static void add_json_moves(text_buffer *out, const ttt4_game *game, const ttt4_result *result,
                           const ttt4_score *scores) {
    add_json_turn(out, game);
    buffer_add(out, ",\"reachable\":");
    add_json_truth(out, ttt4_game_reachability(game));
    add_json_result(out, result->winner, result->plies);
    buffer_add(out, ",\"moves\":[");
    size_t count = ttt4_game_find_all_moves(game, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i ? ",{" : "{");
        add_json_cell(out, game, scores[i].move);
        add_json_result(out, scores[i].winner, scores[i].plies);
        buffer_add(out, ",\"best\":");
        add_json_truth(out, scores[i].best);
        if (scores[i].winner == TTT4_UNKNOWN)
            buffer_format(out, ",\"estimate\":%lld", (long long)scores[i].estimate);
        buffer_add(out, "}");
    }
    buffer_add(out, "]}\n");
}

void moves_command(task *job, const ttt4_game *game) {
    if (refuse_second_drawing(job)) return;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[TTT4_MAX_CELLS];
    scores[0].size = sizeof *scores;
    job->limits.depth = job->options->depth;
    task_limit_patience(job, game);
    ttt4_status status =
        (job->options->winners_only ? ttt4_analyzer_find_winners : ttt4_analyzer_score_moves)(
            job->analyzer, game, &job->limits, &result, scores, TTT4_MAX_CELLS);
    if (status) {
        task_refuse(job, status);
        return;
    }
    if (job->follows_another) buffer_add(&job->out, "\n");
    if (job->options->as_svg) {
        size_t count = ttt4_game_find_all_moves(game, NULL, 0);
        add_drawing(job, game, &result, (ttt4_svg_options){.scores = scores, .score_count = count});
    } else if (job->options->as_json) {
        add_heading(job, game);
        add_json_moves(&job->out, game, &result, scores);
    } else {
        add_heading(job, game);
        buffer_add(&job->out, "\n");
        add_scored_board(&job->out, game, &result, scores, job->options->colour);
    }
    task_explain_stop(job, result.stopped);
}

void add_solution(task *job, const ttt4_game *game, const ttt4_result *result) {
    text_buffer *out = &job->out;
    ttt4_move proven_move = result->winner == TTT4_UNKNOWN ? TTT4_NO_MOVE : result->move;
    add_heading(job, game);
    if (job->options->as_json) {
        add_json_turn(out, game);
        buffer_format(out, ",\"winner\":\"%s\",%s", outcome_name(result->winner),
                      ttt4_game_over(game) ? "\"plies\":0," : "");
        add_json_cell(out, game, proven_move);
        buffer_add(out, ",\"nodes\":");
        buffer_add_number(out, result->nodes);
        buffer_format(out, ",\"seconds\":%.6f}\n", result->seconds);
    } else {
        buffer_add(out, ttt4_game_over(game) ? ": game over, " : ": ");
        add_result_words(out, result->winner, TTT4_UNKNOWN);
        if (proven_move != TTT4_NO_MOVE) {
            buffer_format(out, "; %c plays ", mark_of(ttt4_game_to_move(game)));
            add_cell_name(out, game, proven_move);
        }
        buffer_add(out, " (");
        buffer_add_number(out, result->nodes);
        buffer_format(out, " nodes, %.3f s)\n", result->seconds);
    }
}

void solve_command(task *job, const ttt4_game *game) {
    ttt4_result result = TTT4_RESULT_INIT;
    task_limit_patience(job, game);
    ttt4_status status = ttt4_solve(game, &job->limits, &result);
    if (status) {
        task_refuse(job, status);
        return;
    }
    add_solution(job, game, &result);
    task_explain_stop(job, result.stopped);
}
