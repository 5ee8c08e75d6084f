#include "settings.h"

#include <string.h>

enum {
    NO_TIME_LIMIT = INT32_MAX,
    DEFAULT_TURN = 5000,
    MOVES_TO_PLAN_FOR = 16,
    /* Kept back from a turn for the pipes and the scheduler: milliseconds, and a part of it. */
    RESERVE = 2,
    RESERVE_ONE_IN = 25,
    PROCESS_MEMORY = 6 << 20, /* all but the tables that ttt4_limits governs */
    THREAD_MEMORY = 3 << 20,  /* the same for each further thread */
    LEAST_TABLES = 1 << 20,
    MOST_TABLES = 1 << 30,
};

/* To Yixin-Board, 2 is renju. */
enum { RULE_PLAIN, RULE_EXACT, RULE_YIXIN_RENJU, RULE_RENJU = 4 };

/* For a move with no time to spare. The clock keeps back 2 ms for each, pipes included. */
#define HASTY_SECONDS 0.0003

static const struct {
    const char *name;
    int64_t least, most; /* zero is always taken */
    const char *complaint;
} keys[KEYS] = {
    [TIMEOUT_TURN] = {"timeout_turn", 0, INT64_MAX, "timeout_turn must be 0 or more"},
    [TIMEOUT_MATCH] = {"timeout_match", 0, INT64_MAX, "timeout_match must be 0 or more"},
    [TIME_LEFT] = {"time_left", INT64_MIN, INT64_MAX, "time_left must be a number"},
    [MAX_MEMORY] = {"max_memory", PROCESS_MEMORY + LEAST_TABLES, INT64_MAX,
                    "max_memory must be 0, or 7 MiB or more"},
    [RULE] = {"rule", RULE_PLAIN, RULE_RENJU,
              "rule must be 0 (five or more), 1 (exactly five) or 4 (renju)"},
    [MAX_NODE] = {"max_node", -1, INT64_MAX, "max_node must be -1 or more"},
    [MAX_DEPTH] = {"max_depth", 0, INT32_MAX, "max_depth must be from 0 to 2147483647"},
    [THREAD_NUM] = {"thread_num", 0, TTT4_MAX_THREADS, "thread_num must be from 0 to 256"},
};

brain_settings settings_defaults(void) {
    return (brain_settings){.values = {[TIMEOUT_TURN] = DEFAULT_TURN, [TIME_LEFT] = NO_TIME_LIMIT}};
}

static bool is_time_limit(int64_t time) {
    return time != 0 && time < NO_TIME_LIMIT;
}

static void wind_up(brain_settings *settings) {
    int64_t match = settings->values[TIMEOUT_MATCH];
    settings->values[TIME_LEFT] = is_time_limit(match) ? match : NO_TIME_LIMIT;
    settings->has_spent = false;
}

void settings_set(brain_settings *settings, const char *key, const int64_t *value) {
    for (int i = 0; i < KEYS; i++) {
        if (strcmp(key, keys[i].name) != 0) continue;
        settings->is_refused[i] = !value ||
                                  (*value && (*value < keys[i].least || *value > keys[i].most)) ||
                                  (i == RULE && *value == (RULE_EXACT | RULE_YIXIN_RENJU));
        if (settings->is_refused[i]) return;
        settings->values[i] = *value;
        if (i == TIMEOUT_MATCH) wind_up(settings);
        if (i == TIME_LEFT) settings->has_spent = false;
        /* Zero is no limit, unless it is what is left of one. */
        if (i == TIME_LEFT && !*value && !is_time_limit(settings->values[TIMEOUT_MATCH]))
            settings->values[i] = NO_TIME_LIMIT;
    }
}

const char *settings_complaint(brain_settings *settings) {
    for (int i = 0; i < KEYS; i++)
        if (settings->is_refused[i]) {
            settings->is_refused[i] = i == RULE;
            return keys[i].complaint;
        }
    return NULL;
}

void settings_start_game(brain_settings *settings) {
    if (settings->has_spent) wind_up(settings);
}

void settings_spend(brain_settings *settings, double seconds) {
    settings->has_spent = true;
    int64_t *left = &settings->values[TIME_LEFT];
    if (*left > 0 && *left < NO_TIME_LIMIT) *left -= (int64_t)(seconds * 1000) + RESERVE;
}

static int64_t time_for_move(const brain_settings *settings, int free_cells) {
    int64_t time = settings->values[TIMEOUT_TURN], left = settings->values[TIME_LEFT];
    int moves = free_cells / 2 + 2 < MOVES_TO_PLAN_FOR ? free_cells / 2 + 2 : MOVES_TO_PLAN_FOR;
    if (left < NO_TIME_LIMIT) {
        /* Even a move in haste takes time, and the game may fill the board. */
        int64_t share = left > free_cells ? (left - free_cells) / moves : 0;
        if (share < time) time = share;
    }
    return time - RESERVE - time / RESERVE_ONE_IN;
}

uint64_t settings_variant(const brain_settings *settings) {
    int64_t rule = settings->values[RULE];
    return rule == RULE_PLAIN ? 0 : rule == RULE_EXACT ? TTT4_EXACT : TTT4_RENJU;
}

ttt4_limits settings_limits(const brain_settings *settings, int free_cells) {
    const int64_t *values = settings->values;
    ttt4_limits limits = TTT4_LIMITS_INIT;
    limits.nodes = values[MAX_NODE] > 0 ? (uint64_t)values[MAX_NODE] : 0;
    /* Any limit of depth rules the solver out, so one that cannot bind is dropped. */
    limits.depth = values[MAX_DEPTH] < free_cells ? (int32_t)values[MAX_DEPTH] : 0;
    limits.threads = (int32_t)values[THREAD_NUM];
    if (values[MAX_MEMORY]) {
        int64_t tables = values[MAX_MEMORY] - PROCESS_MEMORY, helpers = tables / 2 / THREAD_MEMORY;
        if (limits.threads > helpers) limits.threads = (int32_t)helpers + 1;
        if (limits.threads) tables -= (int64_t)(limits.threads - 1) * THREAD_MEMORY;
        limits.memory = (size_t)(tables < MOST_TABLES ? tables : MOST_TABLES);
    }
    int64_t time = time_for_move(settings, free_cells);
    limits.seconds = time > 0 ? (double)time / 1000 : HASTY_SECONDS;
    return limits;
}
