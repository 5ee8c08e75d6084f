#include "gomoku/threats.h"

#include <assert.h>

/* Of the eight cells from `first`, a bit in the byte of each that has the threat `least` or more.
 */
static uint64_t scan(const gomoku_field *field, int first, int side, int least) {
    uint64_t word;
    memcpy(&word, &field->now->threats[side][first], sizeof word);
    return little_endian(word) & (uint8_t)(0xFF << least) * (uint64_t)0x0101010101010101;
}

int ttt4_field_threats(const gomoku_field *field, int side, int least, uint16_t *cells) {
    int count = 0;
    for (int first = 0, end = field->cells; first < end; first += 8)
        for (uint64_t found = scan(field, first, side, least); found; found &= found - 1)
            cells[count++] = (uint16_t)(first + lowest_bit(found) / 8);
    return count;
}

int ttt4_field_count_fives(const gomoku_field *field, int side) {
    uint16_t cells[TTT4_MAX_CELLS];
    return ttt4_field_threats(field, side, THREAT_FIVE, cells);
}

int ttt4_field_five(const gomoku_field *field, int side) {
    assert(field_has(field, side, THREAT_FIVE));
    for (int first = 0;; first += 8) {
        uint64_t found = scan(field, first, side, THREAT_FIVE);
        if (found) return first + lowest_bit(found) / 8;
    }
}

bool ttt4_field_is_foul(const gomoku_field *field, int cell) {
    renju_grid grid = field->loaded;
    for (int back = 0; back < field->height; back++) {
        int move = field->now[-back].move;
        grid.marks[move / 64][field->side ^ !(back & 1)] |= bit(move % 64);
    }
    return ttt4_renju_foul(&grid, cell) != TTT4_OK;
}

/* Says whether the mover's mark, `offset` cells along a line from `target`, would leave the other
 * side no open four there. */
static bool spoils(const gomoku_field *field, int target, int direction, int offset) {
    int reach = field->patterns.reach, other = !field->side;
    uint64_t window =
        field_window(field, target, direction, reach) | bit(2 * (reach + offset) + field->side);
    unsigned patterns = (field_patterns(field, other, target) & ~(15u << 4 * direction)) |
                        pattern_in(&field->patterns, reach, window, other) << 4 * direction;
    return traits_threat_bit(field_traits(field, other, patterns)) < bit(THREAT_OPEN_FOUR);
}

static bool defends(const gomoku_field *field, int cell, int target) {
    if (cell == target) return true;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (field->places[cell].tracks[direction] != field->places[target].tracks[direction])
            continue;
        int offset = field_index(field, cell, direction) - field_index(field, target, direction);
        return offset >= -field->patterns.reach && offset <= field->patterns.reach &&
               spoils(field, target, direction, offset);
    }
    return false;
}

/* Lists the moves that stop an open four on one cell. */
static int list_spoilers(const gomoku_field *field, int target, uint16_t *cells) {
    int count = 0, reach = field->patterns.reach;
    cells[count++] = (uint16_t)target;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (field_pattern(field, !field->side, target, direction) < PATTERN_FOUR) continue;
        uint64_t rest = free_around(field_window(field, target, direction, reach), reach);
        for (; rest; rest &= rest - 1) {
            int offset = lowest_bit(rest) / 2 - reach;
            if (spoils(field, target, direction, offset))
                cells[count++] = (uint16_t)(target + offset * field->steps[direction]);
        }
    }
    return count;
}

int ttt4_field_defences(const gomoku_field *field, uint16_t *cells) {
    uint16_t targets[TTT4_MAX_CELLS];
    int target_count = ttt4_field_threats(field, !field->side, THREAT_OPEN_FOUR, targets);
    int count = target_count ? list_spoilers(field, targets[0], cells) : 0;
    for (int target = 1; target < target_count; target++) {
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (defends(field, cells[i], targets[target])) cells[kept++] = cells[i];
        count = kept;
    }
    return count;
}
