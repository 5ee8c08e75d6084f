/* Alpha-beta with a null window: does the mover's score reach a target?
 *
 * A node first makes each of its children: it plays the move and all that is then forced, and
 * bounds the score by the rules in position.h. Then it looks them all up in the table. Either step
 * may settle the node. Only then does it search those that are left, the most promising first.
 *
 * A test returns a bound. At or above the target, the true score is at least that; below it, the
 * true score is at most that. */
#ifndef TTT4_SOLVER_GRAVITY_SEARCH_H
#define TTT4_SOLVER_GRAVITY_SEARCH_H

#include "core/pool.h"
#include "solver/gravity/ordering.h"
#include "solver/gravity/table.h"

enum { MOST_DEPTH = 64 * WORDS, NODES_PER_LOOK = 256 };

typedef struct {
    position pos;
    position_key key;
    uint32_t hash;
    int16_t least, most; /* for its own mover */
    int16_t promise;
    uint8_t move, hint; /* the cell that led here; one to try first */
    bool is_flipped;    /* its mover is not its parent's */
    bool is_mirrored;   /* in its key */
} node;

typedef struct {
    geometry shape;
    gravity_table *table;
    ttt4_budget *budget;
    pool_seat seat;
    uint64_t nodes, next_look;
    int abandon_from; /* nodes at this depth and below return at once */
    bool root_has_failure;
    int bound, move; /* of the last test of the root */
    struct {
        const node *at;
        int target;
        node children[MOST_COLS];
    } path[MOST_DEPTH];
} gravity_worker;

/* What the child's mover must score to keep its parent's from the target, or to take it there. */
HOT int target_for(const node *child, int target) {
    return child->is_flipped ? 1 - target : target;
}

HOT bool is_settled(const node *at, int target) {
    return at->least >= target || at->most < target;
}

/* The bound that a settled child gives its parent. */
HOT int bound_of(const node *child, int target) {
    int bound = child->least >= target_for(child, target) ? child->least : child->most;
    return child->is_flipped ? -bound : bound;
}

/* Makes the child after a safe move. Unless that settles it for the parent's target, it has a key.
 */
HOT void make_child(const geometry *shape, const position *parent, bits move, int target,
                    node *child) {
    position pos = *parent;
    child->move = (uint8_t)first_index(move);
    child->hint = NO_INDEX;
    do {
        pos = after_move(shape, &pos, move);
        move = safe_moves(shape, &pos);
    } while (any(move) && !any(move ^ first_bit(move)));
    child->pos = pos;
    child->is_flipped = (parent->free_count - pos.free_count) & 1;
    target = target_for(child, target);
    int least = -win_after(&pos, any(move) ? 4 : 2), most = any(move) ? win_after(&pos, 3) : least;
    if (least < target && target <= most) {
        bits threats;
        int bound = most_against_follower(shape, &pos, &threats);
        if (bound < most) most = bound;
    }
    if (least < target && target <= most) {
        bits own_room = in_lines(shape, pos.own | pos.free),
             other_room = in_lines(shape, pos.other | pos.free);
        if (!any(own_room) && most > 0) most = 0;
        if (!any(other_room)) least = 0;
        child->key = key_of(shape, &pos, own_room, other_room, &child->is_mirrored);
        child->hash = hash_of(&child->key);
    }
    child->least = (int16_t)least;
    child->most = (int16_t)most;
}

HOT int mirrored_index(const geometry *shape, const node *at, int index) {
    int height = shape->rows + 1;
    if (!at->is_mirrored || index == NO_INDEX) return index;
    return (shape->cols - 1 - index / height) * height + index % height;
}

HOT void recall(const gravity_worker *self, node *at) {
    entry known = table_find(self->table, at->hash, &at->key);
    if (!known.work) return;
    if (known.least > at->least) at->least = (int16_t)known.least;
    if (known.most < at->most) at->most = (int16_t)known.most;
    at->hint = (uint8_t)mirrored_index(GEOMETRY(self), at, known.move);
}

/* Now and then: pays the budget, grows the table, and gives up the work below the highest node that
 * another thread has settled. */
static void look_up_from_search(gravity_worker *self, int depth) {
    self->next_look = self->nodes + NODES_PER_LOOK;
    if (self->nodes > table_nodes(self->table)) table_grow(self->table);
    for (int above = depth - 1; self->seat.pool && above > 0; above--) {
        node at = *self->path[above].at;
        recall(self, &at);
        if (is_settled(&at, self->path[above].target)) self->abandon_from = above;
    }
}

/* Lists the children that are not settled, in the order to try them. `best` gets the highest bound
 * of the others, and if that reaches the target, `move` gets its cell and the list is cut short. */
