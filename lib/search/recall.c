/* What the rules and the table say of the open state's moves at once. */
#include "search/handle.h"

#include "search/prove.h"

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
static bool begin_lookup(ttt4_search *search, ttt4_budget *budget, root_move *move,
                         lookup *pending) {
    ttt4_cursor *cursor = root_cursor(search);
    if (!budget_spend(budget) || !cursor_play(cursor, move->move)) return false;
    bool has_key = false;
    if (cursor_is_over(cursor)) {
        int score = score_of_end(cursor, search->mover);
        narrow(move, range_of(score, score));
    } else {
        key_writer key = cursor_class_key(cursor);
        pending->move = move;
        pending->keeps_turn = cursor_turn(cursor) == search->mover;
        has_key = key && cursor_read_key(cursor, key, &pending->key);
        if (has_key) ttt4_table_prefetch(&search->proofs, &pending->key);
    }
    cursor_undo(cursor, move->move);
    return has_key;
}

/* It reads a batch of keys before it looks any up, so that their cache misses overlap. */
void ttt4_root_recall(ttt4_search *search, ttt4_budget *budget) {
    enum { BATCH = 16 };
    for (size_t next = 0; next < search->count && !root_is_halted(search, budget);) {
        lookup batch[BATCH];
        size_t count = 0;
        for (; next < search->count && count < BATCH && !root_is_halted(search, budget); next++)
            count += begin_lookup(search, budget, &search->moves[next], &batch[count]);
        for (const lookup *pending = batch; pending < batch + count; pending++) {
            score_range after = range_in(ttt4_table_find(&search->proofs, &pending->key));
            narrow(pending->move, pending->keeps_turn ? after : opposing_range(after));
        }
    }
    search->proof.has_recalled = !budget->stopped;
}
