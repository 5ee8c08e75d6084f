/* The threat search proves wins on large boards, where df-pn would have to meet every reply.
 *
 * It is a proof-number search that runs depth first under limits, with only the attacker's number.
 * The attacker needs one move, so its position's number is the least of its moves', each multiplied
 * by a penalty for looking unlikely. The defender first passes. If even that is no win, the attack
 * has failed; otherwise the zone of that win names the few replies that matter. The position's
 * number is their sum, and the highest is searched first, as the likeliest to refute the attack.
 *
 * It tries only promising moves, so it never shows that there is no win. */
#include "solver/threats/search.h"

#include "solver/threats/parameters.h"
#include "solver/threats/probe.h"

/* The attacker's turn */

/* A move that an entry says wins is followed up to this number before others are tried. */
enum { RECALL_LIMIT = 1 << 20 };

static int16_t *killer_of(threat_worker *self) {
    int index = (self->choice + 1) * (TTT4_MAX_CELLS + 1) + self->reply + 1;
    return &self->killers[index % KILLERS];
}

/* Each of the defender's fours could otherwise be thrown in anywhere, and treble the proof. */
static uint64_t pair_off(threat_worker *self, uint64_t limit, win_zone *zone) {
    int pair[2];
    if (!ttt4_worker_pair(self, pair)) return ttt4_worker_attack(self, limit, zone);
    uint64_t pn = pair_off(self, limit, zone);
    ttt4_worker_unpair(self, pair);
    if (pn == PROVEN) ttt4_zone_pair(zone, self->board.lines, pair[0], pair[1]);
    return pn;
}

static uint64_t try_move(threat_worker *self, int move, uint64_t limit, win_zone *zone) {
    worker_play(self, move);
    uint64_t pn = ttt4_worker_defend(self, limit, zone);
    worker_undo(self, move);
    if (pn == PROVEN) ttt4_zone_attack(zone, self->board.lines, move);
    return pn;
}

static uint64_t try_choice(threat_worker *self, int move, uint64_t limit, win_zone *zone) {
    if (move == PAIR_OFF) return pair_off(self, limit, zone);
    int choice = self->choice;
    self->choice = move;
    worker_post(self, move);
    uint64_t pn = try_move(self, move, limit, zone);
    worker_post(self, TTT4_NO_MOVE);
    self->choice = choice;
    return pn;
}

/* A move from an entry or another position may be anything. */
static bool is_playable(const threat_worker *self, int move) {
    int pair[2];
    if (move == PAIR_OFF) return ttt4_worker_can_pair(self, pair);
    return move >= 0 && move < self->board.lines->cell_count && counts_is_free(&self->board, move);
}

/* Lists the moves with their proof numbers so far. Those that are visited out of their order are
 * marked. */
static int list_moves(threat_worker *self, const threat_entry *known, candidate *moves) {
    int count = ttt4_ordering_attacks(&self->ordering, self->choice, moves), place = 0;
    int killer = *killer_of(self) - 1;
    while (place < count && moves[place].move != killer)
        place++;
    if (is_playable(self, killer)) {
        moves[place] = (candidate){.move = (int16_t)killer, .is_apart = true};
        count += place == count;
    }
    uint64_t guess = with_penalty(ttt4_ordering_pn(&self->ordering, ATTACKER), CHILD_PENALTY);
    for (int i = 0; i < count; i++) {
        threat_entry child;
        moves[i].is_apart |= moves[i].move == known->advice - 1;
        if ((i < known->visited || moves[i].is_apart) &&
            worker_find(self, worker_hash_after(self, moves[i].move), &child))
            moves[i].pn = child.pn;
        else
            moves[i].pn = i == place ? with_penalty(guess, -KILLER_GAIN) : guess;
    }
    ttt4_probe_steer(known, moves, count);
    if (!is_playable(self, PAIR_OFF)) return count;
    for (int i = 0; i < count; i++)
        moves[i].penalty = (int16_t)(moves[i].penalty + UNPAIRED_PENALTY);
    moves[count] =
        (candidate){.pn = 1, .move = PAIR_OFF, .penalty = known->doubt, .is_apart = true};
    return count + 1;
}

