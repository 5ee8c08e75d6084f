/* Splits a hard proof into positions that can be solved apart. */
#include <ttt4/bot.h>
#include <ttt4/certificate.h>

#include "core/budget.h"
#include "solver/certificate/parts.h"
#include "solver/methods.h"

typedef struct {
    ttt4_game game;
    ttt4_bot *bot;
    const ttt4_limits *limits;
    ttt4_game_visitor visit;
    void *context;
} splitter;

static ttt4_status split_from(splitter *self, int plies, bool takes_every_move);

static ttt4_status split_after(splitter *self, ttt4_move move, int plies, bool takes_every_move) {
    ttt4_game_do_move(&self->game, move);
    ttt4_status status = split_from(self, plies - 1, takes_every_move);
    ttt4_game_undo_move(&self->game, move);
    return status;
}

static ttt4_status split_from(splitter *self, int plies, bool takes_every_move) {
    const ttt4_game *game = &self->game;
    ttt4_result best = TTT4_RESULT_INIT;
    ttt4_status status = TTT4_OK;
    if (!plies || !ttt4_can_split(game)) return self->visit(self->context, game);
    if (!takes_every_move) {
        status = ttt4_bot_choose(self->bot, game, self->limits, &best);
        if (!status && best.stopped == TTT4_ERR_CANCELLED) status = best.stopped;
        return status ? status : split_after(self, best.move, plies, true);
    }
    for (int move = 0; move < game->cells && !status; move++)
        if (board_is_legal(game, move) && !ttt4_symmetry_to_lower(game, move))
            status = split_after(self, move, plies, false);
    return status;
}

ttt4_status ttt4_split(const ttt4_game *game, int32_t plies, const ttt4_limits *limits,
                       ttt4_game_visitor visit, void *context) {
    if (!game || !visit || plies < 1 || plies > TTT4_MAX_SPLIT_PLIES) return TTT4_ERR_ARGUMENT;
    ttt4_budget budget;
    ttt4_status status = ttt4_budget_start(&budget, limits);
    if (status) return status;
    if (!ttt4_methods_can_certify(game)) return TTT4_ERR_NOT_PLAIN;
    if (game->outcome != TTT4_IN_PLAY) return TTT4_ERR_GAME_OVER;
    splitter self = {.limits = limits, .visit = visit, .context = context};
    board_copy(&self.game, game);
    status = ttt4_bot_new(NULL, &self.bot);
    if (!status) status = split_from(&self, plies, true);
    ttt4_bot_free(self.bot);
    return status;
}
