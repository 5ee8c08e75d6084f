/* Splitting one line of a drawn board. */
#include "text/reader/columns.h"
#include "text/reader/grid.h"

/* Moves past a character, and gives it, or what it stands for if it is part of a box. */
static char next_stroke(const char **at) {
    if (text_is_ascii(**at)) return *(*at)++;
    char likeness = ttt4_text_likeness(ttt4_text_decode(at));
    bool is_stroke = likeness == LIKE_RULE || likeness == LIKE_BAR || likeness == LIKE_CROSSING;
    return (char)(is_stroke ? likeness : '?');
}

static bool read_rule(span text, drawn_rule *rule) {
    bool is_rule = false;
    char previous = ' ';
    *rule = (drawn_rule){-1, 0, true};
    int place = 0;
    for (const char *at = text.begin; at < text.end; place++) {
        char stroke = next_stroke(&at);
        bool is_dash = stroke == '-' || stroke == '_';
        if (!text_is_space(stroke)) {
            if (!is_dash && !strchr("=+|:", stroke)) return false;
            is_rule |= stroke == '+' || stroke == '=' || (is_dash && stroke == previous);
            rule->is_plain &= is_dash && (rule->begin < 0 || rule->end == place);
            if (rule->begin < 0) rule->begin = place;
            rule->end = place + 1;
        }
        previous = stroke;
    }
    return is_rule;
}

/* A move of a line of play: "x1", or "o2!" if it is forced. */
static bool is_step(span word) {
    const char *end = word.end - (word.end[-1] == '!');
    return end - word.begin > 1 && strchr("xo", *word.begin) &&
           text_skip_digits(word.begin + 1) == end;
}

/* Reads what the programs write in a free cell: "*5:W3", "L2", "?", "5:x1". A row starts with a
 * name or a label, so "x1 x2 x3" stays a header. */
static bool read_score(span word, bool starts_row, token *score) {
    const char *at = word.begin + (*word.begin == '*');
    bool has_name = word.end - at > 2 && at[1] == ':';
    const char *result = at + 2 * has_name;
    if (result == word.end) return false;
    bool is_result = strchr("WLT?", *result) && text_skip_digits(result + 1) == word.end;
    if (!is_result && !(is_step((span){result, word.end}) && (has_name || !starts_row)))
        return false;
    *score = (token){SCORE, 0, NO_NUMBER};
    if (has_name) *score = (token){0, *at, (int16_t)(text_is_digit(*at) ? *at - '0' : NO_NUMBER)};
    return true;
}

static bool add(drawn_row *row, token word) {
    if (row->count == MAX_TOKENS) return false;
    row->tokens[row->count++] = word;
    return true;
}

static bool add_word(const mark_codes *marks, span word, drawn_row *row) {
    token read = {ttt4_marks_read(marks, word), 0, (int16_t)ttt4_marks_number(word)};
    bool is_score = !read.mark && read_score(word, !row->count, &read);
    if (span_length(word) == 1) read.character = (char)text_lower(*word.begin);
    if (is_score || read.mark || read.character || read.number != NO_NUMBER) return add(row, read);

    char cells[TTT4_MAX_CELLS];
    int count = row->is_run ? 0 : ttt4_marks_read_run(word, cells);
    row->is_run = true;
    for (int i = 0; i < count; i++)
        if (!add(row, (token){cells[i], 0, NO_NUMBER})) return false;
    return count > 0;
}

/* Says whether the text before the first bar is a label and then a blank cell, as in "2    |". */
static bool ends_with_blank_cell(const drawn_row *row, span segment) {
    span word = span_trimmed(segment);
    bool is_label = row->count == 1 && row->tokens[0].number >= 0;
    return is_label && segment.end - word.end >= 3 &&
           segment.end - word.end > word.begin - segment.begin + 1;
}

/* Lists are drawn too: "[[1, -1, 0],". */
static bool is_gap(char character, bool is_list) {
    return text_is_space(character) || (is_list && strchr("[],", character));
}

static bool read_row(const mark_codes *marks, span text, drawn_row *row) {
    const token blank = {BLANK, 0, NO_NUMBER};
    bool is_list = *text_skip_space(text.begin) == '[';
    const char *word = text.begin, *segment = text.begin;
    int place = 0, before_segment = 0, words = 0;
    for (const char *at = text.begin, *next = at; word <= text.end; at = next, place++) {
        char stroke = (char)(at < text.end ? next_stroke(&next) : ' ');
        if (stroke != '|' && !is_gap(stroke, is_list)) continue;
        if (word < at && !add_word(marks, (span){word, at}, row)) return false;
        words += word < at && row->tokens[row->count - 1].number == NO_NUMBER;
        if (at >= text.end) break;
        word = next;
        if (stroke != '|') continue;
        bool is_first = row->last_bar < 0;
        bool is_blank = row->count == before_segment ||
                        (is_first && ends_with_blank_cell(row, (span){segment, at}));
        if (is_blank && !add(row, blank)) return false;
        if (is_first) row->first_bar = place;
        row->last_bar = place;
        segment = next;
        before_segment = row->count;
    }
    row->is_padded = text.end - segment >= 2;
    if (row->last_bar >= 0 && row->count == before_segment && !add(row, blank)) return false;
    return !row->is_run || words == 1;
}

static span without_note(span text) {
    for (const char *at = text.begin + 1; at < text.end; at++)
        if (*at == '#' && text_is_space(at[-1])) return span_trimmed((span){text.begin, at});
    return text;
}

drawn_kind ttt4_drawn_row_read(const mark_codes *marks, span text, drawn_row *row,
                               drawn_rule *rule) {
    bool uses_hash = ttt4_marks_read(marks, (span){"#", &"#"[1]});
    if (!uses_hash) text = without_note(text);
    const char *key = ttt4_find_key(text);
    row->count = row->first_bar = 0;
    row->last_bar = -1;
    row->is_run = false;
    row->keys = (span){key ? key : text.end, text.end};
    text.end = row->keys.begin;
    bool is_row = read_row(marks, text, row);
    bool is_rule = !key && read_rule(text, rule);
    if (is_rule) return DRAWN_RULE;
    return is_row ? DRAWN_ROW : NO_DRAWING;
}
