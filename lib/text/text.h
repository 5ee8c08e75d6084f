/* The parts of reading and writing positions that records share. */
#ifndef TTT4_TEXT_TEXT_H
#define TTT4_TEXT_TEXT_H

#include <ttt4/text.h>

#include "board/record.h"

/* Boards up to this size name each cell with one character. */
enum { SHORT_NAME_CELLS = 16 };

/* Under gravity a player names columns, so there the cells have no short names. */
static inline bool text_has_short_names(const ttt4_game *game) {
    return game->cells <= SHORT_NAME_CELLS && !board_has_gravity(game);
}

/* The name of the rule at this bit of a variant. That is also the order in which they are written.
 */
static inline const char *rule_name(int index) {
    static const char names[][8] = {"misere", "exact", "gravity", "renju"};
    _Static_assert(KNOWN_VARIANTS + 1 == 1 << sizeof names / sizeof *names, "each has a name");
    return names[index];
}

/* Characters are classed by hand, so that the locale has no say. */
static inline bool text_is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline int text_lower(char character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Reads a line of position text, as ttt4_game_parse() describes. `defaults`, a whole struct of
 * ours, gives what the line leaves out; its size of board only says how to read one row
 * of cells, or a game's name. If it fails at an illegal
 * move, and only then, the record is whole up to that move and has it as `refused`. */
ttt4_status ttt4_board_parse(const char *text, const ttt4_rules *defaults, ttt4_record *record,
                             ttt4_parse_error *error);

#endif
