/* The defender's turn in the search for a win. */
#include "solver/wins/knobs.h"
#include "solver/wins/prover.h"

static uint64_t try_reply(prover *self, int move, uint64_t limit, win_zone *zone) {
    int reply = self->reply;
    self->reply = move;
    prover_play(self, move);
    uint64_t cost = ttt4_prover_attack(self, limit, zone);
    prover_undo(self, move);
    self->reply = reply;
    return cost;
}

/* Replies that were covered go last, so that they are covered again. */
int ttt4_prover_list_replies(prover *self, const cell_bits *replies, option *moves) {
    int count = ttt4_guide_replies(&self->guide, replies, moves), uncovered = 0;
    uint64_t guess = ttt4_guide_cost(&self->guide, DEFENDER);
    for (int i = 0; i < count; i++) {
        note child = {.cost = with_toll(guess, moves[i].toll)};
        prover_find(self, prover_hash_after(self, moves[i].move), &child);
        moves[i].cost = child.cost;
        if (child.stage == COVERED) continue;
        option kept = moves[i];
        moves[i] = moves[uncovered];
        moves[uncovered++] = kept;
    }
    return count;
}

/* Takes the replies that the win after `reply` covers off the list, and returns how many stay. */
static int drop_covered(prover *self, int count, int reply, win_zone *zone) {
    prover_frame *frame = &self->frames[self->ply];
    const board_layout *layout = self->board.layout;
    note covered = {.cost = PROVEN, .move = (int16_t)self->winning_move, .stage = COVERED};
    int kept = 0;
    ttt4_zone_merge(zone, &frame->part, layout);
    for (const option *each = frame->options; each < frame->options + count; each++) {
        if (each->move != reply && !ttt4_zone_covers(&frame->part, &self->board, each->move)) {
            frame->options[kept++] = *each;
            continue;
        }
        ttt4_zone_admit(zone, &frame->part, layout, each->move);
        if (each->move != reply && each->cost != PROVEN)
            ttt4_prover_store(self, prover_hash_after(self, each->move), &covered, 0);
    }
    return kept;
}

/* Replies that are proven already come last, only to give their zones. */
static option *dearest_of(const prover *self, option *moves, int count) {
    option *dearest = moves;
    uint64_t most = 0;
    for (option *each = moves; each < moves + count; each++) {
        uint64_t cost = each->cost;
        if (cost != PROVEN && self->team && ttt4_prover_is_crowded(self, each->move))
            cost = with_toll(cost, -CROWDING);
        if (cost <= most) continue;
        most = cost;
        dearest = each;
    }
    return dearest;
}

/* `zone` is that of the pass, and grows with each reply. */
static uint64_t meet_replies(prover *self, uint64_t limit, win_zone *zone) {
    prover_frame *frame = &self->frames[self->ply];
    for (int count = ttt4_prover_list_replies(self, &zone->cells, frame->options); count;) {
        uint64_t sum = 0;
        for (int i = 0; i < count; i++)
            sum += frame->options[i].cost;
        if (sum >= limit || !ttt4_prover_pay(self)) return at_most_hopeless(sum + !sum);
        option *next = dearest_of(self, frame->options, count);
        uint64_t own = limit >= HOPELESS ? HOPELESS : limit - (sum - next->cost);
        ttt4_prover_post(self, next->move);
        next->cost = try_reply(self, next->move, own, &frame->part);
        ttt4_prover_post(self, TTT4_NO_MOVE);
        if (next->cost == PROVEN) count = drop_covered(self, count, next->move, zone);
    }
    return PROVEN;
}

/* Neither side has a threat. */
static uint64_t pass_and_reply(prover *self, note *known, uint64_t limit, win_zone *zone) {
    bool is_new = known->stage == UNSEEN;
    known->stage = HAS_NO_RUN;
    if (is_new && ttt4_find_quick_run(&self->board, DEFENDER, &self->run)) return HOPELESS;
    uint64_t guess = is_new ? ttt4_guide_cost(&self->guide, DEFENDER) : known->cost + !known->cost;
    if ((is_new && guess >= limit) || !ttt4_prover_pay(self)) return guess;
    uint64_t cost = try_reply(self, PASS, before_toll(limit, PASS_TOLL), zone);
    if (cost != PROVEN) return with_toll(cost, PASS_TOLL);
    ttt4_zone_pass(zone, &self->board);
    return meet_replies(self, limit, zone);
}

static uint64_t face_choice(prover *self, note *known, uint64_t limit, win_zone *zone) {
    zone_key key = prover_key(self);
    if (known->cost == PROVEN && ttt4_solver_table_find(self->zones, key.hash, &key, zone) &&
        ttt4_zone_fits(zone, &self->board))
        return PROVEN;
    uint64_t before = self->nodes, cost = pass_and_reply(self, known, limit, zone);
    if (cost != PROVEN) return cost;
    ttt4_status status =
        ttt4_solver_table_store(self->zones, key.hash, &key, zone, self->nodes - before, false);
    if (status) self->status = status;
    return PROVEN;
}

uint64_t ttt4_prover_defend(prover *self, uint64_t limit, win_zone *zone) {
    if (tally_has(&self->board, DEFENDER, 1)) return HOPELESS;
    uint64_t hash = prover_hash(self), before = self->nodes;
    note known = {.cost = 1};
    if (prover_find(self, hash, &known) && known.cost >= limit) return known.cost;
    int threats[2];
    if (ttt4_tally_threats(&self->board, ATTACKER, threats)) {
        known.cost = try_reply(self, threats[0], limit, zone);
        if (known.cost == PROVEN) ttt4_zone_block(zone, self->board.layout, threats[0]);
    } else {
        known.cost = face_choice(self, &known, limit, zone);
    }
    ttt4_prover_store(self, hash, &known, self->nodes - before);
    return known.cost;
}
