/* Depth-first proof-number search, on a stack of its own.
 *
 * The mover needs one good move, so its proof number is the least of its children's. The other side
 * must refute them all, so its proof number is their sum. The search enters the child of least
 * proof number, and stays below it until that looks clearly worse than the next best, or an
 * ancestor's limit is reached. Proof numbers only choose the order of work: a result comes from
 * examine() or from children that are decided.
 *
 * A frame holds its children's proof numbers, and each return from a child decides it, raises its
 * proof number or ends the frame. So the search ends however much the table forgets.
 */
#ifndef TTT4_SOLVER_DFPN_SEARCH_H
#define TTT4_SOLVER_DFPN_SEARCH_H

#include "core/pool.h"
#include "solver/dfpn/children.h"
#include "solver/dfpn/examine.h"
#include "solver/dfpn/width.h"

enum {
    /* What the budget pays, so that a node is about the same work on any board. */
    NODES_PER_POSITION = 1 + CELL_WORDS * LINE_WORDS / 5,
    PAIRING_STEPS_PER_NODE = CELL_WORDS == 1 ? INT_MAX : 40 / LINE_WORDS + 1,
    /* How often a thread looks for what the others have decided. */
    NODES_PER_LOOK = 128,
    /* How much harder a move looks when another thread is searching it. */
    CROWDING = 8,
};

/* In eighths: how far past the next best a mover's child may go. Without this slack the search
 * would swing between two children, and spend its time getting back down. */
static const uint32_t patience[2] = {[ATTACKER] = 20, [DEFENDER] = 13};

typedef struct {
    position pos; /* after forced moves */
    uint64_t hash, nodes_before;
    cell_set forced_zone;
    entry known;
    uint32_t limit[2];
    bool is_open;   /* `children` is filled, and `known` is yet to be stored */
    cell_set stale; /* moves whose proof numbers are guesses, though the table may know better */
    int child_count, current;
    child children[MOST_CELLS];
} frame;

typedef struct {
    const dfpn_question *question;
    const board_grid *grid;
    ttt4_budget *budget;
    pool_seat seat;
    ttt4_status status;
    uint64_t nodes, next_look;
    int abandon_from; /* frames at this depth and below close at once */
    pairing_search pairing;
    frame frames[MOST_CELLS + 1];
} dfpn_worker;

static inline void store(dfpn_worker *self, const frame *node) {
    ttt4_status status =
        ttt4_solver_table_store(self->question->table, node->hash, &node->pos.key, &node->known,
                                self->nodes - node->nodes_before, is_decided(&node->known));
    if (status) self->status = status;
}

static inline bool reaches_limit(const frame *node) {
    return node->known.proof_number[ATTACKER] >= node->limit[ATTACKER] ||
           node->known.proof_number[DEFENDER] >= node->limit[DEFENDER];
}

/* Fills in a frame that has its position and limits, and opens it if it needs a search. */
static void enter(dfpn_worker *self, int depth) {
    frame *node = &self->frames[depth];
    node->is_open = false;
    node->nodes_before = self->nodes;
    if (play_forced_moves(self->grid, &node->pos, &node->forced_zone, &node->known)) return;
    drop_dead_cells(self->grid, &node->pos);
    node->hash = hash_position(&node->pos);
    /* A VCF is found in less time than the table takes to fetch, so it is not stored. */
    ttt4_solver_table_prefetch(self->question->table, node->hash);
    if (decide_by_vcf(self->grid, &node->pos, &node->known)) return;

    if (ttt4_solver_table_find(self->question->table, node->hash, &node->pos.key, &node->known)) {
        if (reaches_limit(node)) return;
    } else {
        examine(self->grid, &node->pos, depth, &self->pairing, &node->known);
        if (is_decided(&node->known)) {
            store(self, node);
            return;
        }
    }
    node->is_open = true;
    node->stale = node->known.tried;
    node->child_count = list_children(self->grid, &node->pos, node->known.moves, node->children);
}

/* Takes in the result of the current child, whose frame is `below`. */
static inline void learn(frame *node, const frame *below) {
    int side = mover_of(&node->pos);
    child *tried = &node->children[node->current];
    entry *known = &node->known;
    cells_add(&known->tried, tried->move);
    cells_remove(&node->stale, tried->move);
    tried->proof_number[ATTACKER] = below->known.proof_number[ATTACKER];
    tried->proof_number[DEFENDER] = below->known.proof_number[DEFENDER];

    cell_set zone = cells_or(below->known.zone, below->forced_zone);
    if (!tried->proof_number[side]) {
        decide(known, side, tried->move);
        known->zone = zone;
        cells_add(&known->zone, tried->move);
    } else if (!tried->proof_number[!side]) {
        cells_remove(&known->moves, tried->move);
        if (side == DEFENDER || is_strict(&node->pos)) return;
        known->moves = cells_and(known->moves, zone);
        known->zone = cells_or(known->zone, zone);
    }
}

static inline uint32_t below_endless(uint64_t number) {
    return number < ENDLESS ? (uint32_t)number : ENDLESS - 1;
}

