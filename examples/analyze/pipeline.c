/* Streams positions through a command, on any number of threads, in input order.
 *
 * Each worker takes the next batch of positions, answers them into a buffer of its own, and writes
 * that when all earlier batches are out. A batch ends where reading would wait, so a co-process
 * gets its answer before it sends more. */
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/input.h"
#include "../common/progress.h"
#include "source.h"

enum {
    MAX_BATCH = 256,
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
    position_source source;
    uint64_t batches_taken, items_taken, errors_unsaid;

    pthread_rwlock_t memory_lock; /* read: a share of the memory is in use; write: all of it */

    pthread_mutex_t output_lock;
    pthread_cond_t turn_passed;
    uint64_t batches_written;
    uint64_t bad_lines; /* belongs to the worker whose turn it is */
} pipeline;

typedef struct {
    uint64_t line;
    int32_t kind;        /* as a ttt4_reading's */
    ttt4_record *record; /* made once, and used again for later batches */
    size_t message;      /* an offset into `texts` */
    bool is_first, is_quiet;
} item;

typedef struct {
    task job; /* first, so that a task leads back to its worker */
    pipeline *shared;
    pthread_t thread;
    uint64_t ticket, bad_lines;
    bool is_alone;    /* no other position is waiting or under way */
    bool holds_share; /* of `memory_lock` */
    size_t count, wanted;
    item items[MAX_BATCH];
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
    buffer_write(&self->job.out, self->job.options->answers, "the output");
}

bool task_drain(task *job) {
    worker *self = (worker *)job;
    if (job->out.length <= BATCH_OUTPUT) return true;
    /* An earlier batch may be waiting for that share. */
    if (self->holds_share && !has_turn(self, false)) return false;
    write_in_turn(self);
    return true;
}

static size_t all_memory(const settings *options) {
    return options->limits.memory ? options->limits.memory : DEFAULT_MEMORY;
}

ttt4_status task_fit_memory(task *job, ttt4_status (*call)(task *job, void *context),
                            void *context) {
    worker *self = (worker *)job;
    pthread_rwlock_t *lock = &self->shared->memory_lock;
    ttt4_status status = TTT4_ERR_MEMORY_LIMIT;
    if (job->limits.memory < all_memory(job->options)) {
        pthread_rwlock_rdlock(lock);
        self->holds_share = true;
        status = call(job, context);
        self->holds_share = false;
        pthread_rwlock_unlock(lock);
    }
    if (status != TTT4_ERR_MEMORY_LIMIT) return status;
    has_turn(self, true);
    job->limits.memory = all_memory(job->options);
    pthread_rwlock_wrlock(lock);
    status = call(job, context);
    pthread_rwlock_unlock(lock);
    return status;
}

const char *task_unit(const task *job) {
    return ((const worker *)job)->shared->source.arguments ? "argument" : "line";
}

void task_note(task *job, const char *message) {
    write_in_turn((worker *)job);
    cli_note("%s %" PRIu64 ": %s", task_unit(job), job->line, message);
}

static void show_progress(const task *job, const ttt4_progress *progress, double elapsed) {
    char replies[48] = "", size[48] = "";
    if (progress->replies)
        snprintf(replies, sizeof replies, "%d of %d replies, ", (int)progress->settled,
                 (int)progress->replies);
    if (progress->bytes) snprintf(size, sizeof size, "%.1f MB, ", (double)progress->bytes / 1e6);
    progress_show("line %" PRIu64 ": %s%s%" PRIu64 " %s, %.1f s", job->line, replies, size,
                  job->listed ? job->listed : progress->nodes, job->listed ? "positions" : "nodes",
                  elapsed);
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
            if (elapsed > 0.2) show_progress(job, progress, elapsed);
        }
        if (progress->move != TTT4_NO_MOVE) {
            job->patience += job->grace;
            job->grace = 0;
        }
        return job->patience == 0 || elapsed < job->patience;
    }
    return true;
}

static void add_item(worker *self, const ttt4_reading *found) {
    item *next = &self->items[self->count++];
    next->line = found->line;
    next->kind = found->kind;
    next->is_quiet = false;
    next->is_first = found->kind != TTT4_READ_NOTICE && !self->shared->items_taken++;
    if (found->kind == TTT4_READ_POSITION) {
        if (!next->record)
            cli_require(ttt4_record_new(ttt4_record_start(found->record), &next->record));
        cli_require(ttt4_record_copy(next->record, found->record));
    } else {
        next->message = self->texts.length;
        buffer_add_bytes(&self->texts, found->message, strlen(found->message) + 1);
    }
}

