/* The images of a position, and the canonical one among them. */
#include "board/board.h"

int32_t ttt4_game_count_symmetries(const ttt4_game *game) {
    return game ? board_symmetries(game) : 0;
}

static bool has_symmetry(const ttt4_game *game, ttt4_symmetry symmetry) {
    return symmetry >= 0 && symmetry < board_symmetries(game);
}

/* Each is its own inverse, but for the two quarter turns. */
ttt4_symmetry ttt4_symmetry_inverse(ttt4_symmetry symmetry) {
    if (symmetry < 0 || symmetry >= MAX_SYMMETRIES) return TTT4_UNKNOWN;
    bool is_quarter_turn =
        symmetry == (TRANSPOSE | FLIP_COLS) || symmetry == (TRANSPOSE | FLIP_ROWS);
    return is_quarter_turn ? symmetry ^ (FLIP_COLS | FLIP_ROWS) : symmetry;
}

ttt4_move ttt4_game_map_cell(const ttt4_game *game, ttt4_symmetry symmetry, ttt4_move cell) {
    if (!game || !has_symmetry(game, symmetry) || !board_has_cell(game, cell)) return TTT4_NO_MOVE;
    return cell_image(game->rows, game->cols, symmetry, cell);
}

ttt4_status ttt4_game_transform(ttt4_game *game, ttt4_symmetry symmetry) {
    if (!game) return TTT4_ERR_ARGUMENT;
    if (!has_symmetry(game, symmetry)) return TTT4_ERR_NO_SUCH_SYMMETRY;
    board_marks image = {{{0}}};
    for (int word = 0; word < board_words(game); word++)
        for (int side = 0; side < 2; side++)
            for (uint64_t cells = game->marks[word][side]; cells; cells &= cells - 1)
                marks_add(
                    &image, side,
                    cell_image(game->rows, game->cols, symmetry, 64 * word + lowest_bit(cells)));
    return ttt4_board_load_marks(game, &image, game->to_move);
}

/* X is before O, which is before a free cell. */
static int rank_in_image(const ttt4_game *game, ttt4_symmetry inverse, ttt4_move cell) {
    ttt4_player mark = board_mark(game, cell_image(game->rows, game->cols, inverse, cell));
    return mark ? side_of(mark) : 2;
}

int ttt4_board_compare_images(const ttt4_game *game, ttt4_symmetry a, ttt4_symmetry b) {
    ttt4_symmetry from_a = ttt4_symmetry_inverse(a), from_b = ttt4_symmetry_inverse(b);
    int order = 0;
    for (ttt4_move cell = 0; !order && cell < game->cells; cell++)
        order = rank_in_image(game, from_a, cell) - rank_in_image(game, from_b, cell);
    return order;
}

ttt4_status ttt4_game_canonicalize(ttt4_game *game, ttt4_symmetry *symmetry) {
    if (!game) return TTT4_ERR_ARGUMENT;
    ttt4_symmetry first = 0;
    for (ttt4_symmetry other = 1; other < board_symmetries(game); other++)
        if (ttt4_board_compare_images(game, other, first) < 0) first = other;
    if (symmetry) *symmetry = first;
    return first ? ttt4_game_transform(game, first) : TTT4_OK;
}
