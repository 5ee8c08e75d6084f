#include "saved_game.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/output.h"

/* Closes the file; returns 0 or errno. */
static int fill(int descriptor, const ttt4_record *record, mode_t mode) {
    char line[TTT4_MAX_RECORD_TEXT];
    ttt4_record_format(record, line, sizeof line);
    bool is_stored = dprintf(descriptor, "%s\n", line) > 0 && fsync(descriptor) == 0;
    int error = is_stored ? 0 : errno;
    fchmod(descriptor, mode); /* a file system without modes is no reason to lose the game */
    return close(descriptor) && !error ? errno : error;
}

/* The rename is the one step that touches the old file, and it happens whole or not at all. */
static int replace(const char *path, const ttt4_record *record, mode_t mode) {
    text_buffer temporary = {0};
    buffer_format(&temporary, "%s.XXXXXX", path);
    interrupt_hold();
    int descriptor = mkstemp(temporary.bytes);
    int error = descriptor < 0 ? errno : fill(descriptor, record, mode);
    if (!error && rename(temporary.bytes, path)) error = errno;
    if (error && descriptor >= 0) unlink(temporary.bytes);
    interrupt_release();
    free(temporary.bytes);
    return error;
}

const char *save_game(const ttt4_record *record, const char *path) {
    mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return "it is not a regular file";
    if (exists && access(path, W_OK)) return strerror(errno);
    char *target = realpath(path, NULL); /* so that a link stays a link */
    int error = replace(target ? target : path, record, exists ? old.st_mode & 0777 : 0666 & ~mask);
    free(target);
    return error ? strerror(error) : NULL;
}
