/* The threat search as a solver method. It proves wins and nothing else, under the plain rules or
 * `exact` with k of 3 or more. search.c is the search itself. */
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "solver/threats/certify.h"
#include "solver/threats/long_vcf.h"
#include "solver/threats/probe.h"
#include "solver/threats/search.h"

enum {
    SOLO_NODES = 2048,
    LONG_VCF_SHARE = 12, /* in percent of a turn */
    RECENT_WINS = 8,
};

/* A win with the attacker to move. Positions that follow the same one often share it. */
typedef struct {
    ttt4_player attacker; /* TTT4_NOBODY in an empty slot */
    ttt4_move move;
    cell_bits marks;
    win_zone zone;
} recent_win;

typedef struct {
    const line_table *lines;
    ttt4_solver_table entries, zones;
    size_t probe_memory;
    threat_worker *workers[TTT4_MAX_THREADS]; /* each made when first needed */
    const solver_goal *goal;                  /* of the present turn */
    bool is_cramped; /* the system has no room for the gomoku engine's patterns and probes */
    bool may_probe;
    recent_win recent[RECENT_WINS];
    unsigned recent_count;
    /* Whether the last win was by the first worker's long VCF, and the block that comes first. */
    bool is_by_long_vcf;
    int first_block;
} threat_tables;

static bool serves(const ttt4_game *game) {
    return is_plain_or_exact(game) && game->k >= 3;
}

/* It knows no limit of depth. Of the empty boards, it helps only on the large ones. */
static bool can_help(const ttt4_game *game, const ttt4_limits *limits) {
    return limits->depth == TTT4_MAX_PLIES &&
           (game->free_cells < game->cells || ties_are_out_of_reach(game->k, game->cells));
}

static size_t memory_share(const ttt4_game *game, size_t memory) {
    if (ties_are_out_of_reach(game->k, game->cells)) return memory / 4 * 3;
    return memory / (board_is_one_word(game) ? 32 : 8);
}

/* On a small board df-pn settles most positions at once, so it is left alone for a while. On a
 * middling one, a position that lasts is likely a tie. */
static uint64_t sixty_fourths_of(const ttt4_game *game, uint64_t round) {
    if (board_is_one_word(game)) return round >= 1 << 15;
    if (ties_are_out_of_reach(game->k, game->free_cells)) return 64;
    return round < 1 << 18 ? 16 : 2;
}

/* The side whose win looks harder gets less; the mover not much less, since looks deceive. */
static uint64_t nodes(const solver_goal *goal, uint64_t round) {
    uint64_t share = round / 64 * sixty_fourths_of(goal->game, round);
    if (!goal->rival || goal->rival->proof_number >= goal->proof_number) return share;
    return share / (goal->attacker == goal->game->to_move ? 2 : 8);
}

static void *open_tables(const method_setup *setup) {
    bool is_cramped = !ttt4_memory_can_spare(0);
    threat_tables *own = calloc(1, sizeof *own);
    if (!own) return NULL;
    own->is_cramped = is_cramped;
    own->lines = setup->lines;
    own->probe_memory = setup->memory / 16;
    size_t memory = setup->memory - own->probe_memory;
    ttt4_solver_table_open(&own->entries, sizeof(uint64_t), sizeof(threat_entry), memory / 3);
    ttt4_solver_table_open(&own->zones, zone_key_size(own->lines), ttt4_zone_size(own->lines),
                           memory - memory / 3);
    return own;
}

static void close_tables(void *self) {
    threat_tables *own = self;
    for (int index = 0; index < TTT4_MAX_THREADS && own->workers[index]; index++) {
        ttt4_ordering_close(&own->workers[index]->ordering);
        ttt4_gomoku_free(own->workers[index]->probe);
        free(own->workers[index]);
    }
    ttt4_solver_table_close(&own->entries);
    ttt4_solver_table_close(&own->zones);
    free(own);
}

static threat_worker *new_worker(threat_tables *own) {
    /* Not calloc(): most frames are never touched. */
    threat_worker *made = malloc(sizeof *made);
    if (made) memset(made, 0, offsetof(threat_worker, frames));
    int k = own->is_cramped ? 0 : own->lines->k;
    if (!made || !ttt4_ordering_open(&made->ordering, &made->board, k)) {
        free(made);
        return NULL;
    }
    made->entries = &own->entries;
    made->zones = &own->zones;
    made->probe_memory = own->probe_memory;
    made->pause_at = UINT64_MAX;
    return made;
}

/* Puts a worker on the goal's position. NULL if memory ran out. */
static threat_worker *load_worker(threat_tables *own, int index) {
    if (!own->workers[index]) own->workers[index] = new_worker(own);
    threat_worker *worker = own->workers[index];
    if (!worker) return NULL;
    const ttt4_game *game = worker->game = own->goal->game;
    ttt4_player attacker = own->goal->attacker;
    ttt4_counts_load(&worker->board, own->lines, game, attacker);
    ttt4_ordering_load(&worker->ordering, game);
    worker->may_probe = own->may_probe;
    worker->salt = mark_hash(side_of(attacker), TTT4_MAX_CELLS);
    worker->side = game->to_move == attacker ? ATTACKER : DEFENDER;
    worker->choice = worker->reply = TTT4_NO_MOVE;
    worker->status = TTT4_OK;
    return worker;
}

static threat_worker *begin_turn(threat_tables *own, const solver_goal *goal,
                                 const ttt4_budget *budget) {
    own->goal = goal;
    own->may_probe =
        !own->is_cramped && budget->nodes >= NODES_BEFORE_PROBE && ttt4_gomoku_serves(goal->game);
    return load_worker(own, 0);
}

