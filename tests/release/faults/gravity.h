/* Read before the search for gravity and its writer of certificates, which then get these wrappers
 * of the rules in position.h. */
#include "planted.h"
#include "solver/gravity/bitboard.h"

static inline bits faulty_completing_cells(const geometry *shape, bits marks) {
    bits cells = completing_cells(shape, marks);
    return is_planted("false-threats") ? cells | (up(marks, 1) & up(marks, 2)) : cells;
}
#define completing_cells faulty_completing_cells

#include "solver/gravity/position.h"

static inline bits faulty_safe_moves(const geometry *shape, const position *pos) {
    bits moves = safe_moves(shape, pos), under = down(pos->own_threats, 1);
    return is_planted("safe-moves") && any(moves & ~under) ? moves & ~under : moves;
}
#define safe_moves faulty_safe_moves

static inline int faulty_most_against_follower(const geometry *shape, const position *pos,
                                               bits *threats) {
    int bound = most_against_follower(shape, pos, threats);
    if (is_planted("following-wins") && bound == 0) return -1;
    if (bound != NO_BOUND) return bound;
    position seen = *pos;
    if (is_planted("following-lines")) seen.own &= ~shape->floor;
    if (is_planted("following-turns")) seen.free_count++;
    if (is_planted("following-threats"))
        seen.other_threats |= pos->free & up(pos->other_threats, 1);
    return most_against_follower(shape, &seen, threats);
}
#define most_against_follower faulty_most_against_follower

static inline position_key faulty_key_of(const geometry *shape, const position *pos, bits own_room,
                                         bits other_room, bool *is_mirrored) {
    if (is_planted("dead-marks-of-the-mover")) own_room &= ~shape->floor;
    if (is_planted("dead-marks-of-the-other")) other_room &= ~shape->floor;
    position_key key = key_of(shape, pos, own_room, other_room, is_mirrored);
    if (is_planted("mirror")) *is_mirrored = false;
    return key;
}
#define key_of faulty_key_of
