#include "solver/wins/guide.h"

#include <stdlib.h>

#include "solver/wins/knobs.h"
#include "tactics/threats.h"

enum { LEAST_PATTERN_K = 4 };

bool ttt4_guide_open(win_guide *guide, const tally *board, int k) {
    *guide = (win_guide){.board = board};
    if (k < LEAST_PATTERN_K || k > MAX_REACH) return true;
    guide->field = malloc(sizeof *guide->field);
    if (guide->field) ttt4_field_init(guide->field, &ttt4_tactics_weights);
    return guide->field;
}

void ttt4_guide_close(win_guide *guide) {
    free(guide->field);
}

void ttt4_guide_load(win_guide *guide, const ttt4_game *game, ttt4_player attacker) {
    guide->attacker = side_of(attacker);
    if (guide->field) ttt4_field_load(guide->field, game);
}

void ttt4_guide_play(win_guide *guide, int move) {
    if (!guide->field) return;
    if (move == TTT4_NO_MOVE)
        guide->field->side ^= 1;
    else
        ttt4_field_play(guide->field, move);
}

void ttt4_guide_undo(win_guide *guide, int move) {
    if (!guide->field) return;
    if (move == TTT4_NO_MOVE)
        guide->field->side ^= 1;
    else
        ttt4_field_undo(guide->field);
}

uint64_t ttt4_guide_cost(const win_guide *guide, int side) {
    int lead = guide->field ? ttt4_field_evaluate(guide->field) : 0;
    if (side == DEFENDER) lead = -lead;
    if (lead > LEAD_CAP) lead = LEAD_CAP;
    if (lead < -LEAD_CAP) lead = -LEAD_CAP;
    int fours = guide->board->ripe_count[DEFENDER][1];
    int toll = side == ATTACKER ? ATTACK_BASE - lead * ATTACK_SLOPE / 128
                                : DEFENCE_BASE - lead * DEFENCE_SLOPE / 128 + FOUR_TOLL * fours;
    return with_toll(16, toll);
}

/* Without patterns: the logarithm of what the lines through a cell weigh. A live line weighs four
 * times as much for each mark, from six short of full. */
static int line_urge(const tally *board, int cell) {
    int weight = 1;
    for (line_span each = lines_through(board->layout, cell); each.at < each.end; each.at++)
        for (int side = 0; side < 2; side++) {
            int lacks = board->lacks[side][*each.at];
            if (tally_is_live(board, side, *each.at))
                weight += lacks < 6 ? 1 << 2 * (6 - lacks) : 1;
        }
    return log_in_256ths(weight) * URGE_PER_LOGIT / TOLL_DOUBLING;
}

/* Puts an option in its place in a list of at most `room`, by falling urge. */
static int insert(option *moves, int count, int room, int move, int urge) {
    if (count == room && moves[count - 1].urge >= urge) return count;
    int place = count < room ? count++ : count - 1;
    for (; place && moves[place - 1].urge < urge; place--)
        moves[place] = moves[place - 1];
    moves[place] = (option){.move = (int16_t)move, .urge = (int16_t)urge};
    return count;
}

static int best_shape(const tactics_field *field, int side, int cell) {
    int best = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (field_shape(field, side, cell, direction) > best)
            best = field_shape(field, side, cell, direction);
    return best;
}

/* The player's urge, but an attack counts for more than a defence, and a threat for more yet. */
static int attack_urge(const tactics_field *field, int cell, int last) {
    int own = field->side, shape = best_shape(field, own, cell);
    int defensive = traits_urge(field->traits[field_shapes(field, !own, cell)], WAITER);
    int urge = field_urge(field, cell) - defensive * (16 - DEFENSIVE_URGE) / 16;
    if (shape >= SHAPE_OPEN_THREE) urge += shape >= SHAPE_FOUR ? FOUR_URGE : THREE_URGE;
    if (last == TTT4_NO_MOVE) return urge;
    return urge +
           field->weights->nearness[MOVER][field_offset(field, cell, last)] * NEAR_URGE / 128;
}

/* Under the threat of an open four only its defences and fours are worth a try. */
static int list_answers(const tactics_field *field, int last, option *moves) {
    uint16_t cells[TTT4_MAX_CELLS];
    int count = 0;
    for (int i = ttt4_threats_defences(field, cells); i--;)
        if (!field_makes(field, field->side, cells[i], THREAT_FOUR))
            count =
                insert(moves, count, MOST_ATTACKS, cells[i], attack_urge(field, cells[i], last));
    for (int i = ttt4_threats_list(field, field->side, THREAT_FOUR, cells); i--;)
        count = insert(moves, count, MOST_ATTACKS, cells[i], attack_urge(field, cells[i], last));
    return count;
}

static int list_by_patterns(const tactics_field *field, int last, option *moves) {
    if (field_has(field, !field->side, THREAT_OPEN_FOUR)) return list_answers(field, last, moves);
    const uint8_t *urges = field->now->urges[field->side];
    uint8_t top = 0;
    for (int cell = 0, end = (field->cells + SCAN_CELLS - 1) & -SCAN_CELLS; cell < end; cell++)
        top = urges[cell] > top ? urges[cell] : top;
    int count = 0, floor = top - URGE_REACH;
    if (floor > URGE_FLOOR) floor = URGE_FLOOR;
    if (floor < 1) floor = 1;
    for (int cell = 0; cell < field->cells; cell++)
        if (urges[cell] >= floor)
            count = insert(moves, count, MOST_ATTACKS, cell, attack_urge(field, cell, last));
    return count;
}

int ttt4_guide_attacks(const win_guide *guide, int last, option *moves) {
    const tally *board = guide->board;
    int count = guide->field ? list_by_patterns(guide->field, last, moves) : 0;
    for (int cell = 0; !guide->field && cell < board->layout->cell_count; cell++)
        if (tally_is_free(board, cell))
            count = insert(moves, count, MOST_ATTACKS, cell, line_urge(board, cell));
    for (int rank = 0; rank < count; rank++)
        moves[rank].toll = (int16_t)(STEP_TOLL + GAP_TOLL * (moves[0].urge - moves[rank].urge) +
                                     RANK_TOLL * log_in_256ths(rank + 1) / TOLL_DOUBLING);
    return count;
}

int ttt4_guide_replies(const win_guide *guide, const cell_bits *replies, option *moves) {
    const tactics_field *field = guide->field;
    int count = 0, cells = guide->board->layout->cell_count;
    for (int cell = -1; (cell = bits_next(replies->words, cells, cell + 1)) >= 0;) {
        int urge = field ? field_urge(field, cell) : line_urge(guide->board, cell);
        if (field && field_makes(field, field->side, cell, THREAT_FOUR)) urge += FOUR_REPLY_URGE;
        count = insert(moves, count, cells, cell, urge);
    }
    for (int rank = 0; rank < count; rank++)
        moves[rank].toll = (int16_t)(REPLY_TOLL - REPLY_GAP * (moves[0].urge - moves[rank].urge) -
                                     REPLY_RANK * log_in_256ths(rank + 1) / TOLL_DOUBLING);
    return count;
}
