#include "board/lines.h"

int ttt4_board_count_lines(const ttt4_game *game) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        start_area area = board_start_area(game, direction);
        if (area.end_row > 0 && area.end_col > area.first_col)
            count += area.end_row * (area.end_col - area.first_col);
    }
    return count;
}

/* Doubles a cell until it is `length` cells, `step` apart. */
static uint64_t line_shape(int step, int length) {
    uint64_t cells = 1;
    for (int done = 1; done < length; done *= 2)
        cells |= cells << done * step;
    return cells & low_bits((length - 1) * step + 1);
}

/* Multiplying a row's pattern by cells of the first column repeats it in their rows. */
static inline uint64_t word_starts(const ttt4_game *game, int direction) {
    start_area area = board_start_area(game, direction);
    if (area.end_row < 1 || area.end_col <= area.first_col) return 0;
    return (bit(area.end_col) - bit(area.first_col)) *
           (game->word.first_column >> (game->rows - area.end_row) * game->cols);
}

static void init_word(ttt4_game *game) {
    game->word.first_column = line_shape(game->cols, game->rows);
    if (game->rows == game->cols) game->word.main_diagonal = line_shape(game->cols + 1, game->rows);
    for (int direction = 0; direction < board_directions(game); direction++) {
        game->word.starts[direction] = word_starts(game, direction);
        if (game->word.starts[direction])
            game->word.shapes[direction] = line_shape(board_step(game, direction), game->k);
    }
}

static void init_lanes(ttt4_game *game) {
    lanes folds[QUICK_FOLDS], starts;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        starts[direction] = (uint16_t)game->word.starts[direction];
        for (int fold = 0; fold < QUICK_FOLDS; fold++)
            folds[fold][direction] = (uint16_t)(1 << game->fold_shifts[fold][direction]);
    }
    memcpy(game->word.lane_folds, folds, sizeof folds);
    game->word.lane_ends = starts * folds[0] * folds[1];
}

void ttt4_board_init_lines(ttt4_game *game) {
    /* A byte for each direction, so that one multiplication scales them all. */
    uint8_t steps[DIRECTIONS] = {1, 1, 1, 1}; /* along a track */
    if (board_is_one_word(game)) {
        init_word(game);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            steps[direction] =
                game->word.starts[direction] ? (uint8_t)board_step(game, direction) : 0;
    } else {
        game->wide.inverse_cols = (uint32_t)(0xFFFF / game->cols + 1);
    }
    uint32_t all_steps;
    memcpy(&all_steps, steps, sizeof all_steps);
    int folds = 0;
    for (int length = 1, k = game->k; length < k; folds++) {
        int growth = length < k - length ? length : k - length;
        uint32_t shifts = all_steps * (uint32_t)growth;
        memcpy(game->fold_shifts[folds], &shifts, sizeof shifts);
        length += growth;
    }
    game->folds = folds;
    if (game->cells <= LANE_CELLS) init_lanes(game);
}

/* How many marks like the cell's own follow it, one step of (down, right) apart. */
static int marks_after(const ttt4_game *game, ttt4_move cell, int down, int right) {
    int row = cell / game->cols + down, col = cell % game->cols + right, length = 0;
    for (; row >= 0 && row < game->rows && col >= 0 && col < game->cols;
         row += down, col += right) {
        if (board_mark(game, row * game->cols + col) != board_mark(game, cell)) break;
        length++;
    }
    return length;
}

/* Says whether the cell is in an unbroken row of from `least` to `most` like marks. */
static bool is_in_row_of(const ttt4_game *game, ttt4_move cell, int least, int most) {
    static const int steps[DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int down = steps[direction][0], right = steps[direction][1];
        int length =
            marks_after(game, cell, down, right) + 1 + marks_after(game, cell, -down, -right);
        if (length >= least && length <= most) return true;
    }
    return false;
}

