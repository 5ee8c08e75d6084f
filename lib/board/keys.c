#include "board/keys.h"

#include <string.h>

/* X's and O's marks in one word of the board. */
typedef struct {
    uint64_t x, o;
} mark_pair;

/* Up to this many cells, both sides' marks and the header share one word. */
enum { PACKED_CELLS = 24, HEADER_BYTES = 2 };

static void write_word(uint8_t *bytes, uint64_t word) {
    word = little_endian(word);
    memcpy(bytes, &word, sizeof word);
}

static uint64_t header_of(const ttt4_game *game) {
    return (uint64_t)(game->rows << 11 | game->cols << 6 | game->k << 1 | side_of(game->to_move));
}

static uint64_t pack(const ttt4_game *game) {
    return game->marks[0][0] | game->marks[0][1] << PACKED_CELLS;
}

static size_t write_packed(const ttt4_game *game, uint64_t marks, uint8_t *key, size_t capacity) {
    if (capacity >= sizeof marks) write_word(key, header_of(game) << 2 * PACKED_CELLS | marks);
    return sizeof marks;
}

static size_t write_pairs(const ttt4_game *game, const mark_pair *marks, int words, uint8_t *key,
                          size_t capacity) {
    size_t length = (size_t)words * sizeof *marks + HEADER_BYTES;
    if (length > capacity) return length;
    for (int word = 0; word < words; word++, key += sizeof *marks) {
        write_word(key, marks[word].x);
        write_word(key + sizeof marks->x, marks[word].o);
    }
    key[0] = (uint8_t)header_of(game);
    key[1] = (uint8_t)(header_of(game) >> 8);
    return length;
}

size_t ttt4_board_key(const ttt4_game *game, uint8_t *key, size_t capacity) {
    if (game->cells <= PACKED_CELLS) return write_packed(game, pack(game), key, capacity);
    mark_pair marks[BOARD_WORDS];
    for (int word = 0; word < board_words(game); word++)
        marks[word] = (mark_pair){game->marks[word][0], game->marks[word][1]};
    return write_pairs(game, marks, board_words(game), key, capacity);
}

/* The bits to flip to exchange those under `mask` with those `distance` places higher. Exchanges
 * that do not overlap can all be worked out from the same word. */
static uint64_t swap_flips(uint64_t word, uint64_t mask, int distance) {
    uint64_t differing = (word ^ word >> distance) & mask;
    return differing | differing << distance;
}

typedef struct {
    int rows, cols;
    uint64_t first_column, main_diagonal;
} word_shape;

static word_shape shape_of(const ttt4_game *game) {
    return (word_shape){game->rows, game->cols, game->word.first_column, game->word.main_diagonal};
}

/* Writes the 8 images of a one-word set of cells; on an oblong board the last 4 repeat the first.
 * The word holds a copy of the board at each bit of `copies`, so that packed sides turn together.
 */
__attribute__((always_inline)) static inline void word_images(word_shape shape, uint64_t marks,
                                                              uint64_t copies, uint64_t images[8]) {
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
        images[2 * i] = top[i];
        images[2 * i + 1] = flipped[i];
    }
}

static uint64_t least_packed(const ttt4_game *game) {
    uint64_t images[8], least = UINT64_MAX;
    /* With a constant shape the loops and masks fold away, which pays on the commonest board. */
    if (game->rows == 4 && game->cols == 4)
        word_images((word_shape){4, 4, 0x1111, 0x8421}, pack(game), 1 | bit(PACKED_CELLS), images);
    else
        word_images(shape_of(game), pack(game), 1 | bit(PACKED_CELLS), images);
    for (int i = 0; i < 8; i++)
        least = images[i] < least ? images[i] : least;
    return least;
}

static bool is_less(const mark_pair *a, const mark_pair *b, int words) {
    for (int word = 0; word < words; word++) {
        if (a[word].x != b[word].x) return a[word].x < b[word].x;
        if (a[word].o != b[word].o) return a[word].o < b[word].o;
    }
    return false;
}

static int one_word_images(const ttt4_game *game, mark_pair images[8][BOARD_WORDS]) {
    uint64_t sides[2][8];
    for (int side = 0; side < 2; side++)
        word_images(shape_of(game), game->marks[0][side], 1, sides[side]);
    for (int i = 0; i < 8; i++)
        images[i][0] = (mark_pair){sides[0][i], sides[1][i]};
    return game->rows == game->cols ? 8 : 4;
}

static int wide_images(const ttt4_game *game, mark_pair images[8][BOARD_WORDS]) {
    int rows = game->rows, cols = game->cols, count = rows == cols ? 8 : 4;
    memset(images, 0, 8 * sizeof *images);
    for (int word = 0; word < board_words(game); word++) {
        uint64_t x = game->marks[word][0];
        for (uint64_t marked = x | game->marks[word][1]; marked; marked &= marked - 1) {
            int cell = word * 64 + lowest_bit(marked);
            for (int i = 0; i < count; i++) {
                int row = i & 1 ? rows - 1 - cell / cols : cell / cols;
                int col = i & 2 ? cols - 1 - cell % cols : cell % cols;
                int image = i & 4 ? col * cols + row : row * cols + col;
                mark_pair *pair = &images[i][image / 64];
                *(x & bit(cell % 64) ? &pair->x : &pair->o) |= bit(image % 64);
            }
        }
    }
    return count;
}

__attribute__((noinline)) static size_t write_least_pairs(const ttt4_game *game, uint8_t *key,
                                                          size_t capacity) {
    mark_pair images[8][BOARD_WORDS];
    int words = board_words(game);
    int count = words == 1 ? one_word_images(game, images) : wide_images(game, images);
    int least = 0;
    for (int i = 1; i < count; i++)
        if (is_less(images[i], images[least], words)) least = i;
    return write_pairs(game, images[least], words, key, capacity);
}

size_t ttt4_board_class_key(const ttt4_game *game, uint8_t *key, size_t capacity) {
    if (game->cells <= PACKED_CELLS) return write_packed(game, least_packed(game), key, capacity);
    return write_least_pairs(game, key, capacity);
}
