/* Compiles the search as SHAPE, for WORDS words of cells and MOST_COLS columns. */
#include "solver/gravity/search.h"

/* Most tests are over in less time than it takes to start a thread. */
enum { SOLO_NODES = 400 };

typedef struct {
    geometry shape;
    gravity_table table;
    node root;
    int target;
    gravity_worker *workers[TTT4_MAX_THREADS]; /* each made when first needed */
} gravity_search;

static bool need_worker(gravity_search *self, int index) {
    if (self->workers[index]) return true;
    /* Not calloc(): most of the path is never touched. */
    gravity_worker *made = self->workers[index] = malloc(sizeof *made);
    if (!made) return false;
    memset(made, 0, offsetof(gravity_worker, path));
    made->shape = self->shape;
    made->table = &self->table;
    return true;
}

static void close_search(void *context) {
    gravity_search *self = context;
    for (int index = 0; index < TTT4_MAX_THREADS; index++)
        free(self->workers[index]);
    free(self->table.block);
    free(self);
}

static void *open_search(const ttt4_game *game, size_t memory) {
    gravity_search *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->shape = geometry_of(game);
    if (need_worker(self, 0) && table_open(&self->table, memory)) return self;
    close_search(self);
    return NULL;
}

static void run_search(void *context, pool_seat seat, ttt4_budget *budget) {
    gravity_search *self = context;
    gravity_worker *worker = self->workers[seat.index];
    node root = self->root;
    worker->seat = seat;
    worker->budget = budget;
    worker->abandon_from = MOST_DEPTH;
    search(worker, &root, self->target, 0, false);
    worker->bound = root.least >= self->target ? root.least : root.most;
    worker->move = root.hint;
}

static ttt4_status share_search(void *context, int size) {
    gravity_search *self = context;
    self->table.is_shared = size > 1;
    for (int index = 1; index < size; index++)
        if (!need_worker(self, index)) return TTT4_ERR_NO_MEMORY;
    return TTT4_OK;
}

/* The table cannot grow while it is shared, so threads work in spells, each of which fills it. */
static ttt4_status search_in_spells(gravity_search *self, ttt4_budget *budget, int *finisher) {
    static const pool_search how = {SOLO_NODES, share_search, run_search};
    gravity_table *table = &self->table;
    for (;;) {
        bool can_grow = budget->limits.threads > 1 && 2 * table->count <= table->most;
        ttt4_budget spell = ttt4_budget_lend(budget, 100, can_grow ? table_nodes(table) / 2 : 0);
        ttt4_status status = ttt4_pool_search(&how, self, &spell, finisher);
        ttt4_budget_settle(budget, &spell);
        if (status || budget->stopped || *finisher != NO_FINISHER) return status;
        table_grow(table);
    }
}

static void narrow(gravity_range *range, int least, int most, ttt4_move move) {
    if (most < range->most) range->most = most;
    if (least < range->least || (least == range->least && range->move != TTT4_NO_MOVE)) return;
    range->least = least;
    range->move = move;
}

static ttt4_status test(void *context, const ttt4_game *game, int target, ttt4_budget *budget,
                        gravity_range *range) {
    gravity_search *self = context;
    const geometry *shape = GEOMETRY(self);
    position pos = position_of(shape, game);
    bits moves = landings(shape, &pos), wins = moves & pos.own_threats,
         safe = safe_moves(shape, &pos);
    bits blocks = moves & pos.other_threats;
    int least = any(wins) ? win_after(&pos, 1) : -win_after(&pos, any(safe) ? 4 : 2);
    int most = any(wins) || !any(safe) ? least : win_after(&pos, 3);
    bits sensible = any(wins) ? wins : any(safe) ? safe : any(blocks) ? blocks : moves;
    narrow(range, least, most, cell_at(shape, first_index(sensible)));
    if (range->least >= target || range->most < target) return TTT4_OK;

    self->root =
        (node){.pos = pos, .least = (int16_t)least, .most = (int16_t)most, .hint = NO_INDEX};
    self->target = target;
    int finisher = NO_FINISHER;
    ttt4_status status = search_in_spells(self, budget, &finisher);
    if (status || finisher == NO_FINISHER) return status;
    const gravity_worker *worker = self->workers[finisher];
    if (worker->bound >= target)
        narrow(range, worker->bound, most, cell_at(shape, worker->move));
    else if (worker->bound < range->most)
        range->most = worker->bound;
    return TTT4_OK;
}

const gravity_shape SHAPE = {open_search, close_search, test};
