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
#define IS_POSIX 0
enum { WRITING = O_WRONLY | O_BINARY };
#else
#define IS_POSIX 1
enum { WRITING = O_WRONLY | O_CLOEXEC };
#endif

enum { MOST_NAMES = 10000, MOST_LINKS = 64, NAME_ROOM = 32, PATH_ROOM = 4096 };
enum { ANYONE_MAY_WRITE = 0666, PERMISSIONS = 0777 };

static bool is_separator(char character) {
#ifdef _WIN32
    if (character == '\\' || character == ':') return true;
#endif
    return character == '/';
}

static size_t folder_length(const char *path) {
    size_t length = strlen(path);
    while (length && !is_separator(path[length - 1]))
        length--;
    return length;
}

/* Sets `temporary` to a name in the file's folder, with a number unless that is 0. */
static const char *name_beside(new_file *file, const char *name, int number) {
    size_t length = folder_length(file->path);
    memcpy(file->temporary, file->path, length);
    snprintf(file->temporary + length, NAME_ROOM, "%s%.0d", name, number);
    return file->temporary;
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
    return open(file->temporary, WRITING | O_CREAT | O_EXCL, file->mode);
}

/* On Linux the file has no name until it is whole, so that not even a killed process leaves it. */
#if defined(O_TMPFILE) && defined(__linux__)
static int create_nameless(new_file *file) {
    if (access("/proc/self/fd", X_OK)) return -1;
    return open(name_beside(file, ".", 0), WRITING | O_TMPFILE, file->mode);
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

#if IS_POSIX
/* The descriptor that a name in /dev/fd stands for, or -1. */
static int descriptor_named(new_file *file) {
    struct stat folder, descriptors;
    if (stat(name_beside(file, ".", 0), &folder) || stat("/dev/fd", &descriptors) ||
        folder.st_dev != descriptors.st_dev || folder.st_ino != descriptors.st_ino)
        return -1;
    return (int)strtol(file->path + folder_length(file->path), NULL, 10);
}

/* Takes `path` to the end of its links, even if no file is there yet. If they lead to an open
 * descriptor, as /dev/stdout does, it returns that; otherwise -1. */
static int follow_links(new_file *file) {
    char *target = file->temporary;
    /* The system refuses a path longer than PATH_ROOM, so that and one target always fit. */
    for (int links = 0; links < MOST_LINKS; links++) {
        int descriptor = descriptor_named(file);
        ssize_t length = descriptor < 0 ? readlink(file->path, target, PATH_ROOM) : -1;
        if (length < 0) return descriptor;
        target[length] = '\0';
        size_t kept = *target == '/' ? 0 : folder_length(file->path);
        memcpy(file->path + kept, target, (size_t)length + 1);
    }
    return -1;
}

/* A copy of the descriptor shares its place in the file with whoever else writes there. A pipe is
 * opened anew, so that it waits for its reader even if that descriptor does not. */
static int open_in_place(const char *path, int descriptor, const struct stat *old) {
    if (S_ISREG(old->st_mode) || (S_ISSOCK(old->st_mode) && descriptor >= 0))
        return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return open(path, WRITING | O_APPEND);
}

/* A file system without owners or modes is no reason to lose the file. */
static void inherit(int descriptor, const struct stat *old) {
    if (fchown(descriptor, old->st_uid, old->st_gid)) errno = 0;
    fchmod(descriptor, old->st_mode & PERMISSIONS);
}

/* Makes a rename outlast a power cut, where the folder allows it. */
static bool sync_folder(new_file *file) {
    int folder = open(name_beside(file, ".", 0), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return true;
    bool is_synced = !fsync(folder) || errno == EINVAL;
    close(folder);
    return is_synced;
}
#else
#define follow_links(file) (-1)
#define open_in_place(path, descriptor, old) open(path, WRITING | O_APPEND)
#define inherit(descriptor, old) ((void)0)
#define sync_folder(file) true
#endif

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
    free(file->path);
    errno = cause;
}

static int open_descriptor(new_file *file, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists && (errno != ENOENT || !*path)) return -1;
    int descriptor = follow_links(file);
    file->is_in_place = exists && (descriptor >= 0 || !S_ISREG(old.st_mode));
    if (file->is_in_place) return open_in_place(path, descriptor, &old);
    if (exists && access(path, W_OK)) return -1;
    file->mode = exists ? old.st_mode & PERMISSIONS : ANYONE_MAY_WRITE;
    descriptor = create_nameless(file);
    if (descriptor < 0) descriptor = take_name(file, create_named);
    if (descriptor >= 0 && exists) inherit(descriptor, &old);
    return descriptor;
}

ttt4_status ttt4_new_file_open(new_file *file, const char *path) {
    size_t size = strlen(path) + 1, room = size + 2 * (size_t)PATH_ROOM + NAME_ROOM;
    *file = (new_file){.path = malloc(2 * room)};
    if (!file->path) return TTT4_ERR_NO_MEMORY;
    memcpy(file->path, path, size);
    file->temporary = file->path + room;
    int descriptor = open_descriptor(file, path);
    if (descriptor >= 0) file->stream = fdopen(descriptor, "wb");
    if (file->stream) return TTT4_OK;
    if (descriptor >= 0) close(descriptor);
    forget(file);
    return errno == ENOMEM ? TTT4_ERR_NO_MEMORY : TTT4_ERR_WRITE;
}

static bool close_stream(new_file *file) {
    FILE *stream = file->stream;
    file->stream = NULL;
    return !fclose(stream);
}

static bool put_in_place(new_file *file) {
    if (fflush(file->stream) || ferror(file->stream)) return false;
    if (file->is_in_place) return close_stream(file);
    if (fsync(fileno(file->stream)) && errno != EINVAL) return false;
    if (!file->is_named && take_name(file, link_nameless) < 0) return false;
    if (!close_stream(file) || replace(file->temporary, file->path)) return false;
    file->is_named = false;
    return sync_folder(file);
}

ttt4_status ttt4_new_file_close(new_file *file, bool keeps) {
    bool has_failed = keeps && !put_in_place(file);
    forget(file);
    return has_failed ? TTT4_ERR_WRITE : TTT4_OK;
}
