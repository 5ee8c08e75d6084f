/* What the parts of the parser of positions share. */
#ifndef TTT4_TEXT_PARSER_H
#define TTT4_TEXT_PARSER_H

#include "text/span.h"

typedef struct {
    const char *text;        /* from which offsets count */
    ttt4_parse_error *error; /* or NULL */
} parser;

/* Checks a caller's text and error, which may be NULL. */
ttt4_status ttt4_parser_start(parser *in, const char *text, ttt4_parse_error *error);

/* All of a text but the white space round it. */
static inline span span_of_text(const char *text) {
    return span_trimmed((span){text, text + strlen(text)});
}

__attribute__((format(printf, 3, 4))) void ttt4_parser_explain(const parser *in, const char *at,
                                                               const char *format, ...);

#define FAIL(in, status, at, ...) (ttt4_parser_explain(in, at, __VA_ARGS__), status)

ttt4_status ttt4_parser_read_cell(const parser *in, const ttt4_game *game, span name,
                                  ttt4_move *cell);

/* Reads the value of `rules=`. */
ttt4_status ttt4_parser_read_variant(const parser *in, span list, uint64_t *variant);

/* Plays the value of `moves=`. */
ttt4_status ttt4_parser_read_moves(const parser *in, span list, ttt4_record *record);

/* The size, such as "4 x 4", that starts at `at`; an empty span if there is none. */
span ttt4_parser_size_at(const char *at);

/* The rules of the game whose name is the word at `at`, or NULL. */
const ttt4_rules *ttt4_parser_game_at(const char *at);

/* Says whether one of a position's keys, and its '=', start at `at`. */
bool ttt4_parser_is_key(const char *at);

#endif
