#include "text/reader/columns.h"

#include "text/parser.h"

/* The quote that ends the column which `opening` starts, or NULL. Within it, "" is a quote. */
static const char *closing_quote(const char *opening) {
    const char *at = strchr(opening + 1, *opening);
    while (at && at[0] == '"' && at[1] == '"')
        at = strchr(at + 2, '"');
    return at;
}

column ttt4_column_at(const char *at, const char *ends) {
    while (*at == ' ')
        at++;
    const char *closing = *at == '"' || *at == '\'' ? closing_quote(at) : NULL;
    const char *after = closing ? closing + 1 + strspn(closing + 1, " ") : NULL;
    if (after && (!*after || is_separator(*after)))
        return (column){span_trimmed((span){at + 1, closing}), *after ? after + 1 : NULL, true};
    const char *end = at + strcspn(at, ends);
    return (column){span_trimmed((span){at, end}), *end ? end + 1 : NULL, false};
}

const char *ttt4_find_key(span text) {
    if (!span_has(text, '=')) return NULL;
    for (const char *at = text.begin; at < text.end; at++) {
        bool starts_word = at == text.begin || !text_is_letter(at[-1]);
        if (starts_word && text_is_letter(*at) && ttt4_parser_is_key(at)) return at;
    }
    return NULL;
}

static bool mentions_moves(span text) {
    for (const char *at = text.begin; text.end - at >= 5; at++)
        if (span_spells((span){at, at + 5}, "moves")) return true;
    return false;
}

/* After `rules=` a comma always parts two names, so that a misspelt one is not dropped. */
static bool ends_with_rules(span text) {
    const char *last = NULL;
    for (const char *key; (key = ttt4_find_key(text)); text.begin = key + 1)
        last = key;
    return last && text_lower(*last) == 'r';
}

static bool continues_position(column next, char separator) {
    const char *at = next.text.begin;
    if (column_is_empty(next)) return false;
    const char *key = ttt4_find_key(next.text);
    if (key == at) return true;
    if (next.is_quoted) return false;
    if (*at == '=' || (key && separator == '\t')) return true;
    size_t marks = strspn(at, "XOxo.-_/");
    return marks > 1 && !text_is_letter(at[marks]) && !text_is_digit(at[marks]);
}

column ttt4_column_of_position(const char *text) {
    column first = ttt4_column_at(text, SEPARATORS);
    if (!first.next || first.is_quoted) return first;
    if (mentions_moves(first.text) || ends_with_rules(first.text))
        first = ttt4_column_at(text, ";\t");
    if (first.next && first.next[-1] == '\t' && !column_is_empty(first) &&
        first.text.end[-1] == '/')
        return ttt4_column_at(text, "");
    bool goes_on =
        first.next && continues_position(ttt4_column_at(first.next, SEPARATORS), first.next[-1]);
    return goes_on ? ttt4_column_at(text, "") : first;
}

char *ttt4_columns_unquote(char *line) {
    const char *first = line;
    while (*first == ' ')
        first++;
    if (*first != '"' && *first != '\'') return line;
    column whole = ttt4_column_at(line, "");
    if (!whole.is_quoted || whole.next) return line;
    line[whole.text.end - line] = '\0';
    return line + (whole.text.begin - line);
}
