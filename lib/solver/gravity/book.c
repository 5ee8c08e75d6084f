#include "solver/gravity/book.h"

#include <stdlib.h>

static uint32_t key_of(const ttt4_game *game, bool is_mirrored) {
    uint64_t key = 0;
    int length = 0;
    for (int i = 0; i < BOOK_COLS; i++, length++) {
        int cell = game->cells - BOOK_COLS + (is_mirrored ? BOOK_COLS - 1 - i : i);
        for (; cell >= 0 && board_mark(game, cell); cell -= BOOK_COLS, length += 2)
            key |= (uint64_t)(board_mark(game, cell) == game->to_move ? 3 : 1) << length;
    }
    return (uint32_t)key;
}

uint32_t ttt4_book_key(const ttt4_game *game, bool *is_mirrored) {
    uint32_t own = key_of(game, false), image = key_of(game, true);
    *is_mirrored = image < own;
    return *is_mirrored ? image : own;
}

static int compare_keys(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

bool ttt4_book_look_up(const ttt4_game *game, gravity_range *range) {
    if (!is_connect4(game) || game->cells - game->free_cells > BOOK_MOST_MARKS) return false;
    bool is_mirrored;
    uint32_t key = ttt4_book_key(game, &is_mirrored);
    const uint32_t *found =
        bsearch(&key, ttt4_book_keys, ttt4_book_count, sizeof key, compare_keys);
    if (!found) return false;
    int value = ttt4_book_values[found - ttt4_book_keys], column = value % BOOK_COLS;
    range->least = range->most = value / BOOK_COLS - BOOK_MOST_SCORE;
    range->move = ttt4_board_landing(game, is_mirrored ? BOOK_COLS - 1 - column : column);
    return true;
}
