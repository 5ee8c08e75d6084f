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

static void lay_tracks(ttt4_game *game) {
    memset(game->wide.tracks, 0, sizeof game->wide.tracks);
    for (int side = 0; side < 2; side++) {
        game->wide.tracks_with_line[side] = 0;
        for (int word = 0; word < board_words(game); word++)
            for (uint64_t cells = game->marks[word][side]; cells; cells &= cells - 1)
                ttt4_board_add_to_tracks(game, side, 64 * word + lowest_bit(cells));
    }
}

ttt4_status ttt4_board_load_marks(ttt4_game *game, const board_marks *marks, ttt4_player to_move) {
    game->free_cells = game->cells;
    game->last_move = TTT4_NO_MOVE;
    for (int word = 0; word < board_words(game); word++) {
        game->marks[word][0] = marks->words[word][0];
        game->marks[word][1] = marks->words[word][1];
        game->free_cells -= count_bits(marks->words[word][0] | marks->words[word][1]);
    }
    if (board_has_gravity(game) && ttt4_board_first_floating(game) != TTT4_NO_MOVE)
        return TTT4_ERR_FLOATING;
    if (!board_is_one_word(game)) lay_tracks(game);
    game->to_move = to_move ? to_move : ttt4_board_infer_turn(game, game->first);
    ttt4_status status = ttt4_board_judge(game);
    if (status) return status;
    return game->to_move ? TTT4_OK : TTT4_ERR_TURN_UNCLEAR;
}

/* The lowest bit of each byte. */
#define BYTE_ONES 0x0101010101010101U

/* Gathers those bits into one byte. */
static uint64_t gather_bytes(uint64_t ones) {
    return ones * 0x0102040810204080U >> 56;
}

/* Eight cells at a time: a mark is odd, and O's is negative too. */
ttt4_status ttt4_board_load_bytes(ttt4_game *game, const int8_t *cells, ttt4_player to_move) {
    board_marks marks;
    uint64_t strays = to_move && !is_player(to_move);
    for (int first = 0; first < game->cells; first += 8) {
        uint64_t bytes = 0, *sides = marks.words[first / 64];
        if (game->cells - first >= 8)
            memcpy(&bytes, cells + first, 8);
        else
            memcpy(&bytes, cells + first, (size_t)(game->cells - first));
        bytes = little_endian(bytes);
        uint64_t marked = bytes & BYTE_ONES, o_marks = bytes >> 7 & BYTE_ONES;
        strays |= bytes ^ (marked | o_marks * 0xFF);
        if (first % 64 == 0) sides[0] = sides[1] = 0;
        sides[side_of(TTT4_X)] |= gather_bytes(marked ^ o_marks) << first % 64;
        sides[side_of(TTT4_O)] |= gather_bytes(o_marks) << first % 64;
    }
    return strays ? TTT4_ERR_NO_SUCH_PLAYER : ttt4_board_load_marks(game, &marks, to_move);
}

ttt4_status ttt4_board_load(ttt4_game *game, const ttt4_player *cells, ttt4_player to_move) {
    int8_t bytes[TTT4_MAX_CELLS];
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        bytes[cell] = (int8_t)cells[cell];
    return ttt4_board_load_bytes(game, bytes, to_move);
}

void ttt4_board_write_bytes(const ttt4_game *game, int8_t *cells) {
    for (ttt4_move cell = 0, end = game->cells; cell < end; cell++)
        cells[cell] = (int8_t)board_mark(game, cell);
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
