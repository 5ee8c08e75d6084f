#include "board/survey.h"

/* Counts one open line whose free cells are `origin` + i * `step` for each bit i of `open`. */
static inline void add_line(line_survey *survey, uint32_t *weights, uint64_t open, int origin,
                            int step) {
    int needed = count_bits(open);
    static const int32_t above_one[TTT4_MAX_SIDE + 1] = {16383, 4095, 1023, 255, 63, 15, 3};
    int32_t weight = 1 + above_one[needed];
    if (needed < survey->fewest_needed) survey->fewest_needed = needed;
    survey->worth += weight;
    survey->potential += bit(POTENTIAL_BITS - needed);
    for (; weights && open; open &= open - 1)
        weights[origin + lowest_bit(open) * step] += needed == 1 ? WEIGHT_WINS : (uint32_t)weight;
}

/* `is_exact` is a constant in each copy of the next two, so that other boards pay nothing for it.
 */
__attribute__((always_inline)) static inline line_survey
survey_word(const ttt4_game *game, int side, uint32_t *weights, bool is_exact) {
    line_survey survey = {.fewest_needed = TTT4_MAX_CELLS};
    uint64_t mine = game->marks[0][side], theirs = game->marks[0][!side];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t starts = starts_clear_of(game, direction, game->word.starts[direction], theirs);
        if (is_exact) starts = ttt4_word_unflanked(game, direction, starts, mine);
        for (; starts; starts &= starts - 1) {
            uint64_t line = game->word.shapes[direction] << lowest_bit(starts);
            add_line(&survey, weights, line & ~mine, 0, 1);
        }
    }
    return survey;
}

__attribute__((always_inline)) static inline line_survey
survey_tracks(const ttt4_game *game, int side, uint32_t *weights, bool is_exact) {
    line_survey survey = {.fewest_needed = TTT4_MAX_CELLS};
    for (int direction = 0; direction < board_directions(game); direction++) {
        int step = board_step(game, direction);
        for (int track = 0; track < track_count(game, direction); track++) {
            track_span span = track_layout(game, direction, track);
            int lines = span.end - span.begin - game->k + 1;
            if (lines < 1) continue;
            uint64_t mine = game->wide.tracks[side][direction][track];
            uint64_t starts = starts_clear_of(game, direction, low_bits(lines) << span.begin,
                                              game->wide.tracks[!side][direction][track]);
            if (is_exact) starts = track_unflanked(game, starts, mine);
            for (; starts; starts &= starts - 1) {
                uint64_t line = low_bits(game->k) << lowest_bit(starts);
                add_line(&survey, weights, line & ~mine, span.origin, step);
            }
        }
    }
    return survey;
}

line_survey ttt4_board_survey(const ttt4_game *game, ttt4_player player, uint32_t *weights) {
    int side = side_of(player);
    if (side_is_exact(game, side))
        return board_is_one_word(game) ? survey_word(game, side, weights, true)
                                       : survey_tracks(game, side, weights, true);
    return board_is_one_word(game) ? survey_word(game, side, weights, false)
                                   : survey_tracks(game, side, weights, false);
}
