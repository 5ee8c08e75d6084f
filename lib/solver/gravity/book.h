/* The opening book of Connect Four: exact scores, each with a best move. tools/make_book.c makes
 * it.
 *
 * It has every position of up to BOOK_FULL_MARKS marks, but for those that the eighth mark wins,
 * and some later ones that take long to solve. A position and its mirror image share an entry. */
#ifndef TTT4_SOLVER_GRAVITY_BOOK_H
#define TTT4_SOLVER_GRAVITY_BOOK_H

#include "solver/gravity/shape.h"

enum { BOOK_COLS = 7, BOOK_FULL_MARKS = 6, BOOK_MOST_MARKS = 13, BOOK_MOST_SCORE = 17 };

/* The keys rise. A value is (score + BOOK_MOST_SCORE) * BOOK_COLS + the move's column. */
extern const uint32_t ttt4_book_keys[];
extern const uint8_t ttt4_book_values[];
extern const size_t ttt4_book_count;

static inline bool is_connect4(const ttt4_game *game) {
    return game->variant == TTT4_GRAVITY && game->rows == 6 && game->cols == BOOK_COLS &&
           game->k == 4;
}

/* The whole of a position with up to BOOK_MOST_MARKS marks, or of its mirror image if that is
 * lower. From the lowest bit, column by column from the floor: a 1 for each mark and then whether
 * it is the mover's, and a 0 to end the column. */
uint32_t ttt4_book_key(const ttt4_game *game, bool *is_mirrored);

/* Sets the range of any unfinished game that is in the book, and says whether it is. */
bool ttt4_book_look_up(const ttt4_game *game, gravity_range *range);

#endif
