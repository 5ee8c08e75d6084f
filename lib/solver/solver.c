/* Turns two yes-or-no questions into a result: can the mover force a win, and can the other? */
#include "solver/solver.h"

#include <stdlib.h>

#include "board/shortcuts.h"
#include "board/survey.h"
#include "core/sized.h"
#include "solver/engine.h"
#include "solver/generic.h"

/* Giving the table's pages back takes under this share of the time that filling them took. */
#define TEARDOWN_SHARE 0.01

struct ttt4_solver {
    bool stays_portable;
    /* What the grid and the table are for, unless `grid` is NULL. */
    int32_t rows, cols, k;
    size_t memory;

    const ttt4_engine *engine;
    void *grid;
    ttt4_solver_table table;

    ttt4_search *search; /* in place of the engine, while the rules are not plain */
};

ttt4_status ttt4_solver_new(ttt4_solver **solver) {
    ttt4_solver *made = calloc(1, sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *solver = made;
    return TTT4_OK;
}

static void forget_board(ttt4_solver *solver) {
    ttt4_solver_table_close(&solver->table);
    free(solver->grid);
    solver->grid = NULL;
    ttt4_search_free(solver->search);
    solver->search = NULL;
}

void ttt4_solver_free(ttt4_solver *solver) {
    if (!solver) return;
    forget_board(solver);
    free(solver);
}

void ttt4_solver_stay_portable(ttt4_solver *solver) {
    solver->stays_portable = true;
    forget_board(solver);
}

/* The first engine, and so the fastest, that fits the board and runs on this processor. */
static const ttt4_engine *choose_engine(const ttt4_solver *solver, const ttt4_game *game) {
    static const ttt4_engine *const engines[] = {
        &ttt4_engine_1x1_popcnt, &ttt4_engine_1x1,  &ttt4_engine_1x2_popcnt, &ttt4_engine_1x2,
        &ttt4_engine_1x4,        &ttt4_engine_4x10, &ttt4_engine_11x43,
    };
    bool has_popcnt = !solver->stays_portable && processor_has_popcnt();
    const ttt4_engine *const *engine = engines;
    while ((*engine)->most_cells < game->cells ||
           (*engine)->most_lines < ttt4_board_count_lines(game) ||
           ((*engine)->needs_popcnt && !has_popcnt))
        engine++;
    return *engine;
}

static ttt4_status prepare_board(ttt4_solver *solver, const ttt4_game *game, size_t memory) {
    if (solver->grid && solver->rows == game->rows && solver->cols == game->cols &&
        solver->k == game->k && solver->memory == memory)
        return TTT4_OK;
    forget_board(solver);
    solver->engine = choose_engine(solver, game);
    solver->grid = solver->engine->new_grid(game);
    if (!solver->grid) return TTT4_ERR_NO_MEMORY;
    solver->rows = game->rows;
    solver->cols = game->cols;
    solver->k = game->k;
    solver->memory = memory;
    ttt4_solver_table_open(&solver->table, solver->engine->key_size, solver->engine->entry_size,
                           memory);
    return TTT4_OK;
}

static ttt4_status ask(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                       ttt4_budget *budget, ttt4_answer *answer) {
    ttt4_question question = {solver->grid, &solver->table, budget, game, attacker};
    return solver->engine->answer(&question, answer);
}

/* Sets the winner, if it is proven, and the move, if the search has one to offer. */
static ttt4_status find_winner(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                               ttt4_result *found) {
    ttt4_player mover = game->to_move;
    ttt4_answer attack, defence;
    ttt4_status status = ask(solver, game, mover, budget, &attack);
    if (status) return status;
    found->move = attack.move;
    if (attack.verdict == ATTACKER_WINS) found->winner = outcome_of_value(mover);
    if (attack.verdict == ATTACKER_WINS || budget->stopped) return TTT4_OK;

    /* Strategy stealing. On an empty board the other side is no better off than the mover, and an
     * extra mark never hurts: if it could win after any move, so could the mover. */
    if (attack.verdict == DEFENDER_HOLDS && game->free_cells == game->cells) {
        found->winner = TTT4_TIE;
        return TTT4_OK;
    }

    status = ask(solver, game, -mover, budget, &defence);
    if (status) return status;
    if (defence.move != TTT4_NO_MOVE) found->move = defence.move;
    if (defence.verdict == ATTACKER_WINS) found->winner = outcome_of_value(-mover);
    if (defence.verdict == DEFENDER_HOLDS && attack.verdict == DEFENDER_HOLDS)
        found->winner = TTT4_TIE;
    return TTT4_OK;
}

static ttt4_status solve_unfinished(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                                    ttt4_result *found) {
    if (board_is_plain(game)) {
        ttt4_status status = prepare_board(solver, game, budget->limits.memory);
        return status ? status : find_winner(solver, game, budget, found);
    }
    if (solver->grid) forget_board(solver);
    ttt4_status status = solver->search ? TTT4_OK : ttt4_search_new(&solver->search);
    return status ? status : ttt4_solve_generically(solver->search, game, budget, found);
}

ttt4_status ttt4_solver_run(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                            ttt4_result *result) {
    ttt4_result found = TTT4_RESULT_INIT;
    found.move = TTT4_NO_MOVE;
    found.winner = game->outcome;
    if (game->outcome == TTT4_IN_PLAY) {
        found.winner = found.plies = TTT4_UNKNOWN;
        ttt4_status status = solve_unfinished(solver, game, budget, &found);
        if (status) return status;
        if (found.move == TTT4_NO_MOVE) ttt4_board_candidates(game, &found.move, 1);
    }
    if (found.winner == TTT4_UNKNOWN) {
        found.stopped = budget->stopped ? budget->stopped : TTT4_ERR_DEPTH_LIMIT;
        found.estimate = ttt4_board_survey(game, board_line_maker(game, TTT4_X), NULL).worth -
                         ttt4_board_survey(game, board_line_maker(game, TTT4_O), NULL).worth;
    }
    result->size = sizeof *result;
    ttt4_budget_report(budget, found, result);
    return TTT4_OK;
}

ttt4_status ttt4_solve(const ttt4_game *game, const ttt4_limits *limits, ttt4_result *result) {
    if (!game || !result) return TTT4_ERR_ARGUMENT;
    ttt4_budget budget;
    ttt4_status status = SIZED_CHECK(ttt4_result, result);
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (status) return status;
    budget.limits.seconds *= 1 - TEARDOWN_SHARE;

    ttt4_solver *solver = NULL;
    ttt4_result found;
    status = ttt4_solver_new(&solver);
    if (!status) status = ttt4_solver_run(solver, game, &budget, &found);
    ttt4_solver_free(solver);
    if (!status) ttt4_budget_report(&budget, found, result);
    return status;
}
