/* Words as tokens, and a line of a drawn board as a row of them. Only a whole block of rows shows
 * which tokens are cells, and which are labels or the outside of a border:
 *
 *          a   b   c        a header
 *      1 | X | O |   |      a label, three cells, and a blank beyond the border
 *        +---+---+---+      a rule
 */
#ifndef TTT4_TEXT_READER_TOKENS_H
#define TTT4_TEXT_READER_TOKENS_H

#include "text/span.h"

enum {
    BLANK = ' ',
    SCORE = '?', /* a free cell with a result but no name, such as "*W3" */
    NO_NUMBER = -1000,
    MAX_ROW_TOKENS = TTT4_MAX_SIDE + 4,
    MAX_TOKENS = TTT4_MAX_SIDE * MAX_ROW_TOKENS,
};

/* The codes that a file has for X, O and a free cell. */
typedef struct {
    bool are_given;
    char codes[3][16]; /* in lower case */
} mark_codes;

/* A word, in every way that it could be meant. */
typedef struct {
    char mark;      /* 'X', 'O', '.', BLANK, SCORE or 0 */
    char character; /* in lower case, if the word is one byte; or a scored cell's name */
    int16_t number; /* of a word such as "2", "-1", "1." or "1.00e+00"; or NO_NUMBER */
} token;

/* A RUN is one word, "XO.". A spreadsheet's row that is a whole board is FLAT. */
typedef enum { DRAWN, RUN, ARRAY, SHEET, FLAT } row_kind;

typedef struct {
    uint64_t line;
    row_kind kind;
    int count;
    int first_bar, last_bar; /* their places in the line; last_bar is -1 if there are none */
    bool is_padded;          /* it has room for a cell after its last bar */
    bool is_unwritten;       /* a spreadsheet's empty columns, which may be only a gap */
    bool has_label;          /* known, and not just likely */
    span keys;               /* the rest of the line, from its first key */
    token tokens[MAX_TOKENS];
} token_row;

/* columns.c: the columns of a line that a spreadsheet has saved. */
#define SEPARATORS ",;\t"

typedef struct {
    span text;        /* without its padding and quotes */
    const char *next; /* the column after it, or NULL */
    bool is_quoted;
} column;

/* The column that starts at `at`, and ends at its closing quote or else at one of `ends`. */
column ttt4_column_at(const char *at, const char *ends);

/* The first column, where a separator that continues a position is none: a comma in its moves, a
 * tab before a key, or anything before what looks like one more row. */
column ttt4_column_of_position(const char *text);

typedef enum { QUOTES_CLOSED, QUOTE_OPEN, QUOTE_STRAY } quote_state;

/* Says how a line leaves its quotes, given that it starts within them or not. */
quote_state ttt4_columns_follow_quotes(const char *at, bool is_open);

/* Where the first of a position's keys starts, or NULL. */
const char *ttt4_find_key(span text);

/* The `k=` and `rules=` anywhere in a text, such as a title; each is zero if it has none. */
ttt4_rules ttt4_find_rules(const char *text);

/* tokens.c: reads "X,O,FREE", and says whether it could. */
bool ttt4_marks_parse(const char *text, mark_codes *marks);

token ttt4_token_read(const mark_codes *marks, span word);

/* Adds the marks of a word such as "XO." to a row, and says whether it holds nothing else. */
bool ttt4_row_add_run(const mark_codes *marks, span word, token_row *row);

/* Splits a line of a drawn board into tokens, and says whether it is made of nothing else. */
bool ttt4_row_read(const mark_codes *marks, span text, token_row *row);

/* Where a rule begins and ends in its line; both are 0 if the text is no rule. */
typedef struct {
    int begin, end;
    bool is_plain; /* one word of hyphens, which could be a row of free cells */
} drawn_rule;

drawn_rule ttt4_rule_read(span text);

static inline void row_start(token_row *row, row_kind kind, uint64_t line) {
    memset(row, 0, offsetof(token_row, tokens));
    row->line = line;
    row->kind = kind;
    row->last_bar = -1;
}

static inline bool row_add(token_row *row, token word) {
    if (row->count == MAX_TOKENS) return false;
    row->tokens[row->count++] = word;
    return true;
}

/* The tokens of a row, less any blanks at its ends. */
typedef struct {
    const token *first;
    int count, blanks_before, blanks_after;
} token_run;

static inline token_run without_blanks(const token_row *row) {
    token_run run = {row->tokens, row->count, 0, 0};
    for (; run.count && run.first->mark == BLANK; run.first++, run.count--)
        run.blanks_before++;
    for (; run.count && run.first[run.count - 1].mark == BLANK; run.count--)
        run.blanks_after++;
    return run;
}

static inline token token_of_mark(char mark) {
    return (token){mark, 0, NO_NUMBER};
}

/* The mark that a number stands for when no codes are given, or 0. */
static inline char mark_numbered(int number) {
    return (char)(number >= TTT4_O && number <= TTT4_X ? "O.X"[number + 1] : 0);
}

/* Says whether a number is one of those that files use for marks. */
static inline bool is_likely_code(int number) {
    return number >= -1 && number <= 2;
}

/* Says whether a token names the cell with this index, as the console shows free cells. */
static inline bool token_names(token word, int cell) {
    return word.number == cell + 1 ||
           (cell >= 9 && cell < SHORT_NAME_CELLS && word.character == 'a' + cell - 9);
}

#endif
