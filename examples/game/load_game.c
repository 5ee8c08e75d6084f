#include "load_game.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "../common/input.h"

static void use(const char *path, const ttt4_reading *found, ttt4_record **record) {
    if (found->kind == TTT4_READ_NOTICE) {
        cli_note("%s, line %" PRIu64 ": %s", path, found->line, found->message);
    } else if (found->kind == TTT4_READ_ERROR && found->column) {
        cli_fail("%s, line %" PRIu64 ", column %zu: %s", path, found->line, found->column,
                 found->message);
    } else if (found->kind == TTT4_READ_ERROR) {
        cli_fail("%s, line %" PRIu64 ": %s", path, found->line, found->message);
    } else if (*record) {
        cli_fail("%s, line %" PRIu64 ": a saved game is one line or one board, and here is more",
                 path, found->line);
    } else {
        cli_require(ttt4_record_new(ttt4_record_start(found->record), record));
        cli_require(ttt4_record_copy(*record, found->record));
    }
}

ttt4_record *load_game(const char *path, const ttt4_rules *rules, const char *marks) {
    ttt4_reader *reader = input_new_reader(rules, marks, false, false);
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) cli_fail("cannot open %s: %s", path, strerror(errno));
    ttt4_record *record = NULL;
    for (ttt4_reading found = TTT4_READING_INIT;;) {
        cli_require(ttt4_reader_next(reader, &found));
        if (found.kind == TTT4_READ_END) break;
        if (found.kind != TTT4_READ_MORE)
            use(path, &found, &record);
        else if (input_feed(reader, descriptor) < 0)
            cli_fail("cannot read %s: %s", path, strerror(errno));
    }
    if (!record) cli_fail("%s holds no game", path);
    close(descriptor);
    ttt4_reader_free(reader);
    return record;
}
