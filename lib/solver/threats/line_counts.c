#include "solver/threats/line_counts.h"

#include <string.h>

/* Puts a line that lacks `marks` among a side's ripe ones, if `change` is 1, or takes it out. */
static inline void count_ripe(line_counts *board, int side, int line, int marks, int change) {
    if (marks < 1 || marks > 2) return;
    board->ripe[side][marks - 1].words[line >> 6] ^= bit(line & 63);
    board->ripe_count[side][marks - 1] += change;
}

/* `change` is 1 to mark, and -1 to take back. */
static inline void change_line(line_counts *board, int side, int line, int change) {
    int other = board->lacks[!side][line];
    int without = board->lacks[side][line] + (change < 0);
    board->lacks[side][line] = (uint8_t)(without - (change > 0));
    if (without <= 3 && counts_is_absent(board, other)) {
        count_ripe(board, side, line, without, -change);
        count_ripe(board, side, line, without - 1, change);
    } else if (other <= 2 && counts_is_absent(board, without)) {
        count_ripe(board, !side, line, other, -change);
    }
}

static inline void change_cell(line_counts *board, int side, int cell, int change) {
    board->marks[side].words[cell >> 6] ^= bit(cell & 63);
    board->hash ^= mark_hash(side, cell);
    for (line_span each = lines_through(board->lines, cell); each.at < each.end; each.at++)
        change_line(board, side, *each.at, change);
}

static void change_flanks(line_counts *board, int side, int cell, int change) {
    for (line_span each = lines_flanked_by(board->lines, cell); each.at < each.end; each.at++) {
        uint8_t *lacks = &board->lacks[side][*each.at];
        int without = *lacks - (change < 0) * FLANKED;
        *lacks = (uint8_t)(without + (change > 0) * FLANKED);
        if (counts_is_absent(board, board->lacks[!side][*each.at]))
            count_ripe(board, side, *each.at, without, -change);
    }
}

void ttt4_counts_mark(line_counts *board, int side, int cell) {
    change_cell(board, side, cell, 1);
    if (board->lines->is_exact) change_flanks(board, side, cell, 1);
}

void ttt4_counts_unmark(line_counts *board, int side, int cell) {
    if (board->lines->is_exact) change_flanks(board, side, cell, -1);
    change_cell(board, side, cell, -1);
}

/* Gives the lines through both cells a mark of the attacker that is on no cell, or takes it back.
 */
static void change_shared_lines(line_counts *board, int one, int other, int change) {
    board->hash ^= mix_bits(mark_hash(ATTACKER, one) + mark_hash(ATTACKER, other));
    for (line_span a = lines_through(board->lines, one); a.at < a.end; a.at++)
        for (line_span b = lines_through(board->lines, other); b.at < b.end; b.at++)
            if (*a.at == *b.at) change_line(board, ATTACKER, *a.at, change);
}

static void change_paired(line_counts *board, int cell, int change) {
    board->paired.words[cell >> 6] ^= bit(cell & 63);
    change_cell(board, DEFENDER, cell, change);
    change_flanks(board, ATTACKER, cell, change);
}

void ttt4_counts_pair(line_counts *board, int one, int other) {
    change_paired(board, one, 1);
    change_paired(board, other, 1);
    change_shared_lines(board, one, other, 1);
}

void ttt4_counts_unpair(line_counts *board, int one, int other) {
    change_shared_lines(board, one, other, -1);
    change_paired(board, other, -1);
    change_paired(board, one, -1);
}

void ttt4_counts_load(line_counts *board, const line_table *lines, const ttt4_game *game,
                      ttt4_player attacker) {
    memset(board, 0, sizeof *board);
    board->lines = lines;
    board->k = lines->k;
    for (int side = 0; side < 2; side++)
        memset(board->lacks[side], lines->k, (size_t)lines->line_count);
    for (int cell = 0; cell < game->cells; cell++) {
        ttt4_player mark = board_mark(game, cell);
        if (mark) ttt4_counts_mark(board, mark == attacker ? ATTACKER : DEFENDER, cell);
    }
}

int ttt4_counts_threats(const line_counts *board, int side, int cells[2]) {
    int count = 0, line = -1;
    for (int left = board->ripe_count[side][0]; left && count < 2; left--) {
        line = counts_next(board, side, 1, line + 1);
        int cell = counts_gap(board, line, TTT4_NO_MOVE);
        if (!count || cell != cells[0]) cells[count++] = cell;
    }
    return count;
}
