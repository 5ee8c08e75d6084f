/* A first try at the winner after every move, which settles most positions of small boards. */
#ifndef TTT4_ANALYSIS_SWEEP_H
#define TTT4_ANALYSIS_SWEEP_H

#include "board/board.h"
#include "search/root.h"
#include "solver/solver.h"

/* Short proofs have little use for what other positions left in a table, and are a third faster in
 * one that fits the processor's cache. */
enum { SWEEP_BYTES = 1 << 20 };

/* What the sweep's solver takes of a memory limit. */
static inline size_t sweep_share(size_t memory) {
    return memory / 16 < SWEEP_BYTES ? memory / 16 : SWEEP_BYTES;
}

static inline bool sweep_serves(const ttt4_game *game) {
    return board_marks_never_hurt(game) && board_is_one_word(game);
}

/* Tells a search that is open on every move of an unfinished game who wins after each, in turn,
 * until the budget stops. */
ttt4_status ttt4_sweep(ttt4_solver *solver, ttt4_search *search, const ttt4_game *game,
                       ttt4_budget *budget);

#endif
