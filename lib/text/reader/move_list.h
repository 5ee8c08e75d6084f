/* The gomoku formats, which give a game as a size and the coordinates of its moves. */
#ifndef TTT4_TEXT_READER_MOVE_LIST_H
#define TTT4_TEXT_READER_MOVE_LIST_H

#include <ttt4/reader.h>

#include "text/span.h"

typedef struct {
    uint64_t line; /* where the game starts */
    bool has_failed;
    bool has_left_board; /* a move after those below was off it, and the rest are ignored */
    int rows, cols, length;
    char first; /* 'X' or 'O', who moves after the setup; 0 if nothing says */
    struct {
        int16_t row, col;
    } moves[TTT4_MAX_CELLS];
    char setup[TTT4_MAX_SIDE][TTT4_MAX_SIDE]; /* 'X', 'O', or 0 if free */
} game_record;

void ttt4_move_list_start(ttt4_reader *reader, int rows, int cols);

/* Reports a game's first fault, at the current line; the rest of the game is then skipped. */
__attribute__((format(printf, 2, 3))) void ttt4_move_list_fail(ttt4_reader *reader,
                                                               const char *format, ...);

/* Counts from zero, from the top left. */
void ttt4_move_list_add(ttt4_reader *reader, int row, int col);

/* Reports the game, unless it has failed. */
void ttt4_move_list_end(ttt4_reader *reader);

typedef struct {
    bool is_open;
    uint64_t trailer_end; /* the last line that may hold the players' names and the result */
} psq_state;

typedef struct {
    const char *rest; /* of a line that has given a game, and may hold more */
    uint64_t line;    /* the last that held SGF */
    uint64_t depth;   /* of brackets; 0 between games */
    uint64_t bytes;
    bool has_node, is_gomoku, is_past_main_line, has_variations, has_pass;
    quotation rule;
    bool in_value, is_escaped, name_is_whole, name_has_capitals;
    size_t name_length, value_length;
    char name[4], value[24]; /* cut short if they are longer */
} sgf_state;

#endif
