/* What the targets for the reader share. */
#ifndef FUZZ_READING_H
#define FUZZ_READING_H

#include "fuzz.h"

static inline uint64_t mixed(uint64_t digest, const char *text) {
    for (; *text; text++) {
        require(*text >= ' ' && *text <= '~');
        digest = digest * 1000003 + (uint64_t)*text;
    }
    return digest;
}

/* Adds a reading to a digest. Its position must be one that is written and parsed again whole. */
static inline uint64_t with_reading(uint64_t digest, const ttt4_reading *found) {
    char text[TTT4_MAX_RECORD_TEXT] = "";
    require(found->line && (found->kind == TTT4_READ_POSITION) == !*found->message);
    if (found->kind == TTT4_READ_POSITION) {
        ttt4_game *again = NULL;
        require(ttt4_record_format(found->record, text, sizeof text) < sizeof text);
        require(!ttt4_game_parse(text, 0, &again, NULL));
        require_same_game(again, ttt4_record_game(found->record));
        ttt4_game_free(again);
    }
    return mixed(mixed(digest * 31 + found->line, text), found->message);
}

static inline uint64_t digest_of(const ttt4_reader_options *options, const char *opening,
                                 const uint8_t *data, size_t size, size_t piece) {
    ttt4_reader *reader = NULL;
    if (ttt4_reader_new(options, &reader)) return 0;
    require(!ttt4_reader_push(reader, opening, strlen(opening)));
    uint64_t digest = 0;
    for (ttt4_reading found = TTT4_READING_INIT;;) {
        require(!ttt4_reader_next(reader, &found));
        if (found.kind == TTT4_READ_END) break;
        if (found.kind != TTT4_READ_MORE) {
            digest = with_reading(digest, &found);
            continue;
        }
        if (piece > size) piece = size;
        require(!(size ? ttt4_reader_push(reader, data, piece) : ttt4_reader_end(reader)));
        data += piece;
        size -= piece;
    }
    ttt4_reader_free(reader);
    return digest;
}

/* Reads `opening` and then the data, whole and in small pieces, with the same result. */
static inline void require_steady_reading(const ttt4_reader_options *options, const char *opening,
                                          const uint8_t *data, size_t size) {
    require(digest_of(options, opening, data, size, TTT4_MAX_PUSH) ==
            digest_of(options, opening, data, size, size % 7 + 1));
}

#endif
