/* The exact score of every position of one small board, a byte each, filled in as it is asked for.
 *
 * A search is far quicker on a few positions, and this on many. So it opens only after a run of
 * questions about one board, and does a bounded amount of work for each. What it cannot answer
 * within that is left to the search, and the work is kept for the next question. */
#ifndef TTT4_ANALYSIS_TABLEBASE_H
#define TTT4_ANALYSIS_TABLEBASE_H

#include <ttt4/limits.h>
#include <ttt4/result.h>

#include "board/board.h"

typedef struct score_table score_table;

/* A zeroed struct is closed. */
typedef struct {
    score_table *table; /* or NULL */
    ttt4_game asked;    /* the rules of the last questions that the table was not for */
    int32_t times_asked;
} ttt4_tablebase;

enum { TABLEBASE_BYTES = 10 << 20 };

/* What the tablebase takes of a memory limit: all that it needs, or nothing. */
static inline size_t tablebase_share(size_t memory) {
    return memory / 3 >= TABLEBASE_BYTES ? TABLEBASE_BYTES : 0;
}

void ttt4_tablebase_close(ttt4_tablebase *base);

/* Answers as the analyzer does, and says whether it could. `limits` have their defaults filled in,
 * and `scores` is a checked array with room for every move. It overwrites all of `found`. */
bool ttt4_tablebase_look_up(ttt4_tablebase *base, const ttt4_game *game, const ttt4_limits *limits,
                            bool winners_only, ttt4_result *found, ttt4_score *scores);

#endif
