/* Proves whether a side wins within so many moves. Unlike the engine's search it has no table and
 * leaves out only what the threats on the field rule out, so its answers are exact. */
#include "gomoku/state.h"

typedef struct {
    int count;
    uint16_t cells[TTT4_MAX_CELLS];
} cell_list;

static bool makes_three(const gomoku_field *field, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (field_pattern(field, field->side, cell, direction) >= PATTERN_THREE) return true;
    return false;
}

static void list_free(const gomoku_field *field, bool only_threats, cell_list *list) {
    for (int cell = 0; cell < field->cells; cell++)
        if (field_is_free(field, cell) && (!only_threats || makes_three(field, cell)))
            list->cells[list->count++] = (uint16_t)cell;
}

/* The moves that may matter, for the attacker with `moves` left or for the defender. */
static void list_moves(const gomoku_field *field, bool attacks, int moves, cell_list *list) {
    int other = !field->side;
    list->count = 0;
    if (field_has(field, other, THREAT_FIVE)) {
        list->cells[list->count++] = (uint16_t)ttt4_field_five(field, other);
    } else if (!attacks && field_has(field, other, THREAT_OPEN_FOUR)) {
        list->count = ttt4_field_defences(field, list->cells);
        for (int i = list->count; i--;) /* the fours follow */
            if (field_makes(field, field->side, list->cells[i], THREAT_FOUR))
                list->cells[i] = list->cells[--list->count];
        list->count +=
            ttt4_field_threats(field, field->side, THREAT_FOUR, list->cells + list->count);
    } else if (!attacks || moves > 2) {
        /* Of three moves, the second is an open four, which the first must prepare. */
        list_free(field, attacks && moves == 3, list);
    }
}

static int take_likeliest(const gomoku_field *field, cell_list *list) {
    int best = 0;
    for (int i = 1; i < list->count; i++)
        if (field_policy(field, list->cells[i]) > field_policy(field, list->cells[best])) best = i;
    int cell = list->cells[best];
    list->cells[best] = list->cells[--list->count];
    return cell;
}

static bool is_won(ttt4_gomoku *engine, bool attacks, int moves) {
    gomoku_field *field = &engine->field;
    int own = field->side, other = !own;
    if (!moves || !field->free_cells || !may_visit(engine)) return false;
    if (field_has(field, own, THREAT_FIVE)) return attacks;
    if (attacks && moves == 1) return false;
    if (!field_has(field, other, THREAT_FIVE)) {
        if (attacks && field_has(field, own, THREAT_OPEN_FOUR)) return true;
        if (!attacks && moves <= 1 + !field_has(field, other, THREAT_OPEN_FOUR)) return false;
    }
    cell_list list;
    list_moves(field, attacks, moves, &list);
    engine->credit -= list.count / 64; /* for the scans */
    while (list.count && !engine->budget->stopped) {
        ttt4_field_play(field, take_likeliest(field, &list));
        bool is_won_after = is_won(engine, !attacks, moves - attacks);
        ttt4_field_undo(field);
        if (is_won_after == attacks) return attacks;
    }
    return !attacks;
}

bool ttt4_gomoku_wins_within(ttt4_gomoku *engine, const ttt4_game *game, ttt4_player player,
                             int plies, ttt4_budget *budget) {
    _Static_assert((int)MOST_PROVEN_PLIES <= MAX_HEIGHT, "the field has room");
    engine->budget = budget;
    engine->credit = -VISITS_PER_NODE; /* for the loading */
    ttt4_field_load(&engine->field, game);
    bool attacks = player == game->to_move;
    return is_won(engine, attacks, (plies + attacks) / 2);
}
