/* Where the lines of a board are: masks on one word, tracks on a wide board. */
#include "board/lines.h"

static uint64_t line_shape(int step, int length) {
    uint64_t cells = 0;
    for (int i = 0; i < length; i++)
        cells |= bit(i * step);
    return cells;
}

/* Multiplying a row's pattern by cells of the first column repeats it in their rows. */
static void init_word(ttt4_game *game) {
    int k = game->k;
    uint64_t all_rows = line_shape(game->cols, game->rows);
    /* With k = 1 a cell is one line, not four. */
    uint64_t top_rows = k > 1 && k <= game->rows ? all_rows >> (k - 1) * game->cols : 0;
    uint64_t left_columns = game->cols >= k ? low_bits(game->cols - k + 1) : 0;
    uint64_t *starts = game->word.starts;
    starts[ACROSS] = left_columns * all_rows;
    starts[DOWN] = low_bits(game->cols) * top_rows;
    starts[DOWN_RIGHT] = left_columns * top_rows;
    starts[DOWN_LEFT] = (left_columns << (k - 1)) * top_rows;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (starts[direction])
            game->word.shapes[direction] = line_shape(board_step(game, direction), k);
    game->word.first_column = all_rows;
    if (game->rows == game->cols) game->word.main_diagonal = line_shape(game->cols + 1, game->rows);
}

void ttt4_board_init_lines(ttt4_game *game) {
    int steps[DIRECTIONS] = {1, 1, 1, 1}; /* along a track */
    if (board_is_one_word(game)) {
        init_word(game);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            steps[direction] = game->word.starts[direction] ? board_step(game, direction) : 0;
    } else {
        game->wide.inverse_cols = (uint32_t)(0xFFFF / game->cols + 1);
    }
    int folds = 0;
    for (int length = 1, k = game->k; length < k; folds++) {
        int growth = length < k - length ? length : k - length;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            game->fold_shifts[folds][direction] = (uint8_t)(growth * steps[direction]);
        length += growth;
    }
    game->folds = folds;
    if (board_is_one_word(game) && game->folds <= QUICK_FOLDS) game->quick_cells = game->cells;
}

static int holds_line(const ttt4_game *game, uint32_t track) {
    for (int fold = 0; fold < game->folds; fold++)
        track &= track >> game->fold_shifts[fold][ACROSS];
    return track != 0;
}

typedef struct {
    uint32_t *track[DIRECTIONS];
    uint32_t mark[DIRECTIONS];
} crossing;

/* The four tracks through a cell, and its bit in each. The inverse of track_layout(). */
static crossing cross_at(ttt4_game *game, int side, ttt4_move cell) {
    int row = (int)((uint32_t)cell * game->wide.inverse_cols >> 16), col = cell - row * game->cols;
    uint32_t(*tracks)[TRACKS_PER_DIRECTION] = game->wide.tracks[side];
    return (crossing){
        {&tracks[ACROSS][row], &tracks[DOWN][col], &tracks[DOWN_RIGHT][col - row + game->rows - 1],
         &tracks[DOWN_LEFT][col + row]},
        {1U << col, 1U << row, 1U << row, 1U << row},
    };
}

void ttt4_board_add_to_tracks(ttt4_game *game, int side, ttt4_move cell) {
    crossing at = cross_at(game, side, cell);
    uint32_t before[DIRECTIONS], runs[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        before[direction] = *at.track[direction];
        runs[direction] = *at.track[direction] |= at.mark[direction];
    }
    /* Two tracks to a word: the gap above the 26th bit keeps their runs apart. */
    uint64_t straight = (uint64_t)runs[ACROSS] << 32 | runs[DOWN];
    uint64_t slanted = (uint64_t)runs[DOWN_RIGHT] << 32 | runs[DOWN_LEFT];
    for (int fold = 0; fold < game->folds; fold++) {
        straight &= straight >> game->fold_shifts[fold][ACROSS];
        slanted &= slanted >> game->fold_shifts[fold][ACROSS];
    }
    if (!(straight | slanted)) return;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        game->wide.winning_tracks +=
            holds_line(game, runs[direction]) - holds_line(game, before[direction]);
}

void ttt4_board_remove_from_tracks(ttt4_game *game, int side, ttt4_move cell) {
    crossing at = cross_at(game, side, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint32_t before = *at.track[direction], after = before & ~at.mark[direction];
        *at.track[direction] = after;
        if (game->wide.winning_tracks)
            game->wide.winning_tracks -= holds_line(game, before) - holds_line(game, after);
    }
}

void ttt4_board_play_any(ttt4_game *game, ttt4_move cell) {
    int side = side_of(game->to_move);
    uint64_t marks = game->marks[(uint32_t)cell / 64][side] |= bit(cell & 63);
    if (board_is_one_word(game)) {
        board_end_turn(game, cell, word_has_line(game, marks, game->folds));
    } else {
        ttt4_board_add_to_tracks(game, side, cell);
        board_end_turn(game, cell, game->wide.winning_tracks > 0);
    }
}
