/* Bytes in, lines of UTF-8 out, however they were saved: as UTF-8 or UTF-16, with LF, CRLF or CR.
 * What cannot be seen, such as a byte-order mark or a colour code, is taken out. */
#ifndef TTT4_TEXT_READER_LINES_H
#define TTT4_TEXT_READER_LINES_H

#include <ttt4/reader.h>

enum { MAX_LINE = 64 * 1024 };

/* A line, or a piece of one that is longer than MAX_LINE. */
typedef struct {
    char *text; /* may be changed; lasts until the next line */
    uint64_t number;
    bool is_cut, is_rest; /* another piece comes after it; came before it */
    bool has_nul;         /* then the text stops there */
} text_line;

typedef enum { UNDETECTED, BYTES, UTF16_LITTLE, UTF16_BIG } text_encoding;

/* Starts as zeros. */
typedef struct {
    text_encoding encoding;
    bool at_end, follows_cr, was_cut, needs_cleaning, has_odd_byte;
    unsigned char odd_byte; /* the first of a pair */
    uint64_t number;        /* of the last line */
    size_t length;          /* of the line so far */
    size_t next, end;       /* the unread part of `input` */
    char line[MAX_LINE + 1];
    char input[TTT4_MAX_PUSH / 2 * 3 + 4]; /* two bytes of UTF-16 make up to three */
} line_source;

ttt4_status ttt4_lines_push(line_source *source, const unsigned char *bytes, size_t count);
void ttt4_lines_end(line_source *source);

/* Gives the next line, or says that none is whole yet. */
bool ttt4_lines_next(line_source *source, text_line *line);

#endif
