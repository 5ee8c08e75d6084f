/* Proven states, shared through their keys.
 *
 * In a game where states seldom meet again, probing the table would only slow the search. So probes
 * are rationed: each hit pays for more of them, and so, slowly, does each simulation. */
#include "search/mcts/tree.h"

enum { LOOK_COST = 32, HIT_REWARD = 8 * LOOK_COST, MOST_CREDIT = 1024 * LOOK_COST };

static bool read_key(ttt4_mcts *tree) {
    key_writer key = cursor_class_key(&tree->cursor);
    tree->credit -= tree->credit > -MOST_CREDIT ? LOOK_COST : 0;
    return key && !tree->cursor.status && cursor_read_key(&tree->cursor, key, &tree->cursor.key);
}

int ttt4_mcts_recall(ttt4_mcts *tree) {
    if (!read_key(tree)) return UNPROVEN;
    table_entry entry = ttt4_table_find(&tree->proofs, &tree->cursor.key);
    if (!entry.work) return UNPROVEN;
    if (tree->credit < MOST_CREDIT) tree->credit += HIT_REWARD;
    return (int)entry.value - 1;
}

void ttt4_mcts_remember(ttt4_mcts *tree, int value) {
    if (!read_key(tree)) return;
    table_entry entry = {.value = (uint32_t)(value + 1), .work = 1};
    cursor_fail(&tree->cursor, ttt4_table_store(&tree->proofs, &tree->cursor.key, entry, true));
}

bool ttt4_mcts_prove_from_moves(ttt4_mcts *tree) {
    ttt4_cursor *cursor = &tree->cursor;
    if (!cursor_class_key(cursor)) return false;
    if (ttt4_mcts_recall(tree) != UNPROVEN) return true;
    ttt4_player mover = cursor_turn(cursor);
    move_list list = cursor_push(cursor, cursor_candidates(cursor));
    int best = -1;
    size_t known = 0;
    for (size_t i = 0; i < list.count && best < 1; i++) {
        ttt4_move move = cursor->stack[list.begin + i];
        if (!budget_step(tree->budget) || !cursor_play(cursor, move)) break;
        int value = cursor_is_over(cursor) ? cursor_value(cursor) : ttt4_mcts_recall(tree);
        cursor_undo(cursor, move);
        if (value == UNPROVEN) continue;
        known++;
        if (value * mover > best) best = value * mover;
    }
    cursor_pop(cursor, list);
    bool is_proven = best == 1 || known == list.count;
    if (is_proven) ttt4_mcts_remember(tree, best * mover);
    return is_proven;
}
