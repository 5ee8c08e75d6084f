#include "saved_game.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/output.h"

enum { MAX_LINKS = 64 };

/* Where `name` leads from the folder that holds `path`. The caller frees it. */
static char *beside(const char *path, const char *name) {
    const char *slash = *name == '/' ? NULL : strrchr(path, '/');
    text_buffer joined = {0};
    buffer_format(&joined, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
    return joined.bytes;
}

/* The end of a chain of links, even if no file is there yet. The caller frees it. */
static char *follow_links(const char *path) {
    char *target = cli_require_memory(strdup(path)), link[PATH_MAX + 1];
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(target, link, PATH_MAX);
        if (length < 0) break;
        link[length] = '\0';
        char *next = beside(target, link);
        free(target);
        target = next;
    }
    return target;
}

/* Closes the file. This and the next two return 0 or errno. */
static int fill(int descriptor, const ttt4_record *record, mode_t mode) {
    char line[TTT4_MAX_RECORD_TEXT];
    ttt4_record_format(record, line, sizeof line);
    fchmod(descriptor, mode); /* a file system without modes is no reason to lose the game */
    bool is_stored = dprintf(descriptor, "%s\n", line) > 0 && fsync(descriptor) == 0;
    int error = is_stored ? 0 : errno;
    return close(descriptor) && !error ? errno : error;
}

/* Makes a rename outlast a power cut, where the folder allows it. */
static int sync_folder_of(const char *path) {
    char *folder = beside(path, ".");
    int descriptor = open(folder, O_RDONLY);
    free(folder);
    if (descriptor < 0) return 0;
    int error = fsync(descriptor) && errno != EINVAL ? errno : 0;
    close(descriptor);
    return error;
}

/* The rename is the one step that touches the old file, and it happens whole or not at all. Signals
 * wait meanwhile, so that none leaves the temporary file behind. */
static int replace(const char *path, const ttt4_record *record, mode_t mode) {
    char *temporary = beside(path, ".ttt4-XXXXXX");
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int descriptor = mkstemp(temporary);
    int error = descriptor < 0 ? errno : fill(descriptor, record, mode);
    if (!error && rename(temporary, path)) error = errno;
    if (error && descriptor >= 0) unlink(temporary);
    if (!error) error = sync_folder_of(path);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(temporary);
    return error;
}

const char *save_game(const ttt4_record *record, const char *path) {
    mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT) return strerror(errno);
    if (exists && !S_ISREG(old.st_mode)) return "it is not a regular file";
    if (exists && access(path, W_OK)) return strerror(errno);
    char *target = follow_links(path);
    int error = replace(target, record, exists ? old.st_mode & 0777 : 0666 & ~mask);
    free(target);
    return error ? strerror(error) : NULL;
}
