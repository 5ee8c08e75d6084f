/* Streams positions through a command, on any number of threads, in input order.
 *
 * Each worker takes the next batch of lines, answers them into a buffer of its own, and writes that
 * when all earlier batches are out. A batch ends where reading would wait, so a co-process gets its
 * answer before it sends more. */
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/lines.h"
#include "../common/positions.h"
#include "../common/progress.h"
#include "analyze.h"

enum {
    MAX_BATCH = 2048,
    WORKER_STACK = 1 << 20,
    BATCH_OUTPUT = 2 << 20,
    DEFAULT_MEMORY = 256 << 20
};

/* Batches are sized to take about this long: long enough to be cheap, short enough to share. */
#define BATCH_SECONDS 0.005

typedef struct {
    const settings *options;
    double start;
    bool shares_terminal; /* with the progress line */

    pthread_mutex_t input_lock;
    char **arguments; /* NULL: standard input */
    int argument_count;
    line_reader reader;
    position_sifter sifter;
    uint64_t batches_taken, items_taken;

    pthread_mutex_t output_lock;
    pthread_cond_t turn_passed;
    uint64_t batches_written;
    uint64_t bad_lines; /* belongs to the worker whose turn it is */
} pipeline;

typedef struct {
    uint64_t line;
    sifted kind; /* the text is a position, a fault's cause, or else a notice */
    size_t text; /* an offset into `texts` */
    bool is_first;
} item;

typedef struct {
    task job; /* first, so that a task leads back to its worker */
    pipeline *shared;
    pthread_t thread;
    uint64_t ticket, bad_lines;
    bool is_alone; /* no other position is waiting or under way */
    size_t count, wanted;
    item items[MAX_BATCH + 1];
    text_buffer texts;
} worker;

/* Says whether every earlier batch is written, or waits for that. */
static bool has_turn(worker *self, bool may_wait) {
    pipeline *shared = self->shared;
    pthread_mutex_lock(&shared->output_lock);
    while (may_wait && shared->batches_written != self->ticket)
        pthread_cond_wait(&shared->turn_passed, &shared->output_lock);
    bool is_next = shared->batches_written == self->ticket;
    pthread_mutex_unlock(&shared->output_lock);
    return is_next;
}

static void write_in_turn(worker *self) {
    has_turn(self, true);
    if (self->shared->shares_terminal && self->job.out.length) progress_clear();
    buffer_write(&self->job.out, STDOUT_FILENO, "the output");
}

void task_drain(task *job) {
    if (job->out.length > BATCH_OUTPUT) write_in_turn((worker *)job);
}

void task_note(task *job, const char *message) {
    worker *self = (worker *)job;
    write_in_turn(self);
    cli_note("%s %" PRIu64 ": %s", self->shared->arguments ? "argument" : "line", job->line,
             message);
}

/* While a position is slow, lets the answers before it out, and shows progress. */
static bool on_progress(void *context, const ttt4_progress *progress) {
    worker *self = context;
    task *job = &self->job;
    if (job->start > 0 || progress->seconds > BATCH_SECONDS) {
        if (job->start == 0) job->start = cli_now() - progress->seconds;
        double elapsed = cli_now() - job->start;
        if (has_turn(self, false)) {
            write_in_turn(self);
            if (elapsed > 0.2)
                progress_show("line %" PRIu64 ": %" PRIu64 " nodes, %.1f s", job->line,
                              progress->nodes, elapsed);
        }
        return job->patience == 0 || elapsed < job->patience;
    }
    return true;
}

static void add_item(worker *self, sifted kind, const char *text) {
    pipeline *shared = self->shared;
    bool is_first = kind != SIFTED_NOTHING && !shared->items_taken++;
    self->items[self->count++] = (item){shared->reader.number, kind, self->texts.length, is_first};
    buffer_add_bytes(&self->texts, text, strlen(text) + 1);
}

/* Reads one line or argument into the batch. */
static line_state take_line(worker *self) {
    pipeline *shared = self->shared;
    line_reader *reader = &shared->reader;
    position_sifter *sifter = &shared->sifter;
    char *line = reader->line;
    if (shared->arguments) {
        if (reader->number == (uint64_t)shared->argument_count) return LINE_END;
        line = shared->arguments[reader->number++];
    } else {
        line_state state = lines_next(reader, !self->count);
        if (state != LINE_READ) return state;
    }
    sifted kind = sift_line(sifter, line);
    if (reader->fault) add_item(self, SIFTED_FAULT, reader->fault);
    if (*sifter->message)
        add_item(self, kind == SIFTED_FAULT ? kind : SIFTED_NOTHING, sifter->message);
    if (kind == SIFTED_POSITION) add_item(self, kind, sifter->text);
    if (kind == SIFTED_NOTHING && shared->arguments) add_item(self, SIFTED_POSITION, "");
    return LINE_READ;
}

static bool take_batch(worker *self) {
    pipeline *shared = self->shared;
    self->count = self->texts.length = 0;
    pthread_mutex_lock(&shared->input_lock);
    while (self->count < self->wanted && take_line(self) == LINE_READ)
        continue;
    self->ticket = shared->batches_taken;
    shared->batches_taken += self->count > 0;
    bool is_last = shared->arguments ? shared->reader.number == (uint64_t)shared->argument_count
                                     : !lines_has_more(&shared->reader);
    pthread_mutex_unlock(&shared->input_lock);
    self->is_alone = self->count == 1 && is_last && has_turn(self, false);
    return self->count > 0;
}

