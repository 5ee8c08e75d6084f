/* What .psq and SGF share: a game as a size and the coordinates of its moves. */
#include "text/reader/state.h"

enum { GOMOKU_SIDE = 15, GOMOKU_K = 5 };

void ttt4_start_game(ttt4_reader *reader) {
    ttt4_block_close(reader);
    reader->allows_prose = true;
    reader->game =
        (game_record){.line = reader->line.number, .rows = GOMOKU_SIDE, .cols = GOMOKU_SIDE};
}

void ttt4_size_game(ttt4_reader *reader, int rows, int cols) {
    if (rows < 1 || rows > TTT4_MAX_SIDE || cols < 1 || cols > TTT4_MAX_SIDE)
        FAIL_GAME(reader, "%s", ttt4_status_message(TTT4_ERR_BOARD_SIZE));
    reader->game.rows = rows;
    reader->game.cols = cols;
}

void ttt4_add_move(ttt4_reader *reader, int row, int col) {
    game_record *game = &reader->game;
    if (game->has_left_board || game->faults) return;
    bool is_off = row < 0 || row >= game->rows || col < 0 || col >= game->cols;
    game->has_left_board = is_off || game->length == TTT4_MAX_CELLS;
    char *end = game->moves + strlen(game->moves);
    if (!game->has_left_board)
        sprintf(end, " %c%d", 'a' + col, row + 1);
    else if (reader->keeps_illegal)
        sprintf(end, " off-board");
    else if (is_off)
        FAIL_GAME(reader, "move %d is off the board of %d rows and %d columns", game->length + 1,
                  game->rows, game->cols);
    else
        FAIL_GAME(reader, "the game has more moves than any board has cells");
    game->length++;
}

void ttt4_end_game(ttt4_reader *reader) {
    const game_record *game = &reader->game;
    cell_grid board = {.rows = game->rows, .cols = game->cols};
    for (int row = 0; row < TTT4_MAX_SIDE && !game->faults; row++) {
        for (int col = 0; col < TTT4_MAX_SIDE; col++) {
            char mark = game->setup[row][col];
            if (row < game->rows && col < game->cols)
                board.cells[row * game->cols + col] = (char)(mark ? mark : '.');
            else if (mark)
                FAIL_GAME(reader, "a stone is set up off the board of %d rows and %d columns",
                          game->rows, game->cols);
        }
    }
    if (game->faults) return;
    char keys[sizeof "turn=X moves=" + sizeof game->moves];
    snprintf(keys, sizeof keys, "%s moves=%s",
             game->first == 'O' ? "turn=O"
             : game->first      ? "turn=X"
                                : "",
             game->moves);
    ttt4_rules rules = reader->rules;
    if (!rules.k) rules.k = GOMOKU_K;
    if (game->rule)
        rules.variant = (rules.variant & ~(uint64_t)(TTT4_EXACT | TTT4_RENJU)) | game->rule;
    ttt4_report_cells(reader, game->line, &board, keys, &rules);
}
