/* The analyzer's two ways to an answer, for the calls that choose between them. */
#ifndef TTT4_ANALYSIS_ANALYZER_H
#define TTT4_ANALYSIS_ANALYZER_H

#include <ttt4/analyzer.h>
#include <ttt4/search.h>

#include "analysis/sweep.h"
#include "analysis/tablebase.h"
#include "play/oracle.h"

struct ttt4_analyzer {
    ttt4_tablebase tablebase;
    ttt4_game game;    /* a copy, for the search to play on */
    ttt4_result known; /* its result, unless `size` is 0 */
    ttt4_search *search;
    ttt4_oracle *oracle;
    ttt4_solver *sweeper; /* made when first needed */
};

/* The part of a limit of memory that is for `search` and `oracle`. */
static inline size_t analysis_share(size_t memory) {
    return memory - tablebase_share(memory) - sweep_share(memory);
}

/* The public calls without the tablebase, for scores with room for every move. It overwrites all of
 * `found`, but leaves out the nodes and the time. */
ttt4_status ttt4_analyzer_search(ttt4_analyzer *analyzer, const ttt4_game *game,
                                 const ttt4_limits *limits, bool winners_only, ttt4_result *found,
                                 ttt4_score *scores);

#endif
