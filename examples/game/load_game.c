#include "load_game.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/lines.h"
#include "../common/output.h"
#include "../common/positions.h"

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
