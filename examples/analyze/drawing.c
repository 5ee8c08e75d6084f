/* The option --svg. */
#include <stdlib.h>

#include "../common/scores.h"
#include "analyze.h"

bool refuse_second_drawing(task *job) {
    if (!job->options->as_svg || !job->follows_another) return false;
    snprintf(job->error, sizeof job->error,
             "--svg draws one position, as a file holds one picture");
    return true;
}

void add_drawing(task *job, const ttt4_game *game, const ttt4_result *result,
                 ttt4_svg_options drawing) {
    text_buffer caption = {0};
    add_turn_and_result(&caption, game, result);
    if (drawing.line_length && result->stopped) buffer_add(&caption, " (cut short)");
    buffer_add_bytes(&caption, "", 1);
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t played = ttt4_record_get_moves(job->record, moves, TTT4_MAX_CELLS);
    drawing.size = sizeof drawing;
    drawing.caption = caption.bytes;
    drawing.last_move = played ? &moves[played - 1] : NULL;
    size_t length = ttt4_game_format_svg(game, &drawing, NULL, 0);
    ttt4_game_format_svg(game, &drawing, buffer_room(&job->out, length + 1), length + 1);
    job->out.length += length;
    free(caption.bytes);
}