typedef struct {
    candidate *best; /* NULL if none is below the limit */
    uint64_t least, second;
} ranking;

/* A move that another thread is searching looks harder, but `least` is the true number. */
static ranking rank(const threat_worker *self, candidate *moves, int count, uint64_t limit) {
    ranking found = {NULL, HOPELESS, HOPELESS};
    uint64_t best = HOPELESS;
    for (candidate *each = moves; each < moves + count; each++) {
        uint64_t pn = with_penalty(each->pn, each->penalty);
        if (pn < found.least) found.least = pn;
        if (pn >= limit) continue;
        if (worker_is_crowded(self, each->move)) pn = with_penalty(pn, CROWDING);
        if (!found.best || pn < best) {
            found.second = best;
            found.best = each;
            best = pn;
        } else if (pn < found.second) {
            found.second = pn;
        }
    }
    return found;
}

/* Tries a move for no longer than the wait for the position's next probe, and books the work. */
static uint64_t try_until_probe(threat_worker *self, threat_entry *known, int move, uint64_t limit,
                                win_zone *zone) {
    uint64_t before = self->nodes, pause_at = self->pause_at;
    uint64_t probe = before + ttt4_probe_nodes_until_due(self, known);
    if (probe < pause_at) self->pause_at = probe;
    uint64_t pn = try_choice(self, move, limit, zone);
    self->pause_at = pause_at;
    known->work += (uint32_t)(self->nodes - before);
    return pn;
}

static uint64_t choose(threat_worker *self, threat_entry *known, uint64_t limit, win_zone *zone) {
    candidate *moves = self->frames[self->ply].candidates;
    for (int count = list_moves(self, known, moves);;) {
        if (!ttt4_probe_nodes_until_due(self, known) && worker_goes_on(self)) {
            ttt4_probe_run(self, known, moves, count);
            count = list_moves(self, known, moves);
        }
        ranking found = rank(self, moves, count, limit);
        candidate *best = found.best;
        if (!best || !ttt4_worker_pay(self)) return found.least;
        if (!best->is_apart && best - moves >= known->visited)
            known->visited = (int16_t)(best - moves + 1);
        uint64_t own = found.second * (uint64_t)PATIENCE / 8 + 1;
        own = before_penalty(own < limit ? own : limit, best->penalty);
        best->pn = try_until_probe(self, known, best->move, own, zone);
        if (best->pn != PROVEN) continue;
        known->move = best->move;
        if (best->move != PAIR_OFF) *killer_of(self) = (int16_t)(best->move + 1);
        return PROVEN;
    }
}

/* `block` is the cell of the defender's threat, or TTT4_NO_MOVE. */
static uint64_t find_move(threat_worker *self, threat_entry *known, int block, uint64_t limit,
                          win_zone *zone) {
    bool is_new = known->stage != HAS_NO_VCF;
    if (is_new && ttt4_find_quick_vcf(&self->board, ATTACKER, &self->vcf)) {
        ttt4_vcf_zone(&self->vcf, self->board.lines, zone);
        known->move = BY_VCF;
        return PROVEN;
    }
    known->stage = HAS_NO_VCF;
    if (self->ply >= MOST_PLIES - 1) return HOPELESS;
    if (block != TTT4_NO_MOVE) {
        known->move = (int16_t)block;
        return try_move(self, block, limit, zone);
    }
    if (known->pn == PROVEN && is_playable(self, known->move) &&
        try_choice(self, known->move, limit < RECALL_LIMIT ? limit : RECALL_LIMIT, zone) == PROVEN)
        return PROVEN;
    uint64_t guess = is_new && !*killer_of(self) ? ttt4_ordering_pn(&self->ordering, ATTACKER) : 0;
    return guess >= limit ? guess : choose(self, known, limit, zone);
}

