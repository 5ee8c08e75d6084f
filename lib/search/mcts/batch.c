/* Simulations whose leaves are judged together, as a network wants them.
 *
 * Each walk leaves a virtual loss on its path until its leaf has a value, so that the next goes
 * elsewhere. One that still arrives at a waiting leaf is a collision: it adds its loss and no more.
 */
#include "search/mcts/tree.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

typedef struct {
    size_t begin; /* of its path, among the steps */
    int32_t depth;
    bool is_collision;
} walk;

struct leaf_batch {
    walk *walks; /* up to twice the batch's size */
    size_t walk_count, leaf_count;
    uint32_t *steps; /* nodes, by index */
    size_t step_count, step_capacity;
    size_t *starts;
    double *values;
    ttt4_move *moves;
    size_t move_capacity;
};

void ttt4_mcts_free_batch(leaf_batch *batch) {
    if (!batch) return;
    free(batch->walks);
    free(batch->steps);
    free(batch->starts);
    free(batch->values);
    free(batch->moves);
    free(batch);
}

static leaf_batch *begin_batch(ttt4_mcts *tree) {
    size_t size = tree->options.batch_size;
    if (!tree->batch) tree->batch = calloc(1, sizeof *tree->batch);
    leaf_batch *batch = tree->batch;
    if (batch && !batch->walks) batch->walks = calloc(2 * size, sizeof *batch->walks);
    if (batch && !batch->starts) batch->starts = calloc(size + 1, sizeof *batch->starts);
    if (batch && !batch->values) batch->values = calloc(size, sizeof *batch->values);
    if (!batch || !batch->walks || !batch->starts || !batch->values) {
        cursor_fail(&tree->cursor, TTT4_ERR_NO_MEMORY);
        return NULL;
    }
    batch->walk_count = batch->leaf_count = batch->step_count = 0;
    return batch;
}

static void add_walk(ttt4_mcts *tree, mcts_node **path, int32_t depth, bool is_collision) {
    leaf_batch *batch = tree->batch;
    uint32_t *steps = ttt4_grow(batch->steps, &batch->step_capacity,
                                batch->step_count + (size_t)depth + 1, sizeof *steps);
    if (!steps) {
        cursor_fail(&tree->cursor, TTT4_ERR_NO_MEMORY);
        return;
    }
    batch->steps = steps;
    batch->walks[batch->walk_count++] = (walk){batch->step_count, depth, is_collision};
    for (int32_t ply = 0; ply <= depth; ply++) {
        steps[batch->step_count++] = (uint32_t)(path[ply] - tree->nodes);
        path[ply]->virtual_losses++;
    }
}

/* Shows the guide the cursor's state, and keeps its moves. */
static void add_leaf(ttt4_mcts *tree, mcts_node *leaf) {
    leaf_batch *batch = tree->batch;
    ttt4_cursor *cursor = &tree->cursor;
    move_list list = mcts_list_moves(tree);
    size_t begin = batch->starts[batch->leaf_count];
    ttt4_move *moves =
        ttt4_grow(batch->moves, &batch->move_capacity, begin + list.count, sizeof *moves);
    if (moves) batch->moves = moves;
    if (!moves || !ttt4_mcts_offer_priors(tree, begin, list.count))
        cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    if (leaf->children && leaf->children != list.count) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    if (!moves || cursor->status) return;
    memcpy(moves + begin, cursor->stack + list.begin, list.count * sizeof *moves);
    batch->values[batch->leaf_count] = NAN;
    cursor_fail(cursor, tree->options.note_leaf(tree->options.context,
                                                (ttt4_state){&cursor->ops, cursor->self},
                                                batch->leaf_count));
    batch->starts[++batch->leaf_count] = begin + list.count;
    leaf->is_waiting = true;
}

/* A walk that ends on a proof is backed up at once. */
static void walk_to_leaf(ttt4_mcts *tree) {
    mcts_node *path[TTT4_MAX_PLIES + 1];
    int32_t depth = ttt4_mcts_descend(tree, path);
    mcts_node *leaf = path[depth];
    bool is_collision = leaf->is_waiting;
    if (!tree->cursor.status && (is_collision || budget_spend(tree->budget))) {
        if (leaf->proven != UNPROVEN) {
            ttt4_mcts_back_up(tree, path, depth, leaf->proven * WIN_Q15);
        } else {
            if (!leaf->children && !is_collision && depth < tree->budget->limits.depth)
                ttt4_mcts_expand(tree, leaf);
            if (!is_collision) add_leaf(tree, leaf);
            add_walk(tree, path, depth, is_collision);
        }
    }
    for (; depth > 0; depth--)
        cursor_undo(&tree->cursor, path[depth]->move);
}

/* The state has long left the leaf, so it goes there again. */
static int32_t play_out_from(ttt4_mcts *tree, mcts_node **path, int32_t depth) {
    int32_t ply = 0;
    while (ply < depth && cursor_play(&tree->cursor, path[ply + 1]->move))
        ply++;
    /* The leaves are paid for, so their playouts run to the end even if the budget has stopped. */
    ttt4_budget *budget = tree->budget, unlimited;
    ttt4_budget_start(&unlimited, NULL);
    tree->budget = &unlimited;
    int value = tree->cursor.status ? 0 : ttt4_mcts_play_out(tree);
    tree->budget = budget;
    for (; ply > 0; ply--)
        cursor_undo(&tree->cursor, path[ply]->move);
    return value * WIN_Q15;
}

static void judge_leaves(ttt4_mcts *tree) {
    leaf_batch *batch = tree->batch;
    ttt4_cursor *cursor = &tree->cursor;
    ttt4_mcts_leaves leaves = {sizeof leaves, batch->leaf_count, batch->starts,
                               batch->moves,  tree->priors,      batch->values};
    if (leaves.count && !cursor->status)
        cursor_fail(cursor, tree->options.batch_guide(tree->options.context, &leaves));
    size_t slot = 0;
    for (const walk *each = batch->walks; each < batch->walks + batch->walk_count; each++) {
        mcts_node *path[TTT4_MAX_PLIES + 1], *leaf = tree->nodes;
        for (int32_t ply = 0; ply <= each->depth; ply++) {
            path[ply] = leaf = &tree->nodes[batch->steps[each->begin + (size_t)ply]];
            leaf->virtual_losses--;
        }
        if (each->is_collision || cursor->status) continue;
        leaf->is_waiting = false;
        int32_t value_q15 = 0;
        bool has_value = ttt4_mcts_take_answer(tree, leaf, tree->priors + batch->starts[slot],
                                               batch->values[slot], &value_q15);
        slot++;
        if (!each->depth || cursor->status) continue; /* the root is asked only for its priors */
        if (!has_value) value_q15 = play_out_from(tree, path, each->depth);
        ttt4_mcts_back_up(tree, path, each->depth, value_q15);
    }
}

void ttt4_mcts_judge_root(ttt4_mcts *tree) {
    if (!begin_batch(tree)) return;
    add_leaf(tree, tree->nodes);
    add_walk(tree, &tree->nodes, 0, false);
    judge_leaves(tree);
}

void ttt4_mcts_simulate_batch(ttt4_mcts *tree) {
    const leaf_batch *batch = begin_batch(tree);
    if (!batch) return;
    size_t size = tree->options.batch_size;
    while (batch->leaf_count < size && batch->walk_count < 2 * size && !tree->budget->stopped &&
           !tree->cursor.status && tree->nodes->proven == UNPROVEN)
        walk_to_leaf(tree);
    judge_leaves(tree);
}
