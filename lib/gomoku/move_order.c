/* Which moves a node tries, and in what order. */
#include "gomoku/state.h"

enum { MAX_HISTORY = 1024, TOP_POLICY = 128, NO_POLICY = INT16_MIN / 2 };

int ttt4_gomoku_policy(ttt4_gomoku *engine, int cell) {
    int16_t policy = (int16_t)field_policy(&engine->field, cell);
    if (engine->network) ttt4_network_rate(engine->network, &engine->field, cell, 1, &policy);
    return policy;
}

static int nearness_of(const gomoku_field *field, int cell) {
    int nearness = 0;
    for (int role = MOVER; role <= WAITER; role++) {
        int last = field_last_move(field, role);
        if (last != NO_CELL)
            nearness += field->weights->nearness[role][field_offset(field, cell, last)];
    }
    return nearness / WEIGHT_GRAIN;
}

/* Inserts a move in order among those from `first` on. Its context adds to its policy. */
static void insert(const ttt4_gomoku *engine, ranked_moves *list, int first, int cell, int policy) {
    const gomoku_field *field = &engine->field;
    if (!field_allows(field, cell)) return;
    if (!engine->network) policy += nearness_of(field, cell);
    policy += engine->history[field->side][cell] * engine->parameters.history / MAX_HISTORY;
    if (cell == list->killer) policy += engine->parameters.killer;
    int place = list->count++;
    for (; place > first && list->moves[place - 1].policy < policy; place--)
        list->moves[place] = list->moves[place - 1];
    list->moves[place] = (ranked_move){(uint16_t)cell, (int16_t)policy};
}

void ttt4_list_answers(ttt4_gomoku *engine, ranked_moves *list, int least_four) {
    const gomoku_field *field = &engine->field;
    uint16_t cells[TTT4_MAX_CELLS];
    list->count = 0;
    int count = ttt4_field_defences(field, cells);
    for (int i = 0; i < count; i++)
        if (!field_makes(field, field->side, cells[i], least_four))
            insert(engine, list, 0, cells[i], ttt4_gomoku_policy(engine, cells[i]));
    if (!field_has(field, field->side, least_four)) return;
    count = ttt4_field_threats(field, field->side, least_four, cells);
    for (int i = 0; i < count; i++)
        insert(engine, list, 0, cells[i], ttt4_gomoku_policy(engine, cells[i]));
}

/* Writes the network's policies as bytes, with the greatest at TOP_POLICY. */
static void rate_cells(ttt4_gomoku *engine, uint8_t *restrict rated) {
    const gomoku_field *field = &engine->field;
    const uint8_t *is_free = field->now->policies[field->side];
    int end = (field->cells + SCAN_CELLS - 1) & -SCAN_CELLS;
    int16_t policies[SCAN_ROOM], top = NO_POLICY;
    engine->credit -= POLICY_VISITS;
    ttt4_network_rate(engine->network, field, 0, field->cells, policies);
    for (int cell = field->cells; cell < end; cell++)
        policies[cell] = NO_POLICY;
    for (int cell = 0; field_has_suspects(field) && !field->side && cell < field->cells; cell++)
        if (!field_allows(field, cell)) policies[cell] = NO_POLICY;
    for (int cell = 0; cell < end; cell++) {
        int16_t policy = policies[cell];
        policy = (int16_t)(is_free[cell] ? policy : NO_POLICY);
        top = (int16_t)(policy > top ? policy : top);
    }
    for (int cell = 0; cell < end; cell++) {
        int16_t policy = (int16_t)(policies[cell] - top + TOP_POLICY);
        policy = (int16_t)(policy > 1 ? policy : 1);
        rated[cell] = is_free[cell] ? (uint8_t)policy : 0;
    }
}

void ttt4_list_start(ttt4_gomoku *engine, ranked_moves *list) {
    const gomoku_field *field = &engine->field;
    if (engine->network) rate_cells(engine, list->rated);
    const uint8_t *policies = engine->network ? list->rated : field->now->policies[field->side];
    list->policies = policies;
    uint8_t top = 0;
    for (int cell = 0, end = (field->cells + SCAN_CELLS - 1) & -SCAN_CELLS; cell < end; cell++)
        top = policies[cell] > top ? policies[cell] : top;
    list->count = 0;
    list->top = top;
    list->floor = 0;
}

/* The high bit of each byte that is `floor` or more, which is from 1 to 128; none if it is zero. */
static uint64_t at_least(uint64_t bytes, int floor) {
    const uint64_t each = 0x0101010101010101, high = 128 * each;
    return floor ? (((bytes & ~high) + (uint64_t)(128 - floor) * each) | bytes) & high : 0;
}

void ttt4_list_widen(const ttt4_gomoku *engine, ranked_moves *list, int gap) {
    const gomoku_field *field = &engine->field;
    int floor = list->top - gap, old_floor = list->floor, listed = list->count;
    if (floor < 1) floor = 1;
    if (floor > 128) floor = 128;
    if (old_floor && floor >= old_floor) return;
    list->floor = floor;
    for (int first = 0, end = field->cells; first < end; first += 64) {
        uint64_t found = 0;
        for (int byte = 0; byte < 64 && first + byte < end; byte += 8) {
            uint64_t policies;
            memcpy(&policies, &list->policies[first + byte], sizeof policies);
            policies = little_endian(policies);
            uint64_t fresh = at_least(policies, floor) & ~at_least(policies, old_floor);
            found |= (fresh * 0x0002040810204081 >> 56) << byte; /* gathers the high bits */
        }
        for (; found; found &= found - 1) {
            int cell = first + lowest_bit(found);
            insert(engine, list, listed, cell, list->policies[cell]);
        }
    }
}

void ttt4_list_reward(ttt4_gomoku *engine, ranked_moves *list, int index, int depth) {
    int change = depth < MAX_HISTORY / 8 ? 2 * depth : MAX_HISTORY / 4;
    for (int i = 0; i <= index; i++) {
        int16_t *history = &engine->history[engine->field.side][list->moves[i].cell];
        int fading = *history * change / MAX_HISTORY;
        *history = (int16_t)(*history - fading + (i == index ? change : -change));
    }
    list->killer = list->moves[index].cell;
}
