/* Goes through a game from its end, where proofs are easy and fill the tables for the positions
 * before. It does so in rounds of ever more nodes, so that no hard position starves the rest and
 * the work can stop at any time. */
#include "study/findings.h"

#include "study/forced.h"

enum { FIRST_ROUND_NODES = 4096, ROUND_GROWTH = 4 };

/* How many times a round's nodes go to a position just before a proven one, which is the likeliest
 * to yield and tells most; and to the winners after all the moves of one position. */
enum { FRONTIER_FACTOR = 8, LIST_FACTOR = 4 };

enum { GUESS_NODES = 30000 };

/* For all distances, in nodes of a tiny board, when the caller has set no limit. */
enum { DISTANCE_NODES = 100000000 };

typedef struct {
    ttt4_tutor *tutor;
    ttt4_budget *budget;
    finding *first, *last;
    uint64_t nodes;          /* for each task of this round */
    uint64_t distance_nodes; /* the most for one position */
} round_of_work;

static uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* Notes each position, and leaves the tutor at the last. */
static void lay_out(ttt4_game *board, const board_history *game, finding *findings) {
    for (size_t i = 0; i <= game->length; i++) {
        finding *here = &findings[i];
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
static void infer_across(finding *here) {
    finding *next = here + 1;
    bool keeps = here->is_forced || here->played == here->keeper ||
                 here->winner == finding_loss(here) || winner_of(next->winner) == here->mover;
    if (!keeps) return;
    here->keeper = here->played;
    if (here->winner == TTT4_UNKNOWN) here->winner = next->winner;
    next->winner = here->winner;
}

static void infer(const round_of_work *work) {
    for (finding *here = work->last; here > work->first; here--)
        infer_across(here - 1);
    for (finding *here = work->first; here < work->last; here++)
        infer_across(here);
}

static void find_winner(const round_of_work *work, finding *here) {
    if (here->winner != TTT4_UNKNOWN || here->is_forced) return;
    bool is_frontier = here == work->last || here[1].winner != TTT4_UNKNOWN;
    ttt4_result verdict = ttt4_inquiry_ask(&work->tutor->inquiry, work->budget, 100,
                                           work->nodes * (is_frontier ? FRONTIER_FACTOR : 1));
    if (verdict.winner == TTT4_UNKNOWN) return;
    here->winner = verdict.winner;
    here->keeper = verdict.move;
    infer(work);
}

/* Opens the position, and tells the search what is known of its moves. */
static bool open_with_findings(const round_of_work *work, const finding *here) {
    ttt4_search *search = work->tutor->inquiry.search;
    if (!ttt4_tutor_open(work->tutor, work->budget, EVERY_MOVE)) return false;
    ttt4_root_learn(search, here->winner, here->keeper);
    for (size_t place = 0; place < ttt4_root_count(search); place++) {
        ttt4_move move = ttt4_root_move(search, place);
        if (move == here->played) ttt4_root_learn_after(search, place, here[1].winner);
        if (here->standings[move] >= KEEPS_WINNER)
            ttt4_root_learn_after(search, place, here->winner);
    }
    return true;
}

static void guess(const round_of_work *work, finding *here) {
    ttt4_tutor *tutor = work->tutor;
    ttt4_search *search = tutor->inquiry.search;
    uint64_t nodes = lesser(work->nodes, GUESS_NODES);
    ttt4_move move = TTT4_NO_MOVE;
    if (tutor->inquiry.traits.has_advice) {
        rated_move advised = ttt4_tutor_advise(tutor, here->played, work->budget, 100, nodes);
        if (advised.estimate > -ADVICE_DECISIVE) move = advised.move;
    } else if (open_with_findings(work, here)) {
        ttt4_budget stage = ttt4_budget_lend(work->budget, 100, nodes);
        ttt4_root_estimate(search, &stage, BEST_MOVE, (estimate_style){0});
        ttt4_budget_settle(work->budget, &stage);
        tutor->inquiry.status = ttt4_inquiry_status(&tutor->inquiry);
        move = ttt4_root_result(search).move;
    }
    if (!work->budget->stopped && move != here->played) here->guess = move;
}

/* The distance of the open position, and every move that achieves it. */
static void measure(const round_of_work *work, finding *here) {
    uint64_t nodes = lesser(work->nodes, work->distance_nodes);
    here->is_measured = nodes == work->distance_nodes;
    if (!ttt4_tutor_measure(work->tutor, work->budget, 100, nodes)) return;
    ttt4_search *search = work->tutor->inquiry.search;
    here->plies = ttt4_root_result(search).plies;
    ttt4_budget stage = ttt4_budget_lend(work->budget, 100, nodes);
    ttt4_root_prove_equals(search, &stage);
    ttt4_budget_settle(work->budget, &stage);
    if (!stage.stopped) here->is_measured = true;
}

/* Keeps what the search knows of the open position's moves. */
static void take_standings(const ttt4_search *search, finding *here) {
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

static bool lacks_list(const finding *here) {
    return finding_wants_list(here) && !here->is_listed;
}

static void compare_moves(const round_of_work *work, finding *here) {
    ttt4_inquiry *inquiry = &work->tutor->inquiry;
    if (here->winner == TTT4_UNKNOWN) {
        if (here < work->last && here[1].winner == finding_loss(here) && !here->is_beaten)
            guess(work, here);
        return;
    }
    if (here->winner == TTT4_TIE) here->is_measured = true;
    if ((here->is_measured && !lacks_list(here)) || !open_with_findings(work, here)) return;
    if (lacks_list(here)) {
        ttt4_budget stage = ttt4_budget_lend(work->budget, 100, work->nodes * LIST_FACTOR);
        ttt4_inquiry_decide_all(inquiry, &stage);
        ttt4_budget_settle(work->budget, &stage);
    }
    if (!here->is_measured) measure(work, here);
    inquiry->status = ttt4_inquiry_status(inquiry);
    if (!inquiry->status) take_standings(inquiry->search, here);
}

/* Does a task in each position from the last to the first, and returns to the last. */
static void go_backwards(const round_of_work *work,
                         void (*task)(const round_of_work *work, finding *here)) {
    ttt4_game *board = &work->tutor->game;
    finding *here = work->last;
    while (!tutor_is_halted(work->tutor, work->budget)) {
        task(work, here);
        if (here == work->first) break;
        ttt4_game_undo_move(board, (--here)->played);
    }
    for (; here < work->last; here++)
        board_play(board, here->played);
}

static bool is_finished(const round_of_work *work) {
    for (const finding *here = work->first; here <= work->last; here++)
        if (here->winner == TTT4_UNKNOWN || !here->is_measured || lacks_list(here)) return false;
    return true;
}

ttt4_status ttt4_findings_prove(ttt4_tutor *tutor, const board_history *game, ttt4_budget *budget,
                                finding *findings) {
    uint64_t distance_nodes = tutor_nodes(tutor, DISTANCE_NODES) / (game->length + 1);
    round_of_work work = {tutor,
                          budget,
                          findings,
                          findings + game->length,
                          FIRST_ROUND_NODES,
                          budget_is_bounded(budget) ? UINT64_MAX : distance_nodes};
    lay_out(&tutor->game, game, findings);
    infer(&work);
    for (; !is_finished(&work); work.nodes *= ROUND_GROWTH) {
        if (tutor_is_halted(tutor, budget)) return budget->stopped;
        uint64_t before = budget->nodes;
        go_backwards(&work, find_winner);
        go_backwards(&work, compare_moves);
        /* If no task was short of nodes, more would not help. */
        if (budget->nodes - before < work.nodes / 2 && !budget->stopped && !is_finished(&work))
            return TTT4_ERR_DEPTH_LIMIT;
    }
    return TTT4_OK;
}
