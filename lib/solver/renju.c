/* The solver method for renju: a search for a victory by continuous fours (VCF), which leaves all
 * else to the generic search. The gomoku engine's field finds the fours and fives, and the board
 * itself says which moves are legal. */
#include <stdlib.h>

#include "gomoku/threats.h"
#include "solver/method.h"

/* Hashes of positions with no VCF. A clash can only hide a win, which is then not claimed. */
enum { FAILURE_BITS = 16, FAILURE_BYTES = sizeof(uint64_t) << FAILURE_BITS };

typedef struct {
    gomoku_field field;
    ttt4_game game;
    ttt4_budget *budget;
    bool was_cut; /* some four was left out since this was last cleared */
    size_t failure_count;
    uint64_t failures[];
} vcf_search;

/* In place of the jumps that a position has failed with, in the low byte of its hash. */
enum { ANY_JUMPS = 255 };

static size_t memory(const ttt4_game *game, size_t limit) {
    (void)game;
    return limit / 2 < FAILURE_BYTES ? limit / 2 : FAILURE_BYTES;
}

static uint64_t nodes(const solver_goal *goal, uint64_t round) {
    (void)goal;
    return round;
}

static void *open_search(const method_setup *setup) {
    size_t count = setup->memory / sizeof(uint64_t) + 1;
    vcf_search *self = calloc(1, sizeof *self + count * sizeof(uint64_t));
    if (!self) return NULL;
    self->failure_count = count;
    ttt4_field_init(&self->field, &ttt4_gomoku_weights);
    return self;
}

/* Plays a move if it is legal. */
static bool play(vcf_search *self, int cell) {
    if (self->field.height == MAX_HEIGHT || ttt4_game_do_move(&self->game, cell)) return false;
    ttt4_field_play(&self->field, cell);
    return true;
}

static void undo(vcf_search *self) {
    ttt4_game_undo_move(&self->game, self->field.now->move);
    ttt4_field_undo(&self->field);
}

static bool makes_four(const gomoku_field *field, int cell, int direction) {
    int pattern = field_pattern(field, field->side, cell, direction);
    return pattern >= PATTERN_FOUR && pattern <= PATTERN_FIVE;
}

static bool is_on_track(const gomoku_field *field, int one, int other, int direction) {
    return field->places[one].tracks[direction] == field->places[other].tracks[direction];
}

static ttt4_move attack(vcf_search *self, int last, int jumps);

/* Says whether the side that has just moved wins, by a five that the other cannot make first. */
static bool is_lost(vcf_search *self, int jumps) {
    gomoku_field *field = &self->field;
    if (self->game.outcome != TTT4_IN_PLAY) return self->game.outcome != TTT4_TIE;
    if (field_has(field, field->side, THREAT_FIVE) || !field_has(field, !field->side, THREAT_FIVE))
        return false;
    int block = ttt4_field_five(field, !field->side), last = field->now->move;
    if (ttt4_field_count_fives(field, !field->side) > 1 || !board_is_legal(&self->game, block))
        return true;
    if (jumps < 0) self->was_cut = true;
    if (jumps < 0 || !play(self, block)) return false;
    bool wins = self->game.outcome == TTT4_IN_PLAY && attack(self, last, jumps) != TTT4_NO_MOVE;
    undo(self);
    return wins;
}

/* A four that wins for the mover, or TTT4_NO_MOVE. Fours that have nothing to do with one another
 * can come in any order, so only `jumps` of them may fail to build on the `last`. */
static ttt4_move attack(vcf_search *self, int last, int jumps) {
    gomoku_field *field = &self->field;
    if (field_has(field, field->side, THREAT_FIVE)) return ttt4_field_five(field, field->side);
    uint64_t key = field->now->key | ANY_JUMPS, *known = &self->failures[key % self->failure_count];
    if (((*known | ANY_JUMPS) == key && (uint8_t)*known >= jumps) || !budget_spend(self->budget)) {
        self->was_cut |= *known != key;
        return TTT4_NO_MOVE;
    }
    bool was_cut = self->was_cut, is_forced = field_has(field, !field->side, THREAT_FIVE);
    self->was_cut = false;
    uint16_t cells[TTT4_MAX_CELLS];
    for (int i = ttt4_field_threats(field, field->side, THREAT_SUSPECT, cells); i--;) {
        bool is_four = false, is_sequel = is_forced || last == NO_CELL;
        for (int way = 0; way < DIRECTIONS; way++) {
            if (!makes_four(field, cells[i], way)) continue;
            is_four = true;
            is_sequel = is_sequel || is_on_track(field, cells[i], last, way);
        }
        if (!is_four || !play(self, cells[i])) continue;
        bool wins = is_lost(self, jumps - !is_sequel);
        undo(self);
        if (wins) return cells[i];
    }
    if (!self->budget->stopped) *known = self->was_cut ? key - ANY_JUMPS + (uint64_t)jumps : key;
    self->was_cut |= was_cut;
    return TTT4_NO_MOVE;
}

/* Says whether the attacker has a VCF after every move of the defender's. */
static bool beats_every_move(vcf_search *self, int jumps) {
    bool wins = true;
    for (ttt4_move cell = 0; wins && cell < self->game.cells; cell++) {
        if (!play(self, cell)) continue;
        wins = self->game.outcome == TTT4_IN_PLAY && attack(self, NO_CELL, jumps) != TTT4_NO_MOVE;
        undo(self);
    }
    return wins;
}

static ttt4_status pursue(void *context, solver_goal *goal, ttt4_budget *budget,
                          bool *is_exhausted) {
    vcf_search *self = context;
    self->budget = budget;
    board_copy(&self->game, goal->game);
    ttt4_field_load(&self->field, goal->game);
    self->was_cut = true;
    for (int jumps = 0; self->was_cut && jumps < MAX_HEIGHT && !budget->stopped; jumps++) {
        self->was_cut = false;
        bool is_mover = goal->attacker == self->game.to_move;
        ttt4_move move = is_mover ? attack(self, NO_CELL, jumps) : TTT4_NO_MOVE;
        if (is_mover ? move == TTT4_NO_MOVE : !beats_every_move(self, jumps)) continue;
        goal->answer = (ttt4_answer){ATTACKER_WINS, move};
        break;
    }
    *is_exhausted = !budget->stopped;
    return TTT4_OK;
}

const solver_method ttt4_renju_method = {.serves = board_is_renju,
                                         .memory = memory,
                                         .nodes = nodes,
                                         .open = open_search,
                                         .close = free,
                                         .pursue = pursue,
                                         .is_partial = true};
