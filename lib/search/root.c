/* Opening a state for a search, and taking in what others know of it. */
#include "search/handle.h"

#include "core/memory.h"
#include "search/prove.h"
#include "search/pvs.h"

/* Of the memory limit; the table of proofs has the rest. */
enum { PVS_SHARE = 8, LIST_SHARE = 16, LEAST_LIST_BYTES = 256 << 10 };

/* Keeps the tables only for the same game under the same limit. */
static ttt4_status take_state(ttt4_search *search, ttt4_state state, size_t memory) {
    ttt4_cursor *cursor = root_cursor(search);
    bool is_same_game = ttt4_cursor_has_game_of(cursor, state);
    ttt4_status status = ttt4_cursor_open(cursor, state);
    if (!is_same_game || search->memory != memory) {
        size_t guesses = cursor->ops.evaluate ? memory / PVS_SHARE : 0;
        ttt4_table_reset(&search->pvs_table, guesses);
        search->proof_memory = memory - guesses - memory / LIST_SHARE;
        ttt4_table_reset(&search->proofs, search->proof_memory);
        ttt4_root_drop_graph(search);
        search->has_cycle = search->was_too_large = false;
        search->memory = memory;
        ttt4_workers_clear(&search->workers);
        ttt4_cursor_open(cursor, state);
    }
    size_t lists = memory / LIST_SHARE > LEAST_LIST_BYTES ? memory / LIST_SHARE : LEAST_LIST_BYTES;
    cursor->stack_limit = lists / sizeof(ttt4_move);
    search->workers.first.reach = (proof_reach){0};
    search->proofs.era++;
    search->pvs_table.era++;
    return status;
}

/* All that is known of a move before any search. */
static score_range widest_range(ttt4_cursor *cursor) {
    if (!cursor->ops.max_margin) return any_score();
    int32_t margin = cursor->ops.max_margin(cursor->self);
    if (margin >= 1 && margin <= TTT4_MAX_MARGIN) return range_of(-margin, margin);
    cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    return any_score();
}

ttt4_status ttt4_root_open(ttt4_search *search, ttt4_state state, ttt4_budget *budget,
                           search_scope scope) {
    ttt4_cursor *cursor = root_cursor(search);
    ttt4_status status = take_state(search, state, budget->limits.memory);
    search->count = search->estimates.line.length = 0;
    search->estimates.depth = 0;
    search->estimates.is_advised = false;
    search->proof = (proof_progress){.step = 1, .forgotten_before = search->proofs.forgotten};
    if (status || cursor_is_over(cursor)) return status;

    search->mover = cursor_turn(cursor);
    score_range widest = widest_range(cursor);
    move_list list = cursor_push(cursor, takes_every_move(scope) ? cursor->ops.find_all_moves
                                                                 : cursor_candidates(cursor));
    cursor_pop(cursor, list);
    if (cursor->status) return cursor->status;
    root_move *moves = ttt4_grow(search->moves, &search->capacity, list.count, sizeof *moves);
    if (!moves) return cursor->status = TTT4_ERR_NO_MEMORY;
    search->moves = moves;
    search->count = list.count;
    for (size_t i = 0; i < list.count; i++)
        moves[i] = (root_move){cursor->stack[list.begin + i], widest, 0, 0};
    search->max_margin = widest.most;
    ttt4_root_reuse_graph(search);
    budget_suggest(budget, moves->move, 0);
    if (search->proof.has_graph) ttt4_root_suggest(search, budget);
    return cursor->status;
}

ttt4_status ttt4_root_status(const ttt4_search *search) {
    return search->workers.first.cursor.status;
}

bool ttt4_root_can_estimate(const ttt4_search *search) {
    return search->workers.first.cursor.ops.evaluate != NULL;
}

bool ttt4_root_has_cycle(const ttt4_search *search) {
    return search->has_cycle;
}

size_t ttt4_root_count(const ttt4_search *search) {
    return search->count;
}

ttt4_move ttt4_root_move(const ttt4_search *search, size_t place) {
    return search->moves[place].move;
}

