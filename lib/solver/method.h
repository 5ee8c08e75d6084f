/* A solver method: one way to answer "can this side force a win?", for the positions that it
 * serves.
 *
 * methods.c lists them, and scheduler.c shares a budget among those that serve a position. No other
 * code knows which methods there are, or which rules they serve. */
#ifndef TTT4_SOLVER_METHOD_H
#define TTT4_SOLVER_METHOD_H

#include "board/line_table.h"
#include "core/budget.h"
#include "solver/certificate/writer.h"

/* The side whose win is in question, and the other. */
enum { ATTACKER, DEFENDER };

/* The defender holds if it ties or wins. */
typedef enum { UNDECIDED, ATTACKER_WINS, DEFENDER_HOLDS } ttt4_verdict;

typedef struct {
    ttt4_verdict verdict;
    /* If the verdict suits the mover, a move that keeps it, or TTT4_NO_MOVE if every move does.
     * Otherwise a guess, or TTT4_NO_MOVE. */
    ttt4_move move;
} ttt4_answer;

/* The question, for one attacker in an unfinished game where either side may be to move. */
typedef struct solver_goal {
    const ttt4_game *game;
    ttt4_player attacker;
    ttt4_answer answer;
    struct solver_goal *rival; /* the other side's goal while that is open too, or NULL */
    uint64_t proof_number;     /* a method's guess at the work left, to compare with the rival's */
    /* The scheduler's own: a bit for each method that can get no further, and the last to work. */
    unsigned exhausted;
    int last_method;
} solver_goal;

/* What a method's tables are made for. They serve every position of that board and its rules. */
typedef struct {
    const ttt4_game *game;
    const line_table *lines; /* which outlasts them */
    size_t memory;
} method_setup;

/* From `nodes`: the method has no use for turns. */
#define ALL_NODES UINT64_MAX

typedef struct {
    /* Says whether the method is sound for this board and its rules. */
    bool (*serves)(const ttt4_game *game);
    /* Says whether it is of any use in this position, under these limits. NULL is always. */
    bool (*can_help)(const ttt4_game *game, const ttt4_limits *limits);
    /* Its part of the memory. NULL takes what the others leave. */
    size_t (*memory)(const ttt4_game *game, size_t memory);
    /* Its nodes for one turn, in a round of about `round` nodes; with 0 it sits the round out. */
    uint64_t (*nodes)(const solver_goal *goal, uint64_t round);

    /* Makes its tables, or returns NULL without the memory; and frees them. */
    void *(*open)(const method_setup *setup);
    void (*close)(void *self);
    /* Works on a goal until it is answered or the budget stops, and keeps its progress for the next
     * turn. It may answer the rival too. It sets `is_exhausted` if more nodes would be of no use.
     */
    ttt4_status (*pursue)(void *self, solver_goal *goal, ttt4_budget *budget, bool *is_exhausted);
    /* Sets as much of `winner`, `plies` and `move` as it proves of an unfinished game before the
     * budget stops. The move keeps what is set. NULL if it proves no distances. */
    ttt4_status (*measure)(void *self, const ttt4_game *game, ttt4_budget *budget,
                           ttt4_result *result);
    /* With `measure`: nodes that are ample for it in any position of this board, or 0. */
    uint64_t (*ample_nodes)(const ttt4_game *game);
    /* Drafts the proof of the goal that it has just answered, with `memory` for lemmas that it may
     * use again. NULL if it writes no certificates. */
    void (*certify)(void *self, const solver_goal *goal, ttt4_budget *budget, size_t memory,
                    certificate_writer *out);
    /* It finds only some wins, so the generic search serves beside it. */
    bool is_partial;
} solver_method;

static inline bool is_plain_or_exact(const ttt4_game *game) {
    return !game->variant || game->variant == TTT4_EXACT;
}

/* With this many free cells no tie can be proven in any useful time, so only a win is sought. */
static inline bool ties_are_out_of_reach(int k, int cells) {
    return k <= 5 ? cells > 81 : k == 6 && cells > 144;
}

#endif
