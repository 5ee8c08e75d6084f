/* Exact alpha-beta, as a series of yes-or-no tests: does the score reach a target?
 *
 * A test returns a bound. At or above the target, the true score is at least that; below it, the
 * true score is at most that. The target "win in d" needs no horizon, since it cannot be met more
 * than d plies away. So every bound is a fact, the table needs no depths, and a cycle cannot pass
 * for a tie. Iterative deepening asks for a win, and for a loss, in 1, 2, 3... plies. */
#include "search/root.h"

typedef struct {
    ttt4_cursor *cursor;
    ttt4_table *table;
    ttt4_budget *budget;
    key_writer key; /* NULL: no table */
} prover;

static bool is_halted(const prover *run) {
    return run->cursor->status || run->budget->stopped;
}

static const table_entry *look_up(const prover *run) {
    if (!run->key || !cursor_read_key(run->cursor, run->key, &run->cursor->key)) return NULL;
    return ttt4_table_find(run->table, &run->cursor->key);
}

static void remember(const prover *run, score_range range, uint64_t nodes, size_t hint) {
    if (!run->key || !cursor_read_key(run->cursor, run->key, &run->cursor->key)) return;
    cursor_fail(run->cursor, ttt4_table_store(run->table, &run->cursor->key, range, nodes, hint));
}

/* The most that `player` can score, by the game's own hook. */
static int best_hope(const prover *run, ttt4_player player) {
    const ttt4_cursor *cursor = run->cursor;
    int32_t plies = cursor->ops.soonest_win ? cursor->ops.soonest_win(cursor->self, player) : 1;
    if (plies == TTT4_NEVER) return SCORE_TIE;
    if (plies > TTT4_MAX_PLIES) return win_in(TTT4_MAX_PLIES + 1);
    return win_in(plies < 1 ? 1 : plies);
}

static int test_move(const prover *run, ttt4_player mover, ttt4_move move, int target);

/* Tests an unfinished state, for its side to move. The answer is void if the run has halted. */
static int test_state(const prover *run, ttt4_player mover, int target) {
    score_range range = any_score();
    if (!straddles(range, target)) return range.least >= target ? range.least : range.most;
    if (target > SCORE_TIE)
        range.most = (int16_t)best_hope(run, mover);
    else
        range.least = (int16_t)-best_hope(run, -mover);
    const table_entry *entry = straddles(range, target) ? look_up(run) : NULL;
    if (entry) range = intersect(range, entry->range);
    if (!straddles(range, target)) return range.least >= target ? range.least : range.most;

    uint64_t nodes_before = run->budget->nodes;
    move_list list = ttt4_cursor_push(run->cursor, cursor_candidates(run->cursor));
    size_t hint = entry && entry->hint < list.count ? entry->hint : 0, good = hint;
    int bound = loss_in(1);
    for (size_t turn = 0; turn < list.count && bound < target && !is_halted(run); turn++) {
        size_t i = turn ? turn - (turn <= hint) : hint; /* the hint, then the rest in order */
        int score = test_move(run, mover, run->cursor->stack[list.begin + i], target);
        if (score > bound) bound = score;
        if (score >= target) good = i;
    }
    cursor_pop(run->cursor, list);
    if (!is_halted(run))
        remember(run, intersect(range, range_of_bound(bound, target)),
                 run->budget->nodes - nodes_before, good);
    return bound;
}

/* Tests a move, for the side that makes it. */
static int test_move(const prover *run, ttt4_player mover, ttt4_move move, int target) {
    ttt4_cursor *cursor = run->cursor;
    if (!budget_spend(run->budget) || !cursor_play(cursor, move)) return SCORE_TIE;
    int score;
    if (cursor_is_over(cursor))
        score = cursor_value(cursor) * mover * SCORE_WON;
    else if (cursor_turn(cursor) == mover)
        score = test_state(run, mover, one_ply_later(target));
    else
        score = -test_state(run, -mover, opposing_target(one_ply_later(target)));
    cursor_undo(cursor, move);
    return one_ply_earlier(score);
}

