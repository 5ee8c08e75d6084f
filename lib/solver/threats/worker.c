#include "solver/threats/worker.h"

enum { NODES_PER_VISIT = 2, STEPS_PER_NODE = 8 };

bool ttt4_worker_pay(threat_worker *self) {
    unsigned nodes = NODES_PER_VISIT + (unsigned)self->vcf.steps / STEPS_PER_NODE;
    self->vcf.steps %= STEPS_PER_NODE;
    self->nodes += nodes;
    self->unpaid += nodes;
    if (self->status) self->is_stopped = true;
    if (self->is_stopped) return false;
    self->is_stopped = !budget_spend_many(self->budget, self->unpaid);
    self->unpaid = 0;
    return worker_goes_on(self);
}

void ttt4_worker_store(threat_worker *self, uint64_t hash, const threat_entry *known,
                       uint64_t work) {
    ttt4_status status = ttt4_solver_table_store(self->entries, hash, &hash, known, work, false);
    if (status) self->status = status;
}

static bool lacks_few(const line_counts *board, int side, int line) {
    return counts_is_live(board, side, line) && board->lacks[side][line] <= 3;
}

/* A mark on the cell would bring neither side within a move of a four, but in lines that hold its
 * partner. */
static bool is_idle(const line_counts *board, int cell, int partner) {
    for (line_span each = lines_through(board->lines, cell); each.at < each.end; each.at++) {
        int line = *each.at;
        if (lacks_few(board, ATTACKER, line) ||
            (lacks_few(board, DEFENDER, line) && !line_holds(board->lines, line, partner)))
            return false;
    }
    return true;
}

bool ttt4_worker_can_pair(const threat_worker *self, int pair[2]) {
    const line_counts *board = &self->board;
    if (self->ply + 2 >= MOST_PLIES) return false;
    for (int line = -1; (line = counts_next(board, DEFENDER, 2, line + 1)) >= 0;) {
        pair[0] = counts_gap(board, line, TTT4_NO_MOVE);
        pair[1] = counts_gap(board, line, pair[0]);
        if (is_idle(board, pair[0], pair[1]) && is_idle(board, pair[1], pair[0])) return true;
    }
    return false;
}

/* The ordering knows no pairs, and sees a move of each side. */
bool ttt4_worker_pair(threat_worker *self, int pair[2]) {
    if (!ttt4_worker_can_pair(self, pair)) return false;
    ttt4_counts_pair(&self->board, pair[0], pair[1]);
    ttt4_ordering_play(&self->ordering, pair[0]);
    ttt4_ordering_play(&self->ordering, pair[1]);
    self->ply += 2;
    return true;
}

void ttt4_worker_unpair(threat_worker *self, const int pair[2]) {
    self->ply -= 2;
    ttt4_ordering_undo(&self->ordering, pair[1]);
    ttt4_ordering_undo(&self->ordering, pair[0]);
    ttt4_counts_unpair(&self->board, pair[0], pair[1]);
}
