/* What the parts of the state checker share. */
#ifndef TTT4_SEARCH_STATE_CHECK_H
#define TTT4_SEARCH_STATE_CHECK_H

#include <stdio.h>
#include <string.h>
#include <ttt4/check.h>

#include "core/random.h"
#include "search/cursor.h"
#include "search/keymap.h"

typedef struct {
    ttt4_cursor cursor;
    ttt4_random random;
    ttt4_keymap keys, classes;
    ttt4_move line[TTT4_MAX_PLIES];
    size_t ply;
    ttt4_check_report report;
} state_check;

/* Records the first broken rule, with the line that is being played. */
static inline void require(state_check *run, bool holds, ttt4_status status, const char *rule) {
    if (holds || run->cursor.status) return;
    run->cursor.status = status;
    run->report.length = run->ply;
    memcpy(run->report.moves, run->line, run->ply * sizeof *run->line);
    snprintf(run->report.message, sizeof run->report.message, "%s", rule);
}

/* Plays a random game, and compares the hooks that prune with a plain minimax of its last states.
 */
void ttt4_state_check_try_pruning(state_check *run);

#endif