/* Threads work on separate positions, and share the memory; a lone position gets them all. An
 * analyzer keeps its tables between positions, so its share cannot change. */
static ttt4_limits limits_for(worker *self) {
    const settings *options = self->shared->options;
    ttt4_limits limits = options->limits;
    bool keeps_tables = options->run == moves_command || options->run == tree_command;
    if (!limits.memory) limits.memory = DEFAULT_MEMORY;
    if (!self->is_alone || keeps_tables) limits.memory /= (size_t)limits.threads;
    if (!self->is_alone) limits.threads = 1;
    limits.progress = on_progress;
    limits.context = self;
    return limits;
}

static void answer(worker *self, const char *text) {
    task *job = &self->job;
    ttt4_game *game = NULL;
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_status status = ttt4_game_parse(text, job->options->rules.k, &game, &error);
    if (status) {
        bool is_file = self->shared->arguments && access(text, F_OK) == 0;
        snprintf(job->error, sizeof job->error, "%s%s",
                 *error.message ? error.message : ttt4_status_message(status),
                 is_file ? "; to read a file, use < FILE" : "");
        return;
    }
    job->limits = limits_for(self);
    job->patience = job->start = 0;
    job->options->run(job, game);
    ttt4_game_free(game);
}

static void handle(worker *self, const item *next) {
    task *job = &self->job;
    const char *text = self->texts.bytes + next->text;
    job->line = next->line;
    job->follows_another = !next->is_first && !job->options->as_json;
    job->error[0] = '\0';
    switch (next->kind) {
    case SIFTED_NOTHING: task_note(job, text); break;
    case SIFTED_POSITION: answer(self, text); break;
    case SIFTED_FAULT: snprintf(job->error, sizeof job->error, "%s", text); break;
    }
    self->bad_lines += job->error[0] != '\0';
    if (job->error[0] && job->options->as_json) {
        buffer_format(&job->out, "{\"line\":%" PRIu64 ",\"error\":", job->line);
        buffer_add_json(&job->out, job->error);
        buffer_add(&job->out, "}\n");
    } else if (job->error[0]) {
        task_note(job, job->error);
    }
    task_drain(job);
}

static void finish_batch(worker *self, double now) {
    pipeline *shared = self->shared;
    write_in_turn(self);
    shared->bad_lines += self->bad_lines;
    self->bad_lines = 0;
    if (now - shared->start > 0.2 && !shared->shares_terminal && !self->is_alone)
        progress_show("%" PRIu64 " lines, %.0f s", self->job.line, now - shared->start);
    pthread_mutex_lock(&shared->output_lock);
    shared->batches_written++;
    pthread_cond_broadcast(&shared->turn_passed);
    pthread_mutex_unlock(&shared->output_lock);
}

static void *work(void *context) {
    worker *self = context;
    while (take_batch(self)) {
        double start = cli_now();
        for (size_t i = 0; i < self->count; i++)
            handle(self, &self->items[i]);
        double now = cli_now();
        if (now - start > 2 * BATCH_SECONDS)
            self->wanted = now - start > 20 * BATCH_SECONDS ? 1 : self->wanted / 2 + 1;
        else if (now - start < BATCH_SECONDS)
            self->wanted = self->wanted < MAX_BATCH / 2 ? 2 * self->wanted : MAX_BATCH;
        finish_batch(self, now);
    }
    return NULL;
}

static void run_workers(pipeline *shared, int count) {
    worker *workers = cli_require_memory(calloc((size_t)count, sizeof *workers));
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) cli_require(TTT4_ERR_THREAD);
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    pthread_mutex_lock(&shared->input_lock); /* no answer goes out until all have started */
    for (int i = 0; i < count; i++) {
        workers[i].job.options = shared->options;
        workers[i].shared = shared;
        workers[i].wanted = 1;
        cli_require(ttt4_analyzer_new(&workers[i].job.analyzer));
        if (i && pthread_create(&workers[i].thread, &attributes, work, &workers[i]))
            cli_require(TTT4_ERR_THREAD);
    }
    pthread_mutex_unlock(&shared->input_lock);
    pthread_attr_destroy(&attributes);
    work(&workers[0]);
    for (int i = 0; i < count; i++) {
        if (i) pthread_join(workers[i].thread, NULL);
        ttt4_analyzer_free(workers[i].job.analyzer);
        free(workers[i].job.out.bytes);
        free(workers[i].texts.bytes);
    }
    free(workers);
}

bool run_pipeline(const settings *options, char **arguments, int count) {
    static pipeline shared = {.input_lock = PTHREAD_MUTEX_INITIALIZER,
                              .output_lock = PTHREAD_MUTEX_INITIALIZER,
                              .turn_passed = PTHREAD_COND_INITIALIZER};
    shared.options = options;
    shared.start = cli_now();
    shared.shares_terminal = isatty(STDOUT_FILENO);
    shared.arguments = count ? arguments : NULL;
    shared.argument_count = count;
    shared.reader.descriptor = STDIN_FILENO;
    shared.sifter = (position_sifter){
        .rows = options->rules.rows, .cols = options->rules.cols, .allows_titles = !count};
    run_workers(&shared, options->limits.threads);
    progress_clear();

    if (shared.reader.read_error)
        cli_fail("cannot read the input: %s", strerror(shared.reader.read_error));
    if (!shared.items_taken) cli_fail("the input holds no position");
    if (shared.bad_lines && options->as_json)
        cli_note("%" PRIu64 " of %" PRIu64 " positions had an error", shared.bad_lines,
                 shared.items_taken);
    return !shared.bad_lines;
}
