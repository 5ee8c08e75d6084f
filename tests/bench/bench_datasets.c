/* Samples, labels and batches. Times are the processor's, so other work on the machine tells less.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

enum { UNFINISHED_4X4 = 3463541, BATCH_GAMES = 4096 };

static double now(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void *allocate(size_t bytes) {
    void *block = malloc(bytes);
    bench_require(block, "there is memory");
    return block;
}

typedef struct {
    ttt4_rules rules;
    size_t count, cells;
    int8_t *boards;
    double seconds;
} positions;

static positions sample(const char *start, ttt4_sample_options options) {
    ttt4_game *game = bench_game(start);
    positions set = {.rules = TTT4_RULES_INIT,
                     .count = (size_t)options.count,
                     .cells = ttt4_game_get_cells(game, NULL, 0)};
    ttt4_sample_result result = TTT4_SAMPLE_RESULT_INIT;
    ttt4_game_get_rules(game, &set.rules);
    set.boards = allocate(set.count * set.cells);
    options.size = sizeof options;
    double start_time = now();
    ttt4_sample_boards(game, &options, NULL, set.boards, set.cells, NULL, &result);
    set.seconds = now() - start_time;
    bench_require(result.positions == set.count, "the sample is whole");
    ttt4_game_free(game);
    return set;
}

static void time_sample(const char *start, const char *how, ttt4_sample_options options) {
    positions set = sample(start, options);
    printf("sample %zu of %s%s: %.3f s\n", set.count, start, how, set.seconds);
    free(set.boards);
}

/* From cold, into arrays that are not touched yet. */
static double label(const positions *set, bool winners_only) {
    size_t entries = set->count * set->cells;
    ttt4_label_arrays arrays = {.size = sizeof arrays,
                                .positions = set->count,
                                .cells = set->cells,
                                .boards = set->boards,
                                .winners_only = winners_only,
                                .move_winners = allocate(entries),
                                .move_plies = allocate(entries * sizeof(int16_t))};
    ttt4_analyzer *analyzer = NULL;
    double start = now();
    bench_require(!ttt4_analyzer_new(&analyzer) &&
                      !ttt4_analyzer_label(analyzer, &set->rules, &arrays, NULL, NULL),
                  "the positions are labelled");
    ttt4_analyzer_free(analyzer);
    double seconds = now() - start;
    for (size_t i = 0; i < entries; i++)
        bench_require(arrays.move_winners[i] != TTT4_UNKNOWN, "every winner is proven");
    free(arrays.move_winners);
    free(arrays.move_plies);
    return seconds;
}

static void time_winners(const char *start) {
    enum { COUNT = 3000, WITH_DISTANCES = 100 };
    positions set = sample(
        start,
        (ttt4_sample_options){.count = COUNT, .least_marks = 6, .marks_below = 15, .unforced = 1});
    double uniform = COUNT / label(&set, true);
    set.count = WITH_DISTANCES;
    double with_distances = WITH_DISTANCES / label(&set, false);
    free(set.boards);
    set = sample(start, (ttt4_sample_options){.count = COUNT,
                                              .least_marks = 6,
                                              .marks_below = 15,
                                              .unforced = 1,
                                              .from = TTT4_RANDOM});
    printf("winners, unforced %s with 6 to 14 marks: %.0f/s uniform (%.0f/s with distances), "
           "%.0f/s from random games\n",
           start, uniform, with_distances, COUNT / label(&set, true));
    free(set.boards);
}

static ttt4_status keep_unfinished(void *context, const ttt4_game *game) {
    positions *set = context;
    if (ttt4_game_over(game)) return TTT4_OK;
    bench_require(set->count < UNFINISHED_4X4, "there are no more unfinished positions");
    for (size_t cell = 0; cell < set->cells; cell++)
        set->boards[set->count * set->cells + cell] = (int8_t)ttt4_game_cell(game, (ttt4_move)cell);
    set->count++;
    return TTT4_OK;
}

static void time_all_of_4x4(void) {
    ttt4_game *game = bench_game("4x4");
    positions set = {
        .rules = TTT4_RULES_INIT, .cells = 16, .boards = allocate((size_t)UNFINISHED_4X4 * 16)};
    ttt4_sample(game, NULL, NULL, keep_unfinished, &set, NULL);
    bench_require(set.count == UNFINISHED_4X4, "every unfinished position is listed");
    printf("every move of all %zu unfinished 4x4 positions, into arrays: %.2f s\n", set.count,
           label(&set, false));
    free(set.boards);
    ttt4_game_free(game);
}

static void time_steps(const char *start, uint64_t steps) {
    ttt4_game *game = bench_game(start);
    size_t cells = ttt4_game_get_cells(game, NULL, 0);
    static int8_t to_move[BATCH_GAMES], outcomes[BATCH_GAMES], rewards[BATCH_GAMES];
    static ttt4_move moves[BATCH_GAMES];
    ttt4_batch_arrays arrays = {.size = sizeof arrays,
                                .games = BATCH_GAMES,
                                .cells = cells,
                                .boards = allocate(BATCH_GAMES * cells),
                                .masks = allocate(BATCH_GAMES * cells),
                                .to_move = to_move,
                                .outcomes = outcomes,
                                .rewards = rewards};
    ttt4_batch *batch = NULL;
    bench_require(!ttt4_batch_new(game, BATCH_GAMES, &batch), "the batch is made");
    double start_time = now(), drawing = 0;
    for (uint64_t step = 0; step < steps; step++) {
        drawing -= now();
        ttt4_batch_draw_moves(batch, step, moves, BATCH_GAMES);
        drawing += now();
        bench_require(!ttt4_batch_step(batch, moves, &arrays, NULL), "the moves are legal");
    }
    double seconds = now() - start_time, millions = (double)steps * BATCH_GAMES / 1e6;
    printf("steps with boards and masks, %d games of %s: %.1f million/s; %.1f with drawing the "
           "moves\n",
           BATCH_GAMES, start, millions / (seconds - drawing), millions / seconds);
    ttt4_batch_free(batch);
    free(arrays.boards);
    free(arrays.masks);
    ttt4_game_free(game);
}

int main(void) {
    printf("floor, depth 7: %.3f s\n", bench_floor_seconds());
    time_sample("7x7 k=5", "", (ttt4_sample_options){.count = 10000});
    time_sample("7x7 k=5", ", unique", (ttt4_sample_options){.count = 10000, .unique = 1});
    time_sample("6x7 k=4 rules=gravity", "", (ttt4_sample_options){.count = 10000});
    time_sample("15x15 k=5", "", (ttt4_sample_options){.count = 10000});
    time_sample("15x15 k=5", ", unforced (the chain)",
                (ttt4_sample_options){.count = 1000, .unforced = 1});
    time_winners("6x6 k=4");
    time_winners("5x5 k=4");
    time_all_of_4x4();
    time_steps("4x4", 4000);
    time_steps("15x15 k=5", 1000);
    return 0;
}
