/* One simulation of Monte Carlo tree search. It goes down the tree by the children that look best
 * or are least tried (UCT), adds a state, values it by a random game or by the guide, and adds that
 * value to every node on the way. A node whose children settle its result is proven from then on.
 */
#include "search/mcts/tree.h"

#include <assert.h>

enum { SIBLINGS_PER_VISIT = 32, LN_2_Q8 = 177 };

/* One step of Newton's method. It is enough, as each root starts from that of the last visit. */
static uint32_t refine_root(uint32_t guess, uint64_t square) {
    return (uint32_t)((guess + square / guess + 1) / 2);
}

/* The logarithm, taken as a straight line between powers of two. */
static uint64_t ln_q24(uint32_t number) {
    int whole = highest_bit(number);
    uint64_t log2_q16 = ((uint64_t)whole << 16) + ((uint64_t)number << 16 >> whole) - (1 << 16);
    return log2_q16 * LN_2_Q8;
}

static inline void count_visit(const ttt4_mcts *tree, mcts_node *visited, int32_t value_q15) {
    visited->visits++;
    visited->total_q15 += value_q15;
    visited->mean_q16 =
        (uint32_t)((uint64_t)(visited->total_q15 + (int64_t)visited->visits * WIN_Q15) /
                   visited->visits) +
        1;
    if (mcts_is_guided(tree)) return;
    visited->rarity_q20 = refine_root(visited->rarity_q20, bit(40) / visited->visits);
    if (visited->children)
        visited->urge_q12 = refine_root(visited->urge_q12, ln_q24(visited->visits + 1)) & INT16_MAX;
}

void ttt4_mcts_expand(ttt4_mcts *tree, mcts_node *parent) {
    ttt4_cursor *cursor = &tree->cursor;
    if (tree->is_full) return;
    move_list list = mcts_list_moves(tree);
    size_t capacity = tree->reserved / sizeof(mcts_node);
    tree->is_full = tree->used + list.count > (capacity < INT32_MAX ? capacity : INT32_MAX);
    if (tree->is_full) return;
    parent->mover = (int8_t)cursor_turn(cursor);
    parent->first_child = (uint32_t)tree->used;
    parent->children = (uint32_t)list.count;
    for (size_t i = 0; i < list.count; i++)
        tree->nodes[tree->used++] = new_node(cursor->stack[list.begin + i]);
}

/* An untried child at random, or else the unproven one of the highest upper confidence bound. */
static mcts_node *select_child(ttt4_mcts *tree, mcts_node *parent) {
    mcts_node *children = tree->nodes + parent->first_child;
    if (parent->tried < parent->children) {
        mcts_node *next = children + parent->tried++;
        mcts_node *drawn = next + random_below(&tree->random, parent->children - parent->tried + 1);
        ttt4_move move = drawn->move;
        drawn->move = next->move;
        next->move = move;
        return next;
    }
    /* With the index below the bound in one word, the loop is a plain maximum. */
    uint64_t weight_q20 = tree->exploration_q8 * parent->urge_q12, best = 0;
    for (uint32_t i = 0; i < parent->children; i++) {
        uint64_t bound = children[i].mean_q16 + (weight_q20 * children[i].rarity_q20 >> 24);
        best = (bound << 32 | i) > best ? bound << 32 | i : best;
    }
    return children + (uint32_t)best;
}

/* A node is proven by one child that wins for its mover, or by all of its children. */
static void pass_proof_up(ttt4_mcts *tree, mcts_node *parent, mcts_node *proven_child) {
    proven_child->mean_q16 = proven_child->rarity_q20 = 0; /* never to be selected again */
    int best = proven_child->proven * parent->mover;
    if (best == 0) parent->can_tie = true;
    for (uint32_t i = 0; i < parent->children && best < 1; i++) {
        const mcts_node *child = &tree->nodes[parent->first_child + i];
        if (child->proven == UNPROVEN) return;
        if (child->proven * parent->mover > best) best = child->proven * parent->mover;
    }
    parent->proven = (int8_t)(best * parent->mover);
    if (mcts_has_credit(tree)) ttt4_mcts_remember(tree, parent->proven);
}

/* Takes back a playout's moves. From the end of a finished one, it proves the states that it can.
 */
static void rewind_playout(ttt4_mcts *tree, const ttt4_move *line, size_t played, bool is_over) {
    for (bool may_prove = is_over; played;) {
        cursor_undo(&tree->cursor, line[--played]);
        may_prove = may_prove && mcts_has_credit(tree) && ttt4_mcts_prove_from_moves(tree);
    }
}

