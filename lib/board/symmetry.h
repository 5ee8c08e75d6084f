/* The reflections and rotations under which a position plays alike. */
#ifndef TTT4_BOARD_SYMMETRY_H
#define TTT4_BOARD_SYMMETRY_H

#include <ttt4/symmetry.h>

#include "board/bitboard.h"

/* A symmetry is any mix of these, and a board has those below board_symmetries(). */
enum {
    FLIP_COLS = TTT4_FLIP_COLS,
    FLIP_ROWS = TTT4_FLIP_ROWS,
    TRANSPOSE = TTT4_TRANSPOSE,
    MAX_SYMMETRIES = 8
};

/* Only a square can be transposed. */
static inline int shape_symmetries(int rows, int cols) {
    return rows == cols ? MAX_SYMMETRIES : TRANSPOSE;
}

/* Under gravity the floor stays where it is. */
static inline int board_symmetries(const ttt4_game *game) {
    return game->variant & TTT4_GRAVITY ? FLIP_ROWS : shape_symmetries(game->rows, game->cols);
}

static inline int cell_image(int rows, int cols, int symmetry, int cell) {
    int row = cell / cols, col = cell % cols;
    if (symmetry & FLIP_COLS) col = cols - 1 - col;
    if (symmetry & FLIP_ROWS) row = rows - 1 - row;
    return symmetry & TRANSPOSE ? col * cols + row : row * cols + col;
}

/* The same for all the cells of one word at once */

/* The bits to flip to exchange those under `mask` with those `distance` places higher. Exchanges
 * that do not overlap can all be worked out from the same word. */
static inline uint64_t swap_flips(uint64_t word, uint64_t mask, int distance) {
    uint64_t differing = (word ^ word >> distance) & mask;
    return differing | differing << distance;
}

static inline uint64_t word_mirror(int cols, uint64_t first_column, uint64_t cells) {
    uint64_t image = cells;
    for (int col = 0; col < cols / 2; col++)
        image ^= swap_flips(cells, first_column << col, cols - 1 - 2 * col);
    return image;
}

typedef struct {
    int rows, cols;
    uint64_t first_column, main_diagonal;
} word_shape;

static inline word_shape board_word_shape(const ttt4_game *game) {
    return (word_shape){game->rows, game->cols, game->word.first_column, game->word.main_diagonal};
}

/* Writes the images of a set of cells. The first 2, 4 or 8 are those under the first 2, 4 or 8
 * symmetries, and on an oblong board the last 4 repeat the first. The word holds a copy of the
 * board at each bit of `copies`, so that packed sides turn together. */
__attribute__((always_inline)) static inline void
word_images(word_shape shape, uint64_t marks, uint64_t copies, uint64_t images[MAX_SYMMETRIES]) {
    int rows = shape.rows, cols = shape.cols;
    uint64_t turned = marks;
    for (int offset = 1; rows == cols && offset < cols; offset++) {
        uint64_t above = (shape.main_diagonal & low_bits((cols - offset) * cols)) << offset;
        turned ^= swap_flips(marks, above * copies, offset * (cols - 1));
    }
    uint64_t top[4] = {marks, marks, turned, turned};
    for (int col = 0; col < cols / 2; col++) {
        uint64_t column = shape.first_column * copies << col;
        top[1] ^= swap_flips(marks, column, cols - 1 - 2 * col);
        top[3] ^= swap_flips(turned, column, cols - 1 - 2 * col);
    }
    uint64_t flipped[4] = {top[0], top[1], top[2], top[3]};
    for (int row = 0; row < rows / 2; row++)
        for (int i = 0; i < 4; i++)
            flipped[i] ^= swap_flips(top[i], low_bits(cols) * copies << row * cols,
                                     (rows - 1 - 2 * row) * cols);
    for (int i = 0; i < 4; i++) {
        int place = i / 2 * TRANSPOSE + i % 2 * FLIP_COLS;
        images[place] = top[i];
        images[place + FLIP_ROWS] = flipped[i];
    }
}

#endif
