/* Turns to retrograde analysis where the open state has margins, and may have cycles. */
#include "search/handle.h"

#include "search/prove.h"

/* Of the memory for proofs, what the table keeps beside a graph. */
enum { TABLE_SHARE = 4 };

/* Takes every move's value from the solved graph, and says whether the open state is in it. */
static bool read_graph(ttt4_search *search) {
    ttt4_cursor *cursor = root_cursor(search);
    settled_state after;
    if (!ttt4_graph_find(search->graph, cursor, &after)) return false;
    for (root_move *each = search->moves; each < search->moves + search->count; each++) {
        if (!cursor_play(cursor, each->move)) break;
        if (cursor_is_over(cursor))
            after = (settled_state){score_of_end(cursor, TTT4_X), 0};
        else if (!ttt4_graph_find(search->graph, cursor, &after))
            cursor_fail(cursor, TTT4_ERR_BAD_HOOK); /* equal keys on states that differ */
        cursor_undo(cursor, each->move);
        int score = after.value * search->mover;
        each->range = range_of(score, score);
        each->delay = score > SCORE_TIE ? after.plies : 0;
    }
    return search->proof.has_graph = true;
}

void ttt4_root_drop_graph(ttt4_search *search) {
    ttt4_graph_free(search->graph);
    search->graph = NULL;
}

/* The table cannot tell a move that keeps a win from one that nears it, so what it held is lost. */
static void start_table_again(ttt4_search *search) {
    ttt4_table_reset(&search->proofs, search->proof_memory / TABLE_SHARE);
    search->proof.forgotten_before = 0;
}

void ttt4_root_reuse_graph(ttt4_search *search) {
    if (search->graph && ttt4_graph_is_solved(search->graph) && read_graph(search)) return;
    ttt4_root_drop_graph(search);
    if (search->has_cycle) start_table_again(search);
}

void ttt4_root_note_cycle(ttt4_search *search) {
    if (!search->has_cycle) start_table_again(search);
    search->has_cycle = true;
}

void ttt4_root_analyse_backwards(ttt4_search *search, ttt4_budget *budget, uint64_t most_nodes) {
    proof_progress *proof = &search->proof;
    ttt4_cursor *cursor = root_cursor(search);
    if (proof->has_graph || proof->is_too_large || root_is_halted(search, budget)) return;
    if (!search->graph)
        search->graph = ttt4_graph_new(cursor, search->max_margin,
                                       search->proof_memory - search->proof_memory / TABLE_SHARE);
    ttt4_budget stage = ttt4_budget_lend(budget, 100, most_nodes);
    ttt4_status status =
        search->graph ? ttt4_graph_solve(search->graph, cursor, &stage) : TTT4_ERR_MEMORY_LIMIT;
    ttt4_budget_settle(budget, &stage);
    if (!status && read_graph(search)) ttt4_root_suggest(search, budget);
    proof->is_too_large = status == TTT4_ERR_MEMORY_LIMIT;
    if (proof->is_too_large) ttt4_root_drop_graph(search);
}
