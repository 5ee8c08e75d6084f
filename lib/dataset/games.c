/* Positions from a bot's games against itself, one from each. */
#include "dataset/sampler.h"

/* It gives up after this many games and this many nodes with nothing new. */
enum { PATIENCE_GAMES = 100, PATIENCE_NODES = 1 << 22 };

/* A move takes about as long as this many nodes, before any search. */
enum { MOVE_NODES = 16 };

/* A bot's moves can depend on its memory, so this is fixed. */
enum { BOT_MEMORY = 16 << 20 };

typedef struct {
    ttt4_move moves[TTT4_MAX_CELLS];
    int count;
    int plies[TTT4_MAX_CELLS + 1]; /* after which the position qualifies */
} played_game;

static bool may_think_on(void *context, const ttt4_progress *progress) {
    (void)progress;
    return ttt4_budget_check(context, 0);
}

static ttt4_move choose(sampler *self, ttt4_bot *bot, const ttt4_game *game) {
    ttt4_limits limits = {.size = sizeof limits,
                          .memory = BOT_MEMORY,
                          .progress = may_think_on,
                          .context = &self->budget,
                          .cancel = self->budget.limits.cancel,
                          .nodes = self->options.move_nodes,
                          .no_book = self->budget.limits.no_book};
    ttt4_result choice = TTT4_RESULT_INIT;
    self->status = ttt4_bot_choose(bot, game, &limits, &choice);
    if (choice.stopped == TTT4_ERR_CANCELLED && !self->budget.stopped)
        self->status = TTT4_ERR_CANCELLED;
    budget_spend_many(&self->budget, choice.nodes + MOVE_NODES);
    return choice.move;
}

static void play_game(sampler *self, ttt4_bot *bot, played_game *played) {
    ttt4_game game;
    board_copy(&game, &self->start);
    played->count = 0;
    for (int ply = 0;; ply++) {
        if (ply >= self->least && !(self->options.unforced && ttt4_sampler_is_forced(&game)))
            played->plies[played->count++] = ply;
        if (ply == self->most || game.outcome != TTT4_IN_PLAY) return;
        played->moves[ply] = choose(self, bot, &game);
        if (sampler_has_failed(self)) return;
        board_play(&game, played->moves[ply]);
    }
}

/* The first new position in a random order is uniform among the new ones. */
static bool offer_one(sampler *self, played_game *played) {
    while (played->count && !sampler_has_failed(self)) {
        int *chosen = &played->plies[random_below(&self->random, (uint32_t)played->count)];
        ttt4_game game;
        board_copy(&game, &self->start);
        for (int ply = 0; ply < *chosen; ply++)
            board_play(&game, played->moves[ply]);
        if (ttt4_sampler_offer(self, &game)) return true;
        *chosen = played->plies[--played->count];
    }
    return false;
}

void ttt4_sampler_play(sampler *self) {
    ttt4_bot *bot = NULL;
    ttt4_bot_options options = {
        .size = sizeof options, .level = self->options.from, .seed = random_next(&self->random)};
    self->status = ttt4_bot_new(&options, &bot);
    played_game played = {0};
    uint64_t last_new = self->budget.nodes, barren_games = 0;
    while (sampler_wants_more(self) && budget_spend_many(&self->budget, MOVE_NODES)) {
        play_game(self, bot, &played);
        if (offer_one(self, &played)) {
            last_new = self->budget.nodes;
            barren_games = 0;
        } else if (++barren_games >= PATIENCE_GAMES &&
                   self->budget.nodes - last_new >= PATIENCE_NODES) {
            break;
        }
    }
    ttt4_bot_free(bot);
}
