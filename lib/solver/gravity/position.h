/* A position, and all that is known of it without search.
 *
 * A threat is a free cell that would complete a side's line, whether or not a mark can land there
 * yet. A move is safe if the other side cannot then win at once. The search sees only positions
 * with two or more safe moves, in which the mover cannot win at once. */
#ifndef TTT4_SOLVER_GRAVITY_POSITION_H
#define TTT4_SOLVER_GRAVITY_POSITION_H

#include "solver/gravity/bitboard.h"

typedef struct {
    bits own, other, free; /* `own` is the mover's */
    bits own_threats, other_threats;
    int free_count;
} position;

HOT bits landings(const geometry *shape, const position *pos) {
    return pos->free & ~up(pos->free, 1) & shape->cells;
}

HOT bits safe_moves(const geometry *shape, const position *pos) {
    bits moves = landings(shape, pos), blocks = moves & pos->other_threats;
    if (any(blocks)) moves = any(blocks ^ first_bit(blocks)) ? NO_BITS : blocks;
    return moves & ~down(pos->other_threats, 1);
}

HOT position after_move(const geometry *shape, const position *pos, bits move) {
    bits own = pos->own | move, free = pos->free ^ move;
    return (position){pos->other,
                      own,
                      free,
                      pos->other_threats & free,
                      completing_cells(shape, own) & free,
                      pos->free_count - 1};
}

static inline position position_of(const geometry *shape, const ttt4_game *game) {
    position pos = {.free_count = game->free_cells};
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        ttt4_player mark = board_mark(game, cell);
        *(!mark                   ? &pos.free
          : mark == game->to_move ? &pos.own
                                  : &pos.other) |= one_bit(index_of(shape, cell));
    }
    pos.own_threats = completing_cells(shape, pos.own) & pos.free;
    pos.other_threats = completing_cells(shape, pos.other) & pos.free;
    return pos;
}

/* The score of a win by the move so many plies on; 0 if the board is full before that. */
HOT int win_after(const position *pos, int plies) {
    return pos->free_count < plies ? 0 : (pos->free_count - plies) / 2 + 1;
}

enum { NO_BOUND = 127 };

/* The other side may follow: it answers each move on top of it, and so gets every second cell of a
 * column, those of `claimed` (Allis's claimeven). Where such a cell can be played now, it is paired
 * with another, and the follower answers either with the other. The follower wins on reaching one
 * of its `threats`, so the mover gets no cell above those.
 *
 * If the mover can then fill no line, returns the most that it can score, and otherwise NO_BOUND.
 * The claimed cells that can be played now must be even in number. */
HOT int bound_by_following(const geometry *shape, const position *pos, bits claimed, bits threats) {
    bits reach = below_first(shape, threats) & pos->free;
    bits paired = landings(shape, pos) & claimed & reach;
    bits movers = pos->own | (reach & ~claimed);
    if (has_line(shape, movers)) return NO_BOUND;
    if (has_line(shape, movers | paired)) {
        /* Of the first pair the mover gets one cell only. */
        bits one = first_bit(paired), other = first_bit(paired ^ one);
        if (has_line(shape, movers | (paired ^ one)) || has_line(shape, movers | (paired ^ other)))
            return NO_BOUND;
    }
    /* The mover puts off for as long as it can the cells right under a threat. */
    if (any(threats)) return -win_after(pos, count(reach & ~down(threats, 1)) + 2);
    return -has_line(shape, pos->other | (reach & claimed & ~paired));
}

/* With an even number of free cells, the follower can claim the top rows. With an odd number, it
 * must claim the other rows in one column, which needs a threat there to stop short of the top.
 * With a bound, `threats` gets those of the follower that it rests on. */
HOT int most_against_follower(const geometry *shape, const position *pos, bits *threats) {
    bits claimed = shape->top_rows;
    *threats = pos->other_threats & claimed;
    if (any(pos->other_threats & landings(shape, pos))) return NO_BOUND;
    if (pos->free_count % 2 == 0) return bound_by_following(shape, pos, claimed, *threats);
    for (bits rest = pos->other_threats & ~claimed; any(rest);) {
        int height = shape->rows + 1, base = first_index(rest) / height * height;
        bits column = minus(one_bit(base + shape->rows), one_bit(base));
        *threats = pos->other_threats & (claimed ^ column);
        int bound = bound_by_following(shape, pos, claimed ^ column, *threats);
        if (bound != NO_BOUND) return bound;
        rest &= ~column;
    }
    return NO_BOUND;
}

/* A key leaves out each mark that lies in no line which its side can still fill. The free cells and
 * the marks that are left decide the rest of the game, so many boards share a key. */
typedef struct {
    bits own; /* with the lowest cell of each column that is not filled */
    bits other;
} position_key;

enum { KEY_WORDS = 2 * WORDS };
#define KEY_WORD(key, index) WORD((index) < WORDS ? (key)->own : (key)->other, (index) % WORDS)

HOT uint64_t key_hash(const position_key *key) {
    uint64_t hash = 0;
    for (int i = 0; i < KEY_WORDS; i++)
        hash = (hash ^ hash >> 29 ^ KEY_WORD(key, i)) * 0x9E3779B97F4A7C15;
    return hash;
}

/* Later positions too seldom meet their mirror images. */
enum { MIRRORED_MARKS = 12 };

/* `own_room` and `other_room` are the cells of the lines that each side can still fill. */
HOT position_key key_of(const geometry *shape, const position *pos, bits own_room, bits other_room,
                        bool *is_mirrored) {
    bits open = pos->free | up(shape->floor, shape->rows);
    position_key key = {(pos->own & own_room) | (open & ~up(pos->free, 1)),
                        pos->other & other_room};
    *is_mirrored = false;
    if (shape->rows * shape->cols - pos->free_count > MIRRORED_MARKS) return key;
    position_key image = {mirrored(shape, key.own), mirrored(shape, key.other)};
    bits differ = any(key.own ^ image.own) ? key.own ^ image.own : key.other ^ image.other;
    *is_mirrored = any(first_bit(differ) & (any(key.own ^ image.own) ? key.own : key.other));
    return *is_mirrored ? image : key;
}

#endif
