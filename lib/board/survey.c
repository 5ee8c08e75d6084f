#include "board/survey.h"

#include <string.h>

#include "board/lines.h"

/* Counts one open line whose free cells are `origin` + i * `step` for each bit i of `open`. */
static inline void add_line(line_survey *survey, uint32_t *weights, uint64_t open, int origin,
                            int step) {
    int needed = count_bits(open);
    int32_t weight = needed < 7 ? 1 << 2 * (7 - needed) : 1;
    if (needed < survey->fewest_needed) survey->fewest_needed = needed;
    survey->worth += weight;
    survey->potential += bit(POTENTIAL_BITS - needed);
    for (; weights && open; open &= open - 1)
        weights[origin + lowest_bit(open) * step] += needed == 1 ? WEIGHT_WINS : (uint32_t)weight;
}

/* The starts, among `starts`, of lines that hold none of `marks`. */
static uint64_t unblocked(const ttt4_game *game, int direction, uint64_t starts, uint64_t marks) {
    for (int fold = 0; fold < game->folds; fold++)
        marks |= marks >> game->fold_shifts[fold][direction];
    return starts & ~marks;
}

static line_survey survey_word(const ttt4_game *game, int side, uint32_t *weights) {
    line_survey survey = {.fewest_needed = TTT4_MAX_CELLS};
    uint64_t mine = game->marks[0][side], theirs = game->marks[0][!side];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t starts = unblocked(game, direction, game->word.starts[direction], theirs);
        for (; starts; starts &= starts - 1) {
            uint64_t line = game->word.shapes[direction] << lowest_bit(starts);
            add_line(&survey, weights, line & ~mine, 0, 1);
        }
    }
    return survey;
}

static line_survey survey_tracks(const ttt4_game *game, int side, uint32_t *weights) {
    line_survey survey = {.fewest_needed = TTT4_MAX_CELLS};
    for (int direction = 0; direction < (game->k > 1 ? DIRECTIONS : 1); direction++) {
        int step = board_step(game, direction);
        for (int track = 0; track < track_count(game, direction); track++) {
            track_span span = track_layout(game, direction, track);
            int lines = span.end - span.begin - game->k + 1;
            if (lines < 1) continue;
            uint64_t mine = game->wide.tracks[side][direction][track];
            uint64_t starts = unblocked(game, direction, low_bits(lines) << span.begin,
                                        game->wide.tracks[!side][direction][track]);
            for (; starts; starts &= starts - 1) {
                uint64_t line = low_bits(game->k) << lowest_bit(starts);
                add_line(&survey, weights, line & ~mine, span.origin, step);
            }
        }
    }
    return survey;
}

line_survey ttt4_board_survey(const ttt4_game *game, ttt4_player player, uint32_t *weights) {
    if (board_is_one_word(game)) return survey_word(game, side_of(player), weights);
    return survey_tracks(game, side_of(player), weights);
}

/* A cell and its weight in one number, which sorts by weight and then by the lower cell. */
enum { CELL_BITS = 10, CELL_MASK = (1 << CELL_BITS) - 1 };

static uint64_t rank_cell(ttt4_move cell, uint64_t weight) {
    return weight << CELL_BITS | (uint64_t)(CELL_MASK - cell);
}

static void sort_falling(uint64_t *ranks, size_t count) {
    static const size_t gaps[] = {132, 57, 23, 10, 4, 1}; /* Ciura's, for Shell sort */
    for (size_t pass = count > 16 ? 0 : 5; pass < sizeof gaps / sizeof *gaps; pass++) {
        for (size_t gap = gaps[pass], i = gap; i < count; i++) {
            uint64_t rank = ranks[i];
            size_t place = i;
            for (; place >= gap && ranks[place - gap] < rank; place -= gap)
                ranks[place] = ranks[place - gap];
            ranks[place] = rank;
        }
    }
}

/* Each cut keeps the distance. Nothing beats a win in one. Failing that, any move but a block
 * loses as fast as a move can. And a mark in no open line is a pass, which never beats a mark
 * elsewhere. */
size_t ttt4_board_candidates(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    uint32_t mine[TTT4_MAX_CELLS], theirs[TTT4_MAX_CELLS];
    memset(mine, 0, (size_t)game->cells * sizeof *mine);
    memset(theirs, 0, (size_t)game->cells * sizeof *theirs);
    bool can_win = ttt4_board_survey(game, game->to_move, mine).fewest_needed == 1;
    bool must_block =
        !can_win && ttt4_board_survey(game, -game->to_move, theirs).fewest_needed == 1;

    uint64_t ranks[TTT4_MAX_CELLS];
    size_t count = 0;
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        uint64_t weight = (uint64_t)mine[cell] * 5 + (uint64_t)theirs[cell] * 4;
        ranks[count] = rank_cell(cell, weight);
        count += can_win || must_block ? mine[cell] + theirs[cell] >= WEIGHT_WINS : weight > 0;
    }
    if (!count) return ttt4_game_find_all_moves(game, moves, capacity > 0) > 0;
    sort_falling(ranks, count);

    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i] = CELL_MASK - (ttt4_move)(ranks[i] & CELL_MASK);
    return count;
}
