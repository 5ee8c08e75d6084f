/* A search as the steps that make it up: open a state, prove what can be proven of its moves,
 * estimate the rest, and report. The analyzer and the bots put steps of their own in between. */
#ifndef TTT4_SEARCH_ROOT_H
#define TTT4_SEARCH_ROOT_H

#include <ttt4/search.h>

#include "core/budget.h"
#include "search/cursor.h"
#include "search/table.h"

enum { MAX_ESTIMATE_PLIES = 32 };

/* Both numbers are for the side to move at the root, and count the move itself. */
typedef struct {
    ttt4_move move;
    score_range range;
    int32_t estimate;
} root_move;

typedef struct {
    size_t length;
    ttt4_move moves[MAX_ESTIMATE_PLIES];
} estimated_line;

/* A zeroed struct is a new search. Each step leaves its failure in `cursor.status`, and does
 * nothing once there is one. */
struct ttt4_search {
    ttt4_cursor cursor;
    ttt4_table table;
    ttt4_player mover;
    root_move *moves; /* none if the game is over */
    size_t count, capacity;
    estimated_line line; /* from the last estimate */
};

typedef enum {
    BEST_MOVE,  /* enough to know one best move */
    EVERY_MOVE, /* each move's own score */
} search_scope;

/* Frees what a search holds, but not the struct. */
void ttt4_search_release(ttt4_search *search);

/* Lists the state's moves: all of them, or for BEST_MOVE its candidates. */
ttt4_status ttt4_root_open(ttt4_search *search, ttt4_state state, const ttt4_budget *budget,
                           search_scope scope);

/* Narrows the moves' ranges until the scope is exact, or a limit stops `budget`. */
void ttt4_root_prove(ttt4_search *search, ttt4_budget *budget, search_scope scope);

/* Once the root's range is exact, finds every move that achieves it. */
void ttt4_root_prove_equals(ttt4_search *search, ttt4_budget *budget);

/* Estimates the undecided moves, ever deeper until a limit stops `budget`. It tries the first
 * `width` candidates of a state, twice as many at the root, or all if that is zero. For BEST_MOVE
 * the moves may be reordered, and only the estimates that equal the best are true ones. */
void ttt4_root_estimate(ttt4_search *search, ttt4_budget *budget, search_scope scope, size_t width);

/* The range of the root itself, which is its best move's. */
score_range ttt4_root_range(const ttt4_search *search);

/* Orders moves by what is proven of them, and then by estimate; more is better. */
int64_t ttt4_root_merit(const root_move *move);

/* The first move of the highest merit, with the root's winner and distance. */
ttt4_result ttt4_root_result(ttt4_search *search);

/* Checks a caller's array of scores against the number of moves. */
ttt4_status ttt4_root_check_scores(const ttt4_search *search, const ttt4_score *scores,
                                   size_t capacity);

/* Fills a checked array. A tie is given the distance `tie_plies`. */
void ttt4_root_write_scores(const ttt4_search *search, int32_t tie_plies, ttt4_score *scores);

#endif
