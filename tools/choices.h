/* The moves that the gomoku engine chooses from, which are all that a policy need rank. */
#ifndef TOOLS_CHOICES_H
#define TOOLS_CHOICES_H

#include "gomoku/threats.h"

/* Marks them, and returns how many there are. The other side must have no five. */
static inline int find_choices(const gomoku_field *field, bool *restrict is_choice) {
    uint16_t defences[TTT4_MAX_CELLS];
    bool is_threatened = field_has(field, !field->side, THREAT_OPEN_FOUR);
    for (int cell = 0; cell < field->cells; cell++)
        is_choice[cell] = is_threatened ? field_makes(field, field->side, cell, THREAT_FOUR)
                                        : field_is_free(field, cell);
    for (int i = ttt4_field_defences(field, defences); i--;)
        is_choice[defences[i]] = true;
    int count = 0;
    for (int cell = 0; cell < field->cells; cell++) {
        is_choice[cell] = is_choice[cell] && field_allows(field, cell);
        count += is_choice[cell];
    }
    return count;
}

#endif
