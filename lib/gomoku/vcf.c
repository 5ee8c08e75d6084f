/* Victory by continuous fours (VCF). Each reply is forced, so a leaf can afford to search for one.
 */
#include "gomoku/state.h"

enum { MAX_FOURS = 32, VCF_NODES = 200 };

/* The least four that is worth a try. Under renju any of O's wins if X may not block it. */
static int least_four(const gomoku_field *field) {
    return field->side && field_has_suspects(field) ? THREAT_FOUR : THREAT_FOUR_PLUS;
}

/* Lists the mover's fours that its mark on `last` has a part in. */
static int list_sequels(const gomoku_field *field, int last, uint16_t cells[MAX_FOURS]) {
    int count = 0, reach = field->patterns.reach;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t rest = free_around(field_window(field, last, direction, reach), reach);
        for (; rest && count < MAX_FOURS; rest &= rest - 1) {
            int cell = last + (lowest_bit(rest) / 2 - reach) * field->steps[direction];
            if (field_makes(field, field->side, cell, least_four(field)) &&
                field_pattern(field, field->side, cell, direction) >= PATTERN_OPEN_TWO)
                cells[count++] = (uint16_t)cell;
        }
    }
    return count;
}

static int try_fours(ttt4_gomoku *engine, const uint16_t *cells, int count, int *nodes_left);

/* The mover's last four, on `last`, has been blocked. */
static int go_on(ttt4_gomoku *engine, int last, int *nodes_left) {
    const gomoku_field *field = &engine->field;
    int verdict = threats_verdict(field);
    if (verdict) return verdict > 0 ? verdict_score(field, verdict) : 0;
    uint16_t cells[MAX_FOURS];
    if (field_has(field, !field->side, THREAT_FIVE)) {
        cells[0] = (uint16_t)ttt4_field_five(field, !field->side);
        bool blocks_with_four = field_makes(field, field->side, cells[0], THREAT_FOUR);
        return try_fours(engine, cells, blocks_with_four, nodes_left);
    }
    if (!field_has(field, field->side, least_four(field))) return 0;
    return try_fours(engine, cells, list_sequels(field, last, cells), nodes_left);
}

static int try_fours(ttt4_gomoku *engine, const uint16_t *cells, int count, int *nodes_left) {
    gomoku_field *field = &engine->field;
    int score = 0, own = field->side;
    if (field->height + 2 > MAX_HEIGHT) return 0;
    for (int i = 0; i < count && !score; i++) {
        if (field_makes(field, own, cells[i], THREAT_OPEN_FOUR)) return verdict_score(field, 3);
        *nodes_left -= 2;
        if (*nodes_left < 0 || !may_visit(engine) || !may_visit(engine)) return 0;
        ttt4_field_play(field, cells[i]);
        int block = ttt4_field_five(field, own);
        if (field_allows(field, block)) {
            ttt4_field_play(field, block);
            score = go_on(engine, cells[i], nodes_left);
            ttt4_field_undo(field);
        } else {
            score = -verdict_score(field, -2);
        }
        ttt4_field_undo(field);
    }
    return score;
}

int ttt4_gomoku_vcf(ttt4_gomoku *engine) {
    const gomoku_field *field = &engine->field;
    if (!field_has(field, field->side, least_four(field))) return 0;
    uint16_t cells[TTT4_MAX_CELLS];
    int count = ttt4_field_threats(field, field->side, least_four(field), cells);
    int nodes_left = VCF_NODES;
    return try_fours(engine, cells, count, &nodes_left);
}
