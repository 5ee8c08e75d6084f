/* The perfect bot: the search where it reaches the end, the solver where it does not, and an
 * estimate that the solver cannot fault where neither does. */
#include "play/bot.h"

/* In nodes of a tiny board; see node_cost(). */
enum { FIRST_TRY_NODES = 150000 };

/* How many of the opponent's replies to a move keep the result `winner`. It stops counting at
 * `enough`, which it also returns if the budget runs out. */
static size_t count_right_replies(ttt4_analyzer *analyzer, ttt4_move move, ttt4_outcome winner,
                                  size_t enough, ttt4_budget *budget) {
    ttt4_game game = analyzer->game;
    board_play(&game, move);
    ttt4_move replies[TTT4_MAX_CELLS];
    size_t count = ttt4_game_find_all_moves(&game, replies, TTT4_MAX_CELLS), right = 0;
    for (size_t i = 0; i < count && right < enough; i++) {
        board_play(&game, replies[i]);
        ttt4_outcome after = ttt4_analyzer_solve(analyzer, &game, budget, 100, 0).winner;
        ttt4_game_undo_move(&game, replies[i]);
        if (after == TTT4_UNKNOWN) return enough;
        right += after == winner;
    }
    return right;
}

/* The first of the moves that leave the opponent most ways to go wrong. */
static ttt4_move hardest_to_answer(ttt4_analyzer *analyzer, const ttt4_move *moves, size_t count,
                                   ttt4_outcome winner, ttt4_budget *budget) {
    ttt4_move hardest = moves[0];
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; count > 1 && i < count && !budget->stopped; i++) {
        size_t right = count_right_replies(analyzer, moves[i], winner, fewest, budget);
        if (right < fewest) hardest = moves[i];
        if (right < fewest) fewest = right;
    }
    return hardest;
}

static root_move *entry_for(ttt4_search *search, ttt4_move cell) {
    root_move *move = search->moves;
    while (move->move != cell)
        move++;
    return move;
}

/* Estimates, and drops the favourite for as long as the solver finds a win against it. */
static ttt4_move soundest_estimate(ttt4_bot *bot, ttt4_budget *budget, bool may_be_refuted) {
    ttt4_analyzer *analyzer = &bot->analyzer;
    ttt4_budget stage = ttt4_budget_lend(budget, may_be_refuted ? 40 : 100, 0);
    ttt4_root_estimate(&analyzer->search, &stage, BEST_MOVE, BOT_WIDTH);
    ttt4_budget_settle(budget, &stage);
    for (;;) {
        ttt4_move moves[TTT4_MAX_CELLS];
        ttt4_bot_best_moves(bot, moves);
        root_move *favourite = entry_for(&analyzer->search, moves[0]);
        if (!may_be_refuted || is_decided(favourite->range)) return favourite->move;
        ttt4_analyzer_decide_move(analyzer, favourite, budget, 50, 0);
        if (favourite->range.most >= SCORE_TIE) return favourite->move;
    }
}

/* Makes the root's range exact if it can, and every equal move's too. Returns the winner. */
static ttt4_outcome prove(ttt4_analyzer *analyzer, ttt4_budget *budget, ttt4_status *stopped) {
    ttt4_search *search = &analyzer->search;
    uint64_t first_try = FIRST_TRY_NODES / node_cost(&analyzer->game);
    *stopped = ttt4_analyzer_prove(analyzer, BEST_MOVE, budget, 10, first_try);
    ttt4_result verdict = ttt4_root_result(search);
    bool is_shallow = budget->limits.depth < TTT4_MAX_PLIES;
    if (verdict.winner == TTT4_UNKNOWN && !is_shallow) {
        verdict = ttt4_analyzer_solve(analyzer, &analyzer->game, budget, 50, 0);
        /* A loss of unknown length would make all moves look alike, so it is not passed on. */
        if (winner_of(verdict.winner) != -search->mover) ttt4_analyzer_learn(analyzer, verdict);
    }
    if (verdict.winner != TTT4_UNKNOWN && *stopped)
        *stopped = ttt4_analyzer_prove(analyzer, BEST_MOVE, budget, 50, 0);
    if (*stopped) return verdict.winner;

    ttt4_budget stage = ttt4_budget_lend(budget, 50, 0);
    if (verdict.winner == TTT4_TIE && !is_shallow)
        ttt4_analyzer_decide_all(analyzer, &stage);
    else
        ttt4_root_prove_equals(search, &stage);
    ttt4_budget_settle(budget, &stage);
    return verdict.winner;
}

ttt4_result ttt4_bot_choose_perfectly(ttt4_bot *bot, ttt4_budget *budget) {
    ttt4_analyzer *analyzer = &bot->analyzer;
    ttt4_status stopped = TTT4_OK;
    ttt4_outcome winner = prove(analyzer, budget, &stopped);
    score_range range = ttt4_root_range(&analyzer->search);
    bool may_solve = budget->limits.depth == TTT4_MAX_PLIES;

    ttt4_move moves[TTT4_MAX_CELLS] = {TTT4_NO_MOVE};
    if (range.least > SCORE_TIE || is_exact(range)) {
        size_t count = ttt4_bot_best_moves(bot, moves);
        if (range.least <= SCORE_TIE && may_solve)
            moves[0] = hardest_to_answer(analyzer, moves, count, winner, budget);
    } else if (analyzer->search.count == 1) {
        moves[0] = analyzer->search.moves->move;
    } else {
        moves[0] = soundest_estimate(bot, budget, winner == TTT4_UNKNOWN && may_solve);
    }
    ttt4_result result = ttt4_analyzer_result(analyzer);
    result.move = moves[0];
    if (winner != TTT4_UNKNOWN) result.winner = winner;
    result.stopped = budget->stopped == TTT4_ERR_CANCELLED ? budget->stopped : stopped;
    return result;
}