uint64_t ttt4_worker_attack(threat_worker *self, uint64_t limit, win_zone *zone) {
    int cells[2];
    if (ttt4_counts_threats(&self->board, ATTACKER, cells)) {
        self->vcf.length = 1;
        self->vcf.cells[0] = (int16_t)cells[0];
        ttt4_vcf_zone(&self->vcf, self->board.lines, zone);
        self->winning_move = BY_VCF;
        self->winning_mark = cells[0];
        return PROVEN;
    }
    int threats = ttt4_counts_threats(&self->board, DEFENDER, cells);
    if (threats > 1) return HOPELESS;

    uint64_t hash = worker_hash(self), before = self->nodes;
    threat_entry known = {.pn = 1, .move = TTT4_NO_MOVE};
    if (worker_find(self, hash, &known) && known.pn >= limit) return known.pn;
    known.pn = find_move(self, &known, threats ? cells[0] : TTT4_NO_MOVE, limit, zone);
    ttt4_worker_store(self, hash, &known, self->nodes - before);
    self->winning_move = known.move;
    if (known.move != PAIR_OFF)
        self->winning_mark = known.move == BY_VCF ? self->vcf.cells[0] : known.move;
    return known.pn;
}

/* The defender's turn */

static uint64_t try_reply(threat_worker *self, int move, uint64_t limit, win_zone *zone) {
    int reply = self->reply;
    self->reply = move;
    worker_play(self, move);
    uint64_t pn = ttt4_worker_attack(self, limit, zone);
    worker_undo(self, move);
    self->reply = reply;
    return pn;
}

/* Replies that were covered go last, so that they are covered again. */
int ttt4_worker_list_replies(threat_worker *self, const cell_bits *replies, candidate *moves) {
    int count = ttt4_ordering_replies(&self->ordering, replies, moves), uncovered = 0;
    uint64_t guess = ttt4_ordering_pn(&self->ordering, DEFENDER);
    for (int i = 0; i < count; i++) {
        threat_entry child = {.pn = with_penalty(guess, moves[i].penalty)};
        worker_find(self, worker_hash_after(self, moves[i].move), &child);
        moves[i].pn = child.pn;
        if (child.stage == COVERED) continue;
        candidate kept = moves[i];
        moves[i] = moves[uncovered];
        moves[uncovered++] = kept;
    }
    return count;
}

/* Takes the replies that the win after `reply` covers off the list, and returns how many stay. */
static int drop_covered(threat_worker *self, int count, int reply, win_zone *zone) {
    threat_frame *frame = &self->frames[self->ply];
    const line_table *lines = self->board.lines;
    threat_entry covered = {.pn = PROVEN, .move = (int16_t)self->winning_move, .stage = COVERED};
    int kept = 0;
    bool is_alone = ttt4_zone_needs_flank(&frame->part, &self->board, reply);
    if (is_alone) ttt4_zone_flank(&frame->part, lines, reply);
    ttt4_zone_merge(zone, &frame->part, lines);
    for (const candidate *each = frame->candidates; each < frame->candidates + count; each++) {
        if (each->move != reply &&
            (is_alone || !ttt4_zone_covers(&frame->part, &self->board, each->move))) {
            frame->candidates[kept++] = *each;
            continue;
        }
        ttt4_zone_admit(zone, &frame->part, lines, each->move);
        if (each->move != reply && each->pn != PROVEN)
            ttt4_worker_store(self, worker_hash_after(self, each->move), &covered, 0);
    }
    return kept;
}

/* Replies that are proven already come last, only to give their zones. */
static candidate *hardest_of(const threat_worker *self, candidate *moves, int count) {
    candidate *hardest = moves;
    uint64_t most = 0;
    for (candidate *each = moves; each < moves + count; each++) {
        uint64_t pn = each->pn;
        if (pn != PROVEN && worker_is_crowded(self, each->move)) pn = with_penalty(pn, -CROWDING);
        if (pn <= most) continue;
        most = pn;
        hardest = each;
    }
    return hardest;
}

