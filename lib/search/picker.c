#include "search/picker.h"

enum { KILLER_BONUS = MAX_HISTORY / 2, LISTED_BONUS = MAX_HISTORY / 2 };

static ttt4_move move_before(const search_worker *self, int ply) {
    return self->frames[ply - 1].move;
}

void ttt4_picker_recall(const search_worker *self, const move_picker *picker, ttt4_player mover,
                        int ply) {
    const ply_frame *frame = &self->frames[ply];
    ttt4_move before = move_before(self, ply);
    int32_t *ranks = picker_ranks(self, picker);
    bool is_ordered = self->cursor.ops.candidate_moves != NULL;
    for (size_t place = 0; place < picker->list.count; place++) {
        ttt4_move move = picker_move(self, picker, place);
        ranks[place] += *history_of(self->history, mover, move) +
                        *reply_of(self->history, mover, before, move) +
                        (move == frame->killers[0]) * KILLER_BONUS +
                        (move == frame->killers[1]) * KILLER_BONUS / 2;
        if (is_ordered && place < SORTED_PICKS)
            ranks[place] -= (int32_t)place * LISTED_BONUS;
        else if (is_ordered)
            ranks[place] -= SORTED_PICKS * LISTED_BONUS;
    }
}

void ttt4_picker_reward(const search_worker *self, const move_picker *picker, ttt4_player mover,
                        int ply, size_t place, int bonus) {
    ply_frame *frame = &self->frames[ply];
    ttt4_move before = move_before(self, ply), good = picker_move(self, picker, place);
    if (good != frame->killers[0]) {
        frame->killers[1] = frame->killers[0];
        frame->killers[0] = good;
    }
    if (bonus > MAX_HISTORY / 4) bonus = MAX_HISTORY / 4;
    adjust_history(history_of(self->history, mover, good), bonus);
    adjust_history(reply_of(self->history, mover, before, good), bonus);
    const int32_t *ranks = picker_ranks(self, picker);
    for (size_t other = 0, left = picker->picks - 1; left; other++) {
        if (ranks[other] != RANK_TAKEN || other == place) continue;
        ttt4_move move = picker_move(self, picker, other);
        adjust_history(history_of(self->history, mover, move), -bonus);
        adjust_history(reply_of(self->history, mover, before, move), -bonus);
        left--;
    }
}

size_t ttt4_picker_next_in_pool(const search_worker *self, move_picker *picker, int ply) {
    int32_t *ranks = picker_ranks(self, picker);
    size_t place = next_in_order(ranks, picker);
    if (!picker->picks) return place;
    uint64_t hash = self->frames[ply].key.hash;
    while (ranks[place] != RANK_PUT_OFF && pool_is_taken(self->seat, ply, hash, (int)place)) {
        ranks[place] = RANK_PUT_OFF;
        place = next_in_order(ranks, picker);
    }
    if (place < POSTED_MOVE_MASK) pool_post(self->seat, ply, hash, (int)place);
    return place;
}
