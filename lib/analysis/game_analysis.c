/* Goes through a game from its end, where proofs are easy and fill the tables for the positions
 * before. It does so in rounds of ever more nodes, so that no hard position starves the rest and
 * the work can stop at any time. */
#include "analysis/game_analysis.h"

#include "board/forced.h"

enum { FIRST_ROUND_NODES = 4096, ROUND_GROWTH = 4 };

/* How many times a round's nodes go to a position just before a proven one, which is the likeliest
 * to yield and tells most; and to the winners after all the moves of one position. */
enum { FRONTIER_FACTOR = 8, LIST_FACTOR = 4 };

enum { GUESS_NODES = 30000 };

/* For all distances, in nodes of a tiny board, when the caller has set no limit. */
enum { DISTANCE_NODES = 100000000 };

typedef struct {
    ttt4_board_analysis *board;
    ttt4_budget *budget;
    position_analysis *first, *last;
    uint64_t nodes;          /* for each task of this round */
    uint64_t distance_nodes; /* the most for one position */
} round_of_work;

static uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* Notes each position, and leaves the board at the last. */
static void lay_out(ttt4_game *board, const ttt4_record *game, position_analysis *positions) {
    for (size_t i = 0; i <= game->length; i++) {
        position_analysis *here = &positions[i];
        bool is_over = board->outcome != TTT4_IN_PLAY;
        here->mover = board->to_move;
        here->played = i < game->length ? game->moves[i] : TTT4_NO_MOVE;
        here->is_forced = ttt4_game_is_forced(board, here->played);
        here->is_refused = i == game->length && game->refused.status;
        here->winner = is_over ? board->outcome : TTT4_UNKNOWN;
        here->plies = is_over ? 0 : TTT4_UNKNOWN;
        here->keeper = here->guess = TTT4_NO_MOVE;
        here->is_measured = here->is_listed = is_over;
        ttt4_move safe = ttt4_only_safe_move(board);
        if (safe != TTT4_NO_MOVE) here->standings[safe] = IS_BEST;
        here->is_beaten = safe != TTT4_NO_MOVE && safe != here->played;
        if (i < game->length) board_play(board, here->played);
    }
}

/* A move keeps the winner if it wins, if it is forced, or if the position is lost anyway. */
static void infer_across(position_analysis *here) {
    position_analysis *next = here + 1;
    bool keeps = here->is_forced || here->played == here->keeper ||
                 here->winner == position_loss(here) || winner_of(next->winner) == here->mover;
    if (!keeps) return;
    here->keeper = here->played;
    if (here->winner == TTT4_UNKNOWN) here->winner = next->winner;
    next->winner = here->winner;
}

static void infer(const round_of_work *work) {
    for (position_analysis *here = work->last; here > work->first; here--)
        infer_across(here - 1);
    for (position_analysis *here = work->first; here < work->last; here++)
        infer_across(here);
}

static void find_winner(const round_of_work *work, position_analysis *here) {
    if (here->winner != TTT4_UNKNOWN || here->is_forced) return;
    bool is_frontier = here == work->last || here[1].winner != TTT4_UNKNOWN;
    ttt4_result verdict = ttt4_analysis_ask(&work->board->analysis, work->budget, 100,
                                            work->nodes * (is_frontier ? FRONTIER_FACTOR : 1));
    if (verdict.winner == TTT4_UNKNOWN) return;
    here->winner = verdict.winner;
    here->keeper = verdict.move;
    infer(work);
}

/* Opens the position, and tells the search what is known of its moves. */
static bool open_with_results(const round_of_work *work, const position_analysis *here) {
    ttt4_search *search = work->board->analysis.search;
    if (!ttt4_board_analysis_open(work->board, work->budget, EVERY_MOVE)) return false;
    ttt4_root_learn(search, here->winner, here->keeper);
    for (size_t place = 0; place < ttt4_root_count(search); place++) {
        ttt4_move move = ttt4_root_move(search, place);
        if (move == here->played) ttt4_root_learn_after(search, place, here[1].winner);
        if (here->standings[move] >= KEEPS_WINNER)
            ttt4_root_learn_after(search, place, here->winner);
    }
    return true;
}

static void guess(const round_of_work *work, position_analysis *here) {
    ttt4_board_analysis *board = work->board;
    ttt4_search *search = board->analysis.search;
    uint64_t nodes = lesser(work->nodes, GUESS_NODES);
    ttt4_move move = TTT4_NO_MOVE;
    if (board->analysis.traits.has_advice) {
        rated_move advised =
            ttt4_board_analysis_advise(board, here->played, work->budget, 100, nodes);
        if (advised.estimate > -ADVICE_DECISIVE) move = advised.move;
    } else if (open_with_results(work, here)) {
        ttt4_budget stage = ttt4_budget_lend(work->budget, 100, nodes);
        ttt4_root_estimate(search, &stage, BEST_MOVE, (estimate_style){0});
        ttt4_budget_settle(work->budget, &stage);
        board->analysis.status = ttt4_analysis_status(&board->analysis);
        move = ttt4_root_result(search).move;
    }
    if (!work->budget->stopped && move != here->played) here->guess = move;
}

