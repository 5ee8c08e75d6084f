/* The parts of reading and writing positions that records share. */
#ifndef TTT4_BOARD_TEXT_H
#define TTT4_BOARD_TEXT_H

#include <ttt4/text.h>

#include "board/board.h"

/* Boards up to this size name each cell with one character. */
enum { SHORT_NAME_CELLS = 16 };

/* Under gravity a player names columns, so there the cells have no short names. */
static inline bool text_has_short_names(const ttt4_game *game) {
    return game->cells <= SHORT_NAME_CELLS && !board_has_gravity(game);
}

/* The name of the rule at this bit of a variant. */
const char *ttt4_rule_name(int index);

/* Characters are classed by hand, so that the locale has no say. */
static inline bool text_is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline int text_lower(char character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* An illegal move, which a review gives as its last answer. */
typedef struct {
    ttt4_status status; /* why it is illegal; TTT4_OK if there is no such move */
    ttt4_move cell;     /* or TTT4_NO_MOVE */
    char name[TTT4_MAX_CELL_TEXT];
} refused_move;

/* A start position, the moves since, and the position that they lead to. */
typedef struct {
    ttt4_game start, game;
    size_t length;
    refused_move refused; /* the move that was to come next */
    ttt4_move moves[TTT4_MAX_CELLS];
} board_history;

/* Reads a line of position text, as ttt4_game_parse() describes. `defaults`, a whole struct of
 * ours, gives what the line leaves out; its size of board is not used. If it fails at an illegal
 * move, and only then, the history is whole up to that move and has it as `refused`. */
ttt4_status ttt4_board_parse(const char *text, const ttt4_rules *defaults, board_history *history,
                             ttt4_parse_error *error);

/* Writes `start` and the moves played from it, as snprintf() would. */
size_t ttt4_board_format(const ttt4_game *start, const ttt4_move *moves, size_t length, char *text,
                         size_t capacity);

#endif
