/* The game behind the opaque handle: how its marks are stored. What they mean is in rules.h.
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
#ifndef TTT4_BOARD_BITBOARD_H
#define TTT4_BOARD_BITBOARD_H

#include <string.h>
#include <ttt4/game.h>

#include "core/bits.h"
#include "core/outcome.h"

enum { ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT, DIRECTIONS };

enum {
    BOARD_WORDS = (TTT4_MAX_CELLS + 63) / 64,
    TRACKS_PER_DIRECTION = 2 * TTT4_MAX_SIDE - 1,
    /* Each fold at most doubles the length of the runs that are left, and k is below 2^5. */
    MAX_FOLDS = 5,
    QUICK_FOLDS = 2,
    LANE_CELLS = 16,
};

/* A board of up to 16 cells, once for each direction. */
typedef uint16_t lanes __attribute__((vector_size(DIRECTIONS * sizeof(uint16_t))));

struct ttt4_game {
    int32_t rows, cols, k, cells;
    ttt4_player first, to_move;
    ttt4_outcome outcome;
    int32_t free_cells;
    ttt4_move last_move; /* but for `exact`, the board has no line without it; or TTT4_NO_MOVE */
    int32_t quick_cells; /* `cells` if board_play_quick() serves, otherwise 0 */
    int32_t folds;       /* any further ones shift by zero */
    uint8_t fold_shifts[MAX_FOLDS][DIRECTIONS]; /* in bits of the word, or of a track */
    uint32_t variant;
    ttt4_outcome line_outcomes[2];  /* what a line of each side's means */
    uint64_t marks[BOARD_WORDS][2]; /* [cell / 64][side_of(player)] */
    union {
        struct {
            uint64_t starts[DIRECTIONS]; /* the lowest cell of every line */
            uint64_t shapes[DIRECTIONS]; /* the line whose lowest cell is bit 0 */
            uint64_t first_column, main_diagonal;
            lanes lane_folds[QUICK_FOLDS], lane_ends; /* for lanes_have_run() */
        } word;
        struct {
            uint32_t tracks[2][DIRECTIONS][TRACKS_PER_DIRECTION];
            int32_t tracks_with_line[2];
            uint32_t inverse_cols; /* 2^16 / cols, rounded up, to divide by multiplying */
        } wide;
    };
};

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

/* The marked cells of a board of one word. */
static inline uint64_t word_filled(const ttt4_game *game) {
    return game->marks[0][0] | game->marks[0][1];
}

/* How much of the struct a board of this many cells uses. */
static inline size_t board_bytes(int32_t cells) {
    return cells <= 64 ? offsetof(ttt4_game, word) + sizeof((ttt4_game *)0)->word
                       : sizeof(ttt4_game);
}

static inline void board_copy(ttt4_game *to, const ttt4_game *from) {
    memcpy(to, from, board_bytes(from->cells));
}

#endif
