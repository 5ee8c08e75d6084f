/* The command `positions`. */
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "analyze.h"

/* Reads a number of marks and moves past it; -1 if there is none. */
static int32_t take_marks(const char **text) {
    char *end = NULL;
    if (**text < '0' || **text > '9') return -1;
    unsigned long marks = strtoul(*text, &end, 10);
    *text = end;
    return marks > TTT4_MAX_CELLS ? TTT4_MAX_CELLS + 1 : (int32_t)marks;
}

void read_plies_option(ttt4_sample_options *sample) {
    const char *rest = optarg;
    int32_t least = take_marks(&rest), most = least;
    if (*rest == '-') most = *++rest ? take_marks(&rest) : TTT4_MAX_CELLS;
    if (*rest || least < 0 || most < least)
        cli_bad_usage("--plies takes a number of marks, or a range such as 6-14 or 6-, not '%s'",
                      optarg);
    sample->least_marks = least;
    sample->marks_below = most + 1;
}

ttt4_level read_from_option(void) {
    for (ttt4_level level = TTT4_RANDOM; ttt4_level_name(level); level++)
        if (strcasecmp(optarg, ttt4_level_name(level)) == 0) return level;
    cli_bad_usage("--from takes random, easy, medium, hard, perfect or mcts, not '%s'", optarg);
}

typedef struct {
    task *job;
    ttt4_game *game;
    uint64_t met; /* in this try; a second one, with more memory, meets the same positions first */
    ttt4_sample_result result;
} position_output;

static ttt4_status write_position(void *context, const ttt4_game *game) {
    position_output *list = context;
    task *job = list->job;
    if (list->met++ < job->listed) return TTT4_OK;
    add_heading(job, game);
    buffer_add(&job->out, job->options->as_json ? "}\n" : "\n");
    job->listed++;
    return task_drain(job) ? TTT4_OK : TTT4_ERR_MEMORY_LIMIT;
}

static ttt4_status write_state(void *context, ttt4_state state) {
    return write_position(context, state.self);
}

/* With no sample and no filter, they come in the order of a walk through the game tree. */
static ttt4_status write_positions(task *job, void *context) {
    position_output *list = context;
    ttt4_sample_options sample = job->options->sample;
    ttt4_limits limits = job->limits;
    list->met = 0;
    if (!sample.count && !sample.marks_below && !sample.unforced) {
        ttt4_walk_options walk = {.size = sizeof walk, .unique = sample.unique};
        return ttt4_state_walk(ttt4_game_state(list->game), &walk, &limits, write_state, list);
    }
    if (sample.from) {
        sample.move_nodes = limits.nodes;
        limits.nodes = 0;
    }
    return ttt4_sample(list->game, &sample, &limits, write_position, list, &list->result);
}

static void explain_shortfall(task *job, const ttt4_sample_result *result) {
    const ttt4_sample_options *sample = &job->options->sample;
    char message[160];
    if (result->is_all && !job->listed)
        snprintf(message, sizeof message, "no such position can be reached");
    else if (result->is_all)
        snprintf(message, sizeof message, "there %s only %" PRIu64 " to sample",
                 job->listed == 1 ? "is" : "are", job->listed);
    else
        snprintf(message, sizeof message,
                 "found only %" PRIu64 " of %" PRIu64 ": a long run of %s brought no new position",
                 job->listed, sample->count, sample->from ? "games" : "draws");
    task_note(job, message);
}

void positions_command(task *job, const ttt4_game *game) {
    const ttt4_sample_options *sample = &job->options->sample;
    position_output list = {.job = job, .result = TTT4_SAMPLE_RESULT_INIT};
    cli_require(ttt4_game_clone(game, &list.game));
    ttt4_status status = task_fit_memory(job, write_positions, &list);
    ttt4_game_free(list.game);
    if (status) {
        task_refuse(job, status);
        return;
    }
    if (list.result.is_approximate)
        task_note(job, sample->count ? "the sample is nearly uniform; on this board, an exactly "
                                       "uniform one takes fewer marks (--plies)"
                                     : "some positions that play might reach are left out");
    if (job->listed < sample->count || (list.result.is_all && !job->listed))
        explain_shortfall(job, &list.result);
}
