/* What a mark on a free cell would make along one line through it.
 *
 * Patterns are worked out from k and the rules, and named as they are for k = 5: a five wins, and
 * every other pattern is one mark short of a better one. An open pattern leads to an open four,
 * which has two cells that win and so cannot be blocked.
 *
 * A line is read from a window of two bits a cell: 01 for X, 10 for O, 11 beyond the edge.
 *
 *     low bits   O . X X [.] . X . #   high bits
 *                '-----'     '-----'
 *                before      after       each `reach` cells
 *
 * Only the cells up to the first that is closed to a side matter to it, so each half shrinks to a
 * small code, and two codes index the table of patterns.
 */
#ifndef TTT4_GOMOKU_PATTERNS_H
#define TTT4_GOMOKU_PATTERNS_H

#include "board/board.h"

/* From worst to best. A wide pattern has more ways to grow than the one before it. */
enum {
    PATTERN_DEAD,
    PATTERN_ROOM, /* still less than a one, as only k = 6 allows */
    PATTERN_ONE,
    PATTERN_OPEN_ONE,
    PATTERN_WIDE_ONE,
    PATTERN_TWO,
    PATTERN_OPEN_TWO,
    PATTERN_WIDE_TWO,
    PATTERN_WIDEST_TWO,
    PATTERN_THREE,
    PATTERN_OPEN_THREE,
    PATTERN_WIDE_THREE,
    PATTERN_FOUR,
    PATTERN_OPEN_FOUR,
    PATTERN_FIVE,
    PATTERNS,
    PATTERN_FOUL = PATTERNS /* of X's under renju: an overline, or two fours in this line */
};

enum { MAX_REACH = 6, HALF_WINDOWS = 1 << 2 * MAX_REACH, HALF_CODES = 2 << MAX_REACH };

/* Under renju O's patterns differ from X's, so its codes are raised by this much. */
enum { RENJU_O_CODES = HALF_CODES / 2 };

typedef struct {
    int reach; /* k - 1, or k where a longer run would spoil a line */
    /* [half of a window][side]: a bit for each of the side's marks, the nearest lowest, under a
     * bit that stands for the first closed cell. */
    uint8_t before[HALF_WINDOWS][2], after[HALF_WINDOWS][2];
    uint8_t patterns[HALF_CODES][HALF_CODES];
} pattern_table;

/* Takes a game with k up to MAX_REACH. */
void ttt4_patterns_init(pattern_table *table, const ttt4_game *game);

/* A side's entry in a table of pairs of codes, for the middle of a window; bits above the window
 * are ignored. */
#define BY_CODES(entries, table, reach, window, side)                                              \
    (entries)[(table)->before[(window)&low_bits(2 * (reach))][side]]                               \
             [(table)->after[(window) >> (2 * (reach) + 2) & low_bits(2 * (reach))][side]]

static inline unsigned pattern_in(const pattern_table *table, int reach, uint64_t window,
                                  int side) {
    return BY_CODES(table->patterns, table, reach, window, side);
}

#endif
