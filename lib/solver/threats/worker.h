/* One thread's position, tables and budget in the threat search, which search.c describes. */
#ifndef TTT4_SOLVER_THREATS_WORKER_H
#define TTT4_SOLVER_THREATS_WORKER_H

#include "core/pool.h"
#include "gomoku/engine.h"
#include "solver/table.h"
#include "solver/threats/ordering.h"
#include "solver/threats/vcf.h"

enum { MOST_PLIES = MAX_HEIGHT - 2, KILLERS = 1 << 14 };

enum {
    CROWDING = 3 * PENALTY_DOUBLING
}; /* how much less a move appeals if another thread has it */

enum {
    PASS = TTT4_NO_MOVE,
    /* In place of the attacker's move: */
    BY_VCF = -2,   /* it wins by the worker's `vcf` */
    PAIR_OFF = -3, /* it pairs off the defender's idle fours, and moves again */
};

/* What has been learnt of a position. It is kept by hash, so it only steers. It has no padding. */
typedef struct {
    uint64_t pn;
    int16_t move;    /* the attacker's best */
    int16_t visited; /* how many of its moves, from the first */
    int16_t stage;
    int16_t probes; /* how many it has had */
    int16_t advice; /* the move of the last, plus one */
    int16_t doubt;  /* and its penalty on every move */
    uint32_t work;  /* the nodes spent on the attacker's choice */
} threat_entry;

enum { UNSEEN, HAS_NO_VCF, COVERED /* by the win against another reply */ };

/* A zone is kept under all that decides the attacker's lines, and is checked against the defender's
 * marks. */
typedef struct {
    uint64_t hash;
    uint64_t words[2 * CELL_ROOM / 64]; /* its marks, and then under `exact` the cells in pairs */
} zone_key;

typedef struct {
    win_zone part;
    candidate candidates[TTT4_MAX_CELLS];
} threat_frame;

typedef struct {
    ttt4_solver_table *entries, *zones; /* shared by all threads */
    ttt4_budget *budget;
    pool_seat seat;
    ttt4_status status;
    bool is_stopped;
    uint64_t nodes;
    uint64_t pause_at; /* at this many nodes, the search goes back up to where a probe is due */
    unsigned unpaid;   /* nodes spent after a stop, which the next turn pays for */

    const ttt4_game *game; /* where the search began */
    ttt4_gomoku *probe;    /* made when first needed */
    size_t probe_memory;   /* for all threads together */
    bool may_probe;
    line_counts board;
    threat_ordering ordering;
    uint64_t salt; /* tells the two attackers apart in the tables */
    int side, ply;
    int choice, reply; /* the last moves that the two sides were free to choose */
    int winning_move;  /* of the last attack that was proven */
    int winning_mark;  /* the cell that it marks first */
    vcf_sequence vcf;
    uint64_t pn; /* of the root, after a search; with `zone` if it is PROVEN */
    win_zone zone;
    int16_t killers[KILLERS]; /* the last move that won after a choice and a reply, plus one */
    threat_frame frames[MOST_PLIES + 1];
} threat_worker;

/* The mover marks a cell, or passes. */
static inline void worker_play(threat_worker *self, int move) {
    if (move != PASS) ttt4_counts_mark(&self->board, self->side, move);
    ttt4_ordering_play(&self->ordering, move);
    self->side = !self->side;
    self->ply++;
}

static inline void worker_undo(threat_worker *self, int move) {
    self->ply--;
    self->side = !self->side;
    ttt4_ordering_undo(&self->ordering, move);
    if (move != PASS) ttt4_counts_unmark(&self->board, self->side, move);
}

/* Pairs off one of the defender's fours that seems of no use to either side, if there is one. */
bool ttt4_worker_pair(threat_worker *self, int pair[2]);
void ttt4_worker_unpair(threat_worker *self, const int pair[2]);
bool ttt4_worker_can_pair(const threat_worker *self, int pair[2]);

static inline uint64_t worker_hash(const threat_worker *self) {
    return mix_bits(self->board.hash + self->salt + (uint64_t)self->side);
}

static inline uint64_t worker_hash_after(const threat_worker *self, int move) {
    return mix_bits((self->board.hash ^ mark_hash(self->side, move)) + self->salt + !self->side);
}

static inline zone_key worker_key(const threat_worker *self) {
    zone_key key;
    key.hash = worker_hash(self);
    memcpy(key.words, &self->board.marks[ATTACKER], sizeof(cell_bits));
    memcpy(key.words + words_for_bits(self->board.lines->cell_count), &self->board.paired,
           sizeof(cell_bits));
    return key;
}

static inline size_t zone_key_size(const line_table *lines) {
    return sizeof(uint64_t) *
           (size_t)(1 + (1 + lines->is_exact) * words_for_bits(lines->cell_count));
}

static inline bool worker_find(const threat_worker *self, uint64_t hash, threat_entry *found) {
    return ttt4_solver_table_find(self->entries, hash, &hash, found);
}

void ttt4_worker_store(threat_worker *self, uint64_t hash, const threat_entry *known,
                       uint64_t work);

static inline bool worker_goes_on(const threat_worker *self) {
    return !self->is_stopped && self->nodes < self->pause_at;
}

/* Pays for a position and for the fours tried since the last. False means stop, or pause. */
bool ttt4_worker_pay(threat_worker *self);

/* Tells the other threads which move this one is searching; TTT4_NO_MOVE withdraws it. */
static inline void worker_post(const threat_worker *self, int move) {
    if (self->seat.pool && move != PAIR_OFF)
        pool_post(self->seat, self->ply, worker_hash(self), move);
}

static inline bool worker_is_crowded(const threat_worker *self, int move) {
    return self->seat.pool && move >= 0 &&
           pool_is_taken(self->seat, self->ply, worker_hash(self), move);
}

#endif
