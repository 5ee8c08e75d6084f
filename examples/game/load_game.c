#include "load_game.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/input.h"

static ttt4_record *copy_of(const ttt4_record *record) {
    ttt4_record *copy = NULL;
    cli_require(ttt4_record_new(ttt4_record_start(record), &copy));
    cli_require(ttt4_record_copy(copy, record));
    return copy;
}

static void use(const char *path, const ttt4_reading *found, ttt4_record **record,
                text_buffer *fault) {
    if (found->kind == TTT4_READ_NOTICE) {
        cli_note("%s, line %" PRIu64 ": %s", path, found->line, found->message);
    } else if (found->kind == TTT4_READ_ERROR) {
        buffer_format(fault, "%s, line %" PRIu64, path, found->line);
        if (found->column) buffer_format(fault, ", column %zu", found->column);
        buffer_format(fault, ": %s", found->message);
    } else if (*record) {
        buffer_format(
            fault, "%s, line %" PRIu64 ": a saved game is one line or one board, and here is more",
            path, found->line);
    } else {
        *record = copy_of(found->record);
    }
}

ttt4_record *load_game(const char *path, const ttt4_rules *rules, const char *marks,
                       text_buffer *fault) {
    ttt4_reader *reader = input_new_reader(rules, marks, false, false);
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) buffer_format(fault, "cannot open %s: %s", path, strerror(errno));
    ttt4_record *record = NULL;
    for (ttt4_reading found = TTT4_READING_INIT; !fault->length;) {
        cli_require(ttt4_reader_next(reader, &found));
        if (found.kind == TTT4_READ_END) break;
        if (found.kind != TTT4_READ_MORE)
            use(path, &found, &record, fault);
        else if (input_feed(reader, descriptor) < 0)
            buffer_format(fault, "cannot read %s: %s", path, input_error(errno));
    }
    if (!record && !fault->length) buffer_format(fault, "%s holds no game", path);
    if (descriptor >= 0) close(descriptor);
    ttt4_reader_free(reader);
    if (!fault->length) return record;
    buffer_add_bytes(fault, "", 1);
    ttt4_record_free(record);
    return NULL;
}

ttt4_record *read_game(const char *text, const ttt4_rules *rules) {
    ttt4_reader *reader = input_new_reader(rules, NULL, true, false);
    ttt4_reading found = TTT4_READING_INIT;
    ttt4_record *record = NULL;
    if (!ttt4_reader_push(reader, text, strlen(text)) && !ttt4_reader_end(reader) &&
        !ttt4_reader_next(reader, &found) && found.record)
        record = copy_of(found.record);
    ttt4_reader_free(reader);
    return record;
}

static bool have_same_size(const ttt4_game *one, const ttt4_game *other) {
    ttt4_rules a = TTT4_RULES_INIT, b = TTT4_RULES_INIT;
    cli_require(ttt4_game_get_rules(one, &a));
    cli_require(ttt4_game_get_rules(other, &b));
    return a.rows == b.rows && a.cols == b.cols;
}

bool file_has_size_of(const ttt4_game *game, const char *path, const ttt4_rules *rules,
                      const char *marks) {
    struct stat file;
    int descriptor = stat(path, &file) == 0 && S_ISREG(file.st_mode) ? open(path, O_RDONLY) : -1;
    if (descriptor < 0) return false;
    /* A game with an illegal move has a size too. */
    ttt4_reader *reader = input_new_reader(rules, marks, false, true);
    ttt4_reading found = TTT4_READING_INIT;
    do {
        cli_require(ttt4_reader_next(reader, &found));
    } while (found.kind == TTT4_READ_NOTICE ||
             (found.kind == TTT4_READ_MORE && input_feed(reader, descriptor) >= 0));
    bool has_size = found.record && have_same_size(game, ttt4_record_game(found.record));
    ttt4_reader_free(reader);
    close(descriptor);
    return has_size;
}
