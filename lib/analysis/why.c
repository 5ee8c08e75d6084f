/* Plays a proven result out. Where the search reaches the distance, its best moves make the line.
 * Elsewhere the solver keeps the result, and guesses only choose among the moves that do. */
#include <ttt4/why.h>

#include "analysis/board_analysis.h"
#include "board/shortcuts.h"
#include "core/outcome.h"

/* In nodes of a tiny board: the search's first try, which settles small games outright; its try
 * for the distance, when the caller has set no limit; and its try at each later move. */
enum { FIRST_TRY_NODES = 60000, DISTANCE_NODES = 20000000, STEP_NODES = 1000000 };

/* In the board's own nodes: to find a natural move, and to prove that it keeps the result. */
enum { ADVICE_NODES = 10000, VETTING_NODES = 200000 };

/* In percent of what is left. Work that the line can do without gets little, as the solver may
 * need the rest at any later move. */
enum { DISTANCE_SHARE = 40, OPTIONAL_SHARE = 2 };

typedef struct {
    ttt4_board_analysis board;
    ttt4_budget budget;
    ttt4_outcome winner;
    bool is_best_play; /* so far */
} explanation;

/* The winner of the open position, and whether its distance is in reach. */
static ttt4_result prove_start(explanation *work) {
    ttt4_board_analysis *board = &work->board;
    ttt4_analysis *analysis = &board->analysis;
    ttt4_budget *budget = &work->budget;
    ttt4_board_analysis_measure(board, budget, OPTIONAL_SHARE, board_nodes(board, FIRST_TRY_NODES));
    ttt4_result found = ttt4_root_result(analysis->search);
    if (found.winner == TTT4_UNKNOWN && !board_is_halted(board, budget)) {
        ttt4_result verdict = ttt4_analysis_ask(analysis, budget, 100, 0);
        if (verdict.winner == TTT4_UNKNOWN) return found;
        ttt4_root_learn(analysis->search, verdict.winner, verdict.move);
        found = verdict;
    }
    if (found.winner != TTT4_UNKNOWN) budget->move = found.move;
    uint64_t most_nodes =
        budget_is_bounded(budget) ? 0 : analysis_distance_nodes(analysis, DISTANCE_NODES);
    work->is_best_play = found.winner == TTT4_TIE || /* no tie is better than another */
                         ttt4_board_analysis_measure(board, budget, DISTANCE_SHARE, most_nodes);
    found.depth = ttt4_root_result(analysis->search).depth;
    return found;
}

static bool is_seen_to_keep(explanation *work, ttt4_move move) {
    ttt4_analysis *analysis = &work->board.analysis;
    if (!ttt4_analysis_play(analysis, move)) return false;
    ttt4_result after = ttt4_analysis_ask(analysis, &work->budget, OPTIONAL_SHARE, VETTING_NODES);
    ttt4_analysis_undo(analysis, move);
    return after.winner == work->winner;
}

/* The natural move if it keeps the result, since the solver's own may be aimless. */
static ttt4_move keep_result(explanation *work, ttt4_move natural) {
    if (is_seen_to_keep(work, natural)) return natural;
    ttt4_result verdict = ttt4_analysis_ask(&work->board.analysis, &work->budget, 100, 0);
    return verdict.winner == TTT4_UNKNOWN ? TTT4_NO_MOVE : verdict.move;
}

/* TTT4_NO_MOVE if a limit or a failure comes first. */
static ttt4_move next_move(explanation *work) {
    ttt4_board_analysis *board = &work->board;
    ttt4_search *search = board->analysis.search;
    ttt4_budget *budget = &work->budget;
    ttt4_move candidates[2];
    /* A best move is always among the candidates. */
    if (ttt4_board_candidates(&board->game, candidates, 2) == 1) return candidates[0];
    if (work->winner == TTT4_TIE) return keep_result(work, candidates[0]);

    if (!ttt4_board_analysis_open(board, budget, BEST_MOVE)) return TTT4_NO_MOVE;
    bool is_losing = winner_of(work->winner) != board->game.to_move;
    if (is_losing) ttt4_root_learn(search, work->winner, TTT4_NO_MOVE);
    bool is_exact = work->is_best_play
                        ? ttt4_board_analysis_measure(board, budget, DISTANCE_SHARE, 0)
                        : ttt4_board_analysis_measure(board, budget, OPTIONAL_SHARE,
                                                      board_nodes(board, STEP_NODES));
    /* For the loser, this is the move that has held out longest in the search. */
    ttt4_result searched = ttt4_root_result(search);
    if (is_exact) return searched.move;
    work->is_best_play = false;
    if (board_is_halted(board, budget)) return TTT4_NO_MOVE;
    if (!is_losing && searched.winner == work->winner) return searched.move;

    ttt4_move natural =
        board->analysis.traits.has_advice
            ? ttt4_board_analysis_advise(board, TTT4_NO_MOVE, budget, OPTIONAL_SHARE, ADVICE_NODES)
                  .move
            : searched.move;
    return is_losing ? natural : keep_result(work, natural);
}

static ttt4_result play_out(explanation *work, ttt4_move *line, size_t *length) {
    ttt4_game *game = &work->board.game;
    if (game->outcome != TTT4_IN_PLAY)
        return (ttt4_result){.move = TTT4_NO_MOVE, .winner = game->outcome};
    ttt4_result found = prove_start(work);
    work->winner = found.winner;
    while (found.winner != TTT4_UNKNOWN && game->outcome == TTT4_IN_PLAY) {
        ttt4_move move = next_move(work);
        if (move == TTT4_NO_MOVE) break;
        board_play(game, move);
        line[(*length)++] = move;
    }
    bool is_whole = game->outcome != TTT4_IN_PLAY;
    ttt4_status limit = work->budget.stopped ? work->budget.stopped : TTT4_ERR_DEPTH_LIMIT;
    if (*length) found.move = line[0];
    found.plies = is_whole && work->is_best_play ? (int32_t)*length : TTT4_UNKNOWN;
    found.stopped = is_whole ? TTT4_OK : limit;
    return found;
}

ttt4_status ttt4_why(const ttt4_game *game, const ttt4_limits *limits, ttt4_result *result,
                     ttt4_move *line, size_t capacity, size_t *length) {
    explanation work = {0};
    ttt4_status status = game && line && length ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&work.budget, limits);
    if (!status && capacity < (size_t)game->free_cells) status = TTT4_ERR_CAPACITY;
    if (!status) status = ttt4_board_analysis_equip(&work.board);

    ttt4_move own[TTT4_MAX_CELLS];
    size_t count = 0;
    ttt4_result found = TTT4_RESULT_INIT;
    if (!status) {
        ttt4_board_analysis_begin(&work.board, game, &work.budget);
        if (!work.board.analysis.status) found = play_out(&work, own, &count);
        status = work.board.analysis.status;
    }
    ttt4_board_analysis_release(&work.board);
    if (status) return status;
    memcpy(line, own, count * sizeof *line);
    *length = count;
    ttt4_budget_report(&work.budget, found, result);
    return TTT4_OK;
}
