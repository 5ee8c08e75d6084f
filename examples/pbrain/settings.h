/* What a manager says with INFO, and the limits for a move that follow from it. */
#ifndef PBRAIN_SETTINGS_H
#define PBRAIN_SETTINGS_H

#include <ttt4/ttt4.h>

enum {
    TIMEOUT_TURN,
    TIMEOUT_MATCH,
    TIME_LEFT,
    MAX_MEMORY,
    RULE,
    MAX_NODE,
    MAX_DEPTH,
    THREAD_NUM,
    KEYS
};

typedef struct {
    int64_t values[KEYS]; /* times are in milliseconds */
    bool is_refused[KEYS];
    bool has_spent; /* some of TIME_LEFT, since it was last given */
} brain_settings;

brain_settings settings_defaults(void);

/* Takes a key in lower case, and ignores one that it does not know. NULL is a value that is no
 * number. */
void settings_set(brain_settings *settings, const char *key, const int64_t *value);

/* What was wrong with a value, or NULL. It says so once and keeps the earlier value; but an unknown
 * rule stands until another is set, since no move would be right. */
const char *settings_complaint(brain_settings *settings);

/* Winds up the match clock for a new game, unless it has not run since it was set. */
void settings_start_game(brain_settings *settings);

/* Takes a move's time off the match clock, for managers that never send time_left. */
void settings_spend(brain_settings *settings, double seconds);

uint64_t settings_variant(const brain_settings *settings);

ttt4_limits settings_limits(const brain_settings *settings, int free_cells);

#endif