/* Reads `wanted` positions, with any notices round them, or as many as have arrived. */
static bool take_batch(worker *self) {
    pipeline *shared = self->shared;
    size_t positions = 0;
    bool is_last = false;
    self->count = self->texts.length = 0;
    pthread_mutex_lock(&shared->input_lock);
    while (self->count < MAX_BATCH) {
        const ttt4_reading *found = source_peek(&shared->source, !self->count);
        bool is_notice = found->kind == TTT4_READ_NOTICE;
        is_last = found->kind == TTT4_READ_MORE || found->kind == TTT4_READ_END;
        if (is_last || (positions == self->wanted && !is_notice)) break;
        add_item(self, found);
        positions += !is_notice;
        if (source_take(&shared->source) && !shared->options->as_json) {
            self->items[self->count - 1].is_quiet = true;
            shared->errors_unsaid++;
        }
    }
    self->ticket = shared->batches_taken;
    shared->batches_taken += self->count > 0;
    pthread_mutex_unlock(&shared->input_lock);
    self->is_alone = positions == 1 && is_last && has_turn(self, false);
    return self->count > 0;
}

/* Threads work on separate positions, and share the memory; a lone position gets them all. An
 * analyzer keeps its tables between positions, so its share cannot change. */
static ttt4_limits limits_for(worker *self) {
    const settings *options = self->shared->options;
    ttt4_limits limits = options->limits;
    bool keeps_tables = options->run == moves_command || options->run == tree_command ||
                        options->run == review_command;
    limits.memory = all_memory(options);
    if (!self->is_alone || keeps_tables) limits.memory /= (size_t)limits.threads;
    if (!self->is_alone) limits.threads = 1;
    limits.progress = on_progress;
    limits.context = self;
    return limits;
}

static void handle(worker *self, const item *next) {
    task *job = &self->job;
    job->line = next->line;
    job->is_first = next->is_first;
    job->follows_another = !next->is_first && !job->options->as_json;
    job->error[0] = '\0';
    if (next->kind == TTT4_READ_POSITION) {
        job->record = next->record;
        job->limits = limits_for(self);
        job->patience = job->grace = job->start = 0;
        job->listed = 0;
        job->options->run(job, ttt4_record_game(next->record));
    } else if (next->kind == TTT4_READ_NOTICE) {
        task_note(job, self->texts.bytes + next->message);
    } else {
        snprintf(job->error, sizeof job->error, "%s", self->texts.bytes + next->message);
    }
    self->bad_lines += job->error[0] != '\0';
    if (job->error[0] && job->options->as_json) {
        buffer_format(&job->out, "{\"line\":%" PRIu64 ",\"error\":", job->line);
        buffer_add_json(&job->out, job->error);
        buffer_add(&job->out, "}\n");
    } else if (job->error[0] && !next->is_quiet) {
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
        ttt4_review_free(workers[i].job.review);
        for (size_t slot = 0; slot < MAX_BATCH; slot++)
            ttt4_record_free(workers[i].items[slot].record);
        free(workers[i].job.out.bytes);
        free(workers[i].texts.bytes);
    }
    free(workers);
}

bool run_pipeline(const settings *options, char **arguments, int count) {
    static pipeline shared = {.input_lock = PTHREAD_MUTEX_INITIALIZER,
                              .memory_lock = PTHREAD_RWLOCK_INITIALIZER,
                              .output_lock = PTHREAD_MUTEX_INITIALIZER,
                              .turn_passed = PTHREAD_COND_INITIALIZER};
    shared.options = options;
    shared.start = cli_now();
    shared.shares_terminal = isatty(options->answers) && !options->only_summary;
    source_open(&shared.source, options, arguments, count);
    run_workers(&shared, options->limits.threads);
    source_close(&shared.source);
    progress_clear();

    if (shared.source.read_error)
        cli_fail("cannot read the input: %s", input_error(shared.source.read_error));
    if (!shared.items_taken) cli_fail("the input holds no position");
    if (options->run == review_command) review_finish(options);
    if (shared.bad_lines && (options->as_json || shared.errors_unsaid))
        cli_note("%" PRIu64 " of %" PRIu64 " positions had an error%s", shared.bad_lines,
                 shared.items_taken,
                 shared.errors_unsaid ? ", and --json shows them all. A position is written as "
                                        "XO./.X./... or 4x4 moves=9,a; --help names other forms"
                                      : "");
    return !shared.bad_lines;
}
