/* Lines of text from a file descriptor, in constant memory, however they were saved: as UTF-8 or
 * UTF-16, with LF, CRLF or CR. Every format here is ASCII, so other characters need only stay
 * something that is not. */
#ifndef COMMON_LINES_H
#define COMMON_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_LINE = 64 * 1024 };

typedef enum { UNDETECTED, BYTES, UTF16_LITTLE, UTF16_BIG } text_encoding;

/* Start with `descriptor` set, and the rest zero. */
typedef struct {
    int descriptor;
    int read_error;    /* errno, once a read has failed */
    uint64_t number;   /* of the last line */
    const char *fault; /* why the last line is unusable, or NULL */
    char line[MAX_LINE + 1];

    text_encoding encoding;
    bool at_end, follows_cr, is_too_long;
    size_t length;             /* of the line so far */
    size_t next, decoded, end; /* in `chunk`: unread, one byte a character, and as read */
    unsigned char chunk[64 * 1024];
} line_reader;

typedef enum { LINE_READ, LINE_PENDING, LINE_END } line_state;

/* Reads the next line. Unless `may_wait`, it answers LINE_PENDING if no whole line has arrived. */
line_state lines_next(line_reader *reader, bool may_wait);

/* Says whether more than white space has been read ahead. */
bool lines_has_more(const line_reader *reader);

#endif
