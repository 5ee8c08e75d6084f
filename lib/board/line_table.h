/* The one table of a board's lines, and sets of its cells and lines. Lines are numbered in the
 * order of their first cells, and from one cell in the order of the directions, as certificates do:
 *
 *      0 1 2      line 0 = {0 1 2}   line 3 = {1 4 7}   line 6 = {3 4 5}
 *      3 4 5      line 1 = {0 3 6}   line 4 = {2 5 8}   line 7 = {6 7 8}
 *      6 7 8      line 2 = {0 4 8}   line 5 = {2 4 6}   through cell 4: {2 3 5 6}
 */
#ifndef TTT4_BOARD_LINE_TABLE_H
#define TTT4_BOARD_LINE_TABLE_H

#include "board/board.h"

enum {
    CELL_ROOM = 11 * 64,
    LINE_ROOM = 43 * 64,
    MOST_CROSSINGS = 14784, /* pairs of a line and a cell in it, as on 26x26 with k = 11 */
};

typedef struct {
    uint64_t words[CELL_ROOM / 64];
} cell_bits;

typedef struct {
    uint64_t words[LINE_ROOM / 64];
} line_bits;

typedef struct {
    int k, cell_count, line_count;
    int16_t first[LINE_ROOM], step[LINE_ROOM]; /* a line's cells are first + i * step */
    uint16_t starts[CELL_ROOM + 1];            /* where each cell's lines begin in `crossings` */
    uint16_t crossings[MOST_CROSSINGS];
    /* A line's flanks are the cells just beyond its ends. Under `exact`, a side's mark on one kills
     * that side's line; under other rules the rest is not filled in. */
    bool is_exact;
    uint8_t flanked_count[CELL_ROOM];
    uint16_t flanked[CELL_ROOM][2 * DIRECTIONS];
} line_table;

void ttt4_line_table_init(line_table *lines, const ttt4_game *game);

typedef struct {
    const uint16_t *at, *end;
} line_span;

static inline line_span lines_through(const line_table *lines, int cell) {
    return (line_span){lines->crossings + lines->starts[cell],
                       lines->crossings + lines->starts[cell + 1]};
}

/* The lines that a mark on the cell kills for its own side: none, but under `exact`. */
static inline line_span lines_flanked_by(const line_table *lines, int cell) {
    const uint16_t *first = lines->flanked[cell];
    return (line_span){first, lines->is_exact ? first + lines->flanked_count[cell] : first};
}

static inline int line_cell(const line_table *lines, int line, int index) {
    return lines->first[line] + index * lines->step[line];
}

static inline bool line_holds(const line_table *lines, int line, int cell) {
    int offset = cell - lines->first[line], step = lines->step[line];
    return offset >= 0 && offset % step == 0 && offset / step < lines->k;
}

static inline int words_for_bits(int members) {
    return (members + 63) / 64;
}

static inline bool bits_has(const uint64_t *words, int member) {
    return words[member >> 6] >> (member & 63) & 1;
}

static inline void bits_add(uint64_t *words, int member) {
    words[member >> 6] |= bit(member & 63);
}

/* The first member from `from` on of a set of numbers below `end`, or -1. */
static inline int bits_next(const uint64_t *words, int end, int from) {
    for (; from < end; from = (from | 63) + 1) {
        uint64_t rest = words[from >> 6] >> (from & 63);
        if (rest) return from + lowest_bit(rest);
    }
    return -1;
}

#endif
