#include "saved_game.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/lines.h"
#include "../common/output.h"
#include "../common/positions.h"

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

static ttt4_record *parse_line(const char *path, const line_reader *reader, const char *text,
                               int32_t default_k) {
    ttt4_record *record = NULL;
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_status status = ttt4_record_parse(text, default_k, &record, &error);
    const char *place = strstr(reader->line, text); /* NULL for a row of cells */
    if (status && status != TTT4_ERR_NO_MEMORY)
        cli_fail("%s, line %" PRIu64 ", column %zu: %s", path, reader->number,
                 place ? (size_t)(place - reader->line) + error.offset + 1 : 1, error.message);
    cli_require(status);
    return record;
}

ttt4_record *load_game(const char *path, int32_t default_k) {
    line_reader *reader = cli_require_memory(calloc(1, sizeof *reader));
    reader->descriptor = open(path, O_RDONLY);
    if (reader->descriptor < 0) cli_fail("cannot open %s: %s", path, strerror(errno));
    position_sifter sifter = {0};
    ttt4_record *record = NULL;
    while (lines_next(reader, true) == LINE_READ) {
        sifted kind = sift_line(&sifter, reader->line);
        const char *fault = kind == SIFTED_FAULT ? sifter.message : reader->fault;
        if (kind == SIFTED_POSITION && record) fault = "a saved game is one line, and here is more";
        if (fault) cli_fail("%s, line %" PRIu64 ": %s", path, reader->number, fault);
        if (kind == SIFTED_POSITION) record = parse_line(path, reader, sifter.text, default_k);
    }
    if (reader->read_error) cli_fail("cannot read %s: %s", path, strerror(reader->read_error));
    if (!record) cli_fail("%s holds no game", path);
    close(reader->descriptor);
    free(reader);
    return record;
}
