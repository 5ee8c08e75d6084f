#include "board/rules.h"

void ttt4_board_init_rules(ttt4_game *game) {
    ttt4_board_init_lines(game);
    game->line_outcomes[side_of(TTT4_X)] = board_lines_win(game) ? TTT4_X_WINS : TTT4_O_WINS;
    game->line_outcomes[side_of(TTT4_O)] = board_lines_win(game) ? TTT4_O_WINS : TTT4_X_WINS;
    if (board_is_one_word(game) && game->folds <= QUICK_FOLDS && board_order_is_free(game))
        game->quick_cells = game->cells;
}

ttt4_move ttt4_board_landing(const ttt4_game *game, int col) {
    ttt4_move cell = game->cells - game->cols + col;
    while (cell >= 0 && !board_is_free(game, cell))
        cell -= game->cols;
    return cell < 0 ? TTT4_NO_MOVE : cell;
}

ttt4_move ttt4_board_first_floating(const ttt4_game *game) {
    for (ttt4_move cell = 0; board_has_gravity(game) && cell < game->cells; cell++)
        if (!board_is_free(game, cell) && board_floats(game, cell)) return cell;
    return TTT4_NO_MOVE;
}

/* The free cells of one word of the board; none past its end. */
static uint64_t free_in_word(const ttt4_game *game, int word) {
    int left = game->cells - 64 * word;
    if (left <= 0) return 0;
    return low_bits(left < 64 ? left : 64) & ~(game->marks[word][0] | game->marks[word][1]);
}

size_t ttt4_board_find_landings(const ttt4_game *game, ttt4_move *moves, size_t capacity) {
    size_t count = 0;
    uint64_t open = free_in_word(game, 0);
    for (int word = 0; word < board_words(game); word++) {
        uint64_t next = free_in_word(game, word + 1);
        uint64_t over_free = open >> game->cols | next << (64 - game->cols);
        for (uint64_t cells = open & ~over_free; cells; cells &= cells - 1, count++)
            if (moves && count < capacity) moves[count] = 64 * word + lowest_bit(cells);
        open = next;
    }
    return count;
}

static bool has_legal_move(const ttt4_game *game) {
    return board_mover_is_restricted(game) ? ttt4_board_allows_any(game) : game->free_cells > 0;
}

ttt4_status ttt4_board_judge(ttt4_game *game) {
    bool x_line = board_has_line(game, side_of(TTT4_X));
    bool o_line = board_has_line(game, side_of(TTT4_O));
    if (x_line && o_line) return TTT4_ERR_TWO_WINNERS;
    if (x_line || o_line)
        game->outcome = game->line_outcomes[o_line];
    else
        game->outcome = has_legal_move(game) ? TTT4_IN_PLAY : TTT4_TIE;
    return TTT4_OK;
}

__attribute__((noinline)) static void play_slowly(ttt4_game *game, ttt4_move cell) {
    int side = side_of(game->to_move);
    board_add_mark(game, side, cell);
    board_end_turn(game, game->to_move, cell, board_has_line(game, side));
    if (board_is_renju(game) && game->outcome == TTT4_IN_PLAY && !has_legal_move(game))
        game->outcome = TTT4_TIE;
}

/* Where every run is a line, a board of one word needs no call, and so no stack frame. */
void ttt4_board_play_any(ttt4_game *game, ttt4_move cell) {
    if (!board_is_one_word(game) || board_lines_are_exact(game)) {
        play_slowly(game, cell);
        return;
    }
    uint64_t marks = game->marks[0][side_of(game->to_move)] |= bit(cell);
    board_end_turn(game, game->to_move, cell, word_has_any_run(game, marks));
}

/* Takes a mark away where that may break or make a line. */
__attribute__((noinline)) static ttt4_status remove_and_judge(ttt4_game *game, ttt4_player owner,
                                                              ttt4_move cell) {
    ttt4_player mover = game->to_move;
    board_remove_mark(game, side_of(owner), cell);
    game->free_cells++;
    game->to_move = owner;
    if (ttt4_board_judge(game) == TTT4_OK) return TTT4_OK;
    board_add_mark(game, side_of(owner), cell);
    game->free_cells--;
    game->to_move = mover;
    return TTT4_ERR_TWO_WINNERS;
}

ttt4_status ttt4_board_undo_any(ttt4_game *game, ttt4_move cell) {
    if (!game) return TTT4_ERR_ARGUMENT;
    if (!board_has_cell(game, cell)) return TTT4_ERR_NO_SUCH_CELL;
    ttt4_player owner = board_mark(game, cell);
    if (!owner) return TTT4_ERR_CELL_FREE;
    if (board_is_covered(game, cell)) return TTT4_ERR_COVERED;

    /* Where lines are exact the loss of a mark can make a line, by cutting a longer run down to k.
     */
    bool may_stay_over = game->outcome != TTT4_IN_PLAY && cell != game->last_move;
    if (may_stay_over || board_lines_are_exact(game)) return remove_and_judge(game, owner, cell);
    game->free_cells++;
    game->to_move = owner;
    game->outcome = TTT4_IN_PLAY;
    board_remove_mark(game, side_of(owner), cell);
    return TTT4_OK;
}