HOT int expand(gravity_worker *self, const node *at, int target, node *children, node **open,
               int *best, int *move) {
    const geometry *shape = GEOMETRY(self);
    int made = 0, count = 0;
    for (bits moves = safe_moves(shape, &at->pos); any(moves); moves ^= first_bit(moves)) {
        node *child = &children[made];
        make_child(shape, &at->pos, first_bit(moves), target, child);
        if (!is_settled(child, target_for(child, target))) {
            __builtin_prefetch(bucket_for(self->table, child->hash));
            made++;
        } else if (bound_of(child, target) > *best && (*best = bound_of(child, target)) >= target) {
            *move = child->move;
            return 0;
        }
    }
    /* The table's buckets arrive meanwhile. */
    for (node *child = children; made > 1 && child < children + made; child++)
        child->promise =
            (int16_t)(child->move == at->hint
                          ? INT16_MAX
                          : promise_of(shape, &child->pos, !child->is_flipped,
                                       at->pos.free_count - child->pos.free_count - 1, target));
    for (node *child = children; child < children + made; child++) {
        recall(self, child);
        if (!is_settled(child, target_for(child, target))) {
            int place = count++;
            for (; place && open[place - 1]->promise < child->promise; place--)
                open[place] = open[place - 1];
            open[place] = child;
        } else if (bound_of(child, target) > *best && (*best = bound_of(child, target)) >= target) {
            *move = child->move;
            return 0;
        }
    }
    return count;
}

/* Threads part ways only at an all-node, where every child must be searched. At a cut-node, where
 * one child settles it, they stay together on the likeliest. The two kinds are expected to
 * alternate, and a cut-node counts as an all-node once this many of its children have failed. */
enum { FAILURES_OF_ALL_NODE = 2 };

/* Brings to the front the child to search next, and says whether the node is an all-node, as this
 * thread or another sees it. A post's move tells that. */
static inline bool share_out(const gravity_worker *self, int depth, bool is_all_node, node **open,
                             int count) {
    for (int i = 0; i < count && !is_all_node; i++)
        is_all_node = pool_is_taken(self->seat, depth, open[i]->hash, true);
    for (int i = 0; i < count && is_all_node; i++) {
        node *child = open[i];
        if (pool_is_taken(self->seat, depth, child->hash, true) ||
            pool_is_taken(self->seat, depth, child->hash, false))
            continue;
        for (; i; i--)
            open[i] = open[i - 1];
        open[0] = child;
        break;
    }
    return is_all_node;
}

/* The replies are the root's moves once one of those has failed, and until then those a ply on. */
static inline void report_replies(gravity_worker *self, int depth, int failed, int open) {
    if (!depth) self->root_has_failure = failed > 0;
    int replies = count(landings(GEOMETRY(self), &self->path[depth].at->pos));
    if (depth == !self->root_has_failure)
        budget_count_replies(self->budget, replies - open + failed, replies);
}

/* Tests a node that is not settled, and narrows its range; or leaves it, if the work is abandoned.
 * Its hint gets a move that reaches the target. */
static void search(gravity_worker *self, node *at, int target, int depth, bool is_all_node) {
    uint64_t nodes_before = self->nodes++;
    self->path[depth].at = at;
    self->path[depth].target = target;
    if (self->nodes >= self->next_look) look_up_from_search(self, depth);
    if (!budget_spend(self->budget)) self->abandon_from = 0;
    if (self->abandon_from <= depth) return;

    node *open[MOST_COLS];
    int best = -win_after(&at->pos, 2), move = NO_INDEX;
    int count = expand(self, at, target, self->path[depth].children, open, &best, &move);
    for (int i = 0; i < count && best < target; i++) {
        if (self->seat.pool)
            is_all_node = share_out(self, depth, is_all_node || i >= FAILURES_OF_ALL_NODE, open + i,
                                    count - i);
        node *child = open[i];
        int own_target = target_for(child, target);
        if (i) recall(self, child);
        if (depth <= 1) report_replies(self, depth, i, count);
        while (!is_settled(child, own_target)) {
            pool_post(self->seat, depth, child->hash, is_all_node);
            search(self, child, own_target, depth + 1, is_all_node != child->is_flipped);
            pool_post(self->seat, depth, 0, TTT4_NO_MOVE);
            if (self->abandon_from <= depth) return;
            if (self->abandon_from == MOST_DEPTH) continue;
            self->abandon_from = MOST_DEPTH;
            recall(self, child);
        }
        if (bound_of(child, target) > best && (best = bound_of(child, target)) >= target)
            move = child->move;
    }
    *(best >= target ? &at->least : &at->most) = (int16_t)best;
    at->hint = (uint8_t)move;
    entry news = {(int8_t)at->least, (int8_t)at->most,
                  (uint8_t)mirrored_index(GEOMETRY(self), at, move),
                  (uint8_t)(1 + highest_bit(self->nodes - nodes_before))};
    if (depth) table_store(self->table, at->hash, &at->key, news);
}

#endif
