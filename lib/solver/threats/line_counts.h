/* A board that counts the marks each line lacks. A move touches only the lines through its cell, so
 * it costs the same on any board, and is undone rather than copied.
 * k is 3 or more.
 */
#ifndef TTT4_SOLVER_THREATS_LINE_COUNTS_H
#define TTT4_SOLVER_THREATS_LINE_COUNTS_H

#include "solver/method.h"

/* Under `exact`, each mark on a line's flank adds this to what its own side lacks there. */
enum { FLANKED = 32 };

typedef struct {
    uint8_t lacks[2][LINE_ROOM]; /* [side][line]: k less the side's marks, and any FLANKED */
    cell_bits marks[2];
    cell_bits paired; /* which are among the defender's marks */
    /* [side][n - 1]: the side's live lines that lack n marks, and how many they are. */
    line_bits ripe[2][2];
    int ripe_count[2][2];
    uint64_t hash; /* of the marks; for guesses only */
    const line_table *lines;
    int k;
} line_counts;

void ttt4_counts_load(line_counts *board, const line_table *lines, const ttt4_game *game,
                      ttt4_player attacker);

/* Marks a free cell, or takes the mark back. */
void ttt4_counts_mark(line_counts *board, int side, int cell);
void ttt4_counts_unmark(line_counts *board, int side, int cell);

/* Sets two free cells aside, or brings them back. The
 * attacker will answer a mark on either with the other. So a line through both is dead, and for any
 * other line they count as the defender's. Either may become the attacker's, and so kills its lines
 * that it flanks. */
void ttt4_counts_pair(line_counts *board, int one, int other);
void ttt4_counts_unpair(line_counts *board, int one, int other);

static inline bool counts_is_free(const line_counts *board, int cell) {
    return !bits_has(board->marks[ATTACKER].words, cell) &&
           !bits_has(board->marks[DEFENDER].words, cell);
}

static inline int counts_free_cells(const line_counts *board) {
    int count = board->lines->cell_count;
    for (int i = 0; i < words_for_bits(board->lines->cell_count); i++)
        count -= count_bits(board->marks[ATTACKER].words[i] | board->marks[DEFENDER].words[i]);
    return count;
}

/* Says whether a side that lacks so much of a line has no mark in it. */
static inline bool counts_is_absent(const line_counts *board, int lacks) {
    return lacks % FLANKED == board->k;
}

static inline bool counts_is_live(const line_counts *board, int side, int line) {
    return counts_is_absent(board, board->lacks[!side][line]) && board->lacks[side][line] < FLANKED;
}

/* Says whether a side has a live line that lacks `marks`, which is 1 or 2. */
static inline bool counts_has(const line_counts *board, int side, int marks) {
    return board->ripe_count[side][marks - 1];
}

/* The first such line from `line` on, or -1. */
static inline int counts_next(const line_counts *board, int side, int marks, int line) {
    return bits_next(board->ripe[side][marks - 1].words, board->lines->line_count, line);
}

/* The first free cell of a line but `except`; there must be one. */
static inline int counts_gap(const line_counts *board, int line, int except) {
    int cell = board->lines->first[line];
    while (cell == except || !counts_is_free(board, cell))
        cell += board->lines->step[line];
    return cell;
}

/* Finds up to two different cells where a side would win at once, and returns how many. */
int ttt4_counts_threats(const line_counts *board, int side, int cells[2]);

#endif
