/* The open game as SVG. */
#include <stdlib.h>

#include "engine.h"

static ttt4_score read_score(const double numbers[SCORE_NUMBERS]) {
    return (ttt4_score){.size = sizeof(ttt4_score),
                        .move = (ttt4_move)numbers[0],
                        .winner = (ttt4_outcome)numbers[1],
                        .plies = (int32_t)numbers[2],
                        .best = (int32_t)numbers[3],
                        .estimate = (int64_t)numbers[4]};
}

static ttt4_status print_svg(const ttt4_svg_options *options) {
    size_t length = ttt4_game_format_svg(current_game(), options, NULL, 0);
    if (!length) return TTT4_ERR_ARGUMENT;
    char *svg = malloc(length + 1);
    if (!svg) return TTT4_ERR_NO_MEMORY;
    ttt4_game_format_svg(current_game(), options, svg, length + 1);
    printf("{\"svg\":");
    print_string(svg);
    end_line();
    free(svg);
    return TTT4_OK;
}

void engine_draw(const ttt4_move *line, size_t line_length, const double *score_numbers,
                 size_t score_count, const char *caption, bool has_numbers) {
    if (!succeeds(score_count <= TTT4_MAX_CELLS ? TTT4_OK : TTT4_ERR_ARGUMENT)) return;
    ttt4_score scores[TTT4_MAX_CELLS];
    for (size_t i = 0; i < score_count; i++)
        scores[i] = read_score(score_numbers + i * SCORE_NUMBERS);
    ttt4_move moves[TTT4_MAX_CELLS];
    size_t played = ttt4_record_get_moves(current_record(), moves, TTT4_MAX_CELLS);
    ttt4_svg_options options = {.size = sizeof options,
                                .line = line,
                                .line_length = line_length,
                                .scores = scores,
                                .score_count = score_count,
                                .last_move = played ? &moves[played - 1] : NULL,
                                .caption = *caption ? caption : NULL,
                                .played = moves,
                                .played_count = has_numbers ? played : 0};
    succeeds(print_svg(&options));
}
