#include "brain.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PROVEN_LEAD = 1000000 };

ttt4_player next_to_move(const marks *board) {
    int lead = 0;
    for (int cell = 0; cell < TTT4_MAX_CELLS; cell++)
        lead += board->at[cell];
    return lead > 0 ? TTT4_O : TTT4_X;
}

ttt4_status brain_game(const brain *self, const marks *board, ttt4_player to_move,
                       ttt4_game **game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    rules.rows = self->height;
    rules.cols = self->width;
    rules.k = K;
    rules.variant = settings_variant(&self->settings);
    return ttt4_game_from_cells(&rules, board->at, (size_t)self->width * (size_t)self->height,
                                to_move, game);
}

void print_cell(const brain *self, ttt4_move cell, const char *after) {
    fprintf(self->out, "%d,%d%s", cell % self->width, cell / self->width, after);
}

int64_t lead_of(ttt4_outcome winner, int32_t plies, int64_t estimate) {
    if (winner == TTT4_UNKNOWN) return estimate;
    int64_t lead = PROVEN_LEAD - (plies == TTT4_UNKNOWN ? TTT4_MAX_CELLS : plies);
    return winner == TTT4_TIE ? 0 : winner == TTT4_X_WINS ? lead : -lead;
}

/* A value is the engine's own. */
static void print_value(const brain *self, ttt4_outcome winner, int64_t estimate) {
    int64_t lead = lead_of(winner, 0, estimate) * self->board.engine;
    if (winner == TTT4_UNKNOWN)
        fprintf(self->out, "value %+" PRId64, lead);
    else
        fprintf(self->out, "value %s", lead > 0 ? "win" : lead < 0 ? "loss" : "tie");
}

static void print_message(brain *self, const ttt4_progress *so_far, ttt4_outcome winner) {
    fprintf(self->out, "MESSAGE depth %" PRId64 ", ", so_far->depth);
    print_value(self, winner, so_far->estimate);
    fprintf(self->out, ", %" PRIu64 " nodes, %.2f s, line ", so_far->nodes, so_far->seconds);
    for (size_t i = 0; i < so_far->length; i++)
        print_cell(self, so_far->line[i], i + 1 < so_far->length ? " " : "\n");
    fflush(self->out);
    self->reported_depth = so_far->depth;
}

static bool on_progress(void *context, const ttt4_progress *so_far) {
    brain *self = context;
    if (so_far->length && so_far->depth != self->reported_depth && self->board.engine)
        print_message(self, so_far, TTT4_UNKNOWN);
    return !input_has_stop(&self->in);
}

ttt4_limits brain_limits(brain *self, const marks *board) {
    int free_cells = 0;
    for (int cell = 0; cell < self->width * self->height; cell++)
        free_cells += !board->at[cell];
    ttt4_limits limits = settings_limits(&self->settings, free_cells);
    limits.progress = on_progress;
    limits.context = self;
    self->reported_depth = 0;
    return limits;
}

ttt4_status brain_choose(brain *self, const marks *board, ttt4_player side,
                         const ttt4_limits *limits, ttt4_result *result) {
    ttt4_game *game = NULL;
    ttt4_status status = brain_game(self, board, side, &game);
    if (!status && !self->bot) status = ttt4_bot_new(NULL, &self->bot);
    if (!status) status = ttt4_bot_choose(self->bot, game, limits, result);
    ttt4_game_free(game);
    if (status) return status;
    if (self->reported_depth) {
        ttt4_progress last = {.depth = result->depth,
                              .nodes = result->nodes,
                              .seconds = result->seconds,
                              .estimate = (int32_t)result->estimate,
                              .line = &result->move,
                              .length = 1};
        print_message(self, &last, result->winner);
    }
    return TTT4_OK;
}

static int by_lead(const void *one, const void *other) {
    const ttt4_score *a = one, *b = other;
    int64_t gap =
        lead_of(b->winner, b->plies, b->estimate) - lead_of(a->winner, a->plies, a->estimate);
    return gap ? (gap > 0) - (gap < 0) : a->move - b->move;
}

ttt4_status brain_rank(brain *self, const marks *board, int64_t count, ttt4_move *best) {
    ttt4_score scores[TTT4_MAX_CELLS] = {TTT4_SCORE_INIT};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_limits limits = brain_limits(self, board);
    ttt4_game *game = NULL;
    ttt4_analyzer *analyzer = NULL;
    ttt4_bot_free(self->bot); /* its tables would take the memory a second time */
    self->bot = NULL;
    ttt4_status status = brain_game(self, board, board->engine, &game);
    if (!status) status = ttt4_game_over(game) ? TTT4_ERR_GAME_OVER : ttt4_analyzer_new(&analyzer);
    if (!status)
        status =
            ttt4_analyzer_score_moves(analyzer, game, &limits, &result, scores, TTT4_MAX_CELLS);
    size_t moves = ttt4_game_find_all_moves(game, NULL, 0);
    ttt4_analyzer_free(analyzer);
    ttt4_game_free(game);
    if (status) return status;

    settings_spend(&self->settings, result.seconds);
    qsort(scores, moves, sizeof *scores, by_lead);
    for (size_t rank = 0; rank < moves && rank < (uint64_t)count; rank++) {
        const ttt4_score *score = &scores[board->engine == TTT4_X ? rank : moves - 1 - rank];
        if (!rank) *best = score->move;
        fprintf(self->out, "MESSAGE best %zu: ", rank + 1);
        print_cell(self, score->move, ", ");
        print_value(self, score->winner, score->estimate);
        fputc('\n', self->out);
    }
    return TTT4_OK;
}
