/* ttt4-analyze moves --json as a process: its rate, a second thread's gain, and its peak memory.
 * A second argument names another build of the program, to compare with on a short file. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

enum { POSITIONS = 1000000, MORE = 10, FEW_POSITIONS = 300000 };

typedef struct {
    FILE *file;
    int left;
} position_file;

static ttt4_status write_unfinished(void *context, const ttt4_game *game) {
    position_file *out = context;
    char text[TTT4_MAX_POSITION_TEXT];
    if (ttt4_game_over(game)) return TTT4_OK;
    ttt4_game_format(game, text, sizeof text);
    fprintf(out->file, "%s\n", text);
    return --out->left ? TTT4_OK : TTT4_ERR_USER;
}

/* A uniform sample of the unfinished positions of 4x4, in a random order. */
static FILE *sample_file(int count) {
    position_file out = {tmpfile(), count};
    ttt4_game *game = bench_game("4x4");
    ttt4_sample_options sample = {.size = sizeof sample, .count = 2 * (uint64_t)count};
    bench_require(out.file, "there is a file");
    ttt4_sample(game, &sample, NULL, write_unfinished, &out, NULL);
    bench_require(!out.left && !fflush(out.file), "the positions are written");
    ttt4_game_free(game);
    return out.file;
}

/* Lengthens the file to `copies` times its contents. */
static void repeat_file(FILE *file, int copies) {
    size_t size = (size_t)lseek(fileno(file), 0, SEEK_END);
    char chunk[1 << 16];
    for (size_t done = 0, total = size * (size_t)(copies - 1); done < total;) {
        size_t wanted = total - done < sizeof chunk ? total - done : sizeof chunk;
        ssize_t count = pread(fileno(file), chunk, wanted, (off_t)done);
        bench_require(count > 0 && write(fileno(file), chunk, (size_t)count) == count,
                      "the file grows");
        done += (size_t)count;
    }
}

typedef struct {
    const char *program, *threads;
    FILE *input;
} invocation;

static void analyze(void *context) {
    const invocation *call = context;
    lseek(fileno(call->input), 0, SEEK_SET);
    pid_t child = fork();
    if (!child) {
        dup2(fileno(call->input), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execl(call->program, call->program, "moves", "--json", "--threads", call->threads,
              (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 1;
    bench_require(child > 0 && waitpid(child, &status, 0) == child && !status,
                  "the program succeeds");
}

static struct rusage usage_so_far(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

static double peak_mib_so_far(void) {
    return (double)usage_so_far().ru_maxrss / 1024;
}

static double processor_seconds_so_far(void) {
    struct rusage usage = usage_so_far();
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

/* Rates are in the processor's time, which other work on the machine disturbs less. */
typedef struct {
    double elapsed, processor;
} timing;

static timing best_of(int runs, invocation call) {
    timing best = {0, 0};
    for (int run = 0; run < runs; run++) {
        double before = processor_seconds_so_far(), elapsed = bench_best_of(1, analyze, &call);
        double processor = processor_seconds_so_far() - before;
        if (!run || elapsed < best.elapsed) best.elapsed = elapsed;
        if (!run || processor < best.processor) best.processor = processor;
    }
    return best;
}

static void time_short_file(const char *program, const char *other) {
    FILE *file = sample_file(FEW_POSITIONS);
    double own = best_of(5, (invocation){program, "1", file}).processor;
    printf("%d sampled positions: %.0f/s\n", FEW_POSITIONS, FEW_POSITIONS / own);
    if (other)
        printf("which is %.2f x as fast as %s\n",
               best_of(5, (invocation){other, "1", file}).processor / own, other);
    fclose(file);
}

int main(int argc, char **argv) {
    bench_require(argc == 2 || argc == 3, "it is given the program");
    FILE *file = sample_file(POSITIONS);
    printf("floor, depth 7: %.3f s\n", bench_floor_seconds());
    timing one = best_of(5, (invocation){argv[1], "1", file});
    printf("moves --json, %d sampled 4x4 positions: %.0f/s, peak %.1f MiB\n", POSITIONS,
           POSITIONS / one.processor, peak_mib_so_far());
    /* The peak is over all runs so far, so those with two tables come last. */
    off_t size = lseek(fileno(file), 0, SEEK_END);
    repeat_file(file, MORE);
    timing longer = best_of(2, (invocation){argv[1], "1", file});
    printf("the same %d times over: %.0f/s, peak %.1f MiB\n", MORE,
           MORE * POSITIONS / longer.processor, peak_mib_so_far());
    timing longer_two = best_of(2, (invocation){argv[1], "2", file});
    bench_require(ftruncate(fileno(file), size) == 0, "the file shrinks");
    timing two = best_of(5, (invocation){argv[1], "2", file});
    printf("two threads: %.2f x as fast, and %.2f x on the longer file\n",
           one.elapsed / two.elapsed, longer.elapsed / longer_two.elapsed);
    time_short_file(argv[1], argv[2]);
    return 0;
}
