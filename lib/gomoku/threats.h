/* Questions about the threats on a field. Lists have room for every cell. */
#ifndef TTT4_GOMOKU_THREATS_H
#define TTT4_GOMOKU_THREATS_H

#include "gomoku/field.h"

/* Lists the cells where a side has this threat or a greater one, and returns how many. */
int ttt4_field_threats(const gomoku_field *field, int side, int least, uint16_t *cells);

int ttt4_field_count_fives(const gomoku_field *field, int side);

/* The cell where the side can win at once; it must have one. */
int ttt4_field_five(const gomoku_field *field, int side);

/* Says whether renju forbids a free cell to X. */
bool ttt4_field_is_foul(const gomoku_field *field, int cell);

/* Says whether the mover may play a free cell. */
static inline bool field_allows(const gomoku_field *field, int cell) {
    return !field_is_renju(field) || field->side ||
           field->now->threats[0][cell] != bit(THREAT_SUSPECT) || !ttt4_field_is_foul(field, cell);
}

/* Says whether X may have a forbidden cell. */
static inline bool field_has_suspects(const gomoku_field *field) {
    return field_is_renju(field) && field->now->any_threats[0] & bit(THREAT_SUSPECT);
}

/* Where the other side could make an open four, lists the moves after which it no longer can.
 * Any other move but a four loses. */
int ttt4_field_defences(const gomoku_field *field, uint16_t *cells);

/* In how many plies the threats alone say that the mover wins, or loses if negative; or 0. */
static inline int threats_verdict(const gomoku_field *field) {
    int own = field->side, other = !own;
    if (field_has(field, own, THREAT_FIVE)) return 1;
    if (field_has(field, other, THREAT_FIVE)) {
        if (ttt4_field_count_fives(field, other) > 1) return -2;
        return field_has_suspects(field) && !field_allows(field, ttt4_field_five(field, other)) ? -2
                                                                                                : 0;
    }
    if (field_has(field, own, THREAT_OPEN_FOUR)) return 3;
    /* Under renju X's three may turn out false, which only playing it out shows. */
    if (field_is_renju(field) && !own) return 0;
    /* One mark cannot stop threats on two lines, and without a four it cannot gain time. */
    if (field_has(field, other, THREAT_FOUR)) return 0;
    bool has_double_three = field->now->any_threats[own] & bit(THREAT_DOUBLE_THREE);
    return has_double_three || field_has(field, own, THREAT_FOUR_THREE) ? 5 : 0;
}

#endif
