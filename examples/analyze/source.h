/* Where the positions come from: the arguments, or else standard input. */
#ifndef ANALYZE_SOURCE_H
#define ANALYZE_SOURCE_H

#include "analyze.h"

typedef struct {
    ttt4_reader *reader;
    ttt4_reading ahead; /* read but not yet taken, unless its kind is TTT4_READ_MORE */

    char **arguments; /* NULL: standard input */
    int argument_count, pushed;
    const char *unpushed;  /* the rest of the last argument */
    uint64_t *first_lines; /* of each argument, as the reader counts */
    uint64_t lines;

    int read_error; /* errno, once a read has failed */
    bool was_short; /* the last read */
    uint64_t errors_in_a_row;
    char message[320];
} position_source;

void source_open(position_source *source, const settings *options, char **arguments, int count);
void source_close(position_source *source);

/* The next reading, which lasts until the one after it is asked for. Unless `may_wait`, its kind
 * is TTT4_READ_MORE if the input has not arrived. An argument's `line` is its number. */
const ttt4_reading *source_peek(position_source *source, bool may_wait);

/* Moves past that reading, and says whether it is one more of many errors in a row, of which people
 * need only a count. */
bool source_take(position_source *source);

#endif
