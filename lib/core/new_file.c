#define _GNU_SOURCE // NOLINT: the C library's own switch, for O_TMPFILE
#include "core/new_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define fsync _commit
#else
#define O_BINARY 0
#endif

#if defined(_WIN32) || defined(__wasi__)
#define O_CLOEXEC_IF_ANY 0
#else
#define O_CLOEXEC_IF_ANY O_CLOEXEC
#endif

enum { MOST_NAMES = 10000, NAME_ROOM = 32, ANYONE_MAY_WRITE = 0666 };
enum { WRITING = O_WRONLY | O_BINARY | O_CLOEXEC_IF_ANY };

static bool is_separator(char character) {
#ifdef _WIN32
    if (character == '\\' || character == ':') return true;
#endif
    return character == '/';
}

/* Sets `temporary` to a name in the file's folder. */
static void name_beside(new_file *file, const char *format, int number) {
    size_t length = strlen(file->path);
    while (length && !is_separator(file->path[length - 1]))
        length--;
    memcpy(file->temporary, file->path, length);
    snprintf(file->temporary + length, NAME_ROOM, "%s%.0d", format, number);
}

/* Tries names until `create` finds one that is not taken, and returns what that does. */
static int take_name(new_file *file, int (*create)(const new_file *file)) {
    int made = -1;
    errno = EEXIST;
    for (int number = 1; made < 0 && errno == EEXIST && number <= MOST_NAMES; number++) {
        name_beside(file, ".ttt4-unfinished-", number);
        made = create(file);
    }
    file->is_named = made >= 0;
    return made;
}

static int create_named(const new_file *file) {
    return open(file->temporary, WRITING | O_CREAT | O_EXCL, ANYONE_MAY_WRITE);
}

/* On Linux the file has no name until it is whole, so that not even a killed process leaves it. */
#if defined(O_TMPFILE) && defined(__linux__)
static int create_nameless(new_file *file) {
    name_beside(file, ".", 0);
    if (access("/proc/self/fd", X_OK)) return -1;
    return open(file->temporary, WRITING | O_TMPFILE, ANYONE_MAY_WRITE);
}

static int link_nameless(const new_file *file) {
    char own[NAME_ROOM];
    snprintf(own, sizeof own, "/proc/self/fd/%d", fileno(file->stream));
    return linkat(AT_FDCWD, own, AT_FDCWD, file->temporary, AT_SYMLINK_FOLLOW);
}
#else
static int create_nameless(new_file *file) {
    (void)file;
    return -1;
}

static int link_nameless(const new_file *file) {
    (void)file;
    return -1;
}
#endif

/* The caller frees it. */
static char *follow_links(const char *path, bool exists) {
#if !defined(_WIN32) && !defined(__wasi__)
    if (exists) return realpath(path, NULL);
#endif
    (void)exists;
    size_t size = strlen(path) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, path, size) : NULL;
}

static int replace(const char *from, const char *to) {
#ifdef _WIN32
    errno = EACCES;
    return !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
#else
    return rename(from, to);
#endif
}

static void forget(new_file *file) {
    int cause = errno;
    if (file->stream) fclose(file->stream);
    if (file->is_named) remove(file->temporary);
    free(file->temporary);
    free(file->path);
    errno = cause;
}

ttt4_status ttt4_new_file_open(new_file *file, const char *path) {
    *file = (new_file){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        file->stream = fopen(path, "wb");
        return file->stream ? TTT4_OK : TTT4_ERR_WRITE;
    }
    if (exists ? access(path, W_OK) : errno != ENOENT || !*path) return TTT4_ERR_WRITE;
    errno = ENOMEM;
    file->path = follow_links(path, exists);
    if (file->path) file->temporary = malloc(strlen(file->path) + NAME_ROOM);
    int descriptor = file->temporary ? create_nameless(file) : -1;
    if (descriptor < 0 && file->temporary) descriptor = take_name(file, create_named);
    if (descriptor >= 0) file->stream = fdopen(descriptor, "wb");
    if (file->stream) return TTT4_OK;
    if (descriptor >= 0) close(descriptor);
    forget(file);
    return errno == ENOMEM ? TTT4_ERR_NO_MEMORY : TTT4_ERR_WRITE;
}

static bool put_in_place(new_file *file) {
    if (fflush(file->stream)) return false;
    if (file->path && fsync(fileno(file->stream)) && errno != EINVAL) return false;
    if (file->path && !file->is_named && take_name(file, link_nameless) < 0) return false;
    FILE *stream = file->stream;
    file->stream = NULL;
    if (fclose(stream) || (file->path && replace(file->temporary, file->path))) return false;
    file->is_named = false;
    return true;
}

ttt4_status ttt4_new_file_close(new_file *file, bool keeps) {
    bool has_failed = keeps && !put_in_place(file);
    forget(file);
    return has_failed ? TTT4_ERR_WRITE : TTT4_OK;
}
