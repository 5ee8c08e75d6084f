/* The commands, and the loop of playing and learning. */
#include "../network_file.h"
#include "core/pool.h"
#include "train.h"

static const char usage[] =
    "usage: train COMMAND FILE [NAME=VALUE]...\n"
    "  new     trains a network from nothing, and keeps it in FILE as it goes\n"
    "  more    trains on from FILE; or from the library's weights, if there is no such file\n"
    "  export  prints FILE as lib/gomoku/network/weights.c\n"
    "The names, with their defaults:\n";

enum {
    EXAMPLES,
    SEED,
    THREADS,
    SIMULATIONS,
    MEMORY,
    REUSE,
    BATCH,
    RATE,
    LAST_RATE,
    TABLE_RATE,
    VALUE_WEIGHT,
    OPTIONS
};

static const struct {
    const char *name;
    long value, least, most;
    const char *meaning;
} rows[OPTIONS] = {
    {"examples", 1000000, 1, INT32_MAX, "positions to play"},
    {"seed", 0, 0, INT32_MAX, "give each run its own"},
    {"threads", 1, 1, TTT4_MAX_THREADS, "with the seed, they make a run replay"},
    {"simulations", 32, 8, MAX_SIMULATIONS, "for a move"},
    {"memory", 1000000, 1, INT32_MAX, "the latest examples, which it learns from"},
    {"reuse", 3, 1, 1000, "how often each is learned from"},
    {"batch", 512, 1, 1 << 20, "examples for one step, from each thread"},
    {"rate", 1000, 0, 1000000, "of learning at the start, in millionths"},
    {"last_rate", 0, 0, 1000000, "and at the end"},
    {"table_rate", 400, 0, 10000, "that of the shapes, in percent of the rest"},
    {"value_weight", 3, 0, 1000, "of the value's loss, against the policy's"},
};

/* In examples: what a thread plays between lessons, and what the patterns play for a new network.
 */
enum { ROUND = 4096, FIRST_EXAMPLES = 100000, REPORT_EXAMPLES = 250000, WARM_UP_STEPS = 100 };

typedef struct {
    gradient sum;
    player own;
    int count;
    example played[ROUND + CELLS];
} worker;

typedef struct {
    network_weights weights;
    long options[OPTIONS];
    bool is_new;
    worker *workers;
    optimiser *learner;
    example *memory; /* a ring */
    long played, steps, learned;
    double policy_loss, value_loss;
    long lately; /* examples in those two */
} training;

static long lesser(long a, long b) {
    return a < b ? a : b;
}

static void play_round(void *context, pool_seat seat) {
    training *run = context;
    worker *self = &run->workers[seat.index];
    long wanted = lesser(ROUND, run->options[EXAMPLES] / 8 / run->options[THREADS] + 1);
    bool is_ready = !run->is_new || run->played >= FIRST_EXAMPLES;
    for (self->count = 0; self->count < wanted;)
        self->count +=
            play_game(&self->own, is_ready ? &run->weights : NULL, self->played + self->count);
}

static void find_slopes(void *context, pool_seat seat) {
    training *run = context;
    worker *self = &run->workers[seat.index];
    /* A new network soon outgrows its first games, so until the ring is full it takes the later
     * half. */
    long stored = lesser(run->played, run->options[MEMORY]);
    long oldest = run->is_new && run->played < run->options[MEMORY] ? stored / 2 : 0;
    find_gradient(&self->own, optimiser_weights(run->learner), (float)run->options[VALUE_WEIGHT],
                  run->memory + oldest, (size_t)(stored - oldest), (int)run->options[BATCH],
                  &self->sum);
}

static void in_threads(training *run, pool_job *job) {
    if (ttt4_pool_run((int)run->options[THREADS], job, run)) fail("cannot start the threads", "");
}

static void take_step(training *run) {
    const long *options = run->options;
    in_threads(run, find_slopes);
    for (worker *each = run->workers; each < run->workers + options[THREADS]; each++) {
        run->policy_loss += each->sum.policy_loss;
        run->value_loss += each->sum.value_loss;
        for (size_t i = 0;
             each > run->workers && i < offsetof(gradient, policy_loss) / sizeof(float); i++)
            ((float *)&run->workers->sum)[i] += ((float *)&each->sum)[i];
    }
    long count = options[BATCH] * options[THREADS];
    float left = 1 - (float)run->learned / ((float)options[EXAMPLES] * (float)options[REUSE]);
    float rate = (float)options[LAST_RATE] +
                 (left > 0 ? left : 0) * (float)(options[RATE] - options[LAST_RATE]);
    rate *= 1e-6f * (float)lesser(++run->steps, WARM_UP_STEPS) / WARM_UP_STEPS;
    /* At the end the rounded weights stand still, so that the rest can settle on them. */
    optimiser_step(run->learner, &run->workers->sum, (int)count, rate,
                   left < 0.02f ? 0 : rate * (float)options[TABLE_RATE] / 100);
    run->learned += count;
    run->lately += count;
}

