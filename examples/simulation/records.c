/* The file of --records, which holds whole lines however the program ends. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/output.h"
#include "simulation.h"

static void cut_after_last_line(int file) {
    char tail[TTT4_MAX_RECORD_TEXT + 1];
    off_t size = lseek(file, 0, SEEK_END);
    off_t from = size > (off_t)sizeof tail ? size - (off_t)sizeof tail : 0;
    ssize_t length = pread(file, tail, sizeof tail, from), kept = length;
    while (kept > 0 && tail[kept - 1] != '\n')
        kept--;
    if (kept < length && ftruncate(file, from + kept)) _exit(1);
}

/* SIGKILL can cut a write short, and only another process can mend that. This one waits for the
 * pipe to close, which it does when the program ends. */
static void start_guard(const char *path) {
    int ends[2], file = open(path, O_RDWR);
    if (file < 0 || pipe(ends)) return;
    if (fork() == 0) {
        setsid();
        close(ends[1]);
        char none;
        if (read(ends[0], &none, 1) == 0) cut_after_last_line(file);
        _exit(0);
    }
    close(ends[0]);
    close(file);
}

int open_records(const char *path) {
    if (!path) return -1;
    if (strcmp(path, "-") == 0) return STDOUT_FILENO;
    int descriptor = output_stream_named(path);
    if (descriptor >= 0) return descriptor;
    struct stat file;
    descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (descriptor < 0 || fstat(descriptor, &file))
        cli_fail("cannot write %s: %s", path, strerror(errno));
    if (S_ISREG(file.st_mode)) start_guard(path);
    return descriptor;
}
