/* What is done at the root alone: noise on its priors, its moves' ranks, and the policy. */
#include "search/mcts/tree.h"

#include <math.h>

/* Above 0 and below 1. */
static double draw_fraction(ttt4_random *random) {
    return ((double)(random_next(random) >> 12) + 0.5) / (double)bit(52);
}

/* A sum of exponentials for the whole part of the shape, and Jöhnk's method for the rest. */
static double draw_gamma(ttt4_random *random, double shape) {
    double sum = 0, rest = shape - floor(shape);
    for (int i = 0; i < (int)shape; i++)
        sum -= log(draw_fraction(random));
    while (rest > 0) {
        double x = pow(draw_fraction(random), 1 / rest),
               y = pow(draw_fraction(random), 1 / (1 - rest));
        if (x + y > 0 && x + y <= 1) return sum - log(draw_fraction(random)) * x / (x + y);
    }
    return sum;
}

/* Gammas that are scaled to a sum of 1 are a draw from Dirichlet's distribution. */
void ttt4_mcts_add_noise(ttt4_mcts *tree) {
    mcts_node *children = tree->nodes + tree->nodes->first_child;
    uint32_t count = tree->nodes->children;
    if (!ttt4_mcts_offer_priors(tree, 0, count)) {
        cursor_fail(&tree->cursor, TTT4_ERR_NO_MEMORY);
        return;
    }
    double sum = 0, share = tree->options.noise;
    for (uint32_t i = 0; i < count; i++)
        sum += tree->priors[i] = draw_gamma(&tree->random, tree->options.noise_alpha);
    for (uint32_t i = 0; i < count && sum > 0; i++)
        children[i].rarity_q20 = (uint32_t)((1 - share) * children[i].rarity_q20 +
                                            share * tree->priors[i] / sum * (1 << 20)) +
                                 1;
}

enum { LOST, DOUBTFUL, TIED, PROMISING, WON };

static int tier_of(const mcts_node *root, const mcts_node *child) {
    if (child->proven == UNPROVEN)
        return root->can_tie && child->total_q15 > 0 ? PROMISING : DOUBTFUL;
    return child->proven == root->mover ? WON : child->proven ? LOST : TIED;
}

int64_t ttt4_mcts_merit(const mcts_node *root, const mcts_node *child) {
    return (int64_t)tier_of(root, child) << 32 | child->visits;
}

const mcts_node *ttt4_mcts_best_child(const mcts_node *root) {
    const mcts_node *best = root + root->first_child;
    for (const mcts_node *child = best; child < root + root->first_child + root->children; child++)
        if (ttt4_mcts_merit(root, child) > ttt4_mcts_merit(root, best)) best = child;
    return best;
}

/* A move gets no more visits once it is proven, so those say nothing of a win or a tie. */
double ttt4_mcts_weight(const mcts_node *root, const mcts_node *best, const mcts_node *child) {
    int tier = tier_of(root, best);
    if (tier_of(root, child) != tier) return 0;
    return tier == WON || tier == TIED || !best->visits ? 1 : (double)child->visits / best->visits;
}

const mcts_node *ttt4_mcts_draw_child(ttt4_mcts *tree) {
    const mcts_node *root = tree->nodes, *best = ttt4_mcts_best_child(root), *drawn = best;
    double sum = 0;
    for (const mcts_node *child = root + root->first_child;
         child < root + root->first_child + root->children; child++) {
        double weight = pow(ttt4_mcts_weight(root, best, child), 1 / tree->options.temperature);
        sum += weight;
        if (draw_fraction(&tree->random) * sum < weight) drawn = child;
    }
    return drawn;
}
