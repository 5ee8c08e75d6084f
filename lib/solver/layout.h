/* The lines of a board of any size, and sets of its cells and lines. Lines are numbered as in
 * engine/grid.h, which is also how certificates number them. */
#ifndef TTT4_SOLVER_LAYOUT_H
#define TTT4_SOLVER_LAYOUT_H

#include "board/board.h"
#include "solver/sides.h"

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
} board_layout;

void ttt4_layout_init(board_layout *layout, const ttt4_game *game);

typedef struct {
    const uint16_t *at, *end;
} line_span;

static inline line_span lines_through(const board_layout *layout, int cell) {
    return (line_span){layout->crossings + layout->starts[cell],
                       layout->crossings + layout->starts[cell + 1]};
}

static inline int line_cell(const board_layout *layout, int line, int index) {
    return layout->first[line] + index * layout->step[line];
}

static inline bool line_holds(const board_layout *layout, int line, int cell) {
    int offset = cell - layout->first[line], step = layout->step[line];
    return offset >= 0 && offset % step == 0 && offset / step < layout->k;
}

static inline int words_for(int members) {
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
