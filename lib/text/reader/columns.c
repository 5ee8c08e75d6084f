#include "text/parser.h"
#include "text/reader/tokens.h"

/* The quote that ends a column, or NULL. Within the column, "" is a quote. */
static const char *closing_quote(const char *inside, char quote) {
    const char *at = strchr(inside, quote);
    while (at && at[0] == '"' && at[1] == '"')
        at = strchr(at + 2, '"');
    return at;
}

column ttt4_column_at(const char *at, const char *ends) {
    while (*at == ' ')
        at++;
    const char *closing = *at == '"' || *at == '\'' ? closing_quote(at + 1, *at) : NULL;
    const char *after = closing ? closing + 1 + strspn(closing + 1, " ") : NULL;
    if (after && strchr(SEPARATORS, *after))
        return (column){span_trimmed((span){at + 1, closing}), *after ? after + 1 : NULL, true};
    const char *end = at + strcspn(at, ends);
    return (column){span_trimmed((span){at, end}), *end ? end + 1 : NULL, false};
}

quote_state ttt4_columns_follow_quotes(const char *at, bool is_open) {
    for (;; is_open = false) {
        at += strspn(at, " ");
        if (is_open || *at == '"') {
            at = closing_quote(at + !is_open, '"');
            if (!at) return QUOTE_OPEN;
            at += 1 + strspn(at + 1, " ");
            if (!strchr(SEPARATORS, *at)) return is_open ? QUOTE_STRAY : QUOTES_CLOSED;
        }
        at += strcspn(at, SEPARATORS);
        if (!*at++) return QUOTES_CLOSED;
    }
}

const char *ttt4_find_key(span text) {
    for (span rest = text; span_has(rest, '='); rest.begin = strchr(rest.begin, '=') + 1) {
        const char *at = span_trimmed((span){text.begin, strchr(rest.begin, '=')}).end;
        while (at > text.begin && text_is_letter(at[-1]))
            at--;
        if (ttt4_parser_is_key(at)) return at;
    }
    return NULL;
}

ttt4_rules ttt4_find_rules(const char *text) {
    ttt4_rules given = TTT4_RULES_INIT;
    for (span rest = span_of_text(text); (rest.begin = ttt4_find_key(rest)); rest.begin++) {
        const char *value = text_skip_space(strchr(rest.begin, '=') + 1);
        int32_t k = span_number((span){value, text_skip_digits(value)});
        if (text_lower(*rest.begin) == 'k' && !given.k && k >= 1 && k <= TTT4_MAX_SIDE) given.k = k;
        span names = span_word(value, ':');
        while (names.end > names.begin && !text_is_letter(names.end[-1]))
            names.end--;
        if (text_lower(*rest.begin) == 'r')
            ttt4_parser_read_variant(&(parser){0}, names, &given.variant);
    }
    return given;
}

/* After `moves=` or `rules=` a comma continues the list, so that a misspelt item is not dropped. */
static bool has_list(span text) {
    const char *last = NULL;
    for (const char *key; (key = ttt4_find_key(text)); text.begin = key + 1) {
        if (text_lower(*key) == 'm') return true;
        last = key;
    }
    return last && text_lower(*last) == 'r';
}

static bool continues_position(column next, char separator) {
    const char *at = next.text.begin, *key = ttt4_find_key(next.text);
    if (key == at || next.is_quoted || !span_length(next.text)) return key == at;
    if (*at == '=' || (key && separator == '\t')) return true;
    size_t marks = strspn(at, "XOxo.-_/");
    return marks > 1 && !text_is_letter(at[marks]) && !text_is_digit(at[marks]);
}

column ttt4_column_of_position(const char *text) {
    column first = ttt4_column_at(text, SEPARATORS);
    if (!first.next || first.is_quoted) return first;
    if (has_list(first.text)) first = ttt4_column_at(text, ";\t");
    if (!first.next || !span_length(first.text)) return first;
    bool goes_on = (first.next[-1] == '\t' && first.text.end[-1] == '/') ||
                   continues_position(ttt4_column_at(first.next, SEPARATORS), first.next[-1]);
    return goes_on ? ttt4_column_at(text, "") : first;
}