void ttt4_root_drop(ttt4_search *search, size_t place) {
    root_move *move = &search->moves[place];
    memmove(move, move + 1, (--search->count - place) * sizeof *move);
}

/* What a proven winner says of a score. */
static score_range range_for(ttt4_player mover, ttt4_outcome winner) {
    if (winner == TTT4_UNKNOWN) return any_score();
    if (winner == TTT4_TIE) return range_of(SCORE_TIE, SCORE_TIE);
    if (winner_of(winner) == mover) return range_of(SLOWEST_WIN, SCORE_WON);
    return range_of(-SCORE_WON, SLOWEST_LOSS);
}

/* The same with the distance, if that is known. */
static score_range range_at(ttt4_player mover, ttt4_outcome winner, int32_t plies) {
    if (plies == TTT4_UNKNOWN || winner == TTT4_TIE) return range_for(mover, winner);
    if (plies > LONGEST_SCORED) plies = LONGEST_SCORED;
    int score = winner_of(winner) == mover ? win_in(plies) : loss_in(plies);
    return range_of(score, score);
}

bool ttt4_root_is_exact_after(const ttt4_search *search, size_t place) {
    return is_exact(search->moves[place].range);
}

void ttt4_root_learn_score_after(ttt4_search *search, size_t place, const ttt4_result *after) {
    root_move *move = &search->moves[place];
    int32_t plies = after->plies == TTT4_UNKNOWN ? TTT4_UNKNOWN : after->plies + 1;
    move->range = intersect(move->range, range_at(search->mover, after->winner, plies));
}

void ttt4_root_learn_reach(ttt4_search *search, size_t place, ttt4_player player, int plies,
                           bool wins) {
    score_range range =
        wins ? range_of(win_in(plies), SCORE_WON) : range_of(-SCORE_WON, win_in(plies + 2));
    root_move *move = &search->moves[place];
    move->range = intersect(move->range, player == search->mover ? range : opposing_range(range));
}

void ttt4_root_learn_after(ttt4_search *search, size_t place, ttt4_outcome winner) {
    ttt4_root_learn_score_after(search, place,
                                &(ttt4_result){.winner = winner, .plies = TTT4_UNKNOWN});
}

void ttt4_root_learn(ttt4_search *search, ttt4_outcome winner, ttt4_move move) {
    ttt4_root_learn_score(search,
                          &(ttt4_result){.winner = winner, .plies = TTT4_UNKNOWN, .move = move});
}

void ttt4_root_learn_score(ttt4_search *search, const ttt4_result *proven) {
    score_range kept = range_at(search->mover, proven->winner, proven->plies);
    score_range no_better = range_of(-SCORE_WON, kept.most);
    for (root_move *each = search->moves; each < search->moves + search->count; each++)
        each->range = intersect(each->range, each->move == proven->move ? kept : no_better);
}

void ttt4_root_forget_distances(ttt4_search *search) {
    ttt4_cursor *cursor = root_cursor(search);
    for (root_move *each = search->moves; each < search->moves + search->count; each++) {
        if (!cursor_play(cursor, each->move)) return;
        if (cursor_is_over(cursor)) {
            int score = one_ply_earlier(score_of_end(cursor, search->mover));
            each->range = range_of(score, score);
        } else {
            const int least_of_sign[] = {loss_in(2), SCORE_TIE, SLOWEST_WIN};
            const int most_of_sign[] = {SLOWEST_LOSS, SCORE_TIE, win_in(2)};
            each->range = range_of(least_of_sign[sign_of(each->range.least) + 1],
                                   most_of_sign[sign_of(each->range.most) + 1]);
        }
        cursor_undo(cursor, each->move);
    }
}

void ttt4_root_advise(ttt4_search *search, ttt4_move move, int32_t estimate) {
    for (size_t i = 0; i < search->count; i++) {
        root_move *each = &search->moves[i];
        if (!search->estimates.is_advised) each->estimate = -UNBOUNDED;
        if (each->move == move) each->estimate = estimate;
    }
    search->estimates.is_advised = true;
}
