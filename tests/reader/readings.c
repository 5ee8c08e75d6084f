#include "readings.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_line(char *text, size_t capacity, uint64_t line, const char *more) {
    size_t length = strlen(text), room = capacity - length;
    REQUIRE((size_t)snprintf(text + length, room, "%" PRIu64 " %s\n", line, more) < room);
}

static void add_reading(readings *all, const ttt4_reading *found) {
    char text[TTT4_MAX_RECORD_TEXT] = "error";
    bool is_position = found->kind == TTT4_READ_POSITION;
    REQUIRE(is_position == (found->record != NULL) && is_position == !*found->message);
    REQUIRE((found->kind == TTT4_READ_ERROR) == (found->status != TTT4_OK));
    if (is_position)
        ttt4_record_format(found->record, text, sizeof text);
    else
        add_line(all->messages, sizeof all->messages, found->line, found->message);
    if (found->kind != TTT4_READ_NOTICE)
        add_line(all->positions, sizeof all->positions, found->line, text);
}

const readings *read_bytes(const char *bytes, size_t count, const char *board, const char *marks,
                           uint64_t *seed) {
    static readings all;
    *all.positions = *all.messages = '\0';
    ttt4_rules rules = TTT4_RULES_INIT;
    const char *k = board ? strstr(board, "k=") : NULL;
    if (k) rules.k = (int32_t)number_from(k + 2);
    if (board && board != k && ttt4_rules_parse_game(board, &rules, NULL)) {
        char size[16];
        snprintf(size, sizeof size, "%.*s", (int)strcspn(board, " "), board);
        OK(ttt4_rules_parse_size(size, &rules, NULL));
    }
    ttt4_reader *reader = NULL;
    OK(ttt4_reader_new(&(ttt4_reader_options){sizeof(ttt4_reader_options), &rules, marks},
                       &reader));
    for (ttt4_reading found = TTT4_READING_INIT;;) {
        OK(ttt4_reader_next(reader, &found));
        if (found.kind == TTT4_READ_END) break;
        if (found.kind != TTT4_READ_MORE) {
            add_reading(&all, &found);
            continue;
        }
        size_t piece = seed ? (size_t)draw(seed, 2 << draw(seed, 8)) : TTT4_MAX_PUSH;
        if (piece > count) piece = count;
        OK(count ? ttt4_reader_push(reader, bytes, piece) : ttt4_reader_end(reader));
        bytes += piece;
        count -= piece;
    }
    ttt4_reader_free(reader);
    return &all;
}

void require_case(const reading_case *expected) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    char *file = malloc(2 * strlen(expected->file) + 1);
    for (uint64_t round = 0, seed = 1; round < 6; round++) {
        size_t length = 0;
        for (const char *at = expected->file; *at; at++)
            length += (size_t)(*at == '\n' ? sprintf(file + length, "%s", line_ends[round % 3])
                                           : sprintf(file + length, "%c", *at));
        const readings *found =
            read_bytes(file, length, expected->board, expected->marks, round < 3 ? NULL : &seed);
        bool is_told = expected->message ? strstr(found->messages, expected->message) != NULL
                                         : !*found->messages;
        ck_assert_msg(is_told && strcmp(found->positions, expected->positions) == 0,
                      "%.300s\ngave\n%s%s", expected->file, found->positions, found->messages);
    }
    free(file);
}
