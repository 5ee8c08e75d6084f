/* The caller's priors and values, and the choice of moves by them. */
#include "search/mcts/tree.h"

#include <float.h>
#include <math.h>

#include "core/memory.h"

/* Scales the weights to a sum of 1. No prior is quite 0, which would stand for a proven child. */
static void take_priors(ttt4_mcts *tree, const mcts_node *at, double *priors) {
    double most = 0, sum = 0;
    for (uint32_t i = 0; i < at->children; i++) {
        double weight = priors[i];
        if (!(weight >= 0 && weight <= DBL_MAX)) cursor_fail(&tree->cursor, TTT4_ERR_BAD_HOOK);
        if (weight > most) most = weight;
    }
    if (tree->cursor.status) return;
    for (uint32_t i = 0; i < at->children; i++)
        sum += priors[i] = most > 0 ? priors[i] / most : 1;
    for (uint32_t i = 0; i < at->children; i++)
        tree->nodes[at->first_child + i].rarity_q20 = (uint32_t)(priors[i] / sum * (1 << 20)) + 1;
}

bool ttt4_mcts_offer_priors(ttt4_mcts *tree, size_t begin, size_t count) {
    double *priors = ttt4_grow(tree->priors, &tree->prior_capacity, begin + count, sizeof *priors);
    if (!priors) return false;
    tree->priors = priors;
    for (size_t i = 0; i < count; i++)
        priors[begin + i] = 1;
    return true;
}

bool ttt4_mcts_take_answer(ttt4_mcts *tree, const mcts_node *at, double *priors, double value,
                           int32_t *value_q15) {
    if (value < -1 || value > 1) cursor_fail(&tree->cursor, TTT4_ERR_BAD_HOOK);
    take_priors(tree, at, priors);
    /* MinGW's isnan() warns of a conversion. */
    if (tree->cursor.status || isunordered(value, value)) return false;
    *value_q15 = (int32_t)(value * WIN_Q15);
    return true;
}

bool ttt4_mcts_consult(ttt4_mcts *tree, const mcts_node *at, int32_t *value_q15) {
    ttt4_cursor *cursor = &tree->cursor;
    move_list list = mcts_list_moves(tree);
    if (!ttt4_mcts_offer_priors(tree, 0, list.count)) cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    if (at->children && at->children != list.count) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    if (cursor->status) return false;
    double value = NAN;
    cursor_fail(cursor,
                tree->options.guide(tree->options.context, (ttt4_state){&cursor->ops, cursor->self},
                                    cursor->stack + list.begin, list.count, tree->priors, &value));
    return ttt4_mcts_take_answer(tree, at, tree->priors, value, value_q15);
}

/* Newton's method, from above. */
static uint64_t square_root(uint64_t square) {
    uint64_t root = bit(highest_bit(square) / 2 + 1);
    while (square / root < root)
        root = (root + square / root) / 2;
    return root;
}

/* The bound is mean + c * prior * sqrt(the parent's visits) / (1 + visits). A child with no visit
 * is taken to be as good as the visited ones on average. A virtual loss counts as a visit. */
mcts_node *ttt4_mcts_select_guided(const ttt4_mcts *tree, const mcts_node *parent) {
    mcts_node *children = tree->nodes + parent->first_child, *best = children;
    uint64_t rewards_q16 = 1 << 15, visits = 1;
    for (const mcts_node *child = children; child < children + parent->children; child++) {
        if (child->proven != UNPROVEN) continue;
        rewards_q16 += (uint64_t)child->mean_q16 * child->visits;
        visits += child->visits;
    }
    uint64_t weight_q16 =
        tree->exploration_q8 *
        square_root(((uint64_t)parent->visits + parent->virtual_losses + 1) << 16);
    uint64_t best_bound = 0;
    for (mcts_node *child = children; child < children + parent->children; child++) {
        if (child->proven != UNPROVEN) continue;
        uint64_t mean_q16 = child->visits ? child->mean_q16 : rewards_q16 / visits + 1;
        uint64_t tries = (uint64_t)child->visits + child->virtual_losses;
        if (child->virtual_losses) mean_q16 = mean_q16 * child->visits / tries + 1;
        uint64_t bound = mean_q16 + (weight_q16 * child->rarity_q20 >> 20) / (tries + 1);
        if (bound <= best_bound) continue;
        best_bound = bound;
        best = child;
    }
    return best;
}
