/* The codes that a file has for X, O and a free cell. */
#ifndef TTT4_TEXT_READER_MARKS_H
#define TTT4_TEXT_READER_MARKS_H

#include "text/span.h"

enum { NO_NUMBER = -1000 };

typedef struct {
    bool are_given;
    char codes[3][16]; /* in lower case */
} mark_codes;

/* Reads "X,O,FREE", and says whether it could. */
bool ttt4_marks_parse(const char *text, mark_codes *marks);

/* 'X', 'O' or '.' for a word that is one of the given codes, a mark or like one; otherwise 0. */
char ttt4_marks_read(const mark_codes *marks, span word);

/* Writes the marks of a word such as "XO.", and returns how many: 0 if it holds anything else. */
int ttt4_marks_read_run(span word, char cells[TTT4_MAX_CELLS]);

/* If the text starts with a board such as "120/010/000" in the given codes, of at least `least`
 * characters, turns it into marks. */
void ttt4_marks_translate(const mark_codes *marks, char *text, int least);

/* The value of a word such as "2", "-1", "1.0" or "1.00e+00", or NO_NUMBER. */
int ttt4_marks_number(span word);

/* The mark that a number stands for when no codes are given, or 0. */
static inline char mark_numbered(int number) {
    return (char)(number >= TTT4_O && number <= TTT4_X ? "O.X"[number + 1] : 0);
}

/* Says whether a number is one of those that files use for marks. */
static inline bool is_likely_code(int number) {
    return number >= -1 && number <= 2;
}

#endif
