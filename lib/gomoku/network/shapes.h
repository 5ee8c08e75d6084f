/* The network's input: what each cell sees along its four lines, for each side, with k = 5.
 *
 * A shape is the side's marks up to four cells either way, as far as the first cell that is closed
 * to it; so it is two of the codes of patterns.h, in either order. Where a line must be exact, a
 * mark five cells away counts too, by closing the cells that it makes useless. */
#ifndef TTT4_GOMOKU_NETWORK_SHAPES_H
#define TTT4_GOMOKU_NETWORK_SHAPES_H

#include "gomoku/field.h"

enum { SHAPE_K = 5, SHAPE_CODES = (1 << SHAPE_K) - 1 };

/* A marked cell has one of the last two in every direction. */
enum { OWN_MARK = SHAPE_CODES * (SHAPE_CODES + 1) / 2, OTHER_MARK, SHAPES };

/* The rules as one side meets them. Each has weights of its own. */
enum { ROLE_PLAIN, ROLE_EXACT, ROLE_RENJU_X, ROLE_RENJU_O, ROLES };

typedef struct {
    uint16_t of[DIRECTIONS][2]; /* [direction][side] */
} cell_shapes;

typedef struct {
    uint16_t shapes[HALF_CODES][HALF_CODES];
} shape_table;

static inline int field_role(const gomoku_field *field, int side) {
    if (field_is_renju(field)) return ROLE_RENJU_X + side;
    return field->variant & TTT4_EXACT ? ROLE_EXACT : ROLE_PLAIN;
}

/* Takes codes of up to four cells. */
static inline uint16_t shape_of(int one, int other) {
    return (uint16_t)pair_of(one - 1, other - 1);
}

/* Makes the table for the rules of a loaded field. */
void ttt4_shapes_init(shape_table *table, const gomoku_field *field);

/* `reach` is that of the field's patterns. */
static inline cell_shapes shapes_at(const shape_table *table, const gomoku_field *field, int reach,
                                    int cell) {
    cell_shapes found;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t window = field_window(field, cell, direction, reach);
        unsigned mark = window >> 2 * reach & 3;
        for (int side = 0; side < 2; side++)
            found.of[direction][side] =
                mark ? (uint16_t)(OTHER_MARK - (mark >> side & 1))
                     : BY_CODES(table->shapes, &field->patterns, reach, window, side);
    }
    return found;
}

#endif
