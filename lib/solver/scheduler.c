#include "solver/scheduler.h"

#include <stdlib.h>

/* On a small board most positions are settled in the first turn. */
enum { SMALL_FIRST_ROUND = 4096, LARGE_FIRST_ROUND = 256 };

#define ALL_METHODS (~0U)

void ttt4_scheduler_clear(solver_scheduler *self) {
    for (int index = 0; index < MOST_METHODS; index++) {
        if (self->tables[index]) ttt4_method_at(index)->close(self->tables[index]);
        self->tables[index] = NULL;
    }
    free(self->lines);
    self->lines = NULL;
}

/* Keeps the tables only for the same board under the same limit. */
static bool take_board(solver_scheduler *self, const ttt4_game *game, size_t memory) {
    if (self->lines && board_has_rules_of(game, &self->rules) && memory == self->memory)
        return true;
    ttt4_scheduler_clear(self);
    board_copy(&self->rules, game);
    self->memory = memory;
    self->lines = malloc(sizeof *self->lines);
    if (self->lines) ttt4_line_table_init(self->lines, game);
    return self->lines != NULL;
}

static size_t memory_for(const solver_scheduler *self, const solver_method *method) {
    if (method->memory) return method->memory(&self->rules, self->memory);
    size_t left = self->memory;
    for (unsigned rest = ttt4_methods_for(&self->rules); rest; rest &= rest - 1) {
        const solver_method *other = ttt4_method_at(lowest_bit(rest));
        if (other->memory) left -= other->memory(&self->rules, self->memory);
    }
    return left;
}

static unsigned methods_of_use(const ttt4_game *game, const ttt4_limits *limits) {
    unsigned useful = 0;
    for (unsigned rest = ttt4_methods_for(game); rest; rest &= rest - 1) {
        const solver_method *method = ttt4_method_at(lowest_bit(rest));
        if (!method->can_help || method->can_help(game, limits)) useful |= rest & -rest;
    }
    return useful;
}

static bool need_tables(solver_scheduler *self, int index) {
    const solver_method *method = ttt4_method_at(index);
    if (!self->tables[index])
        self->tables[index] =
            method->open(&(method_setup){&self->rules, self->lines, memory_for(self, method)});
    return self->tables[index] != NULL;
}

static bool is_open(const solver_goal *goal) {
    return goal->answer.verdict == UNDECIDED && goal->exhausted != ALL_METHODS;
}

static ttt4_status take_turn(solver_scheduler *self, int index, solver_goal *goal, uint64_t round,
                             ttt4_budget *budget) {
    const solver_method *method = ttt4_method_at(index);
    bool is_alone = !goal->rival && (goal->exhausted | 1U << index) == ALL_METHODS;
    uint64_t nodes = is_alone ? ALL_NODES : method->nodes(goal, round);
    if (!nodes) return TTT4_OK;
    if (!need_tables(self, index)) return TTT4_ERR_NO_MEMORY;

    ttt4_budget turn = ttt4_budget_lend(budget, 100, nodes == ALL_NODES ? 0 : nodes);
    turn.nesting += nodes < round / 10; /* a side effort says nothing of progress */
    bool is_exhausted = false;
    ttt4_status status = method->pursue(self->tables[index], goal, &turn, &is_exhausted);
    ttt4_budget_settle(budget, &turn);
    if (nodes == ALL_NODES) budget->stopped = turn.stopped;
    goal->exhausted |= (unsigned)is_exhausted << index;
    goal->last_method = index;
    return status;
}

ttt4_status ttt4_scheduler_pursue(solver_scheduler *self, solver_goal *goals, int count,
                                  ttt4_budget *budget) {
    const ttt4_game *game = goals->game;
    if (!take_board(self, game, budget->limits.memory)) return TTT4_ERR_NO_MEMORY;
    for (int i = 0; i < count; i++) {
        goals[i].answer.move = TTT4_NO_MOVE;
        goals[i].exhausted = ~methods_of_use(game, &budget->limits);
    }
    uint64_t round = board_is_one_word(game) ? SMALL_FIRST_ROUND : LARGE_FIRST_ROUND;
    for (; is_open(&goals[0]) || is_open(&goals[count - 1]); round += round / 2) {
        for (int i = 0; i < count; i++) {
            solver_goal *goal = &goals[i];
            goal->rival = count > 1 && is_open(&goals[!i]) ? &goals[!i] : NULL;
            for (unsigned rest = ~goal->exhausted; rest && is_open(goal); rest &= rest - 1) {
                ttt4_status status = take_turn(self, lowest_bit(rest), goal, round, budget);
                if (status || budget->stopped || goal->answer.verdict == ATTACKER_WINS)
                    return status;
            }
        }
    }
    return TTT4_OK;
}

ttt4_status ttt4_scheduler_measure(solver_scheduler *self, const ttt4_game *game,
                                   ttt4_budget *budget, ttt4_result *result) {
    int index = ttt4_method_of_distances(game);
    if (!take_board(self, game, budget->limits.memory) || !need_tables(self, index))
        return TTT4_ERR_NO_MEMORY;
    return ttt4_method_at(index)->measure(self->tables[index], game, budget, result);
}
