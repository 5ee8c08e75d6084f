/* Alpha-beta, scoring every move, and MCTS. */
#include <stdio.h>
#include <stdlib.h>

#include "../games/games.h"
#include "bench.h"

typedef struct {
    ttt4_state state;
    ttt4_result result;
} cold_search;

static void search_from_cold(void *context) {
    cold_search *work = context;
    ttt4_search *search = NULL;
    bench_require(!ttt4_search_new(&search) &&
                      !ttt4_search_best_move(search, work->state, NULL, &work->result),
                  "the search runs");
    ttt4_search_free(search);
}

static void bench_alpha_beta(void) {
    static const struct {
        const char *hooks;
        size_t ops_size;
    } rows[] = {
        {"every hook", sizeof(ttt4_state_ops)},
        {"symmetric keys, ordering and forced moves", offsetof(ttt4_state_ops, soonest_win)},
        {"a plain key alone", offsetof(ttt4_state_ops, class_key)}};
    ttt4_game *game = bench_game("4x4 k=4");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        ttt4_state_ops ops = hooks_before(ttt4_game_state(game), rows[i].ops_size);
        cold_search work = {{&ops, game}, TTT4_RESULT_INIT};
        double seconds = bench_best_of(5, search_from_cold, &work);
        bench_require(work.result.winner == TTT4_TIE, "4x4 k=4 is a tie");
        printf("alpha-beta, empty 4x4 k=4, with %s: %.3f ms, %.0f nodes\n", rows[i].hooks,
               seconds * 1e3, (double)work.result.nodes);
    }
    ttt4_game_free(game);
}

enum { UNFINISHED_4X4 = 3463541 };

/* Each position as two bits for each cell. */
typedef struct {
    uint32_t *codes;
    size_t count;
    bool only_loads;
} position_list;

static ttt4_status collect(void *context, ttt4_state state) {
    position_list *list = context;
    if (ttt4_state_game_over(state) || list->count == UNFINISHED_4X4) return TTT4_OK;
    for (ttt4_move cell = 0; cell < 16; cell++)
        list->codes[list->count] |= (uint32_t)(ttt4_game_cell(state.self, cell) + 1) << 2 * cell;
    list->count++;
    return TTT4_OK;
}

static void score_all(void *context) {
    const position_list *list = context;
    ttt4_search *search = NULL;
    ttt4_limits limits = {.size = sizeof limits, .memory = 32 << 20};
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_score scores[16] = {TTT4_SCORE_INIT};
    ttt4_status status = ttt4_search_new(&search);
    for (size_t i = 0; i < list->count && !status && !result.stopped; i++) {
        ttt4_player cells[16];
        for (int cell = 0; cell < 16; cell++)
            cells[cell] = (ttt4_player)(list->codes[i] >> 2 * cell & 3) - 1;
        ttt4_game *game = NULL;
        status = ttt4_game_from_cells(NULL, cells, 16, TTT4_NOBODY, &game);
        if (!status && !list->only_loads)
            status = ttt4_search_score_moves(search, ttt4_game_state(game), &limits, &result,
                                             scores, 16);
        ttt4_game_free(game);
    }
    bench_require(!status && !result.stopped, "every move is scored exactly");
    ttt4_search_free(search);
}

static void bench_every_move(double floor) {
    ttt4_game *game = bench_game("4x4");
    position_list list = {calloc(UNFINISHED_4X4, sizeof *list.codes), 0, false};
    bench_require(list.codes &&
                      !ttt4_state_walk(ttt4_game_state(game), NULL, NULL, collect, &list) &&
                      list.count == UNFINISHED_4X4,
                  "the positions are listed");
    double seconds = bench_best_of(3, score_all, &list);
    list.only_loads = true;
    printf("every move of all %zu unfinished 4x4 positions, in a 32 MiB table: %.2f s, "
           "%.1f x the floor's depth 7; making the games takes %.2f s of that\n",
           list.count, seconds, seconds / floor, bench_best_of(3, score_all, &list));
    free(list.codes);
    ttt4_game_free(game);
}

/* A search ends when it has a proof, so the rate is over searches that add up to a second. */
static void bench_mcts(const char *position, uint64_t simulations, bool with_candidates) {
    ttt4_game *game = bench_game(position);
    ttt4_state_ops ops = *ttt4_game_state(game).ops;
    if (!with_candidates) ops.candidate_moves = NULL;
    ttt4_limits limits = {.size = sizeof limits, .nodes = simulations};
    ttt4_mcts_options options = TTT4_MCTS_OPTIONS_INIT;
    double total = 0, start = bench_now();
    for (; bench_now() - start < 1; options.seed++) {
        ttt4_result result = TTT4_RESULT_INIT;
        bench_require(!ttt4_mcts_best_move((ttt4_state){&ops, game}, &options, &limits, &result),
                      "MCTS runs");
        total += (double)result.nodes;
    }
    printf("MCTS, %s, %s, %.0f simulations a search: %.0f simulations/s\n", position,
           with_candidates ? "every hook" : "no candidate hook", total / (double)options.seed,
           total / (bench_now() - start));
    ttt4_game_free(game);
}

int main(void) {
    double floor = bench_floor_seconds();
    printf("floor, depth 7: %.3f s\n", floor);
    bench_alpha_beta();
    bench_every_move(floor);
    for (int with_candidates = 0; with_candidates < 2; with_candidates++) {
        bench_mcts("4x4 k=3", 100000, with_candidates);
        bench_mcts("4x4 k=4", 100000, with_candidates);
        bench_mcts("15x15 k=5", 2000, with_candidates);
    }
    return 0;
}
