/* A board that is drawn a row a line. Its rows are gathered as tokens, and only the whole shows
 * which of those are cells, and which are labels or the outside of a border:
 *
 *          a   b   c        a header
 *      1 | X | O |   |      a label, three cells, and a blank beyond the border
 *        +---+---+---+      a rule
 */
#ifndef TTT4_TEXT_READER_GRID_H
#define TTT4_TEXT_READER_GRID_H

#include <ttt4/reader.h>

#include "text/reader/marks.h"

enum {
    BLANK = ' ',
    SCORE = '?', /* a free cell with a result but no name, such as "*W3" */
    MAX_ROW_TOKENS = TTT4_MAX_SIDE + 4,
    MAX_TOKENS = TTT4_MAX_SIDE * MAX_ROW_TOKENS,
};

/* A word, in every way that it could be meant. */
typedef struct {
    char mark;      /* 'X', 'O', '.', BLANK, SCORE or 0 */
    char character; /* in lower case, if the word is just that; or a scored cell's name */
    int16_t number; /* or NO_NUMBER */
} token;

typedef struct {
    int count;
    int first_bar, last_bar; /* their places in the line; last_bar is -1 if there are none */
    bool is_padded;          /* it has room for a cell after its last bar */
    bool is_run;             /* its cells are one word, such as "XO." */
    span keys;               /* the rest of the line, from its first key */
    token tokens[MAX_TOKENS];
} drawn_row;

typedef struct {
    int begin, end; /* places in the line */
    bool is_plain;  /* one word of hyphens, which could be a row of free cells */
} drawn_rule;

typedef enum { NO_DRAWING, DRAWN_ROW, DRAWN_RULE } drawn_kind;

/* Splits a line into tokens, if it is made of nothing else. */
drawn_kind ttt4_drawn_row_read(const mark_codes *marks, span text, drawn_row *row,
                               drawn_rule *rule);

/* The grid so far. */
typedef struct {
    uint64_t line, last_line; /* `line` is 0 while none is open */
    uint64_t rows;
    int width;                    /* of its first row, in tokens */
    int uneven_row, uneven_width; /* the first that differs from it */
    int header_width;             /* 0 if it has no header */
    int first_bar, last_bar, rules;
    drawn_rule rule;
    bool is_padded, is_sheet, is_written; /* a sheet's may have only empty rows */
    bool has_too_long_keys;
    char keys[TTT4_MAX_RECORD_TEXT];
    token tokens[MAX_TOKENS];
} grid;

/* What a finished grid holds. */
typedef struct {
    int rows, cols;
    bool is_labelled, has_names, is_coded, has_doubtful_edges;
    char cells[TTT4_MAX_CELLS];
} grid_cells;

/* Finds a grid's cells, or reports why not. */
bool ttt4_grid_find_cells(ttt4_reader *reader, const grid *drawn, grid_cells *found);

/* Says whether a token names the cell with this index, as the console shows free cells. */
static inline bool token_names(token word, int cell) {
    return word.number == cell + 1 ||
           (cell >= 9 && cell < SHORT_NAME_CELLS && word.character == 'a' + cell - 9);
}

#endif