static void report_replies(const threat_worker *self, const candidate *moves, int count) {
    int replies = counts_free_cells(&self->board), settled = replies;
    for (int i = 0; i < count; i++)
        settled -= moves[i].pn != PROVEN;
    budget_count_replies(self->budget, settled, replies);
}

/* `zone` is that of the pass, and grows with each reply. */
static uint64_t meet_replies(threat_worker *self, uint64_t limit, win_zone *zone) {
    threat_frame *frame = &self->frames[self->ply];
    for (int count = ttt4_worker_list_replies(self, &zone->cells, frame->candidates); count;) {
        uint64_t sum = 0;
        for (int i = 0; i < count; i++)
            sum += frame->candidates[i].pn;
        if (!self->budget->nesting) report_replies(self, frame->candidates, count);
        if (sum >= limit || !ttt4_worker_pay(self)) return at_most_hopeless(sum + !sum);
        candidate *next = hardest_of(self, frame->candidates, count);
        uint64_t own = limit >= HOPELESS ? HOPELESS : limit - (sum - next->pn);
        worker_post(self, next->move);
        self->budget->nesting++;
        next->pn = try_reply(self, next->move, own, &frame->part);
        self->budget->nesting--;
        worker_post(self, TTT4_NO_MOVE);
        if (next->pn == PROVEN) count = drop_covered(self, count, next->move, zone);
    }
    return PROVEN;
}

/* Neither side has a threat. */
static uint64_t pass_and_reply(threat_worker *self, threat_entry *known, uint64_t limit,
                               win_zone *zone) {
    bool is_new = known->stage == UNSEEN;
    known->stage = HAS_NO_VCF;
    if (is_new && ttt4_find_quick_vcf(&self->board, DEFENDER, &self->vcf)) return HOPELESS;
    uint64_t guess = is_new ? ttt4_ordering_pn(&self->ordering, DEFENDER) : known->pn + !known->pn;
    if ((is_new && guess >= limit) || !ttt4_worker_pay(self)) return guess;
    self->budget->nesting++;
    uint64_t pn = try_reply(self, PASS, before_penalty(limit, PASS_PENALTY), zone);
    self->budget->nesting--;
    if (pn != PROVEN) return with_penalty(pn, PASS_PENALTY);
    ttt4_zone_pass(zone, &self->board);
    return meet_replies(self, limit, zone);
}

static uint64_t face_choice(threat_worker *self, threat_entry *known, uint64_t limit,
                            win_zone *zone) {
    zone_key key = worker_key(self);
    if (known->pn == PROVEN && ttt4_solver_table_find(self->zones, key.hash, &key, zone) &&
        ttt4_zone_fits(zone, &self->board))
        return PROVEN;
    uint64_t before = self->nodes, pn = pass_and_reply(self, known, limit, zone);
    if (pn != PROVEN) return pn;
    ttt4_status status =
        ttt4_solver_table_store(self->zones, key.hash, &key, zone, self->nodes - before, false);
    if (status) self->status = status;
    return PROVEN;
}

uint64_t ttt4_worker_defend(threat_worker *self, uint64_t limit, win_zone *zone) {
    if (counts_has(&self->board, DEFENDER, 1)) return HOPELESS;
    uint64_t hash = worker_hash(self), before = self->nodes;
    threat_entry known = {.pn = 1};
    if (worker_find(self, hash, &known) && known.pn >= limit) return known.pn;
    int threats[2];
    if (ttt4_counts_threats(&self->board, ATTACKER, threats)) {
        known.pn = try_reply(self, threats[0], limit, zone);
        if (known.pn == PROVEN) ttt4_zone_block(zone, self->board.lines, threats[0]);
    } else {
        known.pn = face_choice(self, &known, limit, zone);
    }
    ttt4_worker_store(self, hash, &known, self->nodes - before);
    return known.pn;
}
