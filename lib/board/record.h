#ifndef TTT4_BOARD_RECORD_H
#define TTT4_BOARD_RECORD_H

#include <ttt4/record.h>
#include <ttt4/text.h>

#include "board/board.h"

/* An illegal move, which a review gives as its last answer. */
typedef struct {
    ttt4_status status; /* why it is illegal; TTT4_OK if there is no such move */
    ttt4_move cell;     /* or TTT4_NO_MOVE */
    char name[TTT4_MAX_CELL_TEXT];
} refused_move;

/* A start position, the moves since, and the position that they lead to. */
struct ttt4_record {
    ttt4_game start, game;
    size_t length;
    refused_move refused; /* the move that was to come next */
    ttt4_move moves[TTT4_MAX_CELLS];
};

#endif
