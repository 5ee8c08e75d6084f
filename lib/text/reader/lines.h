/* Bytes in, lines out, whether they end in LF, CRLF or CR. What cannot be seen, such as a
 * byte-order mark or a colour code, is taken out. */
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
    bool has_stray;       /* a byte that is no UTF-8 */
} text_line;

typedef struct {
    size_t next; /* in `input` */
    uint64_t number;
    bool follows_cr, was_cut;
} line_place;

/* Starts as zeros. */
typedef struct {
    line_place at, mark; /* what follows a mark is kept, for up to MAX_LINE bytes and a line */
    bool has_mark, is_hungry, at_end, needs_cleaning;
    size_t scanned, end; /* of the next line; of the input */
    char line[MAX_LINE + 1];
    char input[2 * MAX_LINE + TTT4_MAX_PUSH + 2];
} line_source;

ttt4_status ttt4_lines_push(line_source *source, const char *bytes, size_t count);

/* Gives the next line, or says that none is whole yet. */
bool ttt4_lines_next(line_source *source, text_line *line);

#endif
