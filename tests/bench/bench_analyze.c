/* ttt4-analyze moves --json as a process: its rate, a second thread's gain, and its peak memory. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

enum { POSITIONS = 1000000, MORE = 10 };

typedef struct {
    FILE *file;
    int count;
} position_file;

static ttt4_status write_unfinished(void *context, ttt4_state state) {
    position_file *out = context;
    char text[TTT4_MAX_POSITION_TEXT];
    if (ttt4_state_game_over(state)) return TTT4_OK;
    ttt4_game_format(state.self, text, sizeof text);
    fprintf(out->file, "%s\n", text);
    return ++out->count == POSITIONS ? TTT4_ERR_USER : TTT4_OK;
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

int main(int argc, char **argv) {
    position_file out = {tmpfile(), 0};
    ttt4_game *game = bench_game("4x4");
    ttt4_walk_options sample = {.size = sizeof sample, .sample = 1750000};
    bench_require(argc == 2 && out.file, "it is given the program, and has a file");
    ttt4_state_walk(ttt4_game_state(game), &sample, NULL, write_unfinished, &out);
    bench_require(out.count == POSITIONS && !fflush(out.file), "the positions are written");
    ttt4_game_free(game);

    double floor = bench_floor_seconds();
    double one = bench_best_of(5, analyze, &(invocation){argv[1], "1", out.file}),
           peak = peak_mib_so_far();
    printf("floor, depth 7: %.3f s\n", floor);
    printf("moves --json, %d sampled 4x4 positions: %.0f/s, peak %.1f MiB\n", POSITIONS,
           POSITIONS / one, peak);
    /* The peak is over all runs so far, so those with two tables come last. */
    off_t size = lseek(fileno(out.file), 0, SEEK_END);
    repeat_file(out.file, MORE);
    double longer = bench_best_of(2, analyze, &(invocation){argv[1], "1", out.file});
    printf("the same %d times over: %.0f/s, peak %.1f MiB\n", MORE, MORE * POSITIONS / longer,
           peak_mib_so_far());
    double longer_two = bench_best_of(2, analyze, &(invocation){argv[1], "2", out.file});
    bench_require(ftruncate(fileno(out.file), size) == 0, "the file shrinks");
    double two = bench_best_of(5, analyze, &(invocation){argv[1], "2", out.file});
    printf("two threads: %.2f x as fast, and %.2f x on the longer file\n", one / two,
           longer / longer_two);
    return 0;
}
