/* Chooses among the sources of positions: draws while they are quick, then a listing if it ends
 * soon, and last the chain. */
#include <stdlib.h>

#include "core/memory.h"
#include "dataset/sampler.h"

/* A sample of more than this share of the candidates is quicker to pick from a listing. */
enum { LISTED_SHARE = 4 };

/* A listing always ends with this few candidates. With more, it has this many nodes, and some more
 * for each position until it has as many as were asked for. */
enum { FEW_CANDIDATES = 1 << 26, LISTING_NODES = 1 << 24, NODES_PER_POSITION = 64 };

/* A uniform sample of what a listing has found so far. */
typedef struct {
    sampler *sampler;
    unsigned char *keys;
    size_t count, capacity;
    uint64_t found, last_node;
} reservoir;

static unsigned char *key_at(const reservoir *pool, size_t index) {
    return pool->keys + index * sampler_key_bytes(pool->sampler);
}

/* The reservoir takes its memory from the set of the sample. */
static ttt4_status make_room(reservoir *pool) {
    ttt4_keymap *taken = &pool->sampler->taken;
    size_t bytes = sampler_key_bytes(pool->sampler);
    if (taken->limit - taken->used - taken->slots * sizeof *taken->index < bytes)
        return TTT4_ERR_MEMORY_LIMIT;
    unsigned char *keys = ttt4_grow(pool->keys, &pool->capacity, pool->count + 1, bytes);
    if (!keys) return TTT4_ERR_NO_MEMORY;
    pool->keys = keys;
    pool->count++;
    taken->limit -= bytes;
    return TTT4_OK;
}

static void keep_by_chance(void *context, const ttt4_game *game) {
    reservoir *pool = context;
    sampler *self = pool->sampler;
    uint64_t place = pool->found++;
    if (place < self->options.count) {
        self->status = make_room(pool);
        if (pool->last_node < UINT64_MAX) pool->last_node += NODES_PER_POSITION;
    } else {
        place = random_next(&self->random) % pool->found;
    }
    if (place < pool->count) ttt4_sampler_pack(self, game, key_at(pool, (size_t)place));
}

/* Says whether the listing came to its end. The caller frees the keys. */
static bool fill(sampler *self, uint64_t candidates, reservoir *pool) {
    *pool = (reservoir){.sampler = self, .last_node = self->budget.nodes + LISTING_NODES};
    /* Draws that have gone through half of the candidates took longer than this will. */
    if (candidates <= FEW_CANDIDATES || candidates / 2 <= self->budget.nodes)
        pool->last_node = UINT64_MAX;
    return ttt4_sampler_list(self, &pool->last_node, keep_by_chance, pool);
}

static void pass_on(void *context, const ttt4_game *game) {
    sampler *self = context;
    self->result.positions++;
    self->status = self->visit(self->context, game);
}

/* In a random order, so those that the sample lacks are uniform among all that it lacks. */
static void deal(sampler *self, reservoir *pool) {
    ttt4_game game;
    board_copy(&game, &self->start);
    for (size_t left = pool->count; left && sampler_wants_more(self); left--) {
        unsigned char *last = key_at(pool, left - 1);
        unsigned char *key = last - random_next(&self->random) % left * sampler_key_bytes(self);
        ttt4_sampler_unpack(self, key, &game);
        memmove(key, last, sampler_key_bytes(self));
        if (!budget_step(&self->budget)) return;
        if (self->taken.count)
            ttt4_sampler_offer(self, &game);
        else
            pass_on(self, &game); /* the listing has no repeats, and nothing comes after it */
    }
}

static void note_whether_all(sampler *self, uint64_t found) {
    self->result.is_all = self->result.positions == found && !self->result.is_approximate;
}

static void sample_uniformly(sampler *self, candidate_urn *urn) {
    uint64_t candidates = ttt4_urn_size(urn);
    if (self->options.count < candidates / LISTED_SHARE) ttt4_sampler_draw(self, urn);
    if (!sampler_wants_more(self)) return;
    reservoir pool;
    bool is_listed = fill(self, candidates, &pool);
    if (is_listed) {
        deal(self, &pool);
        note_whether_all(self, pool.found);
    }
    free(pool.keys);
    self->taken.limit = self->budget.limits.memory;
    if (!is_listed) ttt4_sampler_run_chain(self);
}

/* Games would take very long to find the last few positions, so where the sample may be all that
 * there are, a listing counts them. Random play can reach every one, and need not be tried. */
static void sample_games(sampler *self, uint64_t candidates) {
    reservoir pool = {0};
    bool is_listed = (self->options.count >= candidates / (LISTED_SHARE * MAX_SYMMETRIES)) &&
                     fill(self, candidates, &pool);
    if (is_listed && pool.found <= self->options.count && !self->result.is_approximate) {
        self->options.count = pool.found;
        if (self->options.from == TTT4_RANDOM) deal(self, &pool);
    }
    free(pool.keys);
    self->taken.limit = self->budget.limits.memory;
    if (sampler_wants_more(self)) ttt4_sampler_play(self);
    if (is_listed) note_whether_all(self, pool.found);
    self->result.is_approximate = false;
}

static void sample_some(sampler *self) {
    candidate_urn *urn = ttt4_urn_new(self);
    if (!urn)
        self->status = TTT4_ERR_NO_MEMORY;
    else if (self->options.from)
        sample_games(self, ttt4_urn_size(urn));
    else
        sample_uniformly(self, urn);
    free(urn);
}

static void list_all(sampler *self) {
    const uint64_t no_end = UINT64_MAX;
    if (ttt4_sampler_list(self, &no_end, pass_on, self))
        note_whether_all(self, self->result.positions);
}

static ttt4_status run(sampler *self, ttt4_sample_result *result) {
    ttt4_status status = result ? SIZED_CHECK(result) : TTT4_OK;
    if (status) return status;
    if (budget_step(&self->budget)) (self->options.count ? sample_some : list_all)(self);
    if (result) *result = self->result;
    return ttt4_sampler_close(self);
}

ttt4_status ttt4_sample(const ttt4_game *start, const ttt4_sample_options *options,
                        const ttt4_limits *limits, ttt4_game_visitor visit, void *context,
                        ttt4_sample_result *result) {
    sampler self;
    ttt4_status status = ttt4_sampler_open(&self, start, options, limits, visit, context);
    return status ? status : run(&self, result);
}

typedef struct {
    int8_t *boards, *to_move;
} next_row;

static ttt4_status write_row(void *context, const ttt4_game *game) {
    next_row *row = context;
    ttt4_board_write_bytes(game, row->boards);
    row->boards += game->cells;
    if (row->to_move) *row->to_move++ = (int8_t)game->to_move;
    return TTT4_OK;
}

ttt4_status ttt4_sample_boards(const ttt4_game *start, const ttt4_sample_options *options,
                               const ttt4_limits *limits, int8_t *boards, size_t cells,
                               int8_t *to_move, ttt4_sample_result *result) {
    sampler self;
    next_row row;
    row.boards = boards;
    row.to_move = to_move;
    ttt4_status status = ttt4_sampler_open(&self, start, options, limits, write_row, &row);
    if (status) return status;
    if (!boards || !self.options.count) return TTT4_ERR_ARGUMENT;
    return cells == (size_t)start->cells ? run(&self, result) : TTT4_ERR_SHAPE;
}
