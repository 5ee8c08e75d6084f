/* What a ttt4_search holds. Only lib/search includes this; the other layers use root.h. */
#ifndef TTT4_SEARCH_HANDLE_H
#define TTT4_SEARCH_HANDLE_H

#include "search/retrograde.h"
#include "search/root.h"
#include "search/score.h"
#include "search/worker.h"

/* The range and the estimate are for the side to move at the root, and count the move itself. */
typedef struct {
    ttt4_move move;
    score_range range;
    int32_t estimate;
    /* By retrograde analysis: the plies that a won margin still takes, or those of a distance
     * beyond LONGEST_SCORED, negative for a loss. Of equal ranges, less is better. */
    int32_t delay;
} root_move;

/* How far the proof of the open state has come; see deepen.c. */
typedef struct {
    bool has_recalled;
    bool has_tried_graph;
    bool has_graph;    /* retrograde analysis has valued every move */
    bool is_too_large; /* or its graph does not fit */
    bool has_dived;    /* a dive has run to its end */
    bool is_endless;   /* a line of play outlasts the horizon or the memory, so dives are no use */
    int depth, step;   /* of the last finished round of shallow tests, and on to the next */
    int deepest;       /* the deepest ply of any test */
    int forecast;      /* the logarithm of the nodes that a whole dive may take */
    uint64_t shallow_nodes, dive_nodes, bold_nodes;
    uint64_t round_start;      /* `shallow_nodes` before the round under way */
    uint64_t forgotten_before; /* by the table, when the state was opened */
} proof_progress;

/* How far the estimates have come; see estimate.c. */
typedef struct {
    int depth;       /* of the last finished pass */
    bool is_advised; /* the estimates came from elsewhere */
    int32_t swing;   /* a running mean of how far the best estimate moves in a pass */
    estimated_line line;
} estimate_progress;

/* A zeroed struct is a new search. Each step leaves its failure in the first worker's cursor. */
struct ttt4_search {
    search_workers workers;
    ttt4_table proofs, pvs_table;
    state_graph *graph;  /* or NULL */
    size_t memory;       /* the limit that the tables were made for */
    size_t proof_memory; /* the part of it for `proofs` and `graph` */
    bool has_cycle;      /* a line of the game has repeated a state, or outlasted the horizon */
    bool was_too_large;  /* some state's graph has not fitted */

    ttt4_player mover;
    int max_margin;
    root_move *moves;
    size_t count, capacity;
    proof_progress proof;
    estimate_progress estimates;
};

static inline ttt4_cursor *root_cursor(ttt4_search *search) {
    return &search->workers.first.cursor;
}

static inline bool root_counts_margins(const ttt4_search *search) {
    return search->workers.first.cursor.ops.max_margin != NULL;
}

static inline bool root_is_halted(const ttt4_search *search, const ttt4_budget *budget) {
    return search->workers.first.cursor.status || budget->stopped;
}

/* The range of the root itself, which is its best move's. */
score_range ttt4_root_range(const ttt4_search *search);

/* Says whether all that the scope asks is proven. */
bool ttt4_root_is_done(const ttt4_search *search, search_scope scope);

/* Tells the budget's progress reports of the best move so far. */
void ttt4_root_suggest(const ttt4_search *search, ttt4_budget *budget);

/* Narrows the moves' ranges to what the rules or the table say at once. */
void ttt4_root_recall(ttt4_search *search, ttt4_budget *budget);

/* cycles.c: values a newly opened state's moves by the graph, if that has them all. */
void ttt4_root_reuse_graph(ttt4_search *search);

void ttt4_root_drop_graph(ttt4_search *search);

/* The game is now known to need a graph. */
void ttt4_root_note_cycle(ttt4_search *search);

/* Goes on with retrograde analysis, for up to `most_nodes` unless that is 0. If it ends, every
 * move's range is exact. The game has a key. */
void ttt4_root_analyse_backwards(ttt4_search *search, ttt4_budget *budget, uint64_t most_nodes);

/* Estimates the undecided moves one ply deeper, and says whether a further pass could add more. */
bool ttt4_root_estimate_deeper(ttt4_search *search, ttt4_budget *budget, search_scope scope,
                               estimate_style style);

/* Odds are how many nodes one kind of work gets for each EVEN_ODDS of another. */
enum { EVEN_ODDS = 16, BEST_ODDS = 8 * EVEN_ODDS };

/* The odds that dives deserve, by the forecast of their size against what the budget has left. */
uint64_t ttt4_root_proof_odds(const ttt4_search *search, const ttt4_budget *budget);

#endif
