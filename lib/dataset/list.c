/* Lists every position that qualifies, once each and in no memory. Marks go down in the order of
 * the open cells, and a cell that is passed over stays free. */
#include "dataset/sampler.h"

typedef struct {
    sampler *sampler;
    const uint64_t *last_node;
    void (*take)(void *context, const ttt4_game *game);
    void *context;
    ttt4_game game;
    int added[2]; /* by the start's mover, and by the other side */
    bool is_cut_short;
} listing;

/* The fewest added marks that a candidate with these can have. */
static int nearest_fit(const listing *list) {
    int fit = list->added[0] > list->added[1] ? 2 * list->added[0] - 1 : 2 * list->added[1];
    return fit > list->sampler->least ? fit : list->sampler->least;
}

static void consider(listing *list, int added) {
    ttt4_game *game = &list->game;
    game->free_cells = list->sampler->start.free_cells - added;
    game->to_move = sampler_mover(list->sampler, added);
    if (ttt4_board_judge(game) == TTT4_OK && ttt4_sampler_admits_once(list->sampler, game))
        list->take(list->context, game);
}

/* Whether more marks leave every line and every threat standing. */
static bool can_prune(const listing *list) {
    return !board_lines_are_exact(&list->game);
}

static bool threatens_a_passed_cell(ttt4_game *game, ttt4_move cell) {
    star around;
    ttt4_sampler_star(game, cell, &around);
    for (int i = 1; i < around.count; i++) {
        int shift = around.cells[i] % game->cols - cell % game->cols;
        bool is_passed = shift ? shift < 0 : around.cells[i] > cell;
        if (is_passed && ttt4_sampler_is_urgent(game, around.cells[i])) return true;
    }
    return false;
}

/* Says whether nothing can qualify after a new mark. `last_move` is one that all lines share. */
static bool is_hopeless(listing *list, int side, ttt4_move cell, ttt4_move *last_move) {
    ttt4_game *game = &list->game;
    bool is_unforced = list->sampler->options.unforced;
    if (!board_has_line(game, side)) return is_unforced && threatens_a_passed_cell(game, cell);
    if (is_unforced || board_has_line(game, !side)) return true;
    ttt4_move near = *last_move == TTT4_NO_MOVE ? cell : *last_move;
    *last_move = ttt4_sampler_find_last_move(list->sampler, game, side, near);
    return *last_move == TTT4_NO_MOVE;
}

static void extend(listing *list, int first_place, ttt4_move last_move);

static void try_mark(listing *list, int place, int role, ttt4_move last_move) {
    sampler *self = list->sampler;
    list->is_cut_short |=
        self->status || self->budget.nodes >= *list->last_node || !budget_spend(&self->budget);
    list->added[role]++;
    if (!list->is_cut_short && nearest_fit(list) <= self->most) {
        int side = side_of(sampler_mover(self, role));
        board_add_mark(&list->game, side, self->open[place]);
        if (!can_prune(list) || !is_hopeless(list, side, self->open[place], &last_move))
            extend(list, place + 1, last_move);
        board_remove_mark(&list->game, side, self->open[place]);
    }
    list->added[role]--;
}

static void extend(listing *list, int first_place, ttt4_move last_move) {
    const sampler *self = list->sampler;
    int added = list->added[0] + list->added[1], lacking = nearest_fit(list) - added;
    if (!lacking) consider(list, added);
    int end = added < self->most ? self->start.free_cells - (lacking ? lacking - 1 : 0) : 0;
    for (int place = first_place; place < end && !list->is_cut_short; place++) {
        if (board_floats(&list->game, self->open[place])) continue;
        try_mark(list, place, 0, last_move);
        try_mark(list, place, 1, last_move);
        if (self->options.unforced && can_prune(list) &&
            ttt4_sampler_is_urgent(&list->game, self->open[place]))
            return;
    }
}

bool ttt4_sampler_list(sampler *self, const uint64_t *last_node,
                       void (*take)(void *context, const ttt4_game *game), void *context) {
    listing list = {.sampler = self, .last_node = last_node, .take = take, .context = context};
    board_copy(&list.game, &self->start);
    list.game.last_move = TTT4_NO_MOVE;
    if (self->least <= self->most) extend(&list, 0, TTT4_NO_MOVE);
    return !list.is_cut_short && !sampler_has_failed(self);
}