/* Sets the proof numbers of a position from those of its children that are not refuted. */
static inline void add_up(frame *node) {
    int side = mover_of(&node->pos);
    uint64_t least = ENDLESS, sum = 0;
    for (const child *each = node->children; each < node->children + node->child_count; each++) {
        if (!cells_has(node->known.moves, each->move)) continue;
        if (each->proof_number[side] < least) least = each->proof_number[side];
        sum += each->proof_number[!side];
    }
    node->known.proof_number[side] = below_endless(least);
    node->known.proof_number[!side] = below_endless(sum);
}

/* Makes the most promising child current, and sets the limits of its search. */
static inline void choose_child(frame *node, pool_seat seat, int depth, uint32_t limit[2]) {
    int side = mover_of(&node->pos);
    uint64_t best = UINT64_MAX, second = ENDLESS;
    for (int i = 0; i < node->child_count; i++) {
        const child *each = &node->children[i];
        uint64_t number = each->proof_number[side];
        if (!cells_has(node->known.moves, each->move) || number >= node->limit[side]) continue;
        if (pool_is_taken(seat, depth, node->hash, each->move)) number *= CROWDING;
        if (number < best) {
            if (best < second) second = best;
            best = number;
            node->current = i;
        } else if (number < second) {
            second = number;
        }
    }
    uint64_t own = second * patience[side] / 8 + 1;
    limit[side] = own < node->limit[side] ? (uint32_t)own : node->limit[side];
    uint32_t siblings =
        node->known.proof_number[!side] - node->children[node->current].proof_number[!side];
    limit[!side] = node->limit[!side] == ENDLESS ? ENDLESS : node->limit[!side] - siblings;
}

/* Chooses the next child of an open frame and its limits, unless the frame is finished. */
static inline bool next_child(dfpn_worker *self, int depth, uint32_t limit[2]) {
    frame *node = &self->frames[depth];
    if (is_decided(&node->known)) return false;
    if (!cells_any(node->known.moves)) {
        decide(&node->known, !mover_of(&node->pos), TTT4_NO_MOVE);
        return false;
    }
    bool abandoned = depth >= self->abandon_from;
    cell_set stale = cells_and(node->stale, node->known.moves);
    if (cells_any(stale) && !abandoned) {
        /* With no room to search, a visit only fetches the child's proof numbers. */
        for (node->current = 0; !cells_has(stale, node->children[node->current].move);)
            node->current++;
        limit[ATTACKER] = limit[DEFENDER] = 0;
        return true;
    }
    add_up(node);
    if (abandoned || reaches_limit(node)) return false;
    choose_child(node, self->seat, depth, limit);
    return true;
}

/* Abandons the work below the highest frame that another thread has decided. */
static void look_for_news(dfpn_worker *self, int depth) {
    self->next_look = self->nodes + NODES_PER_LOOK;
    for (int above = 0; above <= depth; above++) {
        frame *node = &self->frames[above];
        entry news;
        if (ttt4_solver_table_find(self->question->table, node->hash, &node->pos.key, &news) &&
            is_decided(&news)) {
            node->known = news;
            self->abandon_from = above + 1;
            return;
        }
    }
}

/* Pays for one more position, and for the pairing search since the last. False means stop. */
static inline bool pay(dfpn_worker *self) {
    int pairing_nodes = self->pairing.steps_taken / PAIRING_STEPS_PER_NODE;
    self->pairing.steps_taken = 0;
    if (self->status) return false;
    uint64_t due = NODES_PER_POSITION + (uint64_t)pairing_nodes;
    self->nodes += due;
    return budget_spend_many(self->budget, due);
}

static inline void post(const dfpn_worker *self, int depth, int move) {
    pool_post(self->seat, depth, self->frames[depth].hash, move);
}

/* The replies are the root's moves if its mover looks beaten, and otherwise those a ply on. */
static inline void report_replies(const dfpn_worker *self, int depth) {
    const frame *root = self->frames, *node = root + depth;
    int side = mover_of(&root->pos);
    bool looks_beaten = cells_count(root->known.moves) < root->child_count ||
                        root->known.proof_number[side] > root->known.proof_number[!side];
    int replies = cells_count(node->pos.key.free);
    if (depth == !looks_beaten)
        budget_count_replies(self->budget, replies - cells_count(node->known.moves), replies);
}

/* Searches until `root` is decided or something says stop; the outcome is in the first frame. Its
 * mover has no threat. */
static void search(dfpn_worker *self, const position *root) {
    frame *frames = self->frames;
    frames[0].pos = *root;
    frames[0].limit[ATTACKER] = frames[0].limit[DEFENDER] = ENDLESS;
    enter(self, 0);
    self->abandon_from = INT_MAX;
    for (int depth = 0;;) {
        frame *node = &frames[depth], *below = node + 1;
        if (depth < self->abandon_from) self->abandon_from = INT_MAX;
        if (node->is_open && next_child(self, depth, below->limit)) {
            if (depth == self->budget->limits.depth || !pay(self)) {
                self->abandon_from = 0;
            } else if (self->seat.pool && self->nodes >= self->next_look) {
                look_for_news(self, depth);
            } else {
                int move = node->children[node->current].move;
                if (depth <= 1) report_replies(self, depth);
                post(self, depth, move);
                below->pos = node->pos;
                play(self->grid, &below->pos, move);
                enter(self, ++depth);
            }
            continue;
        }
        if (node->is_open) store(self, node);
        if (!depth--) return;
        post(self, depth, TTT4_NO_MOVE);
        if (!is_decided(&frames[depth].known)) learn(&frames[depth], node);
    }
}

#endif
