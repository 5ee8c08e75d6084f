/* Which move to try first: the one that is likeliest to settle the question in few nodes. It is a
 * weighted sum of traits of the position that the move leads to, and proves nothing.
 *
 * The side that would fill the board is the follower. The top row and every second one below are
 * good for it, and the rest for the leader. */
#ifndef TTT4_SOLVER_GRAVITY_ORDERING_H
#define TTT4_SOLVER_GRAVITY_ORDERING_H

#include "solver/gravity/position.h"
#include "solver/gravity/weights.h"

/* What one side has. `rival` are the other side's threats. */
HOT int weigh_side(const geometry *shape, const position *pos, bits marks, bits threats, bits rival,
                   bits good_rows, const int16_t *weights) {
    bits room = marks | pos->free, good_room = marks | (pos->free & good_rows);
    bits clear = threats & below_first(shape, up(rival & ~good_rows, 1));
    int lines = 0, good_lines = 0, begun = 0, near = 0, near_good = 0, low = 0;
    bits landing = landings(shape, pos), low_room = marks | landing | (up(landing, 1) & pos->free);
#pragma GCC unroll 3
    for (int direction = 1; direction < DIRECTIONS; direction++) {
        int step = step_of(shape, direction);
        bits starts = line_starts(shape, room, direction), one = marks, two = NO_BITS, next = marks;
        for (int n = 1; n < shape->k; n++) {
            next = down(next, step);
            two |= one & next;
            one |= next;
        }
        lines += count(starts);
        begun += count(starts & one);
        near += count(starts & two);
        bits good = line_starts(shape, good_room, direction);
        good_lines += count(good);
        near_good += count(good & two);
        low += count(line_starts(shape, low_room, direction) & two);
    }
    return weights[LINES] * lines + weights[BEGUN_LINES] * begun + weights[NEAR_LINES] * near +
           weights[GOOD_LINES] * good_lines + weights[HAS_GOOD_LINE] * (good_lines > 0) +
           weights[NEAR_GOOD_LINES] * near_good + weights[LOW_NEAR_LINES] * low +
           weights[UPRIGHT_PAIRS] *
               count(landing & up(marks, 1) & up(marks, 2) & down(pos->free, 1)) +
           weights[THREATS] * count(threats) + weights[BAD_THREATS] * count(clear & ~good_rows) +
           weights[HAS_GOOD_THREAT] * any(clear & good_rows) +
           weights[STACKED_THREATS] * any(threats & up(threats, 1)) +
           weights[DENIED_COLUMNS] * count(landing & down(threats, 1));
}

/* How promising a position is for the side that chose it, which is to move there if `moves_again`.
 */
HOT int promise_of(const geometry *shape, const position *pos, bool moves_again, int forced_plies,
                   int target) {
    bool mover_follows = pos->free_count & 1, chooser_follows = mover_follows == moves_again;
    const int16_t *weights = WEIGHTS_OF(weight_set(target, chooser_follows));
    bits movers_rows = mover_follows ? shape->top_rows : ~shape->top_rows;
    return weigh_side(shape, pos, pos->own, pos->own_threats, pos->other_threats, movers_rows,
                      weights + !moves_again * SIDE_TRAITS) +
           weigh_side(shape, pos, pos->other, pos->other_threats, pos->own_threats, ~movers_rows,
                      weights + moves_again * SIDE_TRAITS) +
           weights[MOVES_AGAIN] * moves_again + weights[FORCED_PLIES] * forced_plies +
           weights[SAFE_MOVES] * count(safe_moves(shape, pos));
}

#endif
