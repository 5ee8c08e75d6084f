#include "text/reader/marks.h"

static const char coded_marks[] = "XO.";

bool ttt4_marks_parse(const char *text, mark_codes *marks) {
    for (int i = 0; i < 3; i++) {
        span code = span_word(text_skip_space(text), ',');
        text = text_skip_space(code.end);
        bool is_last = i == 2;
        if (*text++ != (is_last ? '\0' : ',') || (!is_last && code.begin == code.end)) return false;
        if (code.end - code.begin >= (int)sizeof marks->codes[i]) return false;
        for (int at = 0; at < span_length(code); at++)
            marks->codes[i][at] = (char)text_lower(code.begin[at]);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(marks->codes[earlier], marks->codes[i]) == 0) return false;
    }
    marks->are_given = true;
    return true;
}

static char given_mark(const mark_codes *marks, span word) {
    int number = ttt4_marks_number(word);
    for (int i = 0; i < 3; i++) {
        const char *code = marks->codes[i];
        bool is_equal = number != NO_NUMBER && span_has(word, '.') &&
                        number == ttt4_marks_number((span){code, code + strlen(code)});
        if (is_equal || span_spells(word, code)) return coded_marks[i];
    }
    return 0;
}

char ttt4_marks_read(const mark_codes *marks, span word) {
    char mark = (char)(marks->are_given ? given_mark(marks, word) : 0);
    if (mark || word.begin == word.end) return mark;
    if (text_is_ascii(*word.begin))
        return (char)(span_length(word) == 1 ? text_mark(*word.begin) : 0);
    char likeness = ttt4_text_likeness(ttt4_text_decode(&word.begin));
    return (char)(word.begin == word.end ? text_mark(likeness) : 0);
}

int ttt4_marks_read_run(span word, char cells[TTT4_MAX_CELLS]) {
    int count = 0;
    for (const char *at = word.begin; at < word.end;) {
        bool is_ascii = text_is_ascii(*at);
        char character = (char)(is_ascii ? *at++ : ttt4_text_likeness(ttt4_text_decode(&at)));
        bool is_ellipsis = !is_ascii && character == LIKE_THREE_DOTS;
        char mark = (char)(is_ellipsis ? '.' : text_mark(character));
        for (int repeats = is_ellipsis ? 3 : 1; repeats; repeats--) {
            if (!mark || count == TTT4_MAX_CELLS) return 0;
            cells[count++] = mark;
        }
    }
    return count;
}

void ttt4_marks_translate(const mark_codes *marks, char *text, int least) {
    if (!marks->are_given || marks->codes[0][1] || marks->codes[1][1] || marks->codes[2][1]) return;
    int length = (int)strcspn(text, " \t,;\"'");
    for (int i = 0; i < length; i++) {
        bool is_kept = text[i] == '/' || text_mark(text[i]) == '.';
        if (!is_kept && !given_mark(marks, (span){text + i, text + i + 1})) return;
    }
    for (int i = 0; length >= least && i < length; i++) {
        char mark = given_mark(marks, (span){text + i, text + i + 1});
        if (mark) text[i] = mark;
    }
}

int ttt4_marks_number(span word) {
    if (word.begin == word.end) return NO_NUMBER;
    const char *at = word.begin;
    uint32_t first = ttt4_text_decode(&at);
    bool is_negative = first == '-' || (first >= 0x80 && ttt4_text_likeness(first) == '-');
    if (!is_negative && first != '+') at = word.begin;
    span digits = {at, text_skip_digits(at)};
    at = digits.end;
    if (at[0] == '.' && at[1] == '0') at += 1 + strspn(at + 1, "0");
    if (word.end - at == 4 && span_spells((span){at, word.end}, "e+00")) at = word.end;
    if (digits.begin == digits.end || span_length(digits) > 3 || at != word.end) return NO_NUMBER;
    return is_negative ? -span_number(digits) : span_number(digits);
}
