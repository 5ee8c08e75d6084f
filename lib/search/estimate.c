/* Alpha-beta to a horizon, where the game's `evaluate` hook guesses. It never touches the table or
 * a move's range, so no proof can rest on it. */
#include "search/root.h"

#include <string.h>

/* An end of the game outweighs every evaluation, and a nearer one a further. */
enum { ESTIMATE_WON = TTT4_MAX_ESTIMATE + MAX_ESTIMATE_PLIES + 1, UNBOUNDED = ESTIMATE_WON + 1 };

typedef struct {
    ttt4_cursor *cursor;
    ttt4_budget *budget;
    size_t width;
    int max_plies;
    bool met_horizon;
} estimator;

/* Scores at or below `alpha` are upper bounds, and at or above `beta` lower bounds. */
typedef struct {
    int32_t alpha, beta;
} window;

static bool is_halted(const estimator *run) {
    return run->cursor->status || run->budget->stopped;
}

static int32_t evaluate(estimator *run) {
    int32_t guess = run->cursor->ops.evaluate(run->cursor->self);
    run->met_horizon = true;
    if (guess > TTT4_MAX_ESTIMATE) return TTT4_MAX_ESTIMATE;
    return guess < -TTT4_MAX_ESTIMATE ? -TTT4_MAX_ESTIMATE : guess;
}

static int32_t estimate_move(estimator *run, ttt4_player mover, ttt4_move move, int ply, int depth,
                             window wanted, estimated_line *line);

static int32_t estimate_state(estimator *run, ttt4_player mover, int ply, int depth, window wanted,
                              estimated_line *line) {
    if (depth == 0 || ply == run->max_plies) return evaluate(run) * mover;
    move_list list = ttt4_cursor_push(run->cursor, cursor_candidates(run->cursor));
    size_t count = run->width && run->width < list.count ? run->width : list.count;
    /* A forced move is free, so that a sequence of threats is followed to its end. */
    int depth_left = list.count == 1 ? depth : depth - 1;
    int32_t best = -UNBOUNDED;
    for (size_t i = 0; i < count && best < wanted.beta && !is_halted(run); i++) {
        estimated_line tried;
        int32_t score = estimate_move(run, mover, run->cursor->stack[list.begin + i], ply,
                                      depth_left, wanted, &tried);
        if (score <= best) continue;
        best = score;
        *line = tried;
        if (score > wanted.alpha) wanted.alpha = score;
    }
    cursor_pop(run->cursor, list);
    return best;
}

/* Estimates a move for the side that makes it, and writes the line that it begins. */
static int32_t estimate_move(estimator *run, ttt4_player mover, ttt4_move move, int ply, int depth,
                             window wanted, estimated_line *line) {
    ttt4_cursor *cursor = run->cursor;
    *line = (estimated_line){0};
    if (!budget_spend(run->budget) || !cursor_play(cursor, move)) return 0;
    int32_t score;
    if (cursor_is_over(cursor))
        score = cursor_value(cursor) * mover * (ESTIMATE_WON - ply);
    else if (cursor_turn(cursor) == mover)
        score = estimate_state(run, mover, ply + 1, depth, wanted, line);
    else
        score = -estimate_state(run, -mover, ply + 1, depth, (window){-wanted.beta, -wanted.alpha},
                                line);
    cursor_undo(cursor, move);
    memmove(line->moves + 1, line->moves, line->length++ * sizeof *line->moves);
    line->moves[0] = move;
    return score;
}

/* One pass over the undecided moves. For BEST_MOVE the best so far goes to the front, where the
 * next pass starts, so a pass that is cut short still improves on the last. */
static void estimate_root(estimator *run, ttt4_search *search, search_scope scope, int depth) {
    int32_t best = -UNBOUNDED;
    size_t i = 0, allowed = run->width ? 2 * run->width : search->count;
    for (; i < search->count && allowed; i++) {
        root_move move = search->moves[i];
        if (is_decided(move.range)) continue;
        /* One below the best, so that an equal move gets its true estimate too. */
        window wanted = {scope == BEST_MOVE ? best - 1 : -UNBOUNDED, UNBOUNDED};
        estimated_line line;
        move.estimate = estimate_move(run, search->mover, move.move, 0, depth, wanted, &line);
        if (is_halted(run)) break;
        allowed--;
        search->moves[i] = move;
        if (move.estimate <= best) continue;
        best = move.estimate;
        search->line = line;
        if (scope == EVERY_MOVE) continue;
        memmove(search->moves + 1, search->moves, i * sizeof move);
        search->moves[0] = move;
    }
    /* Moves beyond the width come last, in their order; those not reached in time stay behind. */
    for (; scope == BEST_MOVE && best > -UNBOUNDED && i < search->count; i++) {
        int32_t *estimate = &search->moves[i].estimate,
                ceiling = allowed ? best - 1 : -UNBOUNDED - (int32_t)i;
        if (*estimate > ceiling && !is_decided(search->moves[i].range)) *estimate = ceiling;
    }
}

void ttt4_root_estimate(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                        size_t width) {
    int max_plies = budget->limits.depth;
    if (max_plies > MAX_ESTIMATE_PLIES) max_plies = MAX_ESTIMATE_PLIES;
    estimator run = {&search->cursor, budget, width, max_plies,
                     search->cursor.ops.evaluate != NULL};
    for (int depth = 0; depth < max_plies && run.met_horizon && !is_halted(&run); depth++) {
        run.met_horizon = false;
        budget->depth = depth + 1;
        estimate_root(&run, search, scope, depth);
    }
}
