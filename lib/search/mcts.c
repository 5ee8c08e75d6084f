/* UCT with proofs. The arithmetic is in integers, since logarithms and square roots in floating
 * point differ between platforms and a seed must replay. A name's suffix is its fraction bits. */
#include <ttt4/mcts.h>

#include <stdlib.h>

#include "core/memory.h"
#include "core/random.h"
#include "core/sized.h"
#include "search/mcts.h"

DECLARE_SIZED(ttt4_mcts_options, exploration, exploration);

enum {
    SIBLINGS_PER_VISIT = 32,
    DEFAULT_SIMULATIONS = 10000,
    MAX_EXPLORATION = 100,
    UNPROVEN = 2,
    LN_2_Q8 = 177
};

typedef struct {
    ttt4_move move;
    uint32_t first_child, children;
    uint32_t tried;          /* children with a visit, which come first */
    uint32_t visits, points; /* 2 a win and 1 a tie, for the side that made the move */
    uint32_t mean_q16;       /* points / (2 * visits), and never quite 0 */
    uint32_t rarity_q20;     /* 1 / sqrt(visits) */
    uint16_t urge_q12;       /* sqrt(ln(visits)) */
    int8_t mover;            /* at this node, once it has children */
    int8_t proven;           /* X's value, or UNPROVEN */
    bool can_tie;            /* a child is a proven tie */
} node;

typedef struct {
    ttt4_cursor cursor;
    ttt4_random random;
    uint64_t exploration_q8;
    int32_t max_depth;
    node *nodes;
    size_t used, reserved, memory; /* in nodes; in bytes, as obtained and as allowed */
    bool is_full;
} tree;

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

static node new_node(ttt4_move move) {
    return (node){.move = move, .rarity_q20 = 1 << 20, .urge_q12 = 1 << 12, .proven = UNPROVEN};
}

static inline void count_visit(node *visited, int value_for_mover) {
    visited->visits++;
    visited->points += (uint32_t)(value_for_mover + 1);
    visited->mean_q16 = (uint32_t)(((uint64_t)visited->points << 15) / visited->visits) + 1;
    visited->rarity_q20 = refine_root(visited->rarity_q20, bit(40) / visited->visits);
    if (visited->children)
        visited->urge_q12 = (uint16_t)refine_root(visited->urge_q12, ln_q24(visited->visits + 1));
}

/* Gives a node its children, if there is room for them. */
static void expand(tree *run, node *parent) {
    ttt4_cursor *cursor = &run->cursor;
    if (run->is_full) return;
    move_list list = cursor_push(cursor, cursor_candidates(cursor));
    cursor_pop(cursor, list);
    size_t capacity = run->reserved / sizeof(node);
    run->is_full = run->used + list.count > (capacity < INT32_MAX ? capacity : INT32_MAX);
    if (run->is_full) return;
    parent->mover = (int8_t)cursor_turn(cursor);
    parent->first_child = (uint32_t)run->used;
    parent->children = (uint32_t)list.count;
    for (size_t i = 0; i < list.count; i++)
        run->nodes[run->used++] = new_node(cursor->stack[list.begin + i]);
}

/* An untried child at random, or else the unproven one of the highest upper confidence bound. */
static node *select_child(tree *run, node *parent) {
    node *children = run->nodes + parent->first_child;
    if (parent->tried < parent->children) {
        node *next = children + parent->tried++;
        node *drawn = next + random_below(&run->random, parent->children - parent->tried + 1);
        ttt4_move move = drawn->move;
        drawn->move = next->move;
        next->move = move;
        return next;
    }
    /* With the index below the bound in one word, the loop is a plain maximum. */
    uint64_t weight_q20 = run->exploration_q8 * parent->urge_q12, best = 0;
    for (uint32_t i = 0; i < parent->children; i++) {
        uint64_t bound = children[i].mean_q16 + (weight_q20 * children[i].rarity_q20 >> 24);
        best = (bound << 32 | i) > best ? bound << 32 | i : best;
    }
    return children + (uint32_t)best;
}

