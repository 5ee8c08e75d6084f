#include "solver/threats/zone.h"

#include <stddef.h>
#include <string.h>

/* Loops over lines go a block at a time, which compilers turn into vector instructions. */
enum { BLOCK = 16 };

/* On its turn the defender must be unable to win at once. */
enum { LEAST_NEED = 2 };

size_t ttt4_zone_size(const line_table *lines) {
    return offsetof(win_zone, need) + (size_t)(lines->line_count + BLOCK - 1) / BLOCK * BLOCK;
}

void ttt4_zone_start(win_zone *zone, const line_table *lines, int cell) {
    memset(zone, 0, ttt4_zone_size(lines));
    bits_add(zone->cells.words, cell);
}

void ttt4_zone_attack(win_zone *zone, const line_table *lines, int cell) {
    bits_add(zone->cells.words, cell);
    for (line_span each = lines_through(lines, cell); each.at < each.end; each.at++)
        zone->need[*each.at] = 0;
}

static void count_mark(win_zone *zone, const line_table *lines, int cell) {
    bits_add(zone->cells.words, cell);
    for (line_span each = lines_through(lines, cell); each.at < each.end; each.at++)
        zone->need[*each.at]++;
}

static void raise_to_least(uint8_t *need, int lines) {
    for (uint8_t *block = need; block < need + lines; block += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            block[i] = block[i] < LEAST_NEED ? LEAST_NEED : block[i];
}

void ttt4_zone_flank(win_zone *zone, const line_table *lines, int cell) {
    for (line_span each = lines_flanked_by(lines, cell); each.at < each.end; each.at++)
        zone->need[*each.at] = 0;
}

void ttt4_zone_block(win_zone *zone, const line_table *lines, int cell) {
    ttt4_zone_flank(zone, lines, cell);
    count_mark(zone, lines, cell);
    raise_to_least(zone->need, lines->line_count);
}

/* Sets `found` to 1 for each live line of a block whose need, with `more`, is above what it lacks,
 * and says whether there is one. */
static inline bool find_short(const win_zone *zone, const line_counts *board, int first,
                              uint8_t more, uint8_t found[restrict BLOCK]) {
    const uint8_t *need = zone->need + first, k = (uint8_t)board->lines->k;
    const uint8_t *lacks = board->lacks[DEFENDER] + first, *other = board->lacks[ATTACKER] + first;
    for (int i = 0; i < BLOCK; i++)
        found[i] = (other[i] % FLANKED == k) & (lacks[i] < FLANKED) &
                   ((uint8_t)(need[i] + more) > lacks[i]);
    uint64_t words[2];
    memcpy(words, found, BLOCK);
    return words[0] | words[1];
}

/* A line that can spare no mark gives the zone its free cells. Any other may get the reply. */
void ttt4_zone_pass(win_zone *zone, const line_counts *board) {
    const line_table *lines = board->lines;
    for (int first = 0; first < lines->line_count; first += BLOCK) {
        uint8_t tight[BLOCK], *need = zone->need + first;
        bool has_tight = find_short(zone, board, first, 1, tight);
        for (int i = 0; i < BLOCK; i++)
            need[i] = (uint8_t)(need[i] + 1 - tight[i]);
        for (int i = 0; has_tight && i < BLOCK; i++)
            for (int index = 0; tight[i] && index < lines->k; index++)
                if (counts_is_free(board, line_cell(lines, first + i, index)))
                    bits_add(zone->cells.words, line_cell(lines, first + i, index));
    }
    raise_to_least(zone->need, lines->line_count);
}

void ttt4_zone_pair(win_zone *zone, const line_table *lines, int one, int other) {
    count_mark(zone, lines, one);
    count_mark(zone, lines, other);
    for (line_span a = lines_through(lines, one); a.at < a.end; a.at++)
        for (line_span b = lines_through(lines, other); b.at < b.end; b.at++)
            if (*a.at == *b.at) zone->need[*a.at] = 0;
}

static void take_greater(uint8_t *restrict need, const uint8_t *restrict other, int lines) {
    for (const uint8_t *end = need + lines; need < end; need += BLOCK, other += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            need[i] = need[i] < other[i] ? other[i] : need[i];
}

void ttt4_zone_merge(win_zone *zone, const win_zone *part, const line_table *lines) {
    for (int i = 0; i < words_for_bits(lines->cell_count); i++)
        zone->cells.words[i] |= part->cells.words[i];
    take_greater(zone->need, part->need, lines->line_count);
}

void ttt4_zone_admit(win_zone *zone, const win_zone *part, const line_table *lines, int cell) {
    for (line_span each = lines_through(lines, cell); each.at < each.end; each.at++)
        if (zone->need[*each.at] <= part->need[*each.at])
            zone->need[*each.at] = (uint8_t)(part->need[*each.at] + 1);
}

bool ttt4_zone_fits(const win_zone *zone, const line_counts *board) {
    const line_table *lines = board->lines;
    for (int i = 0; i < words_for_bits(lines->cell_count); i++)
        if (zone->cells.words[i] & board->marks[DEFENDER].words[i]) return false;
    uint8_t found[BLOCK];
    for (int first = 0; first < lines->line_count; first += BLOCK)
        if (find_short(zone, board, first, 0, found)) return false;
    return true;
}

bool ttt4_zone_needs_flank(const win_zone *zone, const line_counts *board, int cell) {
    for (line_span each = lines_flanked_by(board->lines, cell); each.at < each.end; each.at++)
        if (zone->need[*each.at] > board->lacks[DEFENDER][*each.at] &&
            counts_is_live(board, DEFENDER, *each.at))
            return true;
    return false;
}

bool ttt4_zone_covers(const win_zone *zone, const line_counts *board, int cell) {
    if (bits_has(zone->cells.words, cell)) return false;
    for (line_span each = lines_through(board->lines, cell); each.at < each.end; each.at++)
        if (zone->need[*each.at] >= board->lacks[DEFENDER][*each.at] &&
            counts_is_live(board, DEFENDER, *each.at))
            return false;
    return true;
}