/* A game that will not end counts as even. */
int ttt4_mcts_play_out(ttt4_mcts *tree) {
    ttt4_cursor *cursor = &tree->cursor;
    if (cursor->ops.playout && mcts_uses_hooks(tree))
        return sign_of(cursor->ops.playout(cursor->self, random_next(&tree->random)));
    ttt4_move line[TTT4_MAX_PLIES];
    size_t played = 0;
    bool is_over = false;
    while (!is_over && played < TTT4_MAX_PLIES && budget_step(tree->budget)) {
        move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
        cursor_pop(cursor, list);
        if (!list.count) break;
        line[played] =
            cursor->stack[list.begin + random_below(&tree->random, (uint32_t)list.count)];
        if (!cursor_play(cursor, line[played])) break;
        played++;
        is_over = cursor_is_over(cursor);
    }
    int value = is_over ? cursor_value(cursor) : 0;
    rewind_playout(tree, line, played, is_over);
    return value;
}

/* X's value of the current state, where a walk has ended. With a guide, a node gets its children at
 * once, as their priors come with the value. */
static int32_t value_leaf(ttt4_mcts *tree, mcts_node *leaf, bool may_grow) {
    if (leaf->proven != UNPROVEN) return leaf->proven * WIN_Q15;
    if (tree->options.guide && !leaf->children) {
        int32_t value_q15 = 0;
        if (may_grow) ttt4_mcts_expand(tree, leaf);
        if (ttt4_mcts_consult(tree, leaf, &value_q15)) return value_q15;
    }
    return tree->cursor.status ? 0 : ttt4_mcts_play_out(tree) * WIN_Q15;
}

/* Sees whether the current state, which has no children, is known already. */
static void recognise(ttt4_mcts *tree, mcts_node *at) {
    if (!at->visits && cursor_is_over(&tree->cursor))
        at->proven = (int8_t)cursor_value(&tree->cursor);
    else if (mcts_has_credit(tree))
        at->proven = (int8_t)ttt4_mcts_recall(tree);
}

/* Walks down from the root to a node that is new, proven, waiting or cannot grow. */
int32_t ttt4_mcts_descend(ttt4_mcts *tree, mcts_node **path) {
    ttt4_cursor *cursor = &tree->cursor;
    mcts_node *at = path[0] = tree->nodes;
    bool is_guided = mcts_is_guided(tree);
    int32_t depth = 0, max_depth = tree->budget->limits.depth;
    for (uint32_t siblings = 0; at->proven == UNPROVEN && depth < max_depth && !cursor->status;) {
        /* Most nodes get few visits, so a node earns its children first: the more, the later. */
        if (!at->children && !is_guided && at->visits > 1 + siblings / SIBLINGS_PER_VISIT)
            ttt4_mcts_expand(tree, at);
        if (!at->children || (is_guided && at->is_waiting) ||
            (depth % 4 == 3 && !budget_step(tree->budget)))
            break;
        siblings = at->children;
        mcts_node *child = is_guided ? ttt4_mcts_select_guided(tree, at) : select_child(tree, at);
        assert(child->proven == UNPROVEN);
        if (!cursor_play(cursor, child->move)) break;
        path[++depth] = at = child;
        if (!at->children) recognise(tree, at);
    }
    if (depth > tree->deepest) tree->deepest = depth;
    return depth;
}

/* Counts a visit to a child, and returns the value that it passes on to the parent. */
static inline int32_t back_up_one(ttt4_mcts *tree, mcts_node *parent, mcts_node *child,
                                  int32_t value_q15) {
    count_visit(tree, child, value_q15 * parent->mover);
    if (child->proven != UNPROVEN) pass_proof_up(tree, parent, child);
    return parent->can_tie && value_q15 * parent->mover < 0 ? 0
                                                            : value_q15; /* it would take the tie */
}

void ttt4_mcts_back_up(ttt4_mcts *tree, mcts_node **path, int32_t depth, int32_t value_q15) {
    for (; depth > 0; depth--)
        value_q15 = back_up_one(tree, path[depth - 1], path[depth], value_q15);
    count_visit(tree, tree->nodes, value_q15);
}

void ttt4_mcts_simulate(ttt4_mcts *tree) {
    mcts_node *path[TTT4_MAX_PLIES + 1];
    int32_t depth = ttt4_mcts_descend(tree, path);
    if (tree->credit <= 0) tree->credit++;
    int32_t value_q15 = value_leaf(tree, path[depth], depth < tree->budget->limits.depth);
    /* A playout that was cut short has no value. */
    bool counts = !tree->budget->stopped || path[depth]->proven != UNPROVEN;
    for (; depth > 0; depth--) {
        cursor_undo(&tree->cursor, path[depth]->move);
        if (counts) value_q15 = back_up_one(tree, path[depth - 1], path[depth], value_q15);
    }
    if (counts) count_visit(tree, tree->nodes, value_q15);
}
