/* Turns two yes-or-no questions into a result: can the mover force a win, and can the other? */
#include "solver/solver.h"

#include <stdlib.h>

#include "board/shortcuts.h"
#include "board/survey.h"
#include "solver/scheduler.h"

/* Giving the table's pages back takes under this share of the time that filling them took. */
#define TEARDOWN_SHARE 0.01

struct ttt4_solver {
    solver_scheduler scheduler;
};

ttt4_status ttt4_solver_new(ttt4_solver **solver) {
    if (!solver) return TTT4_ERR_ARGUMENT;
    ttt4_solver *made = calloc(1, sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *solver = made;
    return TTT4_OK;
}

void ttt4_solver_free(ttt4_solver *solver) {
    if (solver) ttt4_scheduler_clear(&solver->scheduler);
    free(solver);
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
    solver_goal both[2];
    both[own] = (solver_goal){.game = game, .attacker = mover};
    both[!own] = (solver_goal){.game = game, .attacker = -mover};
    if (cannot_win) both[1].answer = (ttt4_answer){DEFENDER_HOLDS, TTT4_NO_MOVE};
    ttt4_status status =
        ttt4_scheduler_pursue(&solver->scheduler, both, cannot_win ? 1 : 2, budget);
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
    solver_goal goal = {.game = game, .attacker = attacker};
    ttt4_status status = ttt4_scheduler_pursue(&solver->scheduler, &goal, 1, budget);
    *answer = goal.answer;
    return status;
}

void ttt4_solver_write(ttt4_solver *solver, const ttt4_game *game, ttt4_player attacker,
                       ttt4_budget *budget, size_t memory, certificate_writer *out) {
    solver_goal goal = {.game = game, .attacker = attacker};
    if (!out->status) out->status = ttt4_scheduler_pursue(&solver->scheduler, &goal, 1, budget);
    if (out->status || budget->stopped) return;
    if (goal.answer.verdict == UNDECIDED)
        out->status = TTT4_ERR_NO_PROOF;
    else
        ttt4_method_at(goal.last_method)
            ->certify(solver->scheduler.tables[goal.last_method], &goal, budget, memory, out);
}

ttt4_status ttt4_solver_run(ttt4_solver *solver, const ttt4_game *game, ttt4_player cannot_win,
                            ttt4_budget *budget, ttt4_result *result) {
    ttt4_result found = TTT4_RESULT_INIT;
    found.move = TTT4_NO_MOVE;
    found.winner = game->outcome;
    if (game->outcome == TTT4_IN_PLAY) {
        found.winner = found.plies = TTT4_UNKNOWN;
        ttt4_status status = find_winner(solver, game, cannot_win, budget, &found);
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

ttt4_status ttt4_solver_measure(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                                ttt4_result *result) {
    *result = (ttt4_result){.size = sizeof *result, .move = TTT4_NO_MOVE, .winner = game->outcome};
    if (game->outcome != TTT4_IN_PLAY) return TTT4_OK;
    result->winner = result->plies = TTT4_UNKNOWN;
    return ttt4_scheduler_measure(&solver->scheduler, game, budget, result);
}

static ttt4_status start(const ttt4_game *game, const ttt4_limits *limits,
                         const ttt4_result *result, ttt4_budget *budget) {
    ttt4_status status = game ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    return status ? status : ttt4_budget_start(budget, limits);
}

ttt4_status ttt4_solver_solve(ttt4_solver *solver, const ttt4_game *game, const ttt4_limits *limits,
                              ttt4_result *result) {
    ttt4_budget budget;
    ttt4_status status = solver ? start(game, limits, result, &budget) : TTT4_ERR_ARGUMENT;
    return status ? status : ttt4_solver_run(solver, game, TTT4_NOBODY, &budget, result);
}

ttt4_status ttt4_solve(const ttt4_game *game, const ttt4_limits *limits, ttt4_result *result) {
    ttt4_budget budget;
    ttt4_status status = start(game, limits, result, &budget);
    if (status) return status;
    budget.limits.seconds *= 1 - TEARDOWN_SHARE;
    ttt4_solver solver = {0};
    status = ttt4_solver_run(&solver, game, TTT4_NOBODY, &budget, result);
    ttt4_scheduler_clear(&solver.scheduler);
    if (!status) ttt4_budget_report(&budget, *result, result);
    return status;
}
