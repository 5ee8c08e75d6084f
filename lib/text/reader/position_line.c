/* The form of position text, as a file has it: in a column, in JSON, or before an answer. */
#include "text/reader/state.h"

/* A board such as "120/010/000" is turned into marks, where the codes are one byte each. */
static claim translate_codes(ttt4_reader *reader, char *text) {
    size_t length = strcspn(text, " \t");
    if (!reader->marks.are_given && strspn(text, "012/") == length && length >= 9)
        return ttt4_refuse(reader, reader->line.number,
                           "the cells are digits; give their codes, as in --marks 1,2,0");
    for (int pass = 0; reader->marks.are_given && pass < 2; pass++) {
        for (char *at = text; at < text + length; at++) {
            char mark = ttt4_token_read(&reader->marks, (span){at, at + 1}).mark;
            if (!mark && *at != '/') return NOT_MINE;
            if (mark && pass) *at = mark;
        }
    }
    return NOT_MINE;
}

/* "moves=9;a;5" ends at its first column. A tab after a list with commas is plainly meant so. */
static void notice_more_moves(ttt4_reader *reader, const char *text, const char *next,
                              char separator) {
    const char *last_value = strrchr(text, '=');
    if (!last_value || (separator == '\t' && strchr(last_value, ','))) return;
    span name = ttt4_column_at(next, SEPARATORS).text;
    bool ends_with_moves =
        last_value - text > 5 && span_spells((span){last_value - 5, last_value}, "moves");
    ttt4_move cell;
    if (ends_with_moves &&
        !ttt4_parser_read_cell(&(parser){0}, reader->reports.last_game, name, &cell))
        ttt4_notice(reader, NOTICE_MOVES, reader->line.number,
                    "'%s' is in another column, so it is not played; part moves with commas",
                    ttt4_span_quote(name).text);
}

/* Where the programs' answer starts in "XO./.X./... k=3: X wins", or NULL. */
static const char *find_answer(span text) {
    const char *colon = memchr(text.begin, ':', (size_t)span_length(text));
    if (!colon || colon[1] != ' ') return NULL;
    const char *key = ttt4_find_key((span){text.begin, colon});
    return key && !span_has((span){text.begin, colon}, '#') ? colon : NULL;
}

/* A line with its own k=, or a game's name, owes a title nothing. */
static const ttt4_rules *rules_for(const ttt4_reader *reader, const char *text) {
    const ttt4_rules *given = &reader->rules, *titled = &reader->titled_rules;
    bool has_title = titled->k != given->k || titled->variant != given->variant;
    return has_title && !ttt4_find_rules(text).k && !ttt4_parser_game_at(text) ? titled : given;
}

claim ttt4_take_position(ttt4_reader *reader, column first) {
    char *line = reader->line.text, *text = line + (first.text.begin - line);
    const char *answer = find_answer(first.text);
    char separator = (char)(first.next && !first.is_quoted && !answer ? first.next[-1] : 0);
    line[(answer ? answer : first.text.end) - line] = '\0';
    if (takes_prose(reader) && !answer && ttt4_parser_game_at(text) &&
        strlen(text) < sizeof reader->name && !strstr(text, "moves")) {
        memcpy(reader->name, text, strlen(text) + 1);
        reader->name_line = reader->line.number;
        return MINE;
    }
    reader->allows_prose = false;
    reader->position_line = reader->text_line = reader->line.number;
    if ((text_is_digit(*text) || reader->marks.are_given) && translate_codes(reader, text))
        return FAULTY;
    size_t place = (size_t)(text - line) + 1;
    const ttt4_rules *rules = rules_for(reader, text);
    if (ttt4_report_position(reader, reader->line.number, place, text, rules) == FAULTY)
        return FAULTY;
    reader->allows_prose = answer != NULL;
    if (separator) notice_more_moves(reader, text, first.next, separator);
    return MINE;
}
