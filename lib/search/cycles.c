/* Turns to retrograde analysis where the open state's game has cycles. The graph and the table of
 * proofs share one part of the memory. */
#include "search/handle.h"

#include "search/prove.h"

/* Of the memory for proofs, the least that the table keeps beside a graph. */
enum { TABLE_SHARE = 16 };

static void take_value(const ttt4_search *search, root_move *move, settled_state after) {
    int score = after.value * search->mover, sign = sign_of(score);
    int64_t delay = sign > 0 ? after.plies : 0;
    if (!root_counts_margins(search)) {
        int64_t plies = (int64_t)after.plies + 1;
        int scored = plies < LONGEST_SCORED ? (int)plies : LONGEST_SCORED;
        score = sign * win_in(scored);
        delay = sign * (plies - scored);
    }
    move->range = range_of(score, score);
    move->delay = (int32_t)delay;
}

/* Says whether the graph values every move; and if it `takes` them, they are all known to be there.
 */
static bool look_up_moves(ttt4_search *search, bool takes) {
    ttt4_cursor *cursor = root_cursor(search);
    for (root_move *each = search->moves; each < search->moves + search->count; each++) {
        settled_state after;
        if (!cursor_play(cursor, each->move)) return false;
        bool is_there = ttt4_graph_find(search->graph, cursor, &after);
        cursor_undo(cursor, each->move);
        if (!is_there) return false;
        if (takes) take_value(search, each, after);
    }
    return true;
}

/* All or none, since a won margin from elsewhere would seem nearer than any from the graph. */
static bool read_graph(ttt4_search *search) {
    return search->proof.has_graph = look_up_moves(search, false) && look_up_moves(search, true);
}

void ttt4_root_drop_graph(ttt4_search *search) {
    ttt4_graph_free(search->graph);
    search->graph = NULL;
    search->proofs.spared = 0;
}

static void empty_table(ttt4_search *search) {
    ttt4_table_reset(&search->proofs, search->proof_memory);
    if (search->graph) search->proofs.spared = ttt4_graph_bytes(search->graph);
    search->proof.forgotten_before = 0;
}

/* With margins, the table cannot tell a move that keeps a win from one that nears it. */
static void forget_margins(ttt4_search *search) {
    if (root_counts_margins(search)) empty_table(search);
}

void ttt4_root_reuse_graph(ttt4_search *search) {
    if (search->graph) {
        ttt4_graph_move_to(search->graph, root_cursor(search));
        search->proofs.spared = ttt4_graph_bytes(search->graph);
        if (ttt4_graph_is_empty(search->graph))
            ttt4_root_drop_graph(search);
        else if (read_graph(search))
            return;
    }
    if (search->has_cycle) forget_margins(search);
}

void ttt4_root_note_cycle(ttt4_search *search) {
    if (!search->has_cycle) forget_margins(search);
    search->has_cycle = true;
}

/* Gives the graph what the table has not taken, or if that is too little, all but its least. */
static ttt4_status extend_graph(ttt4_search *search, ttt4_budget *budget) {
    ttt4_cursor *cursor = root_cursor(search);
    if (!search->graph) search->graph = ttt4_graph_new(cursor, search->proof_memory);
    if (!search->graph) return TTT4_ERR_NO_MEMORY;
    size_t least = search->proof_memory / TABLE_SHARE, table = ttt4_table_bytes(&search->proofs);
    if (table < least) table = least;
    ttt4_status status = ttt4_graph_extend(search->graph, cursor,
                                           root_counts_margins(search) ? search->max_margin : 1,
                                           search->proof_memory - table, budget);
    search->proofs.spared = ttt4_graph_bytes(search->graph);
    if (status != TTT4_ERR_MEMORY_LIMIT || table == least) return status;
    empty_table(search);
    return extend_graph(search, budget);
}

void ttt4_root_analyse_backwards(ttt4_search *search, ttt4_budget *budget, uint64_t most_nodes) {
    proof_progress *proof = &search->proof;
    bool is_shallow = budget->limits.depth < TTT4_MAX_PLIES && !root_counts_margins(search);
    if (proof->has_graph || proof->is_too_large || is_shallow || root_is_halted(search, budget))
        return;
    proof->has_tried_graph = true;
    ttt4_budget stage = ttt4_budget_lend(budget, 100, most_nodes);
    ttt4_status status = extend_graph(search, &stage);
    ttt4_budget_settle(budget, &stage);
    if (!status) {
        /* Each move's state was listed, unless equal keys are on states that differ. */
        if (!read_graph(search)) cursor_fail(root_cursor(search), TTT4_ERR_BAD_HOOK);
        ttt4_root_suggest(search, budget);
    }
    if (!status || status == stage.stopped || status == TTT4_ERR_DEPTH_LIMIT) return;
    /* The states of earlier positions may fill the memory, so this one gets a try alone. */
    proof->is_too_large = !search->graph || !ttt4_graph_has_values(search->graph);
    search->was_too_large |= proof->is_too_large;
    ttt4_root_drop_graph(search);
    if (!most_nodes) ttt4_root_analyse_backwards(search, budget, 0);
}
