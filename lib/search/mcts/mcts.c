/* The calls of MCTS: keeping a tree for a state, growing it, and reading it. */
#include "search/mcts.h"

#include <float.h>
#include <stdlib.h>

#include "core/memory.h"
#include "search/mcts/tree.h"

enum { DEFAULT_SIMULATIONS = 10000, MAX_EXPLORATION = 100, FIRST_CREDIT = 4096 };
enum { DEFAULT_BATCH = 64, MAX_NOISE_ALPHA = 100 };
#define DEFAULT_NOISE_ALPHA 0.3

/* Of the memory limit; the tree has the rest. */
enum { TABLE_SHARE = 8 };

/* Each comparison is false for NaN. */
static bool are_valid(const ttt4_mcts_options *options) {
    bool is_guided = options->guide || options->batch_guide;
    return options->exploration >= 0 && options->exploration <= MAX_EXPLORATION &&
           !(options->guide && options->batch_guide) &&
           !options->batch_guide == !options->note_leaf &&
           options->batch_size <= TTT4_MAX_MCTS_BATCH && options->noise >= 0 &&
           options->noise <= is_guided && options->noise_alpha >= 0 &&
           options->noise_alpha <= MAX_NOISE_ALPHA && options->temperature >= 0 &&
           options->temperature <= DBL_MAX;
}

static ttt4_status set_up(ttt4_mcts *tree, const ttt4_mcts_options *options) {
    *tree = (ttt4_mcts){.options = TTT4_MCTS_OPTIONS_INIT};
    ttt4_status status = SIZED_READ(&tree->options, options);
    double exploration = tree->options.exploration;
    if (!status && !are_valid(&tree->options)) status = TTT4_ERR_ARGUMENT;
    if (status) return status;
    if (!tree->options.batch_size) tree->options.batch_size = DEFAULT_BATCH;
    if (tree->options.noise_alpha == 0) tree->options.noise_alpha = DEFAULT_NOISE_ALPHA;
    tree->random = random_from_seed(tree->options.seed);
    tree->exploration_q8 = exploration > 0 ? (uint64_t)(exploration * 256) : 256;
    return TTT4_OK;
}

static void release(ttt4_mcts *tree) {
    free(tree->nodes);
    free(tree->priors);
    ttt4_mcts_free_batch(tree->batch);
    ttt4_table_reset(&tree->proofs, 0);
    ttt4_cursor_free(&tree->cursor);
}

ttt4_status ttt4_mcts_new(const ttt4_mcts_options *options, ttt4_mcts **mcts) {
    if (!mcts) return TTT4_ERR_ARGUMENT;
    ttt4_mcts *made = malloc(sizeof *made);
    ttt4_status status = made ? set_up(made, options) : TTT4_ERR_NO_MEMORY;
    if (status)
        free(made);
    else
        *mcts = made;
    return status;
}

void ttt4_mcts_free(ttt4_mcts *mcts) {
    if (mcts) release(mcts);
    free(mcts);
}

/* Reads the state's key into `root_key`, and says whether it was there already. */
static bool note_root_key(ttt4_mcts *tree) {
    ttt4_cursor *cursor = &tree->cursor;
    if (!cursor_read_key(cursor, cursor->ops.key, &cursor->key)) return false;
    bool is_same = is_same_key(&tree->root_key, &cursor->key);
    tree->root_key = cursor->key;
    return is_same;
}

/* Points the tree at a state, and drops what does not belong to it. */
static ttt4_status take_state(ttt4_mcts *tree, ttt4_state state, size_t memory) {
    ttt4_cursor *cursor = &tree->cursor;
    bool is_same_game = ttt4_cursor_has_game_of(cursor, state);
    ttt4_status status = ttt4_cursor_open(cursor, state);
    if (!is_same_game || tree->memory != memory) {
        free(tree->nodes);
        tree->nodes = NULL;
        tree->used = tree->reserved = 0;
        tree->memory = memory;
        tree->limit = memory - memory / TABLE_SHARE;
        ttt4_table_reset(&tree->proofs, memory / TABLE_SHARE);
    }
    if (!status && cursor->ops.key && !note_root_key(tree)) tree->used = 0;
    return cursor->status;
}

/* It moves the nodes, so it is called between simulations. */
static void make_room(ttt4_mcts *tree) {
    mcts_node *nodes = ttt4_enlarge(tree->nodes, &tree->reserved, tree->limit);
    if (nodes)
        tree->nodes = nodes;
    else if (tree->nodes)
        tree->limit = tree->reserved; /* it settles for what it has */
    else
        cursor_fail(&tree->cursor, TTT4_ERR_NO_MEMORY);
    tree->is_full = !nodes;
}

