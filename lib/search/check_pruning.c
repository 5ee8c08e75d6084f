/* Checks the hooks that prune. A plain minimax to a horizon gives each state a range of scores, and
 * a hook is at fault only if it contradicts the whole range. */
#include "search/state_check.h"

#include "search/score.h"

enum { STATES_PER_GAME = 3, NODES_PER_STATE = 1000, MAX_DEPTH = 12 };

typedef struct {
    state_check *run;
    bool by_margin;
    int nodes_left;
} minimax;

static score_range either(score_range a, score_range b) {
    return range_of(a.least > b.least ? a.least : b.least, a.most > b.most ? a.most : b.most);
}

static bool play(state_check *run, ttt4_move move) {
    if (run->ply == TTT4_MAX_PLIES || !cursor_play(&run->cursor, move)) return false;
    run->line[run->ply++] = move;
    return true;
}

static void take_back(state_check *run) {
    cursor_undo(&run->cursor, run->line[--run->ply]);
}

static void check_soonest_win(state_check *run, ttt4_player player, int least) {
    const ttt4_cursor *cursor = &run->cursor;
    if (!cursor->ops.soonest_win || least <= SCORE_TIE) return;
    require(run, cursor->ops.soonest_win(cursor->self, player) <= plies_of(least),
            TTT4_ERR_BAD_HOOK, "a side can force a win sooner than soonest_win allows");
}

static score_range range_of_state(minimax *search, ttt4_player side, int depth);

static score_range range_of_move(minimax *search, ttt4_player mover, ttt4_move move, int depth) {
    if (search->nodes_left-- <= 0 || !play(search->run, move)) return any_score();
    score_range after = range_of_state(search, mover, depth - 1);
    take_back(search->run);
    return range_of(one_ply_earlier(after.least), one_ply_earlier(after.most));
}

/* The current state's range for a side; on the way it checks the hooks. */
static score_range range_of_state(minimax *search, ttt4_player side, int depth) {
    state_check *run = search->run;
    ttt4_cursor *cursor = &run->cursor;
    if (cursor_is_over(cursor)) {
        int score =
            side * (search->by_margin ? cursor_margin(cursor) : cursor_value(cursor) * SCORE_WON);
        return range_of(score, score);
    }
    if (!depth) return any_score();
    ttt4_player mover = cursor_turn(cursor);
    move_list all = cursor_push(cursor, cursor->ops.find_all_moves);
    move_list kept = cursor_push(cursor, cursor_candidates(cursor));
    score_range best = range_of(-SCORE_WON, -SCORE_WON), best_kept = best;
    for (size_t i = 0; i < all.count && !cursor->status; i++) {
        ttt4_move move = cursor->stack[all.begin + i];
        score_range range = range_of_move(search, mover, move, depth);
        best = either(best, range);
        if (search->nodes_left < 0 || cursor_lists(cursor, kept, move))
            best_kept = either(best_kept, range);
    }
    cursor_pop(cursor, all);
    if (cursor->status) return any_score();
    if (search->by_margin == (cursor->ops.max_margin != NULL))
        require(run, best_kept.most >= best.least, TTT4_ERR_BAD_HOOK,
                "candidate_moves leaves out every best move");
    if (!search->by_margin) {
        check_soonest_win(run, mover, best.least);
        check_soonest_win(run, -mover, -best.most);
    }
    return mover == side ? best : opposing_range(best);
}

static void check_state(state_check *run, bool by_margin) {
    minimax search = {run, by_margin, NODES_PER_STATE};
    for (int depth = 1; depth <= MAX_DEPTH && search.nodes_left > 0 && !run->cursor.status; depth++)
        if (is_exact(range_of_state(&search, TTT4_X, depth))) return;
}

void ttt4_state_check_try_pruning(state_check *run) {
    ttt4_cursor *cursor = &run->cursor;
    while (!cursor->status && !cursor_is_over(cursor)) {
        move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
        cursor_pop(cursor, list);
        size_t drawn = random_below(&run->random, (uint32_t)list.count);
        if (!list.count || !play(run, cursor->stack[list.begin + drawn])) break;
    }
    /* The last states, and one more from further back. */
    size_t further = random_below(&run->random, (uint32_t)run->ply + 1);
    for (size_t back = 1; run->ply; back++) {
        take_back(run);
        if (back >= STATES_PER_GAME && run->ply != further) continue;
        check_state(run, false);
        if (cursor->ops.max_margin) check_state(run, true);
    }
}