static void report(training *run, const char *file) {
    printf("%ld examples: policy %.4f, value %.5f\n", run->played,
           run->policy_loss / (double)run->lately, run->value_loss / (double)run->lately);
    fflush(stdout);
    run->policy_loss = run->value_loss = 0;
    run->lately = 0;
    if (!write_network(file, &run->weights)) fail("cannot write ", file);
}

static void train(training *run, const char *file) {
    const long *options = run->options;
    ttt4_random random = random_from_seed((uint64_t)options[SEED]);
    run->workers = allocate((size_t)options[THREADS] * sizeof *run->workers);
    run->memory = allocate(
        (size_t)lesser(options[MEMORY], options[EXAMPLES] + options[THREADS] * (ROUND + CELLS)) *
        sizeof *run->memory);
    for (int i = 0; i < options[THREADS]; i++)
        player_open(&run->workers[i].own, random_next(&random), (int)options[SIMULATIONS]);
    run->learner = optimiser_new(&run->workers->own, run->is_new ? NULL : &run->weights);

    for (long reported = 0; run->played < options[EXAMPLES];) {
        in_threads(run, play_round);
        for (worker *each = run->workers; each < run->workers + options[THREADS]; each++)
            for (int i = 0; i < each->count; i++)
                run->memory[run->played++ % options[MEMORY]] = each->played[i];
        /* A trained network waits for more than a few examples, which it would learn by heart. */
        if (!run->is_new && run->played < lesser(FIRST_EXAMPLES, options[EXAMPLES] / 4)) continue;
        while (run->learned / options[REUSE] < run->played)
            take_step(run);
        to_integers(optimiser_weights(run->learner), &run->weights);
        if (run->played - reported < lesser(REPORT_EXAMPLES, options[EXAMPLES] / 4) &&
            run->played < options[EXAMPLES])
            continue;
        report(run, file);
        reported = run->played;
    }
    for (int i = 0; i < options[THREADS]; i++)
        player_close(&run->workers[i].own);
    free(run->learner);
    free(run->memory);
    free(run->workers);
}

static void set_option(long *options, const char *word) {
    for (int i = 0; i < OPTIONS; i++) {
        size_t length = strlen(rows[i].name);
        if (strncmp(word, rows[i].name, length) != 0 || word[length] != '=') continue;
        char *end;
        options[i] = strtol(word + length + 1, &end, 10);
        if (end == word + length + 1 || *end || options[i] < rows[i].least ||
            options[i] > rows[i].most)
            fail("bad number in ", word);
        return;
    }
    fail("no such option: ", word);
}

static bool exists(const char *name) {
    FILE *file = fopen(name, "rb");
    if (file) fclose(file);
    return file != NULL;
}

int main(int argc, char **argv) {
    static training run;
    if (argc < 3 || (strcmp(argv[1], "new") != 0 && strcmp(argv[1], "more") != 0 &&
                     strcmp(argv[1], "export") != 0)) {
        fputs(usage, stderr);
        for (int i = 0; i < OPTIONS; i++)
            fprintf(stderr, "  %-12s %7ld  %s\n", rows[i].name, rows[i].value, rows[i].meaning);
        return 2;
    }
    for (int i = 0; i < OPTIONS; i++)
        run.options[i] = rows[i].value;
    for (int word = 3; word < argc; word++)
        set_option(run.options, argv[word]);
    const char *file = argv[2];
    run.is_new = *argv[1] == 'n';
    run.weights = ttt4_network_weights;
    if (run.is_new && exists(file)) fail("a new network would replace ", file);
    if ((exists(file) || *argv[1] == 'e') && !read_network(file, &run.weights))
        fail("no network in ", file);
    if (*argv[1] == 'e')
        print_source(&run.weights);
    else
        train(&run, file);
    if (fflush(stdout) || ferror(stdout)) fail("cannot write", "");
    return 0;
}
