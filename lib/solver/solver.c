/* Turns two yes-or-no questions into a result: can the mover force a win, and can the other? */
#include "solver/solver.h"

#include <stdlib.h>

#include "board/shortcuts.h"
#include "board/survey.h"
#include "core/sized.h"
#include "solver/generic.h"
#include "solver/handle.h"

/* Giving the table's pages back takes under this share of the time that filling them took. */
#define TEARDOWN_SHARE 0.01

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
    ttt4_wins_free(solver->wins);
    solver->wins = NULL;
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

#if POPCNT_IS_OPTIONAL
#define WITH_TWIN(size) &ttt4_engine_##size##_popcnt, &ttt4_engine_##size
#else
#define WITH_TWIN(size) &ttt4_engine_##size
#endif

/* The first engine, and so the fastest, that fits the board and runs on this processor. */
static const ttt4_engine *choose_engine(const ttt4_solver *solver, const ttt4_game *game) {
    static const ttt4_engine *const engines[] = {
        WITH_TWIN(1x1),    WITH_TWIN(1x2),    &ttt4_engine_1x4,   WITH_TWIN(2x3),
        &ttt4_engine_4x10, &ttt4_engine_7x18, &ttt4_engine_11x43,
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
                           memory - ttt4_memory_for_wins(game, memory));
    return TTT4_OK;
}

/* A side that can win makes the other's question needless, so the likelier goes first. A short win
 * of the mover's costs little either way, so the move counts for only an eighth more potential. */
static bool mover_looks_better(const ttt4_game *game) {
    uint64_t own = ttt4_board_survey(game, game->to_move, NULL).potential;
    return 9 * own >= 8 * ttt4_board_survey(game, -game->to_move, NULL).potential;
}

/* Sets the winner, if it is proven, and the move, if the search has one to offer. */
static ttt4_status find_winner(ttt4_solver *solver, const ttt4_game *game, ttt4_player cannot_win,
                               ttt4_budget *budget, ttt4_result *found) {
    ttt4_player mover = game->to_move;
    if (mover_cannot_lose(game)) cannot_win = -mover;
    int own = cannot_win ? cannot_win == mover : !mover_looks_better(game);
    solver_inquiry both[2];
    both[own] = (solver_inquiry){.attacker = mover};
    both[!own] = (solver_inquiry){.attacker = -mover};
    if (cannot_win) both[1].answer = (ttt4_answer){DEFENDER_HOLDS, TTT4_NO_MOVE};
    ttt4_status status = ttt4_solver_pursue(solver, game, budget, both, cannot_win ? 1 : 2);
    ttt4_answer attack = both[own].answer, defence = both[!own].answer;
    bool defends = attack.verdict == DEFENDER_HOLDS || defence.verdict == ATTACKER_WINS;
    found->move = (defends || attack.move == TTT4_NO_MOVE) && defence.move != TTT4_NO_MOVE
                      ? defence.move
                      : attack.move;
    if (attack.verdict == ATTACKER_WINS) found->winner = outcome_of_value(mover);
    if (defence.verdict == ATTACKER_WINS) found->winner = outcome_of_value(-mover);
    if (defence.verdict == DEFENDER_HOLDS && attack.verdict == DEFENDER_HOLDS)
        found->winner = TTT4_TIE;
    return status;
}

ttt4_status ttt4_solver_ask(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                            ttt4_budget *budget, ttt4_answer *answer) {
    solver_inquiry inquiry = {.attacker = attacker};
    ttt4_status status = prepare_board(solver, game, budget->limits.memory);
    if (!status) status = ttt4_solver_pursue(solver, game, budget, &inquiry, 1);
    *answer = inquiry.answer;
    return status;
}

void ttt4_solver_write(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                       ttt4_budget *budget, size_t memory, scribe *out) {
    solver_inquiry inquiry = {.attacker = attacker};
    if (!out->status) out->status = prepare_board(solver, game, budget->limits.memory);
    if (!out->status) out->status = ttt4_solver_pursue(solver, game, budget, &inquiry, 1);
    if (out->status || budget->stopped) return;
    ttt4_question question = {solver->grid, &solver->table, budget, game, attacker};
    if (inquiry.is_by_wins)
        ttt4_wins_write(solver->wins, game, attacker, budget, memory, out);
    else if (inquiry.answer.verdict != UNDECIDED)
        solver->engine->write_proof(&question, inquiry.answer.verdict, memory, out);
    else
        out->status = TTT4_ERR_NO_PROOF;
}

static ttt4_status solve_unfinished(ttt4_solver *solver, const ttt4_game *game,
                                    ttt4_player cannot_win, ttt4_budget *budget,
                                    ttt4_result *found) {
    if (board_is_plain(game)) {
        ttt4_status status = prepare_board(solver, game, budget->limits.memory);
        return status ? status : find_winner(solver, game, cannot_win, budget, found);
    }
    if (solver->grid) forget_board(solver);
    ttt4_status status = solver->search ? TTT4_OK : ttt4_search_new(&solver->search);
    return status ? status : ttt4_solve_generically(solver->search, game, budget, found);
}

ttt4_status ttt4_solver_run_knowing(ttt4_solver *solver, const ttt4_game *game,
                                    ttt4_player cannot_win, ttt4_budget *budget,
                                    ttt4_result *result) {
    ttt4_result found = TTT4_RESULT_INIT;
    found.move = TTT4_NO_MOVE;
    found.winner = game->outcome;
    if (game->outcome == TTT4_IN_PLAY) {
        found.winner = found.plies = TTT4_UNKNOWN;
        ttt4_status status = solve_unfinished(solver, game, cannot_win, budget, &found);
        if (status) return status;
        if (found.move == TTT4_NO_MOVE) ttt4_board_candidates(game, &found.move, 1);
    }
    if (found.winner == TTT4_UNKNOWN) {
        found.stopped = budget->stopped ? budget->stopped : TTT4_ERR_DEPTH_LIMIT;
        found.estimate = ttt4_board_survey(game, board_line_maker(game, TTT4_X), NULL).worth -
                         ttt4_board_survey(game, board_line_maker(game, TTT4_O), NULL).worth;
    }
    ttt4_budget_report(budget, found, result);
    return TTT4_OK;
}

ttt4_status ttt4_solver_run(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                            ttt4_result *result) {
    return ttt4_solver_run_knowing(solver, game, TTT4_NOBODY, budget, result);
}

ttt4_status ttt4_solve(const ttt4_game *game, const ttt4_limits *limits, ttt4_result *result) {
    if (!game || !result) return TTT4_ERR_ARGUMENT;
    ttt4_budget budget;
    ttt4_status status = SIZED_CHECK(result);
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
