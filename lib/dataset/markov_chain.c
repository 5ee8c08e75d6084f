/* A Markov chain, for boards where hardly any candidate qualifies and too many do for a listing.
 *
 * A step picks two open cells and new contents for each, all uniformly, and stands unless the
 * result is plainly unfit. A step and its reverse are equally likely, so in the long run every
 * position that the chain can get to is. */
#include "dataset/sampler.h"

/* Steps for each open cell: between positions, and before the first. */
enum { SPACING = 16, WARM_UP = 256 };

enum { PATIENCE = 1 << 24 }; /* nodes with nothing new */

typedef struct {
    sampler *sampler;
    ttt4_game game;
    int added, lead;     /* marks in all, and those of the start's mover less the other side's */
    ttt4_move last_move; /* one that all lines share, if there are any */
} chain;

typedef struct {
    ttt4_move cell;
    ttt4_player before, after;
} change;

static void replace(ttt4_game *game, ttt4_move cell, ttt4_player before, ttt4_player after) {
    if (before == after) return;
    if (before) board_remove_mark(game, side_of(before), cell);
    if (after) board_add_mark(game, side_of(after), cell);
}

static bool defies_gravity(const ttt4_game *game, ttt4_move cell) {
    return board_is_free(game, cell) ? board_is_covered(game, cell) : board_floats(game, cell);
}

static bool is_urgent_near(ttt4_game *game, ttt4_move cell) {
    star around;
    ttt4_sampler_star(game, cell, &around);
    for (int i = 0; i < around.count; i++)
        if (ttt4_sampler_is_urgent(game, around.cells[i])) return true;
    return false;
}

/* A line is old, and so passes through the old last move, or is beside a change. */
static bool lines_are_fit(chain *walk, const change changes[2], int added) {
    ttt4_game *game = &walk->game;
    int side = side_of(sampler_mover(walk->sampler, added + 1));
    if (board_has_line(game, !side)) return false;
    if (walk->sampler->options.unforced)
        return !board_has_line(game, side) && !is_urgent_near(game, changes[0].cell) &&
               !is_urgent_near(game, changes[1].cell);
    if (!board_has_line(game, side)) return true;
    const ttt4_move places[] = {walk->last_move, changes[0].cell, changes[1].cell};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        ttt4_move found = ttt4_sampler_find_last_move(walk->sampler, game, side, places[i]);
        if (found == TTT4_NO_MOVE) continue;
        walk->last_move = found;
        return true;
    }
    return false;
}

static change draw_change(chain *walk) {
    sampler *self = walk->sampler;
    ttt4_move cell = self->open[random_below(&self->random, (uint32_t)self->start.free_cells)];
    ttt4_player after = (ttt4_player)random_below(&self->random, 3) - 1;
    return (change){cell, board_mark(&walk->game, cell), after};
}

/* Until there are enough marks, their number may only grow. */
static void step(chain *walk) {
    const sampler *self = walk->sampler;
    ttt4_game *game = &walk->game;
    change changes[2];
    changes[0] = draw_change(walk);
    changes[1] = draw_change(walk);
    if (changes[1].cell == changes[0].cell) changes[1].before = changes[0].after;
    int added = walk->added, lead = walk->lead;
    for (int i = 0; i < 2; i++) {
        added += (changes[i].after != 0) - (changes[i].before != 0);
        lead += (changes[i].after - changes[i].before) * self->start.to_move;
    }
    if (lead < 0 || lead > 1 || added > self->most || (added < self->least && added < walk->added))
        return;
    for (int i = 0; i < 2; i++)
        replace(game, changes[i].cell, changes[i].before, changes[i].after);
    if (!defies_gravity(game, changes[0].cell) && !defies_gravity(game, changes[1].cell) &&
        lines_are_fit(walk, changes, added)) {
        walk->added = added;
        walk->lead = lead;
        return;
    }
    for (int i = 2; i--;)
        replace(game, changes[i].cell, changes[i].after, changes[i].before);
}

static void advance(chain *walk, int steps_per_cell) {
    sampler *self = walk->sampler;
    for (int left = steps_per_cell * self->start.free_cells; left && budget_spend(&self->budget);
         left--)
        step(walk);
}

static bool offer_position(chain *walk) {
    sampler *self = walk->sampler;
    ttt4_game game;
    board_copy(&game, &walk->game);
    game.free_cells -= walk->added;
    game.to_move = sampler_mover(self, walk->added);
    game.last_move = TTT4_NO_MOVE;
    if (ttt4_board_judge(&game) || !ttt4_sampler_admits(self, &game)) return false;
    if (self->options.unique && self->start.free_cells == game.cells)
        ttt4_game_canonicalize(&game, NULL);
    self->result.is_approximate = true;
    return ttt4_sampler_offer(self, &game);
}

void ttt4_sampler_run_chain(sampler *self) {
    chain walk = {.sampler = self, .last_move = TTT4_NO_MOVE};
    board_copy(&walk.game, &self->start);
    uint64_t last_node = self->budget.nodes + PATIENCE;
    for (bool is_warm = false; sampler_wants_more(self) && self->budget.nodes < last_node;) {
        bool has_enough_marks = walk.added >= self->least;
        advance(&walk, is_warm ? SPACING : WARM_UP);
        is_warm = has_enough_marks;
        if (is_warm && offer_position(&walk)) last_node = self->budget.nodes + PATIENCE;
    }
}
