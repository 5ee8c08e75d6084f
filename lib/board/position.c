/* A position as a whole: loading it from cells, and reading it back. */
#include "board/board.h"

ttt4_player ttt4_board_infer_turn(const ttt4_game *game, ttt4_player level) {
    int x_marks = count_bits(game->marks[0][0]);
    for (int word = 1; 64 * word < game->cells; word++)
        x_marks += count_bits(game->marks[word][0]);
    int x_lead = 2 * x_marks - (game->cells - game->free_cells);
    if (x_lead == 0) return level;
    return is_player(x_lead) ? -x_lead : TTT4_NOBODY;
}

static void place_marks(ttt4_game *game, const ttt4_player *cells) {
    for (int first = 0; first < game->cells; first += 64) {
        uint64_t marked = 0, o_marks = 0;
        for (int cell = first + 64 < game->cells ? first + 64 : game->cells; cell-- > first;) {
            marked = 2 * marked + ((uint32_t)cells[cell] & 1);
            o_marks = 2 * o_marks + (cells[cell] < 0);
        }
        game->marks[first / 64][side_of(TTT4_X)] = marked ^ o_marks;
        game->marks[first / 64][side_of(TTT4_O)] = o_marks;
        game->free_cells -= count_bits(marked);
    }
}

ttt4_status ttt4_board_load(ttt4_game *game, const ttt4_player *cells, ttt4_player to_move) {
    place_marks(game, cells);
    if (board_has_gravity(game) && ttt4_board_first_floating(game) != TTT4_NO_MOVE)
        return TTT4_ERR_FLOATING;
    for (ttt4_move cell = 0; !board_is_one_word(game) && cell < game->cells; cell++)
        if (cells[cell]) ttt4_board_add_to_tracks(game, side_of(cells[cell]), cell);
    ttt4_status status = ttt4_board_judge(game);
    if (status) return status;
    game->to_move = to_move ? to_move : ttt4_board_infer_turn(game, game->first);
    return game->to_move ? TTT4_OK : TTT4_ERR_TURN_UNCLEAR;
}

ttt4_status ttt4_game_from_cells(const ttt4_rules *rules, const ttt4_player *cells, size_t count,
                                 ttt4_player to_move, ttt4_game **game) {
    ttt4_game loaded;
    ttt4_status status = ttt4_board_init(&loaded, rules);
    if (status) return status;
    if (!cells || count != (size_t)loaded.cells) return TTT4_ERR_ARGUMENT;
    int strays = to_move && !is_player(to_move);
    for (size_t cell = 0; cell < count; cell++)
        strays |= cells[cell] < TTT4_O || cells[cell] > TTT4_X;
    if (strays) return TTT4_ERR_NO_SUCH_PLAYER;
    status = ttt4_board_load(&loaded, cells, to_move);
    return status ? status : ttt4_game_clone(&loaded, game);
}

ttt4_player ttt4_game_cell(const ttt4_game *game, ttt4_move cell) {
    return game && board_has_cell(game, cell) ? board_mark(game, cell) : TTT4_NOBODY;
}

size_t ttt4_game_get_cells(const ttt4_game *game, ttt4_player *cells, size_t capacity) {
    if (!game) return 0;
    for (ttt4_move cell = 0; cells && cell < game->cells && (size_t)cell < capacity; cell++)
        cells[cell] = board_mark(game, cell);
    return (size_t)game->cells;
}

size_t ttt4_game_winning_cells(const ttt4_game *game, ttt4_move *cells, size_t capacity) {
    ttt4_player owner = game ? board_line_maker(game, winner_of(game->outcome)) : TTT4_NOBODY;
    size_t count = 0;
    for (ttt4_move cell = 0; owner && cell < game->cells; cell++) {
        if (board_mark(game, cell) != owner || !ttt4_board_is_in_line(game, cell)) continue;
        if (cells && count < capacity) cells[count] = cell;
        count++;
    }
    return count;
}