/* The root and its children are always kept, however low the memory limit. */
static void plant(ttt4_mcts *tree) {
    ttt4_cursor *cursor = &tree->cursor;
    move_list list = mcts_list_moves(tree);
    size_t least = (list.count + 1) * sizeof(mcts_node);
    if (tree->limit < least) {
        free(tree->nodes);
        tree->nodes = NULL;
        tree->reserved = 0;
        tree->limit = least;
    }
    while (tree->reserved < least && can_enlarge(tree->reserved, tree->limit) && !cursor->status)
        make_room(tree);
    if (tree->reserved < least) cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
    if (cursor->status) return;
    tree->nodes[0] = new_node(TTT4_NO_MOVE);
    tree->used = 1;
    tree->is_full = tree->has_noise = false;
    ttt4_mcts_expand(tree, tree->nodes);
    if (!tree->nodes->children) cursor_fail(cursor, TTT4_ERR_BAD_HOOK);
    int32_t unused = 0;
    if (tree->options.guide) ttt4_mcts_consult(tree, tree->nodes, &unused);
    if (tree->options.batch_guide) ttt4_mcts_judge_root(tree);
}

static ttt4_outcome winner_at(const mcts_node *at) {
    return at->proven == UNPROVEN ? TTT4_UNKNOWN : outcome_of_value(at->proven);
}

static ttt4_result result_with(const ttt4_mcts *tree, const mcts_node *best) {
    const mcts_node *root = tree->nodes;
    ttt4_result result = {.size = sizeof result,
                          .move = best->move,
                          .winner = winner_at(root),
                          .plies = TTT4_UNKNOWN,
                          .depth = tree->deepest};
    if (root->proven == UNPROVEN && best->visits)
        result.estimate = best->total_q15 * 1000 / WIN_Q15 / best->visits * root->mover;
    return result;
}

static void grow_tree(ttt4_mcts *tree, ttt4_budget *budget) {
    enum { SIMULATIONS_PER_SUGGESTION = 64 };
    tree->budget = budget;
    tree->deepest = 0;
    tree->credit = FIRST_CREDIT;
    for (unsigned done = 0; tree->nodes->proven == UNPROVEN && !tree->cursor.status; done++) {
        if (budget->limits.progress &&
            (done < SIMULATIONS_PER_SUGGESTION || done % SIMULATIONS_PER_SUGGESTION == 0)) {
            ttt4_result so_far = result_with(tree, ttt4_mcts_best_child(tree->nodes));
            budget->depth = tree->deepest;
            budget_suggest(budget, so_far.move, (int32_t)so_far.estimate);
        }
        if (tree->options.batch_guide ? budget->stopped : !budget_spend(budget)) return;
        (tree->options.batch_guide ? ttt4_mcts_simulate_batch : ttt4_mcts_simulate)(tree);
        if (tree->is_full && can_enlarge(tree->reserved, tree->limit)) make_room(tree);
    }
    budget->stopped = budget->stopped == TTT4_ERR_CANCELLED ? budget->stopped : TTT4_OK;
}

/* Without a key, the turn and the moves are all that can show a move made behind the tree's back.
 */
static bool root_fits_state(ttt4_mcts *tree) {
    const mcts_node *root = tree->nodes;
    move_list list = mcts_list_moves(tree);
    if (root->mover != cursor_turn(&tree->cursor) || root->children != list.count) return false;
    uint64_t difference = 0;
    for (size_t i = 0; i < list.count; i++)
        difference += mix_bits((uint64_t)root[root->first_child + i].move) -
                      mix_bits((uint64_t)tree->cursor.stack[list.begin + i]);
    return !difference;
}

/* Searches for `time_share` of the time that is left. */
static ttt4_status search(ttt4_mcts *tree, ttt4_state state, ttt4_budget *budget,
                          unsigned time_share, ttt4_result *result) {
    ttt4_cursor *cursor = &tree->cursor;
    if (take_state(tree, state, budget->limits.memory)) return cursor->status;
    if (!cursor->ops.key && !tree->was_led_here) tree->used = 0;
    tree->was_led_here = false;
    if (cursor_is_over(cursor)) {
        *result = (ttt4_result){.size = sizeof *result, .move = TTT4_NO_MOVE};
        result->winner = outcome_of_value(cursor_value(cursor));
        return cursor->status;
    }
    if (!tree->used || !root_fits_state(tree) || tree->nodes->visits > MOST_VISITS / 2) plant(tree);
    if (!cursor->status && tree->options.noise > 0 && !tree->has_noise) ttt4_mcts_add_noise(tree);
    tree->has_noise = true;
    if (cursor->status) return cursor->status;
    ttt4_budget stage = ttt4_budget_lend(
        budget, 100,
        budget_is_bounded(budget) ? MOST_VISITS - tree->nodes->visits : DEFAULT_SIMULATIONS);
    stage.limits.seconds *= time_share / 100.0;
    grow_tree(tree, &stage);
    tree->budget = NULL;
    ttt4_budget_settle(budget, &stage);
    *result = result_with(tree, tree->options.temperature > 0 ? ttt4_mcts_draw_child(tree)
                                                              : ttt4_mcts_best_child(tree->nodes));
    result->stopped = stage.stopped;
    return cursor->status;
}

