/* A sampler's life, and the set of positions that it has given. */
#include "dataset/sampler.h"

static void list_open_cells(sampler *self) {
    const ttt4_game *start = &self->start;
    ttt4_move *next = self->open;
    for (int col = 0; col < start->cols; col++)
        for (ttt4_move cell = start->cells - start->cols + col; cell >= 0; cell -= start->cols)
            if (board_is_free(start, cell)) *next++ = cell;
}

static void bound_marks(sampler *self) {
    const ttt4_sample_options *options = &self->options;
    int marked = self->start.cells - self->start.free_cells;
    self->least = options->least_marks > marked ? options->least_marks - marked : 0;
    self->most = self->start.outcome == TTT4_IN_PLAY ? self->start.free_cells : 0;
    if (options->marks_below && options->marks_below - 1 - marked < self->most)
        self->most = options->marks_below - 1 - marked;
}

ttt4_status ttt4_sampler_open(sampler *self, const ttt4_game *start,
                              const ttt4_sample_options *options, const ttt4_limits *limits,
                              ttt4_game_visitor visit, void *context) {
    if (!start || !visit) return TTT4_ERR_ARGUMENT;
    *self = (sampler){.options = TTT4_SAMPLE_OPTIONS_INIT,
                      .visit = visit,
                      .context = context,
                      .result = TTT4_SAMPLE_RESULT_INIT};
    const ttt4_sample_options *own = &self->options;
    ttt4_status status = SIZED_READ(&self->options, options);
    if (!status) status = ttt4_budget_start(&self->budget, limits);
    if (status) return status;
    if (own->least_marks < 0 || own->marks_below < 0 ||
        (own->marks_below && own->marks_below <= own->least_marks) ||
        (own->from && (!ttt4_level_name(own->from) || !own->count)))
        return TTT4_ERR_ARGUMENT;
    board_copy(&self->start, start);
    list_open_cells(self);
    bound_marks(self);
    self->random = random_from_seed(own->seed);
    self->taken.limit = self->budget.limits.memory;
    self->taken.budget = &self->budget;
    return TTT4_OK;
}

ttt4_status ttt4_sampler_close(sampler *self) {
    ttt4_keymap_free(&self->taken);
    return self->status ? self->status : self->budget.stopped;
}

/* The sides' bytes take turns. */
void ttt4_sampler_pack(const sampler *self, const ttt4_game *game, unsigned char *key) {
    for (size_t i = 0, end = sampler_key_bytes(self); i < end; i++)
        key[i] = (unsigned char)(game->marks[i / 16][i % 2] >> i / 2 % 8 * 8);
}

void ttt4_sampler_unpack(const sampler *self, const unsigned char *key, ttt4_game *game) {
    board_marks marks = {{{0}}};
    int added = self->start.free_cells - self->start.cells;
    for (size_t i = 0, end = sampler_key_bytes(self); i < end; i++) {
        marks.words[i / 16][i % 2] |= (uint64_t)key[i] << i / 2 % 8 * 8;
        added += count_bits(key[i]);
    }
    ttt4_board_load_marks(game, &marks, sampler_mover(self, added));
}

static void write_key(const sampler *self, const ttt4_game *game, state_key *key) {
    ttt4_game form;
    if (self->options.unique) {
        board_copy(&form, game);
        ttt4_game_canonicalize(&form, NULL);
    }
    key->length = sampler_key_bytes(self);
    key->words[words_for(key->length) - 1] = 0;
    ttt4_sampler_pack(self, self->options.unique ? &form : game, (unsigned char *)key->words);
    key->hash = hash_words(key->words, key->length);
}

bool ttt4_sampler_offer(sampler *self, const ttt4_game *game) {
    if (sampler_has_failed(self)) return false;
    state_key key;
    size_t unused = 0, before = self->taken.count;
    write_key(self, game, &key);
    self->status = ttt4_keymap_enter(&self->taken, &key, &unused);
    if (self->taken.count == before) return false;
    self->result.positions++;
    self->status = self->visit(self->context, game);
    return true;
}
