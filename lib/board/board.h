/* The game behind the opaque handle, and the inline core of making a move.
 *
 * Each side's marks are a set of bits, one for each cell, row by row with no padding:
 *
 *      0  1  2  3      A line is k bits at a fixed step: 1 across, `cols` down, `cols` + 1 and
 *      4  5  6  7      `cols` - 1 on the diagonals. On a board of one word, shifting the marks by
 *      8  9 10 11      the step and intersecting tests all lines of a direction at once. A mask of
 *     12 13 14 15      the cells where a line can start rules out wrapping round an edge.
 *
 * A larger board also keeps each row, column and diagonal as a small word of its own, a track, so
 * that a move looks only at the four tracks through its cell.
 */
#ifndef TTT4_BOARD_BOARD_H
#define TTT4_BOARD_BOARD_H

#include <string.h>
#include <ttt4/game.h>

#include "core/bits.h"
#include "core/outcome.h"
#include "core/sized.h"

DECLARE_SIZED(ttt4_rules, first, first);

enum { ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT, DIRECTIONS };

enum {
    BOARD_WORDS = (TTT4_MAX_CELLS + 63) / 64,
    TRACKS_PER_DIRECTION = 2 * TTT4_MAX_SIDE - 1,
    /* Each fold at most doubles the length of the runs that are left, and k is below 2^5. */
    MAX_FOLDS = 5,
    QUICK_FOLDS = 2,
};

struct ttt4_game {
    int32_t rows, cols, k, cells;
    ttt4_player first, to_move;
    ttt4_outcome outcome;
    int32_t free_cells;
    ttt4_move last_move; /* the board has no line without this cell; or TTT4_NO_MOVE */
    int32_t quick_cells; /* `cells` if board_play_quick() serves, otherwise 0 */
    int32_t folds;       /* any further ones shift by zero */
    uint8_t fold_shifts[MAX_FOLDS][DIRECTIONS]; /* in bits of the word, or of a track */
    uint64_t marks[BOARD_WORDS][2];             /* [cell / 64][side_of(player)] */
    union {
        struct {
            uint64_t starts[DIRECTIONS]; /* the lowest cell of every line */
            uint64_t shapes[DIRECTIONS]; /* the line whose lowest cell is bit 0 */
            uint64_t first_column, main_diagonal;
        } word;
        struct {
            uint32_t tracks[2][DIRECTIONS][TRACKS_PER_DIRECTION];
            int32_t winning_tracks;
            uint32_t inverse_cols; /* 2^16 / cols, rounded up, to divide by multiplying */
        } wide;
    };
};

/* Makes `game` an empty board; NULL `rules` are the defaults. */
ttt4_status ttt4_board_init(ttt4_game *game, const ttt4_rules *rules);

/* Puts one mark for each cell on an empty board, as ttt4_game_from_cells() describes. */
ttt4_status ttt4_board_load(ttt4_game *game, const ttt4_player *cells, ttt4_player to_move);

/* The side that the counts of marks make the mover: `level` if they are equal, and TTT4_NOBODY if
 * they differ by more than one. */
ttt4_player ttt4_board_infer_turn(const ttt4_game *game, ttt4_player level);

/* Fills in the masks and shifts for the game's size and k. */
void ttt4_board_init_lines(ttt4_game *game);

/* board_play() for a board of any kind. */
void ttt4_board_play_any(ttt4_game *game, ttt4_move cell);

/* Each changes a side's tracks on a wide board, and keeps `winning_tracks` up to date. */
void ttt4_board_add_to_tracks(ttt4_game *game, int side, ttt4_move cell);
void ttt4_board_remove_from_tracks(ttt4_game *game, int side, ttt4_move cell);

static inline int side_of(ttt4_player player) {
    return player < 0;
}

static inline bool board_is_one_word(const ttt4_game *game) {
    return game->cells <= 64;
}

static inline int board_words(const ttt4_game *game) {
    return (game->cells + 63) / 64;
}

static inline bool board_has_cell(const ttt4_game *game, ttt4_move cell) {
    return (uint32_t)cell < (uint32_t)game->cells;
}

static inline bool board_is_free(const ttt4_game *game, ttt4_move cell) {
    const uint64_t *marks = game->marks[(uint32_t)cell / 64];
    return !((marks[0] | marks[1]) & bit(cell & 63));
}

/* The mark in a cell of the board. */
static inline ttt4_player board_mark(const ttt4_game *game, ttt4_move cell) {
    const uint64_t *marks = game->marks[(uint32_t)cell / 64];
    return (int)(marks[0] >> (cell & 63) & 1) - (int)(marks[1] >> (cell & 63) & 1);
}

/* How far the cell number moves with one step in a direction. */
static inline int board_step(const ttt4_game *game, int direction) {
    const int steps[DIRECTIONS] = {1, game->cols, game->cols + 1, game->cols - 1};
    return steps[direction];
}

/* How much of the struct a board of this many cells uses. */
static inline size_t board_bytes(int32_t cells) {
    return cells <= 64 ? offsetof(ttt4_game, word) + sizeof((ttt4_game *)0)->word
                       : sizeof(ttt4_game);
}

static inline void board_copy(ttt4_game *to, const ttt4_game *from) {
    memcpy(to, from, board_bytes(from->cells));
}

/* Says whether a one-word set of marks holds a line, given how many folds k needs, or more. */
static inline bool word_has_line(const ttt4_game *game, uint64_t marks, int folds) {
    uint64_t lines = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t runs = marks;
        for (int fold = 0; fold < folds; fold++)
            runs &= runs >> game->fold_shifts[fold][direction];
        lines |= runs & game->word.starts[direction];
    }
    return lines != 0;
}

/* Passes the turn after a mark was added, and sets the outcome. */
static inline void board_end_turn(ttt4_game *game, ttt4_move cell, bool has_won) {
    ttt4_outcome if_won = TTT4_X_WINS + side_of(game->to_move);
    game->outcome = if_won & -(int)has_won; /* a mask, as a branch would be hard to predict */
    if (--game->free_cells == 0 && !has_won) game->outcome = TTT4_TIE;
    game->to_move = -game->to_move;
    game->last_move = cell;
}

/* The commonest boards are one word with k up to 4, where the test for a line has no loop. */
static inline void board_play_quick(ttt4_game *game, ttt4_move cell) {
    uint64_t marks = game->marks[0][side_of(game->to_move)] |= bit(cell);
    board_end_turn(game, cell, word_has_line(game, marks, QUICK_FOLDS));
}

/* Plays a free cell of an unfinished game. */
static inline void board_play(ttt4_game *game, ttt4_move cell) {
    if (game->quick_cells)
        board_play_quick(game, cell);
    else
        ttt4_board_play_any(game, cell);
}

#endif
