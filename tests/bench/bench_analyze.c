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

static double peak_mib_so_far(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static void time_short_file(const char *program, const char *other) {
    FILE *file = sample_file(FEW_POSITIONS);
    double own = bench_best_of(5, analyze, &(invocation){program, "1", file});
    printf("%d sampled positions: %.0f/s\n", FEW_POSITIONS, FEW_POSITIONS / own);
    if (other)
        printf("which is %.2f x as fast as %s\n",
               bench_best_of(5, analyze, &(invocation){other, "1", file}) / own, other);
    fclose(file);
}

int main(int argc, char **argv) {
    bench_require(argc == 2 || argc == 3, "it is given the program");
    FILE *file = sample_file(POSITIONS);
    double floor = bench_floor_seconds();
    double one = bench_best_of(5, analyze, &(invocation){argv[1], "1", file}),
           peak = peak_mib_so_far();
    printf("floor, depth 7: %.3f s\n", floor);
    printf("moves --json, %d sampled 4x4 positions: %.0f/s, peak %.1f MiB\n", POSITIONS,
           POSITIONS / one, peak);
    /* The peak is over all runs so far, so those with two tables come last. */
    off_t size = lseek(fileno(file), 0, SEEK_END);
    repeat_file(file, MORE);
    double longer = bench_best_of(2, analyze, &(invocation){argv[1], "1", file});
    printf("the same %d times over: %.0f/s, peak %.1f MiB\n", MORE, MORE * POSITIONS / longer,
           peak_mib_so_far());
    double longer_two = bench_best_of(2, analyze, &(invocation){argv[1], "2", file});
    bench_require(ftruncate(fileno(file), size) == 0, "the file shrinks");
    double two = bench_best_of(5, analyze, &(invocation){argv[1], "2", file});
    printf("two threads: %.2f x as fast, and %.2f x on the longer file\n", one / two,
           longer / longer_two);
    time_short_file(argv[1], argv[2]);
    return 0;
}
