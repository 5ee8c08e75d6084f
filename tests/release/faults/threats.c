/* Faults in the threat search. The linker puts each __wrap_ function in the place of its own. */
#include <string.h>

#include "planted.h"
#include "solver/threats/vcf.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(ttt4_zone_pass) __real_ttt4_zone_pass;
__typeof__(ttt4_zone_block) __real_ttt4_zone_block;
__typeof__(ttt4_zone_covers) __real_ttt4_zone_covers;
__typeof__(ttt4_zone_pair) __real_ttt4_zone_pair;
__typeof__(ttt4_find_quick_vcf) __real_ttt4_find_quick_vcf;
__typeof__(ttt4_zone_needs_flank) __real_ttt4_zone_needs_flank;
__typeof__(ttt4_counts_mark) __real_ttt4_counts_mark;
__typeof__(ttt4_counts_unmark) __real_ttt4_counts_unmark;
__typeof__(ttt4_counts_pair) __real_ttt4_counts_pair;
__typeof__(ttt4_counts_unpair) __real_ttt4_counts_unpair;

void __wrap_ttt4_zone_pass(win_zone *zone, const line_counts *board) {
    win_zone before;
    memcpy(&before, zone, ttt4_zone_size(board->lines));
    __real_ttt4_zone_pass(zone, board);
    if (is_planted("zone-cells")) zone->cells = before.cells;
    if (!is_planted("needs-after-a-pass")) return;
    for (int line = 0; line < board->lines->line_count; line++)
        if (before.need[line] >= 2) zone->need[line] = before.need[line];
}

void __wrap_ttt4_zone_block(win_zone *zone, const line_table *lines, int cell) {
    __real_ttt4_zone_block(zone, lines, cell);
    if (!is_planted("needs-after-a-block")) return;
    for (line_span each = lines_through(lines, cell); each.at < each.end; each.at++)
        zone->need[*each.at] -= zone->need[*each.at] > 2;
}

bool __wrap_ttt4_zone_covers(const win_zone *zone, const line_counts *board, int cell) {
    return is_planted("covered-replies") ? !bits_has(zone->cells.words, cell)
                                         : __real_ttt4_zone_covers(zone, board, cell);
}

void __wrap_ttt4_zone_pair(win_zone *zone, const line_table *lines, int one, int other) {
    if (!is_planted("idle-fours")) __real_ttt4_zone_pair(zone, lines, one, other);
}

/* The other side's lines seem to hold one mark at most, so its blocks make no threats. */
bool __wrap_ttt4_find_quick_vcf(line_counts *board, int side, vcf_sequence *vcf) {
    if (!is_planted("vcf")) return __real_ttt4_find_quick_vcf(board, side, vcf);
    line_counts seen = *board;
    for (int line = 0; line < board->lines->line_count; line++)
        if (seen.lacks[!side][line] < seen.k) seen.lacks[!side][line] = (uint8_t)(seen.k - 1);
    memset(seen.ripe[!side], 0, sizeof seen.ripe[!side]);
    memset(seen.ripe_count[!side], 0, sizeof seen.ripe_count[!side]);
    return __real_ttt4_find_quick_vcf(&seen, side, vcf);
}

bool __wrap_ttt4_zone_needs_flank(const win_zone *zone, const line_counts *board, int cell) {
    return !is_planted("flanking-replies") && __real_ttt4_zone_needs_flank(zone, board, cell);
}

/* For one change of the board, the fault makes the rules plain. Returns the true lines. */
static const line_table *forget_flanks(line_counts *board, bool is_faulty) {
    static line_table plain;
    const line_table *lines = board->lines;
    if (!is_faulty) return lines;
    if (!plain.k) plain = *lines;
    plain.is_exact = false;
    board->lines = &plain;
    return lines;
}

void __wrap_ttt4_counts_mark(line_counts *board, int side, int cell) {
    const line_table *lines = forget_flanks(board, is_planted("threat-flanks"));
    __real_ttt4_counts_mark(board, side, cell);
    board->lines = lines;
}

void __wrap_ttt4_counts_unmark(line_counts *board, int side, int cell) {
    const line_table *lines = forget_flanks(board, is_planted("threat-flanks"));
    __real_ttt4_counts_unmark(board, side, cell);
    board->lines = lines;
}

void __wrap_ttt4_counts_pair(line_counts *board, int one, int other) {
    const line_table *lines = forget_flanks(board, is_planted("flanking-pairs"));
    __real_ttt4_counts_pair(board, one, other);
    board->lines = lines;
}

void __wrap_ttt4_counts_unpair(line_counts *board, int one, int other) {
    const line_table *lines = forget_flanks(board, is_planted("flanking-pairs"));
    __real_ttt4_counts_unpair(board, one, other);
    board->lines = lines;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