/* A move on its way to the table. */
typedef struct {
    root_move *move;
    bool keeps_turn;
    state_key key;
} lookup;

static void narrow(root_move *move, score_range after) {
    move->range =
        intersect(move->range, range_of(one_ply_earlier(after.least), one_ply_earlier(after.most)));
}

/* Plays a move far enough to see if it ends the game, or else to read its key. Says whether there
 * is a key to look up. */
static bool begin_lookup(const prover *run, ttt4_player mover, root_move *move, lookup *pending) {
    ttt4_cursor *cursor = run->cursor;
    if (!budget_spend(run->budget) || !cursor_play(cursor, move->move)) return false;
    bool has_key = false;
    if (cursor_is_over(cursor)) {
        int score = cursor_value(cursor) * mover * SCORE_WON;
        narrow(move, range_of(score, score));
    } else {
        pending->move = move;
        pending->keeps_turn = cursor_turn(cursor) == mover;
        has_key = run->key && cursor_read_key(cursor, run->key, &pending->key);
        if (has_key) ttt4_table_prefetch(run->table, &pending->key);
    }
    cursor_undo(cursor, move->move);
    return has_key;
}

/* Narrows the moves' ranges to what the rules or the table say at once. It reads a batch of keys
 * before it looks any up, so that their cache misses overlap. */
static void recall_root(const prover *run, ttt4_search *search) {
    enum { BATCH = 16 };
    for (size_t next = 0; next < search->count && !is_halted(run);) {
        lookup batch[BATCH];
        size_t count = 0;
        for (; next < search->count && count < BATCH && !is_halted(run); next++)
            count += begin_lookup(run, search->mover, &search->moves[next], &batch[count]);
        for (const lookup *pending = batch; pending < batch + count; pending++) {
            const table_entry *entry = ttt4_table_find(run->table, &pending->key);
            score_range after = entry ? entry->range : any_score();
            narrow(pending->move,
                   pending->keeps_turn ? after : range_of(-after.most, -after.least));
        }
    }
}

/* Tests the moves that the target leaves in doubt; for BEST_MOVE, until one reaches it. */
static void test_root(const prover *run, ttt4_search *search, search_scope scope, int target) {
    if (scope == BEST_MOVE && !straddles(ttt4_root_range(search), target)) return;
    for (root_move *move = search->moves; move < search->moves + search->count; move++) {
        if (!straddles(move->range, target)) continue;
        int bound = test_move(run, search->mover, move->move, target);
        if (is_halted(run)) return;
        move->range = intersect(move->range, range_of_bound(bound, target));
        if (scope == BEST_MOVE && bound >= target) return;
    }
}

static bool is_done(const ttt4_search *search, search_scope scope) {
    if (scope == BEST_MOVE) return is_exact(ttt4_root_range(search));
    for (size_t i = 0; i < search->count; i++)
        if (!is_exact(search->moves[i].range)) return false;
    return true;
}

static prover prover_for(ttt4_search *search, ttt4_budget *budget) {
    return (prover){&search->cursor, &search->table, budget, cursor_class_key(&search->cursor)};
}

void ttt4_root_prove_equals(ttt4_search *search, ttt4_budget *budget) {
    prover run = prover_for(search, budget);
    test_root(&run, search, EVERY_MOVE, ttt4_root_range(search).least);
}

void ttt4_root_prove(ttt4_search *search, ttt4_budget *budget, search_scope scope) {
    prover run = prover_for(search, budget);
    recall_root(&run, search);
    for (int depth = 1; !is_halted(&run) && !is_done(search, scope); depth++) {
        if (depth > budget->limits.depth) {
            budget->stopped = TTT4_ERR_DEPTH_LIMIT;
            return;
        }
        budget->depth = depth;
        test_root(&run, search, scope, win_in(depth));
        test_root(&run, search, scope, opposing_target(win_in(depth)));
    }
}
