#include "gomoku/network/shapes.h"

/* Cuts a code of up to five cells down to four. */
static int shorten(int code, bool is_exact) {
    if (code <= SHAPE_CODES) return code;
    int length = SHAPE_K - 1;
    /* A line that ends just short of a run of the side's marks, or in it, is an overline. */
    while (is_exact && length && code >> length & 1)
        length--;
    return (code & ((1 << length) - 1)) | 1 << length;
}

void ttt4_shapes_init(shape_table *table, const gomoku_field *field) {
    for (int side = 0; side <= field_is_renju(field); side++) {
        int role = field_role(field, side), first = side * RENJU_O_CODES;
        bool is_exact = role == ROLE_EXACT || role == ROLE_RENJU_X;
        for (int one = 1; one < 2 << field->patterns.reach; one++)
            for (int other = 1; other < 2 << field->patterns.reach; other++)
                table->shapes[first + one][first + other] =
                    shape_of(shorten(one, is_exact), shorten(other, is_exact));
    }
}