/* The distance of the open position, and every move that achieves it. */
static void measure(const round_of_work *work, position_analysis *here) {
    uint64_t nodes = lesser(work->nodes, work->distance_nodes);
    here->is_measured = nodes == work->distance_nodes;
    if (!ttt4_board_analysis_measure(work->board, work->budget, 100, nodes)) return;
    ttt4_search *search = work->board->analysis.search;
    here->plies = ttt4_root_result(search).plies;
    ttt4_budget stage = ttt4_budget_lend(work->budget, 100, nodes);
    ttt4_analysis_prove_equals(&work->board->analysis, &stage);
    ttt4_budget_settle(work->budget, &stage);
    if (!stage.stopped) here->is_measured = true;
}

/* Keeps what the search knows of the open position's moves. */
static void take_standings(const ttt4_search *search, position_analysis *here) {
    ttt4_score scores[TTT4_MAX_CELLS];
    scores[0].size = sizeof *scores;
    ttt4_root_write_scores(search, TTT4_UNKNOWN, scores);
    here->is_listed = true;
    for (const ttt4_score *score = scores; score < scores + ttt4_root_count(search); score++) {
        standing found = score->winner == here->winner ? KEEPS_WINNER : GIVES_AWAY;
        if (score->winner == TTT4_UNKNOWN) found = UNRATED;
        if (score->best == 1) found = IS_BEST;
        if (found > here->standings[score->move]) here->standings[score->move] = (uint8_t)found;
        if (here->standings[score->move] == UNRATED) here->is_listed = false;
        if (score->move == here->played && score->best == 0) here->is_beaten = true;
    }
}

static bool lacks_list(const position_analysis *here) {
    return position_wants_list(here) && !here->is_listed;
}

static void compare_moves(const round_of_work *work, position_analysis *here) {
    ttt4_analysis *analysis = &work->board->analysis;
    if (here->winner == TTT4_UNKNOWN) {
        if (here < work->last && here[1].winner == position_loss(here) && !here->is_beaten)
            guess(work, here);
        return;
    }
    if (here->winner == TTT4_TIE) here->is_measured = true;
    if ((here->is_measured && !lacks_list(here)) || !open_with_results(work, here)) return;
    if (lacks_list(here)) {
        ttt4_budget stage = ttt4_budget_lend(work->budget, 100, work->nodes * LIST_FACTOR);
        ttt4_analysis_decide_all(analysis, &stage);
        ttt4_budget_settle(work->budget, &stage);
    }
    if (!here->is_measured) measure(work, here);
    analysis->status = ttt4_analysis_status(analysis);
    if (!analysis->status) take_standings(analysis->search, here);
}

/* Does a task in each position from the last to the first, and returns to the last. */
static void go_backwards(const round_of_work *work,
                         void (*task)(const round_of_work *work, position_analysis *here)) {
    ttt4_game *board = &work->board->game;
    position_analysis *here = work->last;
    while (!board_is_halted(work->board, work->budget)) {
        task(work, here);
        if (here == work->first) break;
        ttt4_game_undo_move(board, (--here)->played);
    }
    for (; here < work->last; here++)
        board_play(board, here->played);
}

static bool is_finished(const round_of_work *work) {
    for (const position_analysis *here = work->first; here <= work->last; here++)
        if (here->winner == TTT4_UNKNOWN || !here->is_measured || lacks_list(here)) return false;
    return true;
}

ttt4_status ttt4_analyse_game(ttt4_board_analysis *board, const ttt4_record *game,
                              ttt4_budget *budget, position_analysis *positions) {
    uint64_t distance_nodes =
        analysis_distance_nodes(&board->analysis, DISTANCE_NODES / (game->length + 1));
    round_of_work work = {board,
                          budget,
                          positions,
                          positions + game->length,
                          FIRST_ROUND_NODES,
                          budget_is_bounded(budget) ? UINT64_MAX : distance_nodes};
    lay_out(&board->game, game, positions);
    infer(&work);
    for (; !is_finished(&work); work.nodes *= ROUND_GROWTH) {
        if (board_is_halted(board, budget)) return budget->stopped;
        uint64_t before = budget->nodes;
        go_backwards(&work, find_winner);
        go_backwards(&work, compare_moves);
        /* If no task was short of nodes, more would not help. */
        if (budget->nodes - before < work.nodes / 2 && !budget->stopped && !is_finished(&work))
            return TTT4_ERR_DEPTH_LIMIT;
    }
    return TTT4_OK;
}
