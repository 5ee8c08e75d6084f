/* The board as the rest of the library sees it: its storage, its rules, and how to set one up. */
#ifndef TTT4_BOARD_BOARD_H
#define TTT4_BOARD_BOARD_H

#include "board/rules.h"
#include "core/sized.h"

/* A position's marks alone, laid out as in the game. Words past the board's last are unused. */
typedef struct {
    uint64_t words[BOARD_WORDS][2];
} board_marks;

static inline void marks_add(board_marks *marks, int side, ttt4_move cell) {
    marks->words[(uint32_t)cell / 64][side] |= bit(cell & 63);
}

static inline bool board_has_rules_of(const ttt4_game *game, const ttt4_game *other) {
    return game->rows == other->rows && game->cols == other->cols && game->k == other->k &&
           game->variant == other->variant;
}

/* Makes `game` an empty board; NULL `rules` are the defaults. */
ttt4_status ttt4_board_init(ttt4_game *game, const ttt4_rules *rules);

/* Puts one mark for each cell on an empty board, as ttt4_game_from_cells() describes. */
ttt4_status ttt4_board_load(ttt4_game *game, const ttt4_player *cells, ttt4_player to_move);

/* The same from bytes, which it checks, and in place of any position that the board holds. After a
 * failure the board can only be loaded again. */
ttt4_status ttt4_board_load_bytes(ttt4_game *game, const int8_t *cells, ttt4_player to_move);

/* The same from sets of cells that do not overlap. */
ttt4_status ttt4_board_load_marks(ttt4_game *game, const board_marks *marks, ttt4_player to_move);

/* Writes the mark of each cell. */
void ttt4_board_write_bytes(const ttt4_game *game, int8_t *cells);

/* Orders two images of a position as strcmp() would; the canonical form is first. */
int ttt4_board_compare_images(const ttt4_game *game, ttt4_symmetry a, ttt4_symmetry b);

/* The side that the counts of marks make the mover: `level` if they are equal, and TTT4_NOBODY if
 * they differ by more than one. */
ttt4_player ttt4_board_infer_turn(const ttt4_game *game, ttt4_player level);

/* A word for a side's mark on a cell. Those of a position, joined by xor, serve guesses as a key.
 */
static inline uint64_t mark_hash(int side, int cell) {
    return mix_bits((uint64_t)(2 * cell + side + 1) * 0x9E3779B97F4A7C15);
}

#endif
