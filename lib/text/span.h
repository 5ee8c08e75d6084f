/* Stretches of text, and the characters in them. */
#ifndef TTT4_TEXT_SPAN_H
#define TTT4_TEXT_SPAN_H

#include "text/text.h"

typedef struct {
    const char *begin, *end;
} span;

/* A span fit to quote in a message: short, and printable ASCII. */
typedef struct {
    char text[24];
} quotation;

quotation ttt4_span_quote(span text);

enum { STRAY_BYTE = 0xFFFD };

/* Reads one character of UTF-8 and moves past it. A byte that is no UTF-8 gives STRAY_BYTE. */
uint32_t ttt4_text_decode(const char **at);

/* What a character beyond ASCII stands for on a board, besides 'X', 'O', '.' and a minus, '-'. */
enum {
    LIKE_NOTHING = 0,
    LIKE_THREE_DOTS = ':',
    LIKE_DASHES = '~', /* one hyphen or two, before a word processor changed them */
    LIKE_RULE = '=',
    LIKE_BAR = '|',
    LIKE_CROSSING = '+',
};

char ttt4_text_likeness(uint32_t code_point);

static inline bool text_is_ascii(char character) {
    return (unsigned char)character < 0x80;
}

/* Moves past a character, and gives it if it is ASCII, or else what it stands for. */
static inline char text_next_likeness(const char **at) {
    return (char)(text_is_ascii(**at) ? *(*at)++ : ttt4_text_likeness(ttt4_text_decode(at)));
}

static inline bool text_is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool text_is_letter(char character) {
    return text_lower(character) >= 'a' && text_lower(character) <= 'z';
}

/* 'X', 'O' or '.' for a character of a board's rows, and otherwise 0. */
static inline char text_mark(char character) {
    static const char marks[256] = {
        ['X'] = 'X', ['x'] = 'X', ['O'] = 'O', ['o'] = 'O', ['.'] = '.', ['-'] = '.', ['_'] = '.'};
    return marks[(unsigned char)character];
}

static inline const char *text_skip_space(const char *at) {
    while (text_is_space(*at))
        at++;
    return at;
}

static inline const char *text_skip_digits(const char *at) {
    while (text_is_digit(*at))
        at++;
    return at;
}

/* The characters from `at` up to white space, the end or `stop`. */
static inline span span_word(const char *at, char stop) {
    span word = {at, at};
    while (*word.end && *word.end != stop && !text_is_space(*word.end))
        word.end++;
    return word;
}

static inline int span_length(span text) {
    return (int)(text.end - text.begin);
}

static inline bool span_has(span text, char character) {
    return memchr(text.begin, character, (size_t)(text.end - text.begin)) != NULL;
}

static inline span span_trimmed(span text) {
    while (text.begin < text.end && text_is_space(*text.begin))
        text.begin++;
    while (text.end > text.begin && text_is_space(text.end[-1]))
        text.end--;
    return text;
}

/* Says whether a span is this word, in any letter case. */
static inline bool span_spells(span word, const char *lower_case) {
    while (word.begin < word.end && text_lower(*word.begin) == *lower_case)
        word.begin++, lower_case++;
    return word.begin == word.end && !*lower_case;
}

/* The value of a span of digits, capped far above any side; -1 for any other span. */
static inline int32_t span_number(span digits) {
    int32_t value = digits.begin < digits.end ? 0 : -1;
    for (const char *at = digits.begin; at < digits.end; at++) {
        if (!text_is_digit(*at)) return -1;
        if (value < 1000) value = value * 10 + (*at - '0');
    }
    return value;
}

#endif