/* Freeing a tree takes time in step with growing it. */
enum { TIME_SHARE_WITH_FREEING = 95 };

ttt4_status ttt4_mcts_run(ttt4_state state, uint64_t seed, ttt4_budget *budget,
                          ttt4_result *result) {
    ttt4_mcts tree;
    set_up(&tree, &(ttt4_mcts_options){.size = sizeof(ttt4_mcts_options), .seed = seed});
    ttt4_status status = search(&tree, state, budget, TIME_SHARE_WITH_FREEING, result);
    release(&tree);
    return status;
}

ttt4_status ttt4_mcts_best_move(ttt4_state state, const ttt4_mcts_options *options,
                                const ttt4_limits *limits, ttt4_result *result) {
    ttt4_mcts tree;
    ttt4_budget budget;
    ttt4_result found;
    ttt4_status status = set_up(&tree, options);
    if (!status) status = SIZED_CHECK(result);
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (!status) status = search(&tree, state, &budget, TIME_SHARE_WITH_FREEING, &found);
    release(&tree);
    if (!status) ttt4_budget_report(&budget, found, result);
    return status;
}

ttt4_status ttt4_mcts_search(ttt4_mcts *mcts, ttt4_state state, const ttt4_limits *limits,
                             ttt4_result *result) {
    ttt4_budget budget;
    ttt4_result found;
    ttt4_status status = mcts ? SIZED_CHECK(result) : TTT4_ERR_ARGUMENT;
    if (!status) status = ttt4_budget_start(&budget, limits);
    if (status) return status;
    status = search(mcts, state, &budget, 100, &found);
    if (status)
        mcts->used = 0;
    else
        ttt4_budget_report(&budget, found, result);
    return status;
}

ttt4_status ttt4_mcts_do_move(ttt4_mcts *mcts, ttt4_state state, ttt4_move move) {
    if (!mcts) return TTT4_ERR_ARGUMENT;
    ttt4_cursor *cursor = &mcts->cursor;
    if (take_state(mcts, state, mcts->memory) || !cursor_play(cursor, move)) return cursor->status;
    uint32_t child = mcts->used ? mcts->nodes->first_child : 0;
    uint32_t end = mcts->used ? child + mcts->nodes->children : 0;
    while (child < end && mcts->nodes[child].move != move)
        child++;
    if (child < end) ttt4_mcts_reroot(mcts, child);
    if (cursor->ops.key) note_root_key(mcts);
    /* A key that cannot be read is the next search's to report, as the move has been played. */
    if (child == end || cursor->status) mcts->used = 0;
    mcts->was_led_here = true;
    mcts->has_noise = false;
    return TTT4_OK;
}

/* Ranks moves by merit, and then by place. */
static bool comes_before(const mcts_node *root, const mcts_node *a, const mcts_node *b) {
    return ttt4_mcts_merit(root, a) > ttt4_mcts_merit(root, b) ||
           (ttt4_mcts_merit(root, a) == ttt4_mcts_merit(root, b) && a < b);
}

ttt4_status ttt4_mcts_get_moves(const ttt4_mcts *mcts, ttt4_mcts_move *moves, size_t capacity,
                                size_t *count) {
    if (!mcts || !count) return TTT4_ERR_ARGUMENT;
    ttt4_status status = capacity ? SIZED_CHECK(moves) : TTT4_OK;
    if (status) return status;
    const mcts_node *root = mcts->nodes, *last = NULL;
    *count = mcts->used ? root->children : 0;
    const mcts_node *best = *count ? ttt4_mcts_best_child(root) : NULL;
    double weights = 0;
    for (size_t i = 0; i < *count; i++)
        weights += ttt4_mcts_weight(root, best, root + root->first_child + i);
    for (size_t rank = 0; rank < *count && rank < capacity; rank++) {
        const mcts_node *first = root + root->first_child, *next = NULL;
        for (const mcts_node *child = first; child < first + root->children; child++)
            if ((!last || comes_before(root, last, child)) &&
                (!next || comes_before(root, child, next)))
                next = child;
        if (!next) break;
        ttt4_mcts_move own = {
            sizeof own,   next->move, winner_at(next),
            next->visits, 0,          ttt4_mcts_weight(root, best, next) / weights};
        if (next->visits)
            own.value = (double)(next->total_q15 * root->mover) / WIN_Q15 / next->visits;
        if (next->proven != UNPROVEN) own.value = next->proven;
        moves[rank] = own;
        last = next;
    }
    return TTT4_OK;
}
