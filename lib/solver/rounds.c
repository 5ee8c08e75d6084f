/* Shares the work in rounds that grow, so that a short proof of any kind is not starved by a long
 * search for another. Both methods keep their progress in tables. */
#include "solver/handle.h"

enum {
    /* On a small board the engine settles most positions at once, and is left alone for a while. */
    SMALL_FIRST_ROUND = 4096,
    SMALL_WINS_FROM = 32768,
    LARGE_FIRST_ROUND = 256,
    MIDDLE_TIES_FROM = 1 << 18,
    WHOLE = 64, /* a share of all of a round */
    /* The side whose win looks harder gets this many times less. Looks deceive, and the mover is
     * the likelier to win. */
    UNLIKELY_MOVER = 2,
    UNLIKELY_WAITER = 8,
    LEAST_WINS_K = 3,
};

/* Ties are out of reach with this many free cells, so only a win can be proven. */
static bool is_wide(int k, int cells) {
    return k <= 5 ? cells > 81 : k == 6 && cells > 144;
}

size_t ttt4_memory_for_wins(const ttt4_game *game, size_t memory) {
    if (is_wide(game->k, game->cells)) return memory / 4 * 3;
    return memory / (board_is_one_word(game) ? 32 : 8);
}

typedef struct {
    unsigned engine, wins;
} round_shares;

static round_shares shares_for(const ttt4_game *game, uint64_t round) {
    if (board_is_one_word(game)) return (round_shares){WHOLE, round >= SMALL_WINS_FROM};
    if (is_wide(game->k, game->free_cells)) return (round_shares){WHOLE / 16, WHOLE};
    return (round_shares){WHOLE, round < MIDDLE_TIES_FROM ? WHOLE / 4 : WHOLE / 32};
}

/* The search for wins knows no limit of depth. Of the empty boards, it helps only on wide ones. */
static bool wins_can_help(const ttt4_game *game, const ttt4_budget *budget) {
    return game->k >= LEAST_WINS_K && budget->limits.depth == TTT4_MAX_PLIES &&
           (game->free_cells < game->cells || is_wide(game->k, game->cells));
}

/* Takes 0 nodes for no limit. */
static ttt4_status ask_engine(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                              uint64_t nodes, solver_inquiry *inquiry) {
    ttt4_budget stage = ttt4_budget_lend(budget, 100, nodes);
    ttt4_question question = {solver->grid, &solver->table, &stage, game, inquiry->attacker};
    solver->table.job += stage.nodes < solver->job_nodes;
    ttt4_status status = solver->engine->answer(&question, &inquiry->answer);
    solver->job_nodes = stage.nodes;
    inquiry->engine_is_done = !stage.stopped;
    ttt4_budget_settle(budget, &stage);
    return status;
}

static ttt4_status ask_wins(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                            uint64_t nodes, solver_inquiry *inquiry) {
    if (!solver->wins)
        solver->wins = ttt4_wins_new(game, ttt4_memory_for_wins(game, solver->memory));
    if (!solver->wins) return TTT4_ERR_NO_MEMORY;
    ttt4_budget stage = ttt4_budget_lend(budget, 100, nodes);
    win_report report;
    ttt4_status status = ttt4_wins_seek(solver->wins, game, inquiry->attacker, &stage, &report);
    ttt4_budget_settle(budget, &stage);
    if (status) return status;
    inquiry->cost = report.cost;
    inquiry->wins_are_done = report.is_exhausted;
    if (!report.is_proven) return TTT4_OK;
    inquiry->is_by_wins = true;
    inquiry->answer.verdict = ATTACKER_WINS;
    if (report.move != TTT4_NO_MOVE) inquiry->answer.move = report.move;
    return TTT4_OK;
}

static bool is_open(const solver_inquiry *inquiry) {
    return inquiry->answer.verdict == UNDECIDED && !inquiry->engine_is_done;
}

/* `rival` is the other inquiry if that is open, and otherwise NULL. */
static ttt4_status take_turn(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                             uint64_t round, solver_inquiry *inquiry, const solver_inquiry *rival) {
    round_shares shares = shares_for(game, round);
    uint64_t nodes = round / WHOLE * shares.engine + solver->engine->position_nodes;
    bool is_alone = !rival && inquiry->wins_are_done;
    ttt4_status status = ask_engine(solver, game, budget, is_alone ? 0 : nodes, inquiry);
    if (status || budget->stopped || !is_open(inquiry) || inquiry->wins_are_done || !shares.wins)
        return status;
    nodes = round / WHOLE * shares.wins;
    if (rival && !rival->wins_are_done && rival->cost < inquiry->cost)
        nodes /= inquiry->attacker == game->to_move ? UNLIKELY_MOVER : UNLIKELY_WAITER;
    return ask_wins(solver, game, budget, nodes, inquiry);
}

ttt4_status ttt4_solver_pursue(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                               solver_inquiry *inquiries, int count) {
    for (int i = 0; i < count; i++) {
        inquiries[i].answer.move = TTT4_NO_MOVE;
        inquiries[i].wins_are_done = !wins_can_help(game, budget);
    }
    uint64_t round = board_is_one_word(game) ? SMALL_FIRST_ROUND : LARGE_FIRST_ROUND;
    for (; is_open(&inquiries[0]) || is_open(&inquiries[count - 1]); round += round / 2) {
        for (int i = 0; i < count; i++) {
            if (!is_open(&inquiries[i])) continue;
            const solver_inquiry *rival =
                count > 1 && is_open(&inquiries[!i]) ? &inquiries[!i] : NULL;
            ttt4_status status = take_turn(solver, game, budget, round, &inquiries[i], rival);
            if (status || budget->stopped || inquiries[i].answer.verdict == ATTACKER_WINS)
                return status;
        }
    }
    return TTT4_OK;
}