/* A node is proven by one child that wins for its mover, or by all of its children. */
static void pass_proof_up(const tree *run, node *parent, node *proven_child) {
    proven_child->mean_q16 = proven_child->rarity_q20 = 0; /* never to be selected again */
    int best = proven_child->proven * parent->mover;
    parent->can_tie |= best == 0;
    for (uint32_t i = 0; i < parent->children && best < 1; i++) {
        const node *child = &run->nodes[parent->first_child + i];
        if (child->proven == UNPROVEN) return;
        if (child->proven * parent->mover > best) best = child->proven * parent->mover;
    }
    parent->proven = (int8_t)(best * parent->mover);
}

/* X's value of one random game from an unfinished state; a game that will not end counts as even.
 */
static int play_out(tree *run) {
    ttt4_cursor *cursor = &run->cursor;
    if (cursor->ops.playout)
        return sign_of(cursor->ops.playout(cursor->self, random_next(&run->random)));
    ttt4_move line[TTT4_MAX_PLIES];
    size_t played = 0;
    bool is_over = false;
    while (!is_over && played < TTT4_MAX_PLIES) {
        move_list list = cursor_push(cursor, cursor->ops.find_all_moves);
        cursor_pop(cursor, list);
        if (!list.count) break;
        line[played] = cursor->stack[list.begin + random_below(&run->random, (uint32_t)list.count)];
        if (!cursor_play(cursor, line[played])) break;
        played++;
        is_over = cursor_is_over(cursor);
    }
    int value = is_over ? cursor_value(cursor) : 0;
    while (played)
        cursor_undo(cursor, line[--played]);
    return value;
}

/* Walks down from the root to a node that is new, proven or cannot grow, values it, and books that
 * value on the way back. */
static void simulate(tree *run) {
    ttt4_cursor *cursor = &run->cursor;
    node *path[TTT4_MAX_PLIES + 1], *at = run->nodes;
    int32_t depth = 0;
    uint32_t siblings = 0;
    path[0] = at;
    while (at->proven == UNPROVEN && depth < run->max_depth && !cursor->status) {
        /* Most nodes get few visits, so a node earns its children first: the more, the later. */
        if (!at->children && at->visits > 1 + siblings / SIBLINGS_PER_VISIT) expand(run, at);
        if (!at->children) break;
        siblings = at->children;
        node *child = select_child(run, at);
        if (!cursor_play(cursor, child->move)) break;
        path[++depth] = at = child;
        if (!at->visits && cursor_is_over(cursor)) at->proven = (int8_t)cursor_value(cursor);
    }
    int value = at->proven == UNPROVEN && !cursor->status ? play_out(run) : sign_of(at->proven);
    for (; depth > 0; depth--) {
        node *child = path[depth], *parent = path[depth - 1];
        cursor_undo(cursor, child->move);
        count_visit(child, value * parent->mover);
        if (child->proven != UNPROVEN) pass_proof_up(run, parent, child);
        if (parent->can_tie && value == -parent->mover) value = 0; /* it would take the tie */
    }
    count_visit(run->nodes, value);
}

/* A proven win; else the most visited move that beats a proven tie on average, or that tie; else
 * the most visited move, a proven loss last of all. */
static int64_t merit_of(const node *root, const node *child) {
    enum { LOST, DOUBTFUL, TIED, PROMISING, WON };
    int64_t tier = child->proven == -root->mover ? LOST : TIED;
    if (child->proven == root->mover) tier = WON;
    if (child->proven == UNPROVEN)
        tier = root->can_tie && child->points > child->visits ? PROMISING : DOUBTFUL;
    return tier << 32 | child->visits;
}

static ttt4_result choose(const tree *run) {
    const node *root = run->nodes, *best = root + root->first_child;
    for (const node *child = best; child < root + root->first_child + root->children; child++)
        if (merit_of(root, child) > merit_of(root, best)) best = child;
    ttt4_result result = {.size = sizeof result, .move = best->move, .plies = TTT4_UNKNOWN};
    result.winner = root->proven == UNPROVEN ? TTT4_UNKNOWN : outcome_of_value(root->proven);
    if (root->proven == UNPROVEN && best->visits)
        result.estimate = ((int64_t)best->points * 1000 / best->visits - 1000) * root->mover;
    return result;
}

