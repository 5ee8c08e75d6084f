/* All that a reader makes of a file. */
#ifndef TESTS_READER_READINGS_H
#define TESTS_READER_READINGS_H

#include <string.h>

#include "support/support.h"

typedef struct {
    char positions[1 << 14]; /* "LINE RECORD\n" for each, or "LINE error\n" */
    char messages[1 << 14];  /* "LINE MESSAGE\n" for each notice and error */
} readings;

/* `board` is such as "3x3", "k=3", "6x3 k=3", "connect4" or NULL, as `marks` may be. With a seed,
 * the bytes are pushed in pieces of random sizes; with NULL, in the largest. The result lasts until
 * the next call. */
const readings *read_bytes(const char *bytes, size_t count, const char *board, const char *marks,
                           uint64_t *seed);

typedef struct {
    const char *file, *positions;
    const char *message; /* a part of the messages; NULL if there must be none */
    const char *board, *marks;
} reading_case;

/* Requires that result, however the bytes are cut and whatever ends the lines. */
void require_case(const reading_case *expected);

#endif
