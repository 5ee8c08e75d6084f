/* What a line is, and where the lines of a board are: masks on one word, tracks on a wide board. A
 * run is k marks in a row. It is a line, unless it goes on and that side's lines are exact. */
#ifndef TTT4_BOARD_LINES_H
#define TTT4_BOARD_LINES_H

#include "board/bitboard.h"

/* Says whether a longer run is no line for this side: for both under `exact`, for X under renju. */
static inline bool side_is_exact(const ttt4_game *game, int side) {
    return game->variant & (side ? TTT4_EXACT : TTT4_EXACT | TTT4_RENJU);
}

/* The same for either side. */
static inline bool board_lines_are_exact(const ttt4_game *game) {
    return side_is_exact(game, side_of(TTT4_X));
}

/* How many directions hold lines. With k = 1 a cell is one line and not four, unless its
 * neighbours matter. */
static inline int board_directions(const ttt4_game *game) {
    return game->k > 1 || board_lines_are_exact(game) ? DIRECTIONS : 1;
}

/* How far the cell number moves with one step in a direction. */
static inline int board_step(const ttt4_game *game, int direction) {
    const int steps[DIRECTIONS] = {1, game->cols, game->cols + 1, game->cols - 1};
    return steps[direction];
}

/* The cells where k steps in a direction stay on the board: rows from 0, and columns from
 * `first_col`, up to but not including the ends. */
typedef struct {
    int end_row, first_col, end_col;
} start_area;

static inline start_area board_start_area(const ttt4_game *game, int direction) {
    int reach = game->k - 1;
    bool goes_right = direction == ACROSS || direction == DOWN_RIGHT;
    return (start_area){game->rows - (direction == ACROSS ? 0 : reach),
                        direction == DOWN_LEFT ? reach : 0, game->cols - (goes_right ? reach : 0)};
}

static inline bool board_starts_line(const ttt4_game *game, int row, int col, int direction) {
    start_area area = board_start_area(game, direction);
    return row < area.end_row && col >= area.first_col && col < area.end_col;
}

/* How many pairs of a cell and a direction start a line. */
int ttt4_board_count_lines(const ttt4_game *game);

/* Fills in the masks and shifts for the game's size and k. */
void ttt4_board_init_lines(ttt4_game *game);

/* Says whether the mark in a cell is part of a line; or of a run longer than k. */
bool ttt4_board_is_in_line(const ttt4_game *game, ttt4_move cell);
bool ttt4_board_is_in_overline(const ttt4_game *game, ttt4_move cell);

/* Those of `starts` whose k cells hold none of `marks`, in the word or along a track. */
static inline uint64_t starts_clear_of(const ttt4_game *game, int direction, uint64_t starts,
                                       uint64_t marks) {
    for (int fold = 0; fold < game->folds; fold++)
        marks |= marks >> game->fold_shifts[fold][direction];
    return starts & ~marks;
}

/* Boards of one word */

/* board_step(), or 0 where no line has a second cell that way; so k - 1 steps are a valid shift. */
static inline int word_step(const ttt4_game *game, int direction) {
    return game->fold_shifts[0][direction];
}

/* Where the runs of a direction start, given how many folds k needs, or more. */
static inline uint64_t word_runs(const ttt4_game *game, int direction, uint64_t marks, int folds) {
    for (int fold = 0; fold < folds; fold++)
        marks &= marks >> game->fold_shifts[fold][direction];
    return marks & game->word.starts[direction];
}

static inline bool word_has_run(const ttt4_game *game, uint64_t marks, int folds) {
    uint64_t runs = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        runs |= word_runs(game, direction, marks, folds);
    return runs != 0;
}

static inline bool word_has_any_run(const ttt4_game *game, uint64_t marks) {
    return game->folds <= QUICK_FOLDS ? word_has_run(game, marks, QUICK_FOLDS)
                                      : word_has_run(game, marks, game->folds);
}

/* word_has_run() for up to 16 cells and k up to 4, in all directions at once. Each lane needs a
 * shift of its own, which multiplying gives on any processor; so runs are found at their ends. */
static inline bool lanes_have_run(const ttt4_game *game, uint16_t marks) {
    lanes runs = {marks, marks, marks, marks};
    for (int fold = 0; fold < QUICK_FOLDS; fold++)
        runs &= runs * game->word.lane_folds[fold];
    return (uint64_t)(runs & game->word.lane_ends) != 0;
}

/* Those of `starts` whose k cells have none of `marks` just before or just after them. */
uint64_t ttt4_word_unflanked(const ttt4_game *game, int direction, uint64_t starts, uint64_t marks);

bool ttt4_word_has_exact_run(const ttt4_game *game, uint64_t marks);

/* Wide boards */

/* Bits `begin` to `end` - 1 of a track are on the board; bit i is the cell `origin` + i * step. */
typedef struct {
    int origin, begin, end;
} track_span;

static inline int track_count(const ttt4_game *game, int direction) {
    if (direction == ACROSS) return game->rows;
    return direction == DOWN ? game->cols : game->rows + game->cols - 1;
}

static inline track_span track_layout(const ttt4_game *game, int direction, int track) {
    if (direction == ACROSS) return (track_span){track * game->cols, 0, game->cols};
    if (direction == DOWN) return (track_span){track, 0, game->rows};
    /* A diagonal's bits are its rows; `origin` is the column where it would cross row 0. */
    int origin = direction == DOWN_RIGHT ? track - (game->rows - 1) : track;
    int begin = direction == DOWN_RIGHT ? -origin : origin - (game->cols - 1);
    int end = begin + game->cols;
    return (track_span){origin, begin > 0 ? begin : 0, end < game->rows ? end : game->rows};
}

/* As ttt4_word_unflanked(), along a track. */
static inline uint64_t track_unflanked(const ttt4_game *game, uint64_t starts, uint64_t marks) {
    return starts & ~(marks << 1 | marks >> game->k);
}

/* Each changes a side's tracks, and keeps `tracks_with_line` up to date. */
void ttt4_board_add_to_tracks(ttt4_game *game, int side, ttt4_move cell);
void ttt4_board_remove_from_tracks(ttt4_game *game, int side, ttt4_move cell);

/* Any board */

/* Each changes the marks alone, and not the turn, the outcome or the count of free cells. */
static inline void board_add_mark(ttt4_game *game, int side, ttt4_move cell) {
    game->marks[(uint32_t)cell / 64][side] |= bit(cell & 63);
    if (!board_is_one_word(game)) ttt4_board_add_to_tracks(game, side, cell);
}

static inline void board_remove_mark(ttt4_game *game, int side, ttt4_move cell) {
    game->marks[(uint32_t)cell / 64][side] ^= bit(cell & 63);
    if (!board_is_one_word(game)) ttt4_board_remove_from_tracks(game, side, cell);
}

static inline bool board_has_line(const ttt4_game *game, int side) {
    if (!board_is_one_word(game)) return game->wide.tracks_with_line[side] > 0;
    uint64_t marks = game->marks[0][side];
    return word_has_any_run(game, marks) &&
           (!side_is_exact(game, side) || ttt4_word_has_exact_run(game, marks));
}

#endif
