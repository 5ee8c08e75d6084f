/* The caller's priors and values, and the choice of moves by them. */
#include "search/mcts/tree.h"

#include <float.h>
#include <math.h>

#include "core/memory.h"

/* Scales the weights to a sum of 1. No prior is quite 0, which would stand for a proven child. */
static void take_priors(ttt4_mcts *tree, const mcts_node *at) {
    double most = 0, sum = 0;
    for (uint32_t i = 0; i < at->children; i++) {
        double weight = tree->priors[i];
        if (!(weight >= 0 && weight <= DBL_MAX)) cursor_fail(&tree->cursor, TTT4_ERR_BAD_HOOK);
        if (weight > most) most = weight;
    }
    if (tree->cursor.status) return;
    for (uint32_t i = 0; i < at->children; i++)
        sum += tree->priors[i] = most > 0 ? tree->priors[i] / most : 1;
    for (uint32_t i = 0; i < at->children; i++)
        tree->nodes[at->first_child + i].rarity_q20 =
            (uint32_t)(tree->priors[i] / sum * (1 << 20)) + 1;
}

bool ttt4_mcts_consult(ttt4_mcts *tree, const mcts_node *at, int32_t *value_q15) {
    ttt4_cursor *cursor = &tree->cursor;
    move_list list = mcts_list_moves(tree);
    double *priors = ttt4_grow(tree->priors, &tree->prior_capacity, list.count, sizeof *priors);
    if (priors) tree->priors = priors;
    if (!priors) cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    if (at->children && at->children != list.count) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    if (!priors || cursor->status) return false;

    for (size_t i = 0; i < list.count; i++)
        priors[i] = 1;
    double value = NAN;
    cursor_fail(cursor,
                tree->options.guide(tree->options.context, (ttt4_state){&cursor->ops, cursor->self},
                                    cursor->stack + list.begin, list.count, priors, &value));
    if (value < -1 || value > 1) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    take_priors(tree, at);
    /* MinGW's isnan() warns of a conversion. */
    if (cursor->status || isunordered(value, value)) return false;
    *value_q15 = (int32_t)(value * WIN_Q15);
    return true;
}

/* Newton's method, from above. */
static uint64_t square_root(uint64_t square) {
    uint64_t root = bit(highest_bit(square) / 2 + 1);
    while (square / root < root)
        root = (root + square / root) / 2;
    return root;
}

/* The bound is mean + c * prior * sqrt(the parent's visits) / (1 + visits). A child with no visit
 * is taken to be as good as the visited ones on average. */
mcts_node *ttt4_mcts_select_guided(const ttt4_mcts *tree, const mcts_node *parent) {
    mcts_node *children = tree->nodes + parent->first_child, *best = children;
    uint64_t rewards_q16 = 1 << 15, visits = 1;
    for (const mcts_node *child = children; child < children + parent->children; child++) {
        if (child->proven != UNPROVEN) continue;
        rewards_q16 += (uint64_t)child->mean_q16 * child->visits;
        visits += child->visits;
    }
    uint64_t weight_q16 = tree->exploration_q8 * square_root(((uint64_t)parent->visits + 1) << 16);
    uint64_t best_bound = 0;
    for (mcts_node *child = children; child < children + parent->children; child++) {
        if (child->proven != UNPROVEN) continue;
        uint64_t bound = (child->visits ? child->mean_q16 : rewards_q16 / visits + 1) +
                         (weight_q16 * child->rarity_q20 >> 20) / (child->visits + 1);
        if (bound <= best_bound) continue;
        best_bound = bound;
        best = child;
    }
    return best;
}
