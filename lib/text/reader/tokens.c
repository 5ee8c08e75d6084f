#include "text/reader/tokens.h"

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

static int number_of(span word) {
    const char *at = word.begin;
    if (at == word.end) return NO_NUMBER;
    bool is_negative = text_next_likeness(&at) == '-';
    if (!is_negative && *word.begin != '+') at = word.begin;
    span digits = {at, text_skip_digits(at)};
    at = digits.end;
    if (*at == '.' && !text_is_letter(*text_skip_space(at + 1))) at += 1 + strspn(at + 1, "0");
    if (word.end - at == 4 && span_spells((span){at, word.end}, "e+00")) at = word.end;
    if (digits.begin == digits.end || span_length(digits) > 3 || at != word.end) return NO_NUMBER;
    return is_negative ? -span_number(digits) : span_number(digits);
}

/* 'X', 'O' or '.' for a word that is one of the given codes, a mark or like one; otherwise 0. */
static char mark_of_word(const mark_codes *marks, span word) {
    for (int i = 0; marks->are_given && i < 3; i++) {
        const char *code = marks->codes[i];
        bool is_equal = span_has(word, '.') && number_of(word) != NO_NUMBER &&
                        number_of(word) == number_of((span){code, code + strlen(code)});
        if (is_equal || span_spells(word, code)) return "XO."[i];
    }
    if (word.begin == word.end) return 0;
    char mark = text_mark(text_next_likeness(&word.begin));
    return (char)(word.begin == word.end ? mark : 0);
}

token ttt4_token_read(const mark_codes *marks, span word) {
    char character = (char)(span_length(word) == 1 ? text_lower(*word.begin) : 0);
    return (token){mark_of_word(marks, word), character, (int16_t)number_of(word)};
}

bool ttt4_row_add_run(const mark_codes *marks, span word, token_row *row) {
    for (span one = {NULL, word.begin}; one.end < word.end;) {
        one.begin = one.end;
        bool is_ellipsis = text_next_likeness(&one.end) == LIKE_THREE_DOTS && span_length(one) > 1;
        char mark = (char)(is_ellipsis ? '.' : mark_of_word(marks, one));
        for (int repeats = is_ellipsis ? 3 : 1; repeats; repeats--)
            if (!mark || !row_add(row, token_of_mark(mark))) return false;
    }
    return true;
}

/* Moves past a character, and gives it, or what it stands for if it is part of a box. */
static char next_stroke(const char **at) {
    bool is_ascii = text_is_ascii(**at);
    char like = text_next_likeness(at);
    return (char)(is_ascii || like == LIKE_RULE || like == LIKE_BAR || like == LIKE_CROSSING ? like
                                                                                             : '?');
}

drawn_rule ttt4_rule_read(span text) {
    drawn_rule rule = {-1, 0, true};
    bool is_rule = false;
    char previous = ' ';
    int place = 0;
    for (const char *at = text.begin; at < text.end; place++) {
        char stroke = next_stroke(&at);
        bool is_dash = stroke == '-' || stroke == '_';
        if (!text_is_space(stroke)) {
            if (!is_dash && !strchr("=+|:", stroke)) return (drawn_rule){0};
            is_rule |= stroke == '+' || stroke == '=' || (is_dash && stroke == previous);
            rule.is_plain &= is_dash && (rule.begin < 0 || rule.end == place);
            if (rule.begin < 0) rule.begin = place;
            rule.end = place + 1;
        }
        previous = stroke;
    }
    return is_rule ? rule : (drawn_rule){0};
}

/* Reads what the programs write in a free cell: "*5:W3", "L2", "?", or a step of a line of play,
 * "5:x1" or "o2!". A row starts with a name or a label, so "x1 x2 x3" stays a header. */
static bool read_score(span word, bool starts_row, token *score) {
    const char *at = word.begin + (*word.begin == '*');
    bool has_name = word.end - at > 2 && at[1] == ':';
    const char *result = at + 2 * has_name;
    if (result == word.end) return false;
    const char *end = text_skip_digits(result + 1);
    bool is_step = strchr("xo", *result) && end > result + 1 && end + (*end == '!') == word.end;
    if (is_step ? starts_row && !has_name : !strchr("WLT?", *result) || end != word.end)
        return false;
    *score = token_of_mark(SCORE);
    if (has_name) *score = (token){0, *at, (int16_t)(text_is_digit(*at) ? *at - '0' : NO_NUMBER)};
    return true;
}

/* A number of one or two digits may be a label, so it is a run of codes only if it is alone. */
static bool add_word(const mark_codes *marks, span word, bool is_alone, token_row *row) {
    if (span_length(word) == 1 && !marks->are_given && text_mark(*word.begin))
        return row_add(row,
                       (token){text_mark(*word.begin), (char)text_lower(*word.begin), NO_NUMBER});
    token read = ttt4_token_read(marks, word);
    int count = row->count, length = span_length(word);
    bool is_score = !read.mark && read_score(word, !count, &read);
    bool may_be_run = read.number == NO_NUMBER || length > 2 || is_alone;
    if (!is_score && !read.mark && length > 1 && may_be_run && row->kind != RUN) {
        if (ttt4_row_add_run(marks, word, row)) return row->kind = RUN, true;
        row->count = count;
    }
    if (is_alone && length > 3 && length <= 9 && !memcmp(word.begin, "123456789", (size_t)length)) {
        while (row->count < length)
            row_add(row, (token){0, 0, (int16_t)(row->count + 1)});
        return true;
    }
    return (is_score || read.mark || read.character || read.number != NO_NUMBER) &&
           row_add(row, read);
}

/* Says whether the text before the first bar is a label and then a blank cell, as in "2    |". */
static bool ends_with_blank_cell(const token_row *row, span segment) {
    span word = span_trimmed(segment);
    bool is_label = row->count == 1 && row->tokens[0].number >= 0;
    return is_label && segment.end - word.end >= 3 &&
           segment.end - word.end > word.begin - segment.begin + 1;
}

bool ttt4_row_read(const mark_codes *marks, span text, token_row *row) {
    for (const char *at = text.begin + 1; at < text.end; at++)
        if (*at == '#' && text_is_space(at[-1]) && !mark_of_word(marks, (span){at, at + 1}))
            text = span_trimmed((span){text.begin, at});
    const char *key = ttt4_find_key(text);
    row->keys = (span){key ? key : text.end, text.end};
    text.end = row->keys.begin;
    const char *word = text.begin, *segment = text.begin;
    int place = 0, before_segment = 0, words = 0, length = span_length(span_trimmed(text));
    for (const char *at = text.begin, *next = at; word <= text.end; at = next, place++) {
        char stroke = (char)(at < text.end ? next_stroke(&next) : ' ');
        if (stroke != '|' && !text_is_space(stroke)) continue;
        if (word < at && !add_word(marks, (span){word, at}, at - word == length, row)) return false;
        words += word < at && row->tokens[row->count - 1].number == NO_NUMBER;
        if (at >= text.end) break;
        word = next;
        if (stroke != '|') continue;
        bool is_first = row->last_bar < 0;
        bool is_blank = row->count == before_segment ||
                        (is_first && ends_with_blank_cell(row, (span){segment, at}));
        if (is_blank && !row_add(row, token_of_mark(BLANK))) return false;
        if (is_first) row->first_bar = place;
        row->last_bar = place;
        segment = next;
        before_segment = row->count;
    }
    row->is_padded = text.end - segment >= 2;
    if (row->last_bar >= 0 && row->count == before_segment) row_add(row, token_of_mark(BLANK));
    return row->kind != RUN || words == 1;
}
