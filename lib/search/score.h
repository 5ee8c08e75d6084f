/* A score ranks the results of best play for one side, and counts plies from the state it belongs
 * to, so that a table entry is right wherever that state comes up:
 *
 *     lost   loss in 1   ...   SLOWEST_LOSS   TIE   SLOWEST_WIN   ...   win in 1   won
 *
 * In a game with margins a score is the final value, which no ply changes. Those lie within
 * TTT4_MAX_MARGIN of a tie, and distances beyond it.
 */
#ifndef TTT4_SEARCH_SCORE_H
#define TTT4_SEARCH_SCORE_H

#include <ttt4/state.h>

enum { SCORE_WON = 32000, SLOWEST_WIN = 1, SCORE_TIE = 0, SLOWEST_LOSS = -1 };

/* The longest distance that a score can tell. Only retrograde analysis finds longer ones. */
enum { LONGEST_SCORED = SCORE_WON - TTT4_MAX_MARGIN - 1 };

/* The true score is proven to lie from `least` to `most`. */
typedef struct {
    int16_t least, most;
} score_range;

static inline int win_in(int plies) {
    return SCORE_WON - plies;
}

static inline int loss_in(int plies) {
    return plies - SCORE_WON;
}

/* The distance of a win or a loss. */
static inline int plies_of(int score) {
    return SCORE_WON - (score < 0 ? -score : score);
}

/* The same result seen from one ply earlier. */
static inline int one_ply_earlier(int score) {
    return score - (score > TTT4_MAX_MARGIN) + (score < -TTT4_MAX_MARGIN);
}

/* What a state must score for the state one ply earlier to reach `target`. */
static inline int one_ply_later(int target) {
    return target + (target > TTT4_MAX_MARGIN) - (target < -TTT4_MAX_MARGIN);
}

/* What the opponent must score to keep us below `target`. */
static inline int opposing_target(int target) {
    return 1 - target;
}

static inline score_range range_of(int least, int most) {
    return (score_range){(int16_t)least, (int16_t)most};
}

/* All that is known of an unfinished state, or a move, before any search. */
static inline score_range any_score(void) {
    return range_of(loss_in(1), win_in(1));
}

static inline score_range intersect(score_range a, score_range b) {
    return range_of(a.least > b.least ? a.least : b.least, a.most < b.most ? a.most : b.most);
}

/* The same range for the other side. */
static inline score_range opposing_range(score_range range) {
    return range_of(-range.most, -range.least);
}

/* A bound that a test against `target` returned, as a range. */
static inline score_range range_of_bound(int bound, int target) {
    return bound >= target ? range_of(bound, SCORE_WON) : range_of(-SCORE_WON, bound);
}

static inline bool is_exact(score_range range) {
    return range.least >= range.most;
}

/* Says whether the range tells who wins, if not how fast. */
static inline bool is_decided(score_range range) {
    return is_exact(range) || range.least > SCORE_TIE || range.most < SCORE_TIE;
}

/* Says whether the range leaves open if the score reaches `target`. */
static inline bool straddles(score_range range, int target) {
    return range.least < target && target <= range.most;
}

/* The end of a range that answers a test which it does not straddle. */
static inline int bound_for(score_range range, int target) {
    return range.least >= target ? range.least : range.most;
}

#endif
