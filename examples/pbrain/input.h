/* The manager's lines. */
#ifndef PBRAIN_INPUT_H
#define PBRAIN_INPUT_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_LINE = 256 };

/* Start with a zeroed struct. */
typedef struct {
    char line[MAX_LINE]; /* the last that was read */
    bool has_ended;      /* with END, or with the last byte */
    bool is_drained, has_failed;
    size_t next, count; /* of the bytes that have come */
    char bytes[1 << 14];
} input;

/* Reads a line that is not blank, in lower case and trimmed. A byte that no command has, or the
 * rest of a line that is too long, becomes a '?'. Returns false once it has ended. */
bool input_read_line(input *self);

/* Says whether YXSTOP has come, and is still to be read. It never waits. */
bool input_has_stop(input *self);

#endif
