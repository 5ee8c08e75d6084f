/* The solver method for gravity with no other rule, such as Connect Four. It proves distances as
 * well as winners. search.h is the search itself. */
#include <stdlib.h>

#include "core/outcome.h"
#include "solver/gravity/book.h"
#include "solver/gravity/certify.h"

static int bits_of(const ttt4_game *game) {
    return (game->rows + 1) * game->cols;
}

static bool serves(const ttt4_game *game) {
    return game->variant == TTT4_GRAVITY && bits_of(game) <= 128;
}

static uint64_t nodes(const solver_goal *goal, uint64_t round) {
    (void)goal, (void)round;
    return ALL_NODES;
}

static void *open_tables(const method_setup *setup) {
    const ttt4_game *game = setup->game;
    gravity_tables *own = malloc(sizeof *own);
    if (!own) return NULL;
    own->shape = bits_of(game) <= 64 ? &ttt4_gravity_narrow : &ttt4_gravity_wide;
    if (is_connect4(game)) own->shape = &ttt4_gravity_connect4;
    own->search = own->shape->open(game, setup->memory);
    if (own->search) return own;
    free(own);
    return NULL;
}

static void close_tables(void *self) {
    gravity_tables *own = self;
    own->shape->close(own->search);
    free(own);
}

/* What is known without search: the book's score, or else nothing. The book knows no horizon. */
static gravity_range first_range(const ttt4_game *game, const ttt4_budget *budget) {
    gravity_range range = {-TTT4_MAX_CELLS, TTT4_MAX_CELLS, TTT4_NO_MOVE};
    if (!budget->limits.no_book && budget->limits.depth == TTT4_MAX_PLIES)
        ttt4_book_look_up(game, &range);
    return range;
}

/* The side's win comes at odd plies if it is the mover, and at even ones if not. */
static int plies_of(const ttt4_game *game, int score) {
    int plies = game->free_cells - 2 * (abs(score) - 1);
    return plies - (plies % 2 != (score > 0));
}

static void answer(solver_goal *goal, gravity_range range) {
    bool is_mover = goal->attacker == goal->game->to_move;
    bool suits_mover = range.least >= is_mover;
    if (!suits_mover && range.most >= is_mover) return;
    goal->answer.verdict = suits_mover == is_mover ? ATTACKER_WINS : DEFENDER_HOLDS;
    if (suits_mover) goal->answer.move = range.move;
}

/* Under a limit of depth it asks only for a win within so many plies. */
static ttt4_status pursue(void *self, solver_goal *goal, ttt4_budget *budget, bool *is_exhausted) {
    gravity_tables *own = self;
    const ttt4_game *game = goal->game;
    bool is_mover = goal->attacker == game->to_move;
    int slowest = 1;
    while (plies_of(game, is_mover ? slowest : -slowest) > budget->limits.depth)
        slowest++;
    gravity_range range = first_range(game, budget);
    ttt4_status status =
        own->shape->test(own->search, game, is_mover ? slowest : 1 - slowest, budget, &range);
    answer(goal, range);
    if (goal->rival) answer(goal->rival, range);
    *is_exhausted = !budget->stopped;
    return status;
}

/* The winner first. Then it asks again and again if the winner can be quicker than is known, since
 * each proof tends to show more than it was asked. */
static ttt4_status measure(void *self, const ttt4_game *game, ttt4_budget *budget,
                           ttt4_result *result) {
    gravity_tables *own = self;
    gravity_range range = first_range(game, budget);
    ttt4_status status = TTT4_OK;
    while (!status && !budget->stopped && range.least < range.most) {
        int target = range.least >= 0 ? range.least + 1 : range.most > 0 ? 1 : range.most;
        status = own->shape->test(own->search, game, target, budget, &range);
    }
    bool is_exact = range.least == range.most;
    int sign = (range.least > 0) - (range.most < 0);
    if (sign || is_exact) result->winner = outcome_of_value(sign * game->to_move);
    if (is_exact) result->plies = sign ? plies_of(game, range.least) : game->free_cells;
    result->move = range.move;
    return status;
}

/* Ten times what all the moves of the empty board take without the book. */
static uint64_t ample_nodes(const ttt4_game *game) {
    return is_connect4(game) ? 500000000 : 0;
}

const solver_method ttt4_gravity_method = {.serves = serves,
                                           .nodes = nodes,
                                           .open = open_tables,
                                           .close = close_tables,
                                           .pursue = pursue,
                                           .measure = measure,
                                           .ample_nodes = ample_nodes,
                                           .certify = ttt4_gravity_certify};
