/* One call of ttt4_sample(), and its four sources of positions.
 *
 * A *candidate* is the start with more marks, as many for each side as taking turns would give, and
 * none floating. Candidates are easy to count and to draw, and whatever play can reach is one. */
#ifndef TTT4_DATASET_SAMPLER_H
#define TTT4_DATASET_SAMPLER_H

#include <ttt4/sample.h>

#include "board/board.h"
#include "core/budget.h"
#include "core/random.h"
#include "search/keymap.h"

typedef struct {
    ttt4_sample_options options;
    ttt4_game start;
    int least, most; /* marks added to the start; no position qualifies if least > most */
    /* The start's free cells, column by column from the floor up. */
    ttt4_move open[TTT4_MAX_CELLS];

    ttt4_budget budget; /* a node is a candidate, or a step of some search */
    ttt4_random random;
    ttt4_keymap taken;
    ttt4_game_visitor visit;
    void *context;
    ttt4_sample_result result;
    ttt4_status status; /* the first failure, other than a limit of the budget's */
} sampler;

/* Checks the arguments and fills `self`, which then needs ttt4_sampler_close(). */
ttt4_status ttt4_sampler_open(sampler *self, const ttt4_game *start,
                              const ttt4_sample_options *options, const ttt4_limits *limits,
                              ttt4_game_visitor visit, void *context);
ttt4_status ttt4_sampler_close(sampler *self);

static inline bool sampler_has_failed(const sampler *self) {
    return self->status || self->budget.stopped;
}

static inline bool sampler_wants_more(const sampler *self) {
    return !sampler_has_failed(self) && self->result.positions < self->options.count;
}

/* The side that moves after this many more marks, and so adds the next. */
static inline ttt4_player sampler_mover(const sampler *self, int added) {
    return added % 2 ? -self->start.to_move : self->start.to_move;
}

/* A position's marks as a string of bytes, and back. */
static inline size_t sampler_key_bytes(const sampler *self) {
    return 2 * (((size_t)self->start.cells + 7) / 8);
}
void ttt4_sampler_pack(const sampler *self, const ttt4_game *game, unsigned char *key);
void ttt4_sampler_unpack(const sampler *self, const unsigned char *key, ttt4_game *game);

/* Adds a position to the sample and passes it on, unless it or its class is there. Says whether it
 * was new. */
bool ttt4_sampler_offer(sampler *self, const ttt4_game *game);

/* Which positions qualify (scope.c). Each may try marks on the game, and leaves it as it was. */

/* Says whether a free cell is legal, and would win at once for either side. */
bool ttt4_sampler_is_urgent(ttt4_game *game, ttt4_move cell);

/* Says whether the game is over, or has such a cell. */
bool ttt4_sampler_is_forced(ttt4_game *game);

/* Says whether play can reach a candidate, and it is unforced if it has to be. */
bool ttt4_sampler_admits(sampler *self, ttt4_game *game);

/* The same, and under `unique` it must also be the first of its class that play can reach. */
bool ttt4_sampler_admits_once(sampler *self, ttt4_game *game);

/* A cell, and in each of the eight directions from it a run of like marks and the free cell that
 * ends it. A change to the cell can make or break lines and threats nowhere else. */
typedef struct {
    int count;
    ttt4_move cells[DIRECTIONS * TTT4_MAX_SIDE];
} star;

void ttt4_sampler_star(const ttt4_game *game, ttt4_move centre, star *found);

/* A mark in the star round `near` that could have been the last move, as its side has no line
 * without it; or TTT4_NO_MOVE, which `near` may be too. */
ttt4_move ttt4_sampler_find_last_move(const sampler *self, ttt4_game *game, int side,
                                      ttt4_move near);

/* draw.c: how many candidates there are, up to UINT64_MAX, and uniform draws of them. It stops when
 * draws seldom bring anything new, or when a listing would be quicker. */
typedef struct candidate_urn candidate_urn;
candidate_urn *ttt4_urn_new(const sampler *self); /* for free(); NULL without the memory */
uint64_t ttt4_urn_size(const candidate_urn *urn);
void ttt4_sampler_draw(sampler *self, candidate_urn *urn);

/* list.c: passes each position that qualifies to `take`, which may raise `*last_node`. Says whether
 * it came to the end before the budget's count of nodes passed that. */
bool ttt4_sampler_list(sampler *self, const uint64_t *last_node,
                       void (*take)(void *context, const ttt4_game *game), void *context);

/* markov_chain.c: nearly uniform draws by a Markov chain, until a long run brings nothing new. */
void ttt4_sampler_run_chain(sampler *self);

/* games.c: a position from each of a bot's games, until a long run brings nothing new. */
void ttt4_sampler_play(sampler *self);

#endif
