/* The tree of MCTS. The arithmetic is in integers, since logarithms and square roots in floating
 * point differ between platforms and a seed must replay. A name's suffix is its fraction bits. */
#ifndef TTT4_SEARCH_MCTS_TREE_H
#define TTT4_SEARCH_MCTS_TREE_H

#include <ttt4/mcts.h>

#include "core/budget.h"
#include "core/random.h"
#include "search/cursor.h"
#include "search/table.h"

enum { UNPROVEN = 2, WIN_Q15 = 1 << 15, MOST_VISITS = INT32_MAX };

/* A node's children lie side by side, after it. */
typedef struct {
    int64_t total_q15; /* of its visits' values, for the side that made the move */
    ttt4_move move;
    uint32_t first_child, children;
    union {
        uint32_t tried; /* without a guide: children that were drawn, which come first */
        struct {        /* with one: */
            uint16_t virtual_losses; /* the walks through here that have no value yet */
            uint16_t is_waiting;     /* the guide has yet to answer for this node */
        };
    };
    uint32_t visits;
    uint32_t mean_q16;      /* as a reward from 0 to 1, and never quite 0; 0 once it is proven */
    uint32_t rarity_q20;    /* 1 / sqrt(visits), or with a guide the prior; 0 once it is proven */
    uint16_t urge_q12 : 15; /* sqrt(ln(visits)) */
    uint16_t can_tie : 1;   /* a child is a proven tie */
    int8_t mover;           /* at this node, once it has children */
    int8_t proven;          /* X's value, or UNPROVEN */
} mcts_node;

typedef struct leaf_batch leaf_batch;

/* Each step leaves its failure in `cursor.status`. */
struct ttt4_mcts {
    ttt4_mcts_options options;
    ttt4_random random;
    uint64_t exploration_q8;
    ttt4_cursor cursor;
    ttt4_budget *budget; /* of the search under way */
    int32_t deepest;     /* ply of that search */

    mcts_node *nodes;       /* the root is first */
    size_t used;            /* in nodes; 0 if there is no tree */
    size_t reserved, limit; /* in bytes: as obtained, and as allowed */
    size_t memory;          /* the caller's limit, which the table shares */
    bool is_full;
    bool was_led_here;  /* by ttt4_mcts_do_move(), since the last search */
    state_key root_key; /* of length 0 without a key */

    ttt4_table proofs; /* X's value + 1 */
    int32_t credit;    /* for looks at the table that may be in vain; see proofs.c */
    double *priors;    /* room for the guide's answer */
    size_t prior_capacity;
    leaf_batch *batch; /* made when first needed */
    bool has_noise;    /* the root's priors have had theirs */
};

static inline mcts_node new_node(ttt4_move move) {
    return (mcts_node){
        .move = move, .rarity_q20 = 1 << 20, .urge_q12 = 1 << 12, .proven = UNPROVEN};
}

static inline bool mcts_is_guided(const ttt4_mcts *tree) {
    return tree->options.guide || tree->options.batch_guide;
}

/* A guide is measured by the search that it steers, so the game's hooks must not help it: it gets
 * every legal move, no shared proofs and the plain playout. */
static inline bool mcts_uses_hooks(const ttt4_mcts *tree) {
    return !mcts_is_guided(tree);
}

/* Lists the moves that the tree considers. The list is good until the next one is pushed. */
static inline move_list mcts_list_moves(ttt4_mcts *tree) {
    ttt4_cursor *cursor = &tree->cursor;
    move_list list = cursor_push(cursor, mcts_uses_hooks(tree) ? cursor_candidates(cursor)
                                                               : cursor->ops.find_all_moves);
    cursor_pop(cursor, list);
    return list;
}

/* Gives a node the current state's moves as children, if there is room for them. */
void ttt4_mcts_expand(ttt4_mcts *tree, mcts_node *parent);

/* Asks the guide about the current state, and sets the priors of the node's children, if it has
 * any. Says whether the guide gave a value, for X. */
bool ttt4_mcts_consult(ttt4_mcts *tree, const mcts_node *at, int32_t *value_q15);

/* Its two halves. The first makes `count` priors of 1 from a place in `priors` on, or returns false
 * without the memory. The second checks the guide's numbers, and takes them in. */
bool ttt4_mcts_offer_priors(ttt4_mcts *tree, size_t begin, size_t count);
bool ttt4_mcts_take_answer(ttt4_mcts *tree, const mcts_node *at, double *priors, double value,
                           int32_t *value_q15);

/* The unproven child that PUCT chooses. */
mcts_node *ttt4_mcts_select_guided(const ttt4_mcts *tree, const mcts_node *parent);

/* Runs one simulation from the root, unless the budget stops it. */
void ttt4_mcts_simulate(ttt4_mcts *tree);

/* Its steps. The walk plays its moves on the state, and returns its depth; the playout gives X's
 * value of one random game from there. Backing up leaves the state alone, and so needs a guide. */
int32_t ttt4_mcts_descend(ttt4_mcts *tree, mcts_node **path);
int ttt4_mcts_play_out(ttt4_mcts *tree);
void ttt4_mcts_back_up(ttt4_mcts *tree, mcts_node **path, int32_t depth, int32_t value_q15);

/* For a batch guide: asks it for the root's priors; and runs simulations until a batch is full. */
void ttt4_mcts_judge_root(ttt4_mcts *tree);
void ttt4_mcts_simulate_batch(ttt4_mcts *tree);
void ttt4_mcts_free_batch(leaf_batch *batch);

/* Mixes the options' noise into the priors of the root's children. */
void ttt4_mcts_add_noise(ttt4_mcts *tree);

/* Ranks the root's children: a proven win; else the most visited move that beats a proven tie on
 * average, or that tie; else the most visited move, a proven loss last of all. */
int64_t ttt4_mcts_merit(const mcts_node *root, const mcts_node *child);
const mcts_node *ttt4_mcts_best_child(const mcts_node *root);

/* A child's part in the policy, where the best one's is 1. */
double ttt4_mcts_weight(const mcts_node *root, const mcts_node *best, const mcts_node *child);

/* Draws a child by the policy, at the options' temperature. */
const mcts_node *ttt4_mcts_draw_child(ttt4_mcts *tree);

/* X's proven value of the current, unfinished state, or UNPROVEN. */
int ttt4_mcts_recall(ttt4_mcts *tree);

/* Keeps X's proven value of the current, unfinished state. */
void ttt4_mcts_remember(ttt4_mcts *tree, int value);

/* Tries to prove the current, unfinished state from what is known of its moves, and keeps that. */
bool ttt4_mcts_prove_from_moves(ttt4_mcts *tree);

/* Says whether the table has been of enough use to be asked on the off chance. */
static inline bool mcts_has_credit(const ttt4_mcts *tree) {
    return tree->credit > 0 && mcts_uses_hooks(tree);
}

/* Makes a node the root, and drops all that is not below it. */
void ttt4_mcts_reroot(ttt4_mcts *tree, uint32_t index);

#endif
