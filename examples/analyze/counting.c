/* The command `count`. */
#include <inttypes.h>

#include "analyze.h"

/* With no limit from the user, a perft that could visit more nodes than this is refused. */
#define MAX_PERFT_NODES 1e10

/* As if no game ended early, and no column filled up; the last moves are counted without being
 * played. */
static double most_perft_nodes(const ttt4_game *game, int32_t depth) {
    size_t moves = ttt4_game_find_all_moves(game, NULL, 0), free_cells = 0;
    for (size_t cell = ttt4_game_get_cells(game, NULL, 0); cell--;)
        free_cells += !ttt4_game_cell(game, (ttt4_move)cell);
    double nodes = 1;
    for (int32_t ply = 1; ply < depth && free_cells && nodes <= MAX_PERFT_NODES;
         ply++, free_cells--)
        nodes *= (double)(moves < free_cells ? moves : free_cells);
    return nodes;
}

static void count_sequences(task *job, ttt4_game *game) {
    int32_t depth = job->options->depth;
    bool is_limited = job->limits.nodes || job->limits.seconds > 0;
    if (!is_limited && most_perft_nodes(game, depth) > MAX_PERFT_NODES) {
        snprintf(job->error, sizeof job->error,
                 "depth %d could pass the default limit of %.0f nodes (--nodes or --time lifts it)",
                 (int)depth, MAX_PERFT_NODES);
        return;
    }
    uint64_t counts[TTT4_MAX_PLIES];
    ttt4_status status = ttt4_state_perft(ttt4_game_state(game), &job->limits, depth, counts);
    if (status) {
        task_refuse(job, status);
    } else if (job->options->as_json) {
        for (int32_t i = 0; i < depth; i++)
            buffer_format(&job->out, "%s%" PRIu64, i ? "," : "{\"perft\":[", counts[i]);
        buffer_add(&job->out, "]}\n");
    } else {
        if (job->follows_another) buffer_add(&job->out, "\n");
        add_heading(job, game);
        for (int32_t i = 0; i < depth; i++)
            buffer_format(&job->out, "\ndepth %-3d %20" PRIu64, (int)i + 1, counts[i]);
        buffer_add(&job->out, "\n");
    }
}

typedef struct {
    ttt4_game *game;
    ttt4_counts *counts;
} census;

static ttt4_status take_census(task *job, void *context) {
    census *work = context;
    return ttt4_state_count(ttt4_game_state(work->game), &job->limits, work->counts);
}

static void count_everything(task *job, ttt4_game *game) {
    static const char *const keys[] = {"positions", "classes", "games", "x_wins", "o_wins", "ties"};
    static const char *const names[] = {"positions", "classes", "games",
                                        "X wins",    "O wins",  "ties"};
    ttt4_counts counts = TTT4_COUNTS_INIT;
    ttt4_status status = task_fit_memory(job, take_census, &(census){game, &counts});
    if (status) {
        task_refuse(job, status);
        return;
    }
    const uint64_t values[] = {counts.positions, counts.classes, counts.games,
                               counts.x_wins,    counts.o_wins,  counts.ties};
    if (job->follows_another) buffer_add(&job->out, "\n");
    if (!job->options->as_json) add_heading(job, game);
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        if (job->options->as_json)
            buffer_format(&job->out, "%c\"%s\":%" PRIu64, i ? ',' : '{', keys[i], values[i]);
        else
            buffer_format(&job->out, "\n%-9s %20" PRIu64, names[i], values[i]);
    }
    buffer_add(&job->out, job->options->as_json ? "}\n" : "\n");
}

void count_command(task *job, const ttt4_game *game) {
    ttt4_game *copy = NULL;
    cli_require(ttt4_game_clone(game, &copy));
    (job->options->depth ? count_sequences : count_everything)(job, copy);
    ttt4_game_free(copy);
}
