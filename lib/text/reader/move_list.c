#include <stdarg.h>
#include <stdio.h>

#include "text/reader/reader.h"

enum { GOMOKU_K = 5 };

/* The name of a move whose coordinates are no cell's. */
#define OFF_BOARD "off-board"

void ttt4_move_list_start(ttt4_reader *reader, int rows, int cols) {
    ttt4_sheet_end(reader);
    ttt4_grid_end(reader, AT_OTHER_LINE, TTT4_NOBODY);
    reader->allows_prose = true;
    reader->game = (game_record){.line = reader->line.number, .rows = rows, .cols = cols};
}

void ttt4_move_list_fail(ttt4_reader *reader, const char *format, ...) {
    if (reader->game.has_failed) return;
    reader->game.has_failed = true;
    char message[MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ttt4_report_error(reader, reader->line.number, "%s", message);
}

void ttt4_move_list_add(ttt4_reader *reader, int row, int col) {
    game_record *game = &reader->game;
    bool is_off = row < 0 || row >= game->rows || col < 0 || col >= game->cols;
    if (game->has_left_board ||
        (reader->keeps_illegal && (is_off || game->length == TTT4_MAX_CELLS))) {
        game->has_left_board = true;
    } else if (is_off) {
        ttt4_move_list_fail(reader, "move %d is off the board of %d rows and %d columns",
                            game->length + 1, game->rows, game->cols);
    } else if (game->length == TTT4_MAX_CELLS) {
        ttt4_move_list_fail(reader, "the game has more moves than any board has cells");
    } else {
        game->moves[game->length].row = (int16_t)row;
        game->moves[game->length++].col = (int16_t)col;
    }
}

static bool lay_out(const game_record *game, grid_cells *board) {
    *board = (grid_cells){.rows = game->rows, .cols = game->cols};
    for (int row = 0; row < TTT4_MAX_SIDE; row++) {
        for (int col = 0; col < TTT4_MAX_SIDE; col++) {
            char mark = game->setup[row][col];
            if (row < game->rows && col < game->cols)
                board->cells[row * game->cols + col] = (char)(mark ? mark : '.');
            else if (mark)
                return false;
        }
    }
    return true;
}

void ttt4_move_list_end(ttt4_reader *reader) {
    const game_record *game = &reader->game;
    if (game->has_failed) return;
    grid_cells board;
    if (!lay_out(game, &board)) {
        ttt4_move_list_fail(reader, "a stone is set up off the board of %d rows and %d columns",
                            game->rows, game->cols);
        return;
    }
    char keys[sizeof "turn=X moves=" + TTT4_MAX_CELLS * sizeof "z26" + sizeof OFF_BOARD];
    int length = game->first ? snprintf(keys, sizeof keys, "turn=%c ", game->first) : 0;
    keys[length] = '\0';
    for (int i = 0; i < game->length; i++)
        length += snprintf(keys + length, sizeof keys - (size_t)length, "%s%c%d",
                           i ? "," : "moves=", 'a' + game->moves[i].col, game->moves[i].row + 1);
    if (game->has_left_board)
        snprintf(keys + length, sizeof keys - (size_t)length, "%s" OFF_BOARD,
                 game->length ? "," : "moves=");
    ttt4_rules rules = reader->rules;
    if (!rules.k) rules.k = GOMOKU_K;
    ttt4_report_cells(reader, game->line, &board, keys, &rules);
}