static void seat_worker(threat_worker *worker, pool_seat seat, ttt4_budget *budget) {
    worker->budget = budget;
    worker->seat = seat;
    worker->is_stopped = false;
}

static void run_search(void *context, pool_seat seat, ttt4_budget *budget) {
    threat_worker *worker = ((threat_tables *)context)->workers[seat.index];
    seat_worker(worker, seat, budget);
    worker->pn = worker->side == ATTACKER ? ttt4_worker_attack(worker, HOPELESS, &worker->zone)
                                          : ttt4_worker_defend(worker, HOPELESS, &worker->zone);
}

static ttt4_status share_search(void *context, int size) {
    threat_tables *own = context;
    own->entries.is_shared = own->zones.is_shared = size > 1;
    for (int index = 1; index < size; index++)
        if (!load_worker(own, index)) return TTT4_ERR_NO_MEMORY;
    for (int index = 1; size == 1 && index < TTT4_MAX_THREADS && own->workers[index]; index++)
        if (own->workers[index]->status) return own->workers[index]->status;
    return TTT4_OK;
}

/* Takes TTT4_NO_MOVE where the defender is to move, and then keeps any guess that the goal has. */
static void declare_win(solver_goal *goal, ttt4_move move) {
    goal->answer.verdict = ATTACKER_WINS;
    if (move != TTT4_NO_MOVE) goal->answer.move = move;
}

static bool recall_win(const threat_tables *own, const threat_worker *worker, solver_goal *goal) {
    for (const recent_win *each = own->recent; each < own->recent + RECENT_WINS; each++) {
        if (worker->side != ATTACKER || each->attacker != goal->attacker ||
            memcmp(&each->marks, &worker->board.marks[ATTACKER], sizeof each->marks) != 0 ||
            !ttt4_zone_fits(&each->zone, &worker->board))
            continue;
        declare_win(goal, each->move);
        return true;
    }
    return false;
}

static void remember_win(threat_tables *own, const threat_worker *worker) {
    recent_win *slot = &own->recent[own->recent_count++ % RECENT_WINS];
    slot->attacker = own->goal->attacker;
    slot->move = worker->winning_mark;
    slot->marks = worker->board.marks[ATTACKER];
    memcpy(&slot->zone, &worker->zone, ttt4_zone_size(own->lines));
}

/* The defender may first have to block a threat. Says whether there is more to try. */
static bool seek_long_vcf(threat_tables *own, threat_worker *worker, solver_goal *goal,
                          ttt4_budget *budget) {
    int threats[2], count = ttt4_counts_threats(&worker->board, ATTACKER, threats);
    if (worker->side == ATTACKER ? count : count != 1 || counts_has(&worker->board, DEFENDER, 1))
        return false;
    int block = own->first_block = count ? threats[0] : TTT4_NO_MOVE;
    ttt4_budget stage = ttt4_budget_lend(
        budget, 100, (budget->limits.nodes - budget->nodes) * LONG_VCF_SHARE / 100 + 1);
    seat_worker(worker, (pool_seat){0}, &stage);
    if (count) ttt4_counts_mark(&worker->board, DEFENDER, block);
    own->is_by_long_vcf = ttt4_worker_find_long_vcf(worker);
    if (count) ttt4_counts_unmark(&worker->board, DEFENDER, block);
    if (own->is_by_long_vcf) declare_win(goal, count ? TTT4_NO_MOVE : worker->vcf.cells[0]);
    ttt4_budget_settle(budget, &stage);
    return worker->is_stopped;
}

static ttt4_status pursue(void *self, solver_goal *goal, ttt4_budget *budget, bool *is_exhausted) {
    threat_tables *own = self;
    own->is_by_long_vcf = false;
    threat_worker *first = begin_turn(own, goal, budget);
    if (!first) return TTT4_ERR_NO_MEMORY;
    if (recall_win(own, first, goal)) return TTT4_OK;
    bool has_vcfs_left = seek_long_vcf(own, first, goal, budget);
    if (own->is_by_long_vcf || first->status) return first->status;

    static const pool_search how = {SOLO_NODES, share_search, run_search};
    int finisher;
    ttt4_status status = ttt4_pool_search(&how, own, budget, &finisher);
    if (status || first->status) return status ? status : first->status;
    const threat_worker *best = finisher == NO_FINISHER ? first : own->workers[finisher];
    goal->proof_number = best->pn;
    *is_exhausted = best->pn == HOPELESS && !has_vcfs_left;
    if (best->pn != PROVEN) return TTT4_OK;
    declare_win(goal, best->side == ATTACKER ? best->winning_mark : TTT4_NO_MOVE);
    if (best->side == ATTACKER) remember_win(own, best);
    return TTT4_OK;
}

static void certify(void *self, const solver_goal *goal, ttt4_budget *budget, size_t memory,
                    certificate_writer *out) {
    threat_tables *own = self;
    threat_worker *worker = begin_turn(own, goal, budget);
    seat_worker(worker, (pool_seat){0}, budget);
    if (!own->is_by_long_vcf) {
        ttt4_write_win(worker, memory, out);
        return;
    }
    if (own->first_block != TTT4_NO_MOVE) ttt4_writer_step(out, STEP_BLOCK, own->first_block);
    ttt4_write_vcf(&worker->vcf, out);
}

const solver_method ttt4_threat_method = {.serves = serves,
                                          .can_help = can_help,
                                          .memory = memory_share,
                                          .nodes = nodes,
                                          .open = open_tables,
                                          .close = close_tables,
                                          .pursue = pursue,
                                          .certify = certify};
