/* A file of positions, in any form that the reader takes. */
#include <inttypes.h>

#include "engine.h"

static void print_reading(const ttt4_reading *found) {
    printf("{\"line\":%" PRIu64 ",", found->line);
    if (found->kind == TTT4_READ_POSITION) {
        char text[TTT4_MAX_RECORD_TEXT];
        ttt4_record_format(found->record, text, sizeof text);
        printf("\"kind\":\"game\",\"text\":\"%s\"", text);
    } else {
        printf("\"kind\":\"%s\",\"column\":%zu,\"message\":",
               found->kind == TTT4_READ_NOTICE ? "notice" : "error", found->column);
        print_string(found->message);
    }
    end_line();
}

static void read_all(ttt4_reader *reader, const char *bytes, size_t count) {
    ttt4_reading found = TTT4_READING_INIT;
    while (succeeds(ttt4_reader_next(reader, &found)) && found.kind != TTT4_READ_END) {
        if (found.kind != TTT4_READ_MORE) {
            print_reading(&found);
            continue;
        }
        size_t part = count < TTT4_MAX_PUSH ? count : TTT4_MAX_PUSH;
        if (!succeeds(part ? ttt4_reader_push(reader, bytes, part) : ttt4_reader_end(reader)))
            return;
        bytes += part;
        count -= part;
    }
}

void engine_read(const char *bytes, size_t count, const char *board, int32_t k, const char *variant,
                 const char *marks) {
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_rules rules = {.size = sizeof rules, .k = k};
    if (*variant && !parses(ttt4_rules_parse_variant(variant, &rules, &error), &error)) return;
    uint64_t given = rules.variant;
    if (*board && ttt4_rules_parse_game(board, &rules, NULL) &&
        !parses(ttt4_rules_parse_size(board, &rules, &error), &error))
        return;
    if (k) rules.k = k;
    rules.variant |= given;
    ttt4_reader_options options = {
        .size = sizeof options, .rules = &rules, .marks = *marks ? marks : NULL};
    ttt4_reader *reader = NULL;
    ttt4_status status = ttt4_reader_new(&options, &reader);
    if (status == TTT4_ERR_SYNTAX)
        snprintf(error.message, sizeof error.message,
                 "the marks must be three different codes for X, O and a free cell, such as 1,2,0");
    if (parses(status, &error)) read_all(reader, bytes, count);
    ttt4_reader_free(reader);
}
