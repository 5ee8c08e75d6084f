#include "solver/threats/ordering.h"

#include <stdlib.h>

#include "gomoku/threats.h"
#include "solver/threats/parameters.h"

enum { LEAST_PATTERN_K = 4 };

bool ttt4_ordering_open(threat_ordering *ordering, const line_counts *board, int k) {
    *ordering = (threat_ordering){.board = board};
    if (k < LEAST_PATTERN_K || k > MAX_REACH) return true;
    ordering->field = malloc(sizeof *ordering->field);
    if (ordering->field) ttt4_field_init(ordering->field, &ttt4_gomoku_weights);
    return ordering->field;
}

void ttt4_ordering_close(threat_ordering *ordering) {
    free(ordering->field);
}

void ttt4_ordering_load(threat_ordering *ordering, const ttt4_game *game) {
    if (ordering->field) ttt4_field_load(ordering->field, game);
}

void ttt4_ordering_play(threat_ordering *ordering, int move) {
    if (!ordering->field) return;
    if (move == TTT4_NO_MOVE)
        ordering->field->side ^= 1;
    else
        ttt4_field_play(ordering->field, move);
}

void ttt4_ordering_undo(threat_ordering *ordering, int move) {
    if (!ordering->field) return;
    if (move == TTT4_NO_MOVE)
        ordering->field->side ^= 1;
    else
        ttt4_field_undo(ordering->field);
}

uint64_t ttt4_ordering_pn(const threat_ordering *ordering, int side) {
    int lead = ordering->field ? ttt4_field_evaluate(ordering->field) : 0;
    if (side == DEFENDER) lead = -lead;
    if (lead > LEAD_CAP) lead = LEAD_CAP;
    if (lead < -LEAD_CAP) lead = -LEAD_CAP;
    int fours = ordering->board->ripe_count[DEFENDER][1];
    int penalty = side == ATTACKER
                      ? ATTACK_BASE - lead * ATTACK_SLOPE / 128
                      : DEFENCE_BASE - lead * DEFENCE_SLOPE / 128 + FOUR_PENALTY * fours;
    return with_penalty(16, penalty);
}

/* Without patterns: the logarithm of what the lines through a cell weigh. A live line weighs four
 * times as much for each mark, from six short of full. */
static int line_policy(const line_counts *board, int cell) {
    int weight = 1;
    for (line_span each = lines_through(board->lines, cell); each.at < each.end; each.at++)
        for (int side = 0; side < 2; side++) {
            int lacks = board->lacks[side][*each.at];
            if (counts_is_live(board, side, *each.at))
                weight += lacks < 6 ? 1 << 2 * (6 - lacks) : 1;
        }
    return log_in_256ths(weight) * POLICY_PER_LOGIT / PENALTY_DOUBLING;
}

/* Puts a candidate in its place in a list of at most `room`, by falling policy. */
static int insert(candidate *moves, int count, int room, int move, int policy) {
    if (count == room && moves[count - 1].policy >= policy) return count;
    int place = count < room ? count++ : count - 1;
    for (; place && moves[place - 1].policy < policy; place--)
        moves[place] = moves[place - 1];
    moves[place] = (candidate){.move = (int16_t)move, .policy = (int16_t)policy};
    return count;
}

static int best_pattern(const gomoku_field *field, int side, int cell) {
    int best = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (field_pattern(field, side, cell, direction) > best)
            best = field_pattern(field, side, cell, direction);
    return best;
}

/* The engine's policy, but an attack counts for more than a defence, and a threat for more yet. */
static int attack_policy(const gomoku_field *field, int cell, int last) {
    int own = field->side, pattern = best_pattern(field, own, cell);
    int defensive = traits_policy(field->traits[field_patterns(field, !own, cell)], WAITER);
    int policy = field_policy(field, cell) - defensive * (16 - DEFENSIVE_POLICY) / 16;
    if (pattern >= PATTERN_OPEN_THREE)
        policy += pattern >= PATTERN_FOUR ? FOUR_POLICY : THREE_POLICY;
    if (last == TTT4_NO_MOVE) return policy;
    return policy +
           field->weights->nearness[MOVER][field_offset(field, cell, last)] * NEAR_POLICY / 128;
}

/* Under the threat of an open four only its defences and fours are worth a try. */
static int list_answers(const gomoku_field *field, int last, candidate *moves) {
    uint16_t cells[TTT4_MAX_CELLS];
    int count = 0;
    for (int i = ttt4_field_defences(field, cells); i--;)
        if (!field_makes(field, field->side, cells[i], THREAT_FOUR))
            count =
                insert(moves, count, MOST_ATTACKS, cells[i], attack_policy(field, cells[i], last));
    for (int i = ttt4_field_threats(field, field->side, THREAT_FOUR, cells); i--;)
        count = insert(moves, count, MOST_ATTACKS, cells[i], attack_policy(field, cells[i], last));
    return count;
}

static int list_by_patterns(const gomoku_field *field, int last, candidate *moves) {
    if (field_has(field, !field->side, THREAT_OPEN_FOUR)) return list_answers(field, last, moves);
    const uint8_t *policies = field->now->policies[field->side];
    uint8_t top = 0;
    for (int cell = 0, end = (field->cells + SCAN_CELLS - 1) & -SCAN_CELLS; cell < end; cell++)
        top = policies[cell] > top ? policies[cell] : top;
    int count = 0, floor = top - POLICY_REACH;
    if (floor > POLICY_FLOOR) floor = POLICY_FLOOR;
    if (floor < 1) floor = 1;
    for (int cell = 0; cell < field->cells; cell++)
        if (policies[cell] >= floor)
            count = insert(moves, count, MOST_ATTACKS, cell, attack_policy(field, cell, last));
    return count;
}

int ttt4_ordering_attacks(const threat_ordering *ordering, int last, candidate *moves) {
    const line_counts *board = ordering->board;
    int count = ordering->field ? list_by_patterns(ordering->field, last, moves) : 0;
    for (int cell = 0; !ordering->field && cell < board->lines->cell_count; cell++)
        if (counts_is_free(board, cell))
            count = insert(moves, count, MOST_ATTACKS, cell, line_policy(board, cell));
    for (int rank = 0; rank < count; rank++)
        moves[rank].penalty =
            (int16_t)(STEP_PENALTY + GAP_PENALTY * (moves[0].policy - moves[rank].policy) +
                      RANK_PENALTY * log_in_256ths(rank + 1) / PENALTY_DOUBLING);
    return count;
}

int ttt4_ordering_replies(const threat_ordering *ordering, const cell_bits *replies,
                          candidate *moves) {
    const gomoku_field *field = ordering->field;
    int count = 0, cells = ordering->board->lines->cell_count;
    for (int cell = -1; (cell = bits_next(replies->words, cells, cell + 1)) >= 0;) {
        int policy = field ? field_policy(field, cell) : line_policy(ordering->board, cell);
        if (field && field_makes(field, field->side, cell, THREAT_FOUR))
            policy += FOUR_REPLY_POLICY;
        count = insert(moves, count, cells, cell, policy);
    }
    for (int rank = 0; rank < count; rank++)
        moves[rank].penalty =
            (int16_t)(REPLY_PENALTY - REPLY_GAP * (moves[0].policy - moves[rank].policy) -
                      REPLY_RANK * log_in_256ths(rank + 1) / PENALTY_DOUBLING);
    return count;
}
