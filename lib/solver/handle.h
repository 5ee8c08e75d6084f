/* What a solver holds, and how it divides its work between the engine and the search for wins. */
#ifndef TTT4_SOLVER_HANDLE_H
#define TTT4_SOLVER_HANDLE_H

#include <ttt4/search.h>

#include "solver/engine.h"
#include "solver/solver.h"
#include "solver/wins/wins.h"

struct ttt4_solver {
    bool stays_portable;
    /* What the grid and the tables are for, unless `grid` is NULL. */
    int32_t rows, cols, k;
    size_t memory;

    const ttt4_engine *engine;
    void *grid;
    ttt4_solver_table table;
    uint64_t job_nodes; /* on the last budget; fewer means a new job for the table */
    ttt4_wins *wins;    /* made when first needed */

    ttt4_search *search; /* in place of the engine, while the rules are not plain */
};

/* Can one side force a win? All but `attacker` starts as zero. */
typedef struct {
    ttt4_player attacker;
    ttt4_answer answer;
    bool is_by_wins;                    /* the search for wins proved it, and not the engine */
    bool engine_is_done, wins_are_done; /* that method can get no further */
    uint64_t cost;                      /* as the search for wins sees it */
} solver_inquiry;

/* How much of a solver's memory goes to the search for wins on this board. */
size_t ttt4_memory_for_wins(const ttt4_game *game, size_t memory);

/* Works on one or two inquiries about an unfinished game, until an attacker wins, all are
 * answered, or the budget ends. The solver is ready for the board. */
ttt4_status ttt4_solver_pursue(ttt4_solver *solver, const ttt4_game *game, ttt4_budget *budget,
                               solver_inquiry *inquiries, int count);

#endif
