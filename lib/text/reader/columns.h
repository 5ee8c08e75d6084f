/* The columns of a line that a spreadsheet has saved. */
#ifndef TTT4_TEXT_READER_COLUMNS_H
#define TTT4_TEXT_READER_COLUMNS_H

#include "text/span.h"

#define SEPARATORS ",;\t"

typedef struct {
    span text;        /* without its padding and quotes */
    const char *next; /* the column after it, or NULL */
    bool is_quoted;
} column;

static inline bool is_separator(char character) {
    return character == ',' || character == ';' || character == '\t';
}

static inline bool column_is_empty(column field) {
    return field.text.begin == field.text.end;
}

/* The column that starts at `at`, and ends at its closing quote or else at one of `ends`. */
column ttt4_column_at(const char *at, const char *ends);

/* The first column, where a separator that continues a position is none: a comma in its moves, a
 * tab before a key, or anything before what looks like one more row. */
column ttt4_column_of_position(const char *text);

/* Removes quotes round a whole row, which is how a spreadsheet saves one that it did not split. */
char *ttt4_columns_unquote(char *line);

/* Where the first of a position's keys starts, or NULL. */
const char *ttt4_find_key(span text);

#endif
