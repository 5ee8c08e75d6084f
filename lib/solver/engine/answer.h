/* Answers a question: sets up the walkers, runs them, and reads off the verdict and the move. */
#ifndef TTT4_SOLVER_ENGINE_ANSWER_H
#define TTT4_SOLVER_ENGINE_ANSWER_H

#include "solver/engine/search.h"

/* Most questions are over in less time than it takes to start a thread. */
enum { NODES_BEFORE_TEAM = 256 };

typedef struct {
    const ttt4_question *question;
    position root;
    walker *walkers[TTT4_MAX_THREADS];
} walker_set;

static bool add_walker(walker_set *all, int member) {
    /* Not calloc(): most frames are never touched. */
    walker *made = all->walkers[member] = malloc(sizeof *made);
    if (!made) return false;
    memset(made, 0, offsetof(walker, pairing));
    made->question = all->question;
    made->grid = all->question->grid;
    made->member = member;
    made->last_node = UINT64_MAX;
    made->pairing.steps_taken = 0;
    return true;
}

static void work_in_team(void *context, ttt4_team *team, int member) {
    walker_set *all = context;
    walker *self = all->walkers[member];
    self->team = team;
    self->last_node = UINT64_MAX;
    search(self, &all->root);
    self->team = NULL;
}

/* Leaves the best outcome in the first walker's first frame. */
static ttt4_status search_in_team(walker_set *all) {
    int size = all->question->budget->limits.threads, members = 1;
    while (members < size && add_walker(all, members))
        members++;
    ttt4_solver_table *table = all->question->table;
    table->is_shared = true;
    ttt4_status status = members == size ? ttt4_team_run(all->question->budget, work_in_team, all)
                                         : TTT4_ERR_NO_MEMORY;
    table->is_shared = false;

    for (int member = 1; member < members; member++) {
        walker *teammate = all->walkers[member];
        if (!status) status = teammate->status;
        if (!status && is_decided(&teammate->frames[0].known))
            all->walkers[0]->frames[0].known = teammate->frames[0].known;
        free(teammate);
    }
    return status;
}

/* Searches alone and then, if that is not enough, in a team. There is a first walker. */
static ttt4_status settle_root(walker_set *all) {
    const ttt4_budget *budget = all->question->budget;
    walker *first = all->walkers[0];
    if (budget->limits.threads > 1) first->last_node = first->nodes + NODES_BEFORE_TEAM;
    search(first, &all->root);
    bool is_paused = first->nodes >= first->last_node && !budget->stopped && !first->status;
    ttt4_status status = TTT4_OK;
    if (is_paused && !is_decided(&first->frames[0].known)) status = search_in_team(all);
    return status ? status : first->status;
}

/* A refuted defence loses. A refuted attack only fails to win, and may be the best there is. */
static ttt4_move best_guess(const frame *top) {
    if (!top->is_open) return TTT4_NO_MOVE;
    for (int i = 0; mover_of(&top->pos) == DEFENDER && i < top->child_count; i++)
        if (cells_has(top->known.moves, top->children[i].move)) return top->children[i].move;
    return top->children[0].move;
}

static ttt4_answer read_answer(const board_grid *grid, const position *root, const frame *top) {
    ttt4_answer answer = {UNDECIDED, TTT4_NO_MOVE};
    if (!top->known.proof_number[ATTACKER]) answer.verdict = ATTACKER_WINS;
    if (!top->known.proof_number[DEFENDER]) answer.verdict = DEFENDER_HOLDS;
    cell_set blocks = winning_cells(grid, root, !mover_of(root));
    if (cells_any(blocks))
        answer.move = cells_first(blocks); /* and `top` is a later position */
    else if (top->known.proof_number[mover_of(root)])
        answer.move = best_guess(top);
    else if (cells_any(top->known.moves))
        answer.move = cells_first(top->known.moves);
    return answer;
}

static ttt4_status answer_question(const ttt4_question *question, ttt4_answer *answer) {
    const board_grid *grid = question->grid;
    ttt4_budget *budget = question->budget;
    walker_set all;
    all.question = question;
    load_position(grid, question->game, question->attacker, &all.root);
    /* The root is examined even if the budget refuses, so that the move is a sensible one. */
    budget_spend_many(budget, NODES_PER_POSITION);

    cell_set wins = winning_cells(grid, &all.root, mover_of(&all.root));
    if (cells_any(wins)) {
        answer->verdict = mover_of(&all.root) == ATTACKER ? ATTACKER_WINS : DEFENDER_HOLDS;
        answer->move = cells_first(wins);
        return TTT4_OK;
    }

    if (!add_walker(&all, 0)) return TTT4_ERR_NO_MEMORY;
    ttt4_status status = settle_root(&all);
    if (!status) *answer = read_answer(grid, &all.root, &all.walkers[0]->frames[0]);
    free(all.walkers[0]);
    return status;
}

#endif
