/* A search as the steps that make it up: open a state, prove what can be proven of its moves,
 * estimate the rest, and report. The analyzer and the bots put steps of their own in between.
 *
 * A step does nothing after a failure, which ttt4_root_status() gives. One that is cut short leaves
 * the limit in its budget's `stopped`, and the next takes up its work. */
#ifndef TTT4_SEARCH_ROOT_H
#define TTT4_SEARCH_ROOT_H

#include <ttt4/search.h>

#include "core/budget.h"
#include "core/random.h"

typedef enum {
    WINNER_ONLY,  /* enough to know the winner, and a move that keeps it */
    BEST_MOVE,    /* enough to know one best move */
    EVERY_WINNER, /* the winner after each move */
    EVERY_MOVE,   /* each move's own score */
} search_scope;

static inline bool takes_every_move(search_scope scope) {
    return scope >= EVERY_WINNER;
}

/* How estimates choose what to look at. A zeroed struct is the default. */
typedef struct {
    size_t width;        /* moves tried in a state, and twice as many at the root; 0 is all */
    ttt4_random *random; /* decides among moves that look equal; with NULL, the first listed wins */
} estimate_style;

/* Lists the state's moves: all of them if the scope takes every move, and otherwise its candidates.
 */
ttt4_status ttt4_root_open(ttt4_search *search, ttt4_state state, ttt4_budget *budget,
                           search_scope scope);

ttt4_status ttt4_root_status(const ttt4_search *search);

/* Says whether the game has an evaluation. */
bool ttt4_root_can_estimate(const ttt4_search *search);

/* Says whether its game has been seen to repeat a state. */
bool ttt4_root_has_cycle(const ttt4_search *search);

/* Proves all that the scope asks. */
void ttt4_root_prove(ttt4_search *search, ttt4_budget *budget, search_scope scope);

/* Once the best score is proven, finds every move that achieves it. */
void ttt4_root_prove_equals(ttt4_search *search, ttt4_budget *budget);

/* Estimates the undecided moves, ever deeper, if the game has an evaluation. Unless the scope takes
 * every move, it reorders the moves, and only the best one's estimate is more than a bound. */
void ttt4_root_estimate(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                        estimate_style style);

/* Proves and estimates by turns, with a share for proof that follows its chance of ending. */
void ttt4_root_think(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                     estimate_style style);

/* The moves, by their place in the list; there are none if the game is over. */
size_t ttt4_root_count(const ttt4_search *search);
ttt4_move ttt4_root_move(const ttt4_search *search, size_t place);

/* Takes the move at a place off the list of a state that was just opened. Later ones move up. */
void ttt4_root_drop(ttt4_search *search, size_t place);

/* The proven winner after a move, or TTT4_UNKNOWN. */
ttt4_outcome ttt4_root_winner_after(const ttt4_search *search, size_t place);

/* Each takes in a winner that was proven elsewhere, or TTT4_UNKNOWN: after one move; or of the
 * state itself, with a move that keeps it. */
void ttt4_root_learn_after(ttt4_search *search, size_t place, ttt4_outcome winner);
void ttt4_root_learn(ttt4_search *search, ttt4_outcome winner, ttt4_move move);

/* The same from a result, with its distance if it has one. */
void ttt4_root_learn_score_after(ttt4_search *search, size_t place, const ttt4_result *after);
void ttt4_root_learn_score(ttt4_search *search, const ttt4_result *proven);

/* Takes in that a player does, or does not, win within so many plies of a move, itself included.
 * Turns alternate, and `plies` ends on one of that player's. */
void ttt4_root_learn_reach(ttt4_search *search, size_t place, ttt4_player player, int plies,
                           bool wins);

bool ttt4_root_is_exact_after(const ttt4_search *search, size_t place);

/* Forgets every distance but those of moves that end the game, so that what is reported of the
 * winners does not depend on how they were found. */
void ttt4_root_forget_distances(ttt4_search *search);

/* Takes in an estimate made elsewhere, for the mover, and ranks every move without one lower. */
void ttt4_root_advise(ttt4_search *search, ttt4_move move, int32_t estimate);

/* Says whether the best score is proven, its distance or margin included. */
bool ttt4_root_is_exact(const ttt4_search *search);

/* Moves the best moves to the front of the list, in random order, and returns how many. Moves are
 * ranked by what is proven of them, and then by estimate. */
size_t ttt4_root_gather_best(ttt4_search *search, ttt4_random *random);

/* The first of the best moves, with what is known of the state. */
ttt4_result ttt4_root_result(ttt4_search *search);

/* The score of the move at a place; a tie has no distance. */
ttt4_score ttt4_root_score(const ttt4_search *search, size_t place);

/* Checks a caller's array of scores against the number of moves. */
ttt4_status ttt4_root_check_scores(const ttt4_search *search, const ttt4_score *scores,
                                   size_t capacity);

/* Fills a checked array. A tie is given the distance `tie_plies`. */
void ttt4_root_write_scores(const ttt4_search *search, int32_t tie_plies, ttt4_score *scores);

#endif
