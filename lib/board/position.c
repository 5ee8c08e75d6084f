/* A position as a whole: loading it from cells, reading it back, and judging it. */
#include "board/board.h"

ttt4_player ttt4_board_infer_turn(const ttt4_game *game, ttt4_player level) {
    int x_lead = 0;
    for (int word = 0; word < board_words(game); word++)
        x_lead += count_bits(game->marks[word][0]) - count_bits(game->marks[word][1]);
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

/* Says whether a player's placed marks hold a line; on a wide board it fills their tracks. */
static bool find_line(ttt4_game *game, ttt4_player player) {
    int side = side_of(player);
    if (board_is_one_word(game)) return word_has_line(game, game->marks[0][side], game->folds);
    int32_t winning_before = game->wide.winning_tracks;
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (board_mark(game, cell) == player) ttt4_board_add_to_tracks(game, side, cell);
    return game->wide.winning_tracks > winning_before;
}

ttt4_status ttt4_board_load(ttt4_game *game, const ttt4_player *cells, ttt4_player to_move) {
    place_marks(game, cells);
    bool x_won = find_line(game, TTT4_X), o_won = find_line(game, TTT4_O);
    if (x_won && o_won) return TTT4_ERR_TWO_WINNERS;
    if (x_won || o_won || !game->free_cells) game->outcome = outcome_of_value(x_won - o_won);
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

/* How many marks like the cell's own follow it, one step of (down, right) apart. */
static int run_after(const ttt4_game *game, ttt4_move cell, int down, int right) {
    int row = cell / game->cols + down, col = cell % game->cols + right, length = 0;
    for (; row >= 0 && row < game->rows && col >= 0 && col < game->cols;
         row += down, col += right) {
        if (board_mark(game, row * game->cols + col) != board_mark(game, cell)) break;
        length++;
    }
    return length;
}

static bool is_in_line(const ttt4_game *game, ttt4_move cell) {
    static const int steps[DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int down = steps[direction][0], right = steps[direction][1];
        if (run_after(game, cell, down, right) + 1 + run_after(game, cell, -down, -right) >=
            game->k)
            return true;
    }
    return false;
}

size_t ttt4_game_winning_cells(const ttt4_game *game, ttt4_move *cells, size_t capacity) {
    ttt4_player winner = winner_of(ttt4_game_outcome(game));
    size_t count = 0;
    for (ttt4_move cell = 0; winner && cell < game->cells; cell++) {
        if (board_mark(game, cell) != winner || !is_in_line(game, cell)) continue;
        if (cells && count < capacity) cells[count] = cell;
        count++;
    }
    return count;
}

/* Marks with no line among them can be played in any order, so only the last move is in doubt. */
bool ttt4_game_reachable(const ttt4_game *game) {
    if (!game || ttt4_board_infer_turn(game, game->to_move) != game->to_move) return false;
    ttt4_player winner = winner_of(game->outcome);
    if (!winner) return true;
    if (winner == game->to_move) return false;
    for (ttt4_move last = 0; last < game->cells; last++) {
        if (board_mark(game, last) != winner) continue;
        ttt4_game before;
        board_copy(&before, game);
        ttt4_game_undo_move(&before, last);
        if (before.outcome == TTT4_IN_PLAY) return true;
    }
    return false;
}