bool ttt4_board_is_in_line(const ttt4_game *game, ttt4_move cell) {
    bool is_exact = side_is_exact(game, side_of(board_mark(game, cell)));
    return is_in_row_of(game, cell, game->k, is_exact ? game->k : TTT4_MAX_SIDE);
}

bool ttt4_board_is_in_overline(const ttt4_game *game, ttt4_move cell) {
    return is_in_row_of(game, cell, game->k + 1, TTT4_MAX_SIDE);
}

uint64_t ttt4_word_unflanked(const ttt4_game *game, int direction, uint64_t starts,
                             uint64_t marks) {
    if (!starts) return 0; /* the board may be too small to shift by a line's length */
    uint64_t left_edge = game->word.first_column, right_edge = left_edge << (game->cols - 1);
    const uint64_t wrapping[DIRECTIONS] = {right_edge, 0, right_edge, left_edge};
    int step = board_step(game, direction);
    uint64_t after_mark = (marks & ~wrapping[direction]) << step;
    uint64_t before_mark = marks >> step & ~wrapping[direction];
    return starts & ~after_mark & ~(before_mark >> (game->k - 1) * step);
}

bool ttt4_word_has_exact_run(const ttt4_game *game, uint64_t marks) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t runs = word_runs(game, direction, marks, game->folds);
        if (ttt4_word_unflanked(game, direction, runs, marks)) return true;
    }
    return false;
}

static int holds_line(const ttt4_game *game, int side, uint32_t track) {
    uint32_t runs = track;
    for (int fold = 0; fold < game->folds; fold++)
        runs &= runs >> game->fold_shifts[fold][ACROSS];
    return runs && (!side_is_exact(game, side) || track_unflanked(game, runs, track));
}

typedef struct {
    uint32_t *track[DIRECTIONS];
    uint32_t mark[DIRECTIONS];
} crossing;

/* The four tracks through a cell, and its bit in each. The inverse of track_layout(). */
static inline crossing cross_at(ttt4_game *game, int side, ttt4_move cell) {
    int row = (int)((uint32_t)cell * game->wide.inverse_cols >> 16), col = cell - row * game->cols;
    uint32_t(*tracks)[TRACKS_PER_DIRECTION] = game->wide.tracks[side];
    return (crossing){
        {&tracks[ACROSS][row], &tracks[DOWN][col], &tracks[DOWN_RIGHT][col - row + game->rows - 1],
         &tracks[DOWN_LEFT][col + row]},
        {1U << col, 1U << row, 1U << row, 1U << row},
    };
}

/* Books the lines that the flip of a cell has made or broken. */
__attribute__((noinline)) static void recount_lines(ttt4_game *game, int side, ttt4_move cell) {
    crossing at = cross_at(game, side, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint32_t now = *at.track[direction], before = now ^ at.mark[direction];
        game->wide.tracks_with_line[side] +=
            holds_line(game, side, now) - holds_line(game, side, before);
    }
}

void ttt4_board_add_to_tracks(ttt4_game *game, int side, ttt4_move cell) {
    crossing at = cross_at(game, side, cell);
    uint32_t runs[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        runs[direction] = *at.track[direction] |= at.mark[direction];
    /* Two tracks to a word: the gap above the 26th bit keeps their runs apart. */
    uint64_t straight = (uint64_t)runs[ACROSS] << 32 | runs[DOWN];
    uint64_t slanted = (uint64_t)runs[DOWN_RIGHT] << 32 | runs[DOWN_LEFT];
    for (int fold = 0; fold < game->folds; fold++) {
        straight &= straight >> game->fold_shifts[fold][ACROSS];
        slanted &= slanted >> game->fold_shifts[fold][ACROSS];
    }
    if (straight | slanted) recount_lines(game, side, cell);
}

void ttt4_board_remove_from_tracks(ttt4_game *game, int side, ttt4_move cell) {
    crossing at = cross_at(game, side, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        *at.track[direction] &= ~at.mark[direction];
    if (game->wide.tracks_with_line[side] || side_is_exact(game, side))
        recount_lines(game, side, cell);
}
