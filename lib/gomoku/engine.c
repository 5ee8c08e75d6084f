/* The engine's handle, and its threads. Each thread has an engine of its own, and all share the
 * first one's cache and evaluations. */
#include "gomoku/state.h"

enum { LEAST_K = 4, SOLO_NODES = 100 };

bool ttt4_gomoku_serves(const ttt4_game *game) {
    return !board_is_one_word(game) && board_lines_win(game) && !board_has_gravity(game) &&
           game->k >= LEAST_K && game->k <= MAX_REACH;
}

ttt4_gomoku *ttt4_gomoku_new_with(const gomoku_setup *setup) {
    ttt4_gomoku *engine = malloc(sizeof *engine);
    if (!engine) return NULL;
    memset(engine, 0, offsetof(ttt4_gomoku, field));
    engine->setup = *setup;
    engine->first = engine;
    ttt4_field_init(&engine->field, setup->weights ? setup->weights : &ttt4_gomoku_weights);
    return engine;
}

ttt4_gomoku *ttt4_gomoku_new(gomoku_evaluator evaluator) {
    return ttt4_gomoku_new_with(&(gomoku_setup){.evaluator = evaluator});
}

void ttt4_gomoku_free(ttt4_gomoku *engine) {
    if (engine) ttt4_cache_release(&engine->cache);
    for (ttt4_gomoku *next; engine; engine = next) {
        next = engine->helper;
        free(engine->network);
        free(engine);
    }
}

gomoku_parameters ttt4_gomoku_parameters(const gomoku_setup *setup, const ttt4_game *game) {
    if (setup->parameters) return *setup->parameters;
    if (setup_uses_network(setup, game))
        return (gomoku_parameters){GOMOKU_PARAMETERS(NETWORK_VALUE)};
    return (gomoku_parameters){GOMOKU_PARAMETERS(PATTERN_VALUE)};
}

/* Readies one thread's engine for a search. False without the memory. */
static bool load(ttt4_gomoku *engine, const ttt4_game *game) {
    engine->parameters = ttt4_gomoku_parameters(&engine->setup, game);
    engine->credit = 0;
    memset(engine->history, 0, sizeof engine->history);
    for (int height = 0; height < MAX_HEIGHT; height++)
        engine->lists[height].killer = NO_CELL;
    ttt4_field_load(&engine->field, game);
    if (!setup_uses_network(&engine->setup, game)) {
        free(engine->network);
        engine->network = NULL;
        return true;
    }
    if (!engine->network) memset(engine->evaluations, 0, sizeof engine->evaluations);
    const network_weights *weights = engine->setup.network;
    ttt4_network_load(&engine->network, weights ? weights : &ttt4_network_weights, &engine->field,
                      game);
    return engine->network != NULL;
}

typedef struct {
    ttt4_gomoku *first;
    const ttt4_game *game;
    int helpers; /* that are at work */
} shared_search;

/* At one depth, a higher estimate means that a thread has found a better move. */
static bool is_further(const root_moves *one, const root_moves *other) {
    if (one->plies != other->plies) return one->plies > other->plies;
    return one->is_ahead &&
           (!other->is_ahead || one->guesses[0].estimate > other->guesses[0].estimate);
}

/* Helpers start from the first thread's root, and at the end it takes the furthest of all. */
static ttt4_status share(void *context, int threads) {
    shared_search *work = context;
    ttt4_gomoku *first = work->first, *engine = first;
    for (; threads == 1 && work->helpers; work->helpers--) {
        engine = engine->helper;
        if (is_further(&engine->root, &first->root)) first->root = engine->root;
    }
    for (; work->helpers < threads - 1; work->helpers++) {
        if (!engine->helper) engine->helper = ttt4_gomoku_new_with(&first->setup);
        engine = engine->helper;
        if (!engine || !load(engine, work->game)) return TTT4_ERR_NO_MEMORY;
        engine->first = first;
        engine->cache = first->cache;
        engine->root = first->root;
    }
    return TTT4_OK;
}

static void search(void *context, pool_seat seat, ttt4_budget *budget) {
    ttt4_gomoku *engine = ((shared_search *)context)->first;
    for (int i = 0; i < seat.index; i++)
        engine = engine->helper;
    engine->seat = seat;
    engine->budget = budget;
    ttt4_root_moves_deepen(engine);
}

ttt4_status ttt4_gomoku_rank(ttt4_gomoku *engine, const ttt4_game *game, ttt4_budget *budget,
                             rated_move *guesses, size_t count, size_t wanted) {
    if (!ttt4_cache_open(&engine->cache, &budget->limits) || !load(engine, game))
        return TTT4_ERR_NO_MEMORY;
    ttt4_root_moves_start(engine, game, guesses, count, wanted < count ? wanted : count);
    ttt4_status status = TTT4_OK;
    int finisher;
    if (game->free_cells < game->cells)
        status = ttt4_pool_search(&(pool_search){SOLO_NODES, share, search},
                                  &(shared_search){engine, game, 0}, budget, &finisher);
    ttt4_root_moves_finish(&engine->root, budget, guesses);
    return status;
}
