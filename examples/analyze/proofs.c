/* Certificates: `solve --proof`, and the commands `split` and `join`. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

#include "../common/interrupt.h"
#include "analyze.h"

typedef struct {
    char **paths;
    size_t count;
} path_list;

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* The files of a folder in the order of their names, but for hidden ones. */
static bool list_folder(task *job, const char *folder, path_list *list) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        snprintf(job->error, sizeof job->error, "cannot read the folder '%s': %s", folder,
                 strerror(errno));
        return false;
    }
    list->paths = cli_require_memory(calloc((size_t)count + 1, sizeof *list->paths));
    for (int i = 0; i < count; i++) {
        text_buffer path = {0};
        buffer_format(&path, "%s/%s", folder, entries[i]->d_name);
        list->paths[list->count++] = path.bytes;
        free(entries[i]);
    }
    free(entries);
    return true;
}

static void refuse_part(task *job, ttt4_status status, const char *path,
                        const ttt4_join_report *report) {
    if (report->fault)
        snprintf(job->error, sizeof job->error, "cannot use '%s': %s (at byte %zu)", path,
                 report->fault, report->offset);
    else
        snprintf(job->error, sizeof job->error, "cannot use '%s': %s", path,
                 status == TTT4_ERR_READ ? strerror(errno) : ttt4_status_message(status));
}

/* Ctrl-C waits until the library has taken its unfinished file away. */
static bool heed_interrupt(void *context, const ttt4_progress *progress) {
    const ttt4_limits *limits = context;
    return !interrupt_is_waiting() && limits->progress(limits->context, progress);
}

static void write_proof(task *job, const ttt4_game *game, const path_list *parts) {
    const char *path = job->options->proof;
    ttt4_limits limits = job->limits;
    limits.progress = heed_interrupt;
    limits.context = &job->limits;
    ttt4_result result = TTT4_RESULT_INIT;
    ttt4_join_report report = TTT4_JOIN_REPORT_INIT;
    report.faulty_part = parts->count;
    interrupt_hold();
    ttt4_status status = ttt4_join(game, (const char *const *)parts->paths, parts->count, &limits,
                                   path, &result, &report);
    interrupt_release();

    if (report.faulty_part < parts->count) {
        refuse_part(job, status, parts->paths[report.faulty_part], &report);
    } else if (status == TTT4_ERR_WRITE) {
        snprintf(job->error, sizeof job->error, "cannot write '%s': %s", path, strerror(errno));
    } else if (status) {
        task_refuse(job, status);
    } else if (result.stopped) {
        if (job->options->parts && *report.missing) {
            text_buffer note = {0};
            buffer_format(&note, "the parts leave open %s", report.missing);
            task_note(job, note.bytes);
            free(note.bytes);
        }
        task_refuse(job, result.stopped);
        size_t length = strlen(job->error);
        snprintf(job->error + length, sizeof job->error - length, "%s; no certificate is written",
                 result.winner == TTT4_UNKNOWN ? "" : " after the result was proven");
    } else {
        add_solution(job, game, &result);
    }
}

void proof_command(task *job, const ttt4_game *game) {
    path_list parts = {0};
    if (!job->is_first)
        snprintf(job->error, sizeof job->error,
                 "--proof takes one position, as a file holds one certificate");
    else if (!job->options->parts || list_folder(job, job->options->parts, &parts))
        write_proof(job, game, &parts);
    while (parts.count)
        free(parts.paths[--parts.count]);
    free(parts.paths);
}

static ttt4_status add_part(void *context, const ttt4_game *part) {
    task *job = context;
    if (job->options->as_json) {
        add_heading(job, part);
        buffer_add(&job->out, "}");
    } else {
        add_position(&job->out, part);
    }
    buffer_add(&job->out, "\n");
    return task_drain(job) ? TTT4_OK : TTT4_ERR_CANCELLED;
}

void split_command(task *job, const ttt4_game *game) {
    int32_t plies = job->options->depth ? job->options->depth : 1;
    ttt4_status status = ttt4_split(game, plies, &job->limits, add_part, job);
    if (status) task_refuse(job, status);
}
