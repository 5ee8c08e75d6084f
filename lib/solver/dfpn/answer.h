/* Answers a question: sets up the workers, runs them, and reads off the verdict and the move. */
#ifndef TTT4_SOLVER_DFPN_ANSWER_H
#define TTT4_SOLVER_DFPN_ANSWER_H

#include "solver/dfpn/search.h"

/* Most questions are over in less time than it takes to start a thread. */
enum { SOLO_NODES = 256 };

typedef struct {
    const dfpn_question *question;
    position root;
    int count;
    dfpn_worker *workers[TTT4_MAX_THREADS];
} dfpn_workers;

static bool add_worker(dfpn_workers *all) {
    /* Not calloc(): most frames are never touched. */
    dfpn_worker *made = malloc(sizeof *made);
    if (!made) return false;
    memset(made, 0, offsetof(dfpn_worker, pairing));
    made->question = all->question;
    made->grid = all->question->grid;
    made->pairing.steps_taken = 0;
    made->frames[0].known.proof_number[ATTACKER] = made->frames[0].known.proof_number[DEFENDER] = 1;
    all->workers[all->count++] = made;
    return true;
}

static bool open_workers(dfpn_workers *all, const dfpn_question *question) {
    all->question = question;
    all->count = 0;
    return add_worker(all);
}

/* A worker that goes hands the first its result, if it has one. */
static ttt4_status share_search(void *context, int size) {
    dfpn_workers *all = context;
    dfpn_worker *first = all->workers[0];
    all->question->table->is_shared = size > 1;
    while (all->count > size) {
        dfpn_worker *other = all->workers[--all->count];
        if (other->status) first->status = other->status;
        if (is_decided(&other->frames[0].known)) first->frames[0].known = other->frames[0].known;
        free(other);
    }
    while (all->count < size)
        if (!add_worker(all)) return TTT4_ERR_NO_MEMORY;
    return first->status;
}

static void run_search(void *context, pool_seat seat, ttt4_budget *budget) {
    dfpn_workers *all = context;
    dfpn_worker *self = all->workers[seat.index];
    self->seat = seat;
    self->budget = budget;
    search(self, &all->root);
}

/* Leaves the outcome in the first worker's first frame. */
static ttt4_status settle_root(dfpn_workers *all) {
    static const pool_search how = {SOLO_NODES, share_search, run_search};
    int finisher;
    ttt4_status status = ttt4_pool_search(&how, all, all->question->budget, &finisher);
    return status ? status : all->workers[0]->status;
}

/* The same for a position as it was loaded. A win in the lenient game proves nothing, so the root
 * then becomes strict. */
static ttt4_status settle_question(dfpn_workers *all) {
    ttt4_status status = settle_root(all);
    entry *known = &all->workers[0]->frames[0].known;
    if (status || all->root.key.kind != LENIENT_GAME || known->proof_number[ATTACKER])
        return status;
    all->root.key.kind = STRICT_GAME;
    return settle_root(all);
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

static ttt4_status answer_question(const dfpn_question *question, ttt4_answer *answer) {
    const board_grid *grid = question->grid;
    ttt4_budget *budget = question->budget;
    dfpn_workers all;
    load_position(grid, question->game, question->attacker, &all.root);
    /* The root is examined even if the budget refuses, so that the move is a sensible one. */
    budget_spend_many(budget, NODES_PER_POSITION);

    cell_set wins = winning_cells(grid, &all.root, mover_of(&all.root));
    if (cells_any(wins)) {
        answer->verdict = mover_of(&all.root) == ATTACKER ? ATTACKER_WINS : DEFENDER_HOLDS;
        answer->move = cells_first(wins);
        return TTT4_OK;
    }

    if (!open_workers(&all, question)) return TTT4_ERR_NO_MEMORY;
    ttt4_status status = settle_question(&all);
    if (!status) *answer = read_answer(grid, &all.root, &all.workers[0]->frames[0]);
    free(all.workers[0]);
    return status;
}

#endif
