/* A key is the marks and a header. One word holds both on a small board, from the top bit down:
 *
 *     plain       rows:5          cols:5    k:5                      turn:1   O:24  X:24
 *     variant     24+variant:5    rows-1:3  cols-1:3  k-1:3  turn:1           O:24  X:24
 *     gravity     the same                                           tops and X:49
 *
 * No plain board that fits has over 24 rows, which keeps the kinds apart. Any other board, and any
 * of renju, writes each word of its marks, then the plain header, and then its variant if it has
 * one. */
#include "board/keys.h"

#include <string.h>

/* X's and O's marks in one word of the board. */
typedef uint64_t mark_pair[2];

enum { PACKED_CELLS = 24, PACKED_SIDE = 8, STACKED_BITS = 49, HEADER_BYTES = 2 };

static size_t write_word(uint8_t *bytes, size_t capacity, uint64_t word) {
    word = little_endian(word);
    if (capacity >= sizeof word) memcpy(bytes, &word, sizeof word);
    return sizeof word;
}

static uint64_t plain_header(const ttt4_game *game) {
    return (uint64_t)(game->rows << 11 | game->cols << 6 | game->k << 1 | side_of(game->to_move));
}

static uint64_t variant_header(const ttt4_game *game) {
    int board = (game->rows - 1) << 7 | (game->cols - 1) << 4 | (game->k - 1) << 1;
    return (PACKED_CELLS + game->variant) << 10 | (uint32_t)(board | side_of(game->to_move));
}

static uint64_t pack(const ttt4_game *game) {
    return game->marks[0][0] | game->marks[0][1] << PACKED_CELLS;
}

static uint64_t least_packed(const ttt4_game *game) {
    uint64_t images[MAX_SYMMETRIES], least = UINT64_MAX, copies = 1 | bit(PACKED_CELLS);
    /* With a constant shape the loops and masks fold away, which pays on the commonest board. */
    if (game->rows == 4 && game->cols == 4)
        word_images((word_shape){4, 4, 0x1111, 0x8421}, pack(game), copies, images);
    else
        word_images(board_word_shape(game), pack(game), copies, images);
    for (int i = 0; i < MAX_SYMMETRIES; i++)
        least = images[i] < least ? images[i] : least;
    return least;
}

/* Under gravity, X's marks and the cell above each column's top mark tell all. That takes a row
 * more than the board has. */
static uint64_t stack(const ttt4_game *game) {
    uint64_t tops =
        word_landings(game->cells + game->cols, game->cols, word_filled(game) << game->cols);
    return tops | game->marks[0][0] << game->cols;
}

static uint64_t least_stacked(const ttt4_game *game) {
    uint64_t own = stack(game);
    uint64_t image = word_mirror(game->cols, game->word.first_column | bit(game->cells), own);
    return image < own ? image : own;
}

static inline size_t write_pairs(const ttt4_game *game, const mark_pair *marks, uint8_t *key,
                                 size_t capacity) {
    size_t words = ((size_t)game->cells + 63) / 64, bytes = words * sizeof *marks;
    size_t length = bytes + HEADER_BYTES + !board_marks_never_hurt(game);
    if (length > capacity) return length;
    uint64_t header = plain_header(game);
    key[length - 1] = (uint8_t)game->variant;
    key[bytes] = (uint8_t)header;
    key[bytes + 1] = (uint8_t)(header >> 8);
    for (size_t word = 0; word < words; word++) {
        mark_pair pair = {little_endian(marks[word][0]), little_endian(marks[word][1])};
        memcpy(key + word * sizeof pair, pair, sizeof pair);
    }
    return length;
}

__attribute__((noinline)) static size_t write_own_pairs(const ttt4_game *game, uint8_t *key,
                                                        size_t capacity) {
    return write_pairs(game, game->marks, key, capacity);
}

static bool is_less(mark_pair *a, mark_pair *b, int words) {
    for (int word = 0; word < words; word++) {
        if (a[word][0] != b[word][0]) return a[word][0] < b[word][0];
        if (a[word][1] != b[word][1]) return a[word][1] < b[word][1];
    }
    return false;
}

static void one_word_images(const ttt4_game *game, mark_pair images[][BOARD_WORDS]) {
    uint64_t sides[2][MAX_SYMMETRIES];
    for (int side = 0; side < 2; side++)
        word_images(board_word_shape(game), game->marks[0][side], 1, sides[side]);
    for (int i = 0; i < MAX_SYMMETRIES; i++)
        for (int side = 0; side < 2; side++)
            images[i][0][side] = sides[side][i];
}

static void wide_images(const ttt4_game *game, int count, mark_pair images[][BOARD_WORDS]) {
    int rows = game->rows, cols = game->cols;
    memset(images, 0, (size_t)count * sizeof *images);
    for (int word = 0; word < board_words(game); word++) {
        uint64_t x = game->marks[word][0];
        for (uint64_t marked = x | game->marks[word][1]; marked; marked &= marked - 1) {
            int cell = word * 64 + lowest_bit(marked);
            for (int symmetry = 0; symmetry < count; symmetry++) {
                uint32_t image = (uint32_t)cell_image(rows, cols, symmetry, cell);
                images[symmetry][image / 64][!(x & bit(cell % 64))] |= bit((int)(image % 64));
            }
        }
    }
}

__attribute__((noinline)) static size_t write_least_pairs(const ttt4_game *game, uint8_t *key,
                                                          size_t capacity) {
    mark_pair images[MAX_SYMMETRIES][BOARD_WORDS];
    int words = board_words(game), count = board_symmetries(game), least = 0;
    if (words == 1)
        one_word_images(game, images);
    else
        wide_images(game, count, images);
    for (int i = 1; i < count; i++)
        if (is_less(images[i], images[least], words)) least = i;
    return write_pairs(game, (const mark_pair *)images[least], key, capacity);
}

static bool variant_fits_word(const ttt4_game *game) {
    if (game->rows > PACKED_SIDE || game->cols > PACKED_SIDE || board_is_renju(game)) return false;
    return board_has_gravity(game) ? game->cells + game->cols <= STACKED_BITS
                                   : game->cells <= PACKED_CELLS;
}

__attribute__((noinline)) static size_t write_variant(const ttt4_game *game, bool of_class,
                                                      uint8_t *key, size_t capacity) {
    if (!variant_fits_word(game))
        return (of_class ? write_least_pairs : write_own_pairs)(game, key, capacity);
    uint64_t marks;
    if (board_has_gravity(game))
        marks = of_class ? least_stacked(game) : stack(game);
    else
        marks = of_class ? least_packed(game) : pack(game);
    return write_word(key, capacity, variant_header(game) << STACKED_BITS | marks);
}

size_t ttt4_board_key(const ttt4_game *game, uint8_t *key, size_t capacity) {
    if (!board_marks_never_hurt(game)) return write_variant(game, false, key, capacity);
    if (game->cells > PACKED_CELLS) return write_own_pairs(game, key, capacity);
    return write_word(key, capacity, plain_header(game) << 2 * PACKED_CELLS | pack(game));
}

size_t ttt4_board_class_key(const ttt4_game *game, uint8_t *key, size_t capacity) {
    if (!board_marks_never_hurt(game)) return write_variant(game, true, key, capacity);
    if (game->cells > PACKED_CELLS) return write_least_pairs(game, key, capacity);
    return write_word(key, capacity, plain_header(game) << 2 * PACKED_CELLS | least_packed(game));
}
