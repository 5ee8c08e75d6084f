/* The threat search alone, through its row of the table of methods. */
#ifndef TESTS_SOLVER_THREAT_SEARCH_H
#define TESTS_SOLVER_THREAT_SEARCH_H

#include "solver/threats/probe.h"

extern const solver_method ttt4_threat_method;

typedef struct {
    line_table lines;
    void *tables;
} threat_search;

static inline void open_threats(threat_search *search, const ttt4_game *game, size_t memory) {
    ttt4_line_table_init(&search->lines, game);
    search->tables = ttt4_threat_method.open(&(method_setup){game, &search->lines, memory});
}

static inline void close_threats(threat_search *search) {
    ttt4_threat_method.close(search->tables);
}

static inline ttt4_status seek_win(threat_search *search, const ttt4_game *game,
                                   ttt4_player attacker, ttt4_budget *budget, ttt4_answer *answer) {
    solver_goal goal = {game, attacker, {UNDECIDED, TTT4_NO_MOVE}};
    bool is_exhausted;
    ttt4_status status = ttt4_threat_method.pursue(search->tables, &goal, budget, &is_exhausted);
    *answer = goal.answer;
    return status;
}

#endif
