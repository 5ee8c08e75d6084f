#include "solver/threats/probe.h"

#include "solver/threats/parameters.h"

enum { MOST_PROBES = 18 }; /* so that the work for the last fits an entry */

/* A probe is due each time that the work on a position doubles. */
static uint32_t work_for_probe(const threat_entry *known) {
    return (uint32_t)FIRST_PROBE << known->probes;
}

uint32_t ttt4_probe_nodes_until_due(const threat_worker *self, const threat_entry *known) {
    if (!self->may_probe || known->probes >= MOST_PROBES) return UINT32_MAX;
    return known->work < work_for_probe(known) ? work_for_probe(known) - known->work : 0;
}

/* The position is the ordering's, in which pairs are marks. False if that has ended the game. */
static bool load_position(const threat_worker *self, ttt4_game *game) {
    const gomoku_field *field = self->ordering.field;
    board_marks marks = {0};
    for (int cell = 0; cell < field->cells; cell++) {
        if (field_is_free(field, cell)) continue;
        marks_add(&marks, (int)(field_window(field, cell, ACROSS, 0) & 3) - 1, cell);
    }
    board_copy(game, self->game);
    return !ttt4_board_load_marks(game, &marks, field->side ? TTT4_O : TTT4_X) &&
           game->outcome == TTT4_IN_PLAY;
}

/* Brings the best of the guesses to the front. False if the search must stop. */
static bool rank_guesses(threat_worker *self, const ttt4_game *game, uint64_t nodes,
                         rated_move *guesses, size_t count) {
    if (!self->probe) self->probe = ttt4_gomoku_new(BY_PATTERNS);
    ttt4_budget probe = ttt4_budget_lend(self->budget, 100, nodes);
    probe.limits.memory = self->probe_memory / (size_t)probe.limits.threads;
    probe.limits.threads = 1;
    probe.is_aside = true;
    if (!self->probe || ttt4_gomoku_rank(self->probe, game, &probe, guesses, count, 1))
        self->status = TTT4_ERR_NO_MEMORY;
    probe.depth = self->budget->depth;
    ttt4_budget_settle(self->budget, &probe);
    self->is_stopped = self->status || self->budget->stopped;
    return !self->is_stopped;
}

void ttt4_probe_run(threat_worker *self, threat_entry *known, const candidate *moves, int count) {
    rated_move guesses[MOST_ATTACKS + 1]; /* with a killer */
    size_t choices = 0;
    for (const candidate *each = moves; each < moves + count; each++)
        if (each->move != PAIR_OFF && each->pn < HOPELESS)
            guesses[choices++] = (rated_move){each->move, 0};
    ttt4_game game;
    if (choices > 1 && load_position(self, &game)) {
        uint64_t nodes = (uint64_t)known->work * PROBE_SHARE / 256;
        if (!rank_guesses(self, &game, nodes, guesses, choices)) return;
        int doubt = (SURE_LEAD - guesses->estimate) * DOUBT_SLOPE / 16;
        known->doubt = (int16_t)(doubt < 0 ? 0 : doubt > MOST_DOUBT ? MOST_DOUBT : doubt);
        known->advice = (int16_t)(guesses->move + 1);
    }
    while (!ttt4_probe_nodes_until_due(self, known))
        known->probes++;
}

void ttt4_probe_steer(const threat_entry *known, candidate *moves, int count) {
    for (candidate *each = moves; known->advice && each < moves + count; each++) {
        int penalty = each->move == known->advice - 1 ? 0 : each->penalty + UNADVISED_PENALTY;
        each->penalty = (int16_t)(penalty + known->doubt);
    }
}