/* It moves the nodes, so it is called between simulations. */
static void make_room(tree *run) {
    node *nodes = ttt4_enlarge(run->nodes, &run->reserved, run->memory);
    if (nodes)
        run->nodes = nodes;
    else
        cursor_fail(&run->cursor, TTT4_ERR_NO_MEMORY);
    run->is_full = !nodes;
}

/* The root and its children are always kept, however low the memory limit. */
static ttt4_status plant(tree *run, size_t memory) {
    move_list list = cursor_push(&run->cursor, cursor_candidates(&run->cursor));
    cursor_pop(&run->cursor, list);
    size_t least = (list.count + 1) * sizeof(node);
    run->memory = memory > least ? memory : least;
    while (run->reserved < least && can_enlarge(run->reserved, run->memory) && !run->cursor.status)
        make_room(run);
    if (run->cursor.status) return run->cursor.status;
    if (run->reserved < least) return TTT4_ERR_NO_MEMORY;
    run->nodes[run->used++] = new_node(TTT4_NO_MOVE);
    expand(run, run->nodes);
    if (!run->nodes->children) cursor_fail(&run->cursor, TTT4_ERR_BAD_HOOK);
    return run->cursor.status;
}

static ttt4_status grow_tree(tree *run, ttt4_budget *budget, ttt4_result *result) {
    ttt4_status status = plant(run, budget->limits.memory);
    if (status) return status;
    ttt4_budget stage =
        ttt4_budget_lend(budget, 100, budget_is_bounded(budget) ? INT32_MAX : DEFAULT_SIMULATIONS);
    stage.limits.seconds *= 0.95; /* freeing the tree takes time in step with growing it */
    while (run->nodes->proven == UNPROVEN && !run->cursor.status && budget_spend(&stage)) {
        simulate(run);
        if (run->is_full && can_enlarge(run->reserved, run->memory)) make_room(run);
    }
    ttt4_budget_settle(budget, &stage);
    *result = choose(run);
    result->stopped = stage.stopped;
    return run->cursor.status;
}

static ttt4_status run_with(ttt4_state state, const ttt4_mcts_options *options, ttt4_budget *budget,
                            ttt4_result *result) {
    tree run = {.random = random_from_seed(options->seed), .max_depth = budget->limits.depth};
    run.exploration_q8 = options->exploration > 0 ? (uint64_t)(options->exploration * 256) : 256;
    ttt4_status status = ttt4_cursor_open(&run.cursor, state);
    if (status) return status;
    if (cursor_is_over(&run.cursor)) {
        *result = (ttt4_result){.size = sizeof *result, .move = TTT4_NO_MOVE};
        result->winner = outcome_of_value(cursor_value(&run.cursor));
        return run.cursor.status;
    }
    status = grow_tree(&run, budget, result);
    free(run.nodes);
    ttt4_cursor_free(&run.cursor);
    return status;
}

ttt4_status ttt4_mcts_run(ttt4_state state, uint64_t seed, ttt4_budget *budget,
                          ttt4_result *result) {
    return run_with(state, &(ttt4_mcts_options){.seed = seed}, budget, result);
}

ttt4_status ttt4_mcts_best_move(ttt4_state state, const ttt4_mcts_options *options,
                                const ttt4_limits *limits, ttt4_result *result) {
    ttt4_mcts_options own = TTT4_MCTS_OPTIONS_INIT;
    ttt4_budget budget;
    ttt4_result found;
    ttt4_status status = SIZED_READ(ttt4_mcts_options, &own, options);
    if (!status) status = SIZED_CHECK(ttt4_result, result);
    if (!status && !(own.exploration >= 0 && own.exploration <= MAX_EXPLORATION))
        status = TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (!status) status = run_with(state, &own, &budget, &found);
    if (!status) ttt4_budget_report(&budget, found, result);
    return status;
}
