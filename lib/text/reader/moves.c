/* The form of a bare list of moves, in the game that the options give: "3344", "3344 18" with a
 * score, a link that ends "?pos=3344", "h8i9", "1. h8 i9 2. j10", or a manager's "0,0, 1,0". */
#include <stdlib.h>

#include "text/reader/state.h"

#define GAPS " ,;\t"

typedef struct {
    int length, moves, others, codes, counting; /* the last two may be marks, or a header */
    bool goes_on;                               /* its numbers do not start at 1 */
    char text[TTT4_MAX_RECORD_TEXT];
} move_list;

static void append(move_list *list, const char *word, int length) {
    int room = (int)sizeof list->text - list->length;
    int added = snprintf(list->text + list->length, (size_t)room, "%.*s ", length, word);
    list->length += added < room ? added : room - 1;
}

/* Pairs of x and y, counted from the centre. A comma joins a pair, and a space parts two. */
static bool read_offsets(const ttt4_rules *rules, const char *at, move_list *list) {
    for (char *end; *at; at = end + strspn(end, ", ")) {
        long x = strtol(at, &end, 10) % 1000 + rules->cols / 2;
        if (end == at || *end != ',' || end[1] == ' ') return false;
        long y = strtol(at = end + 1, &end, 10) % 1000 + rules->rows / 2;
        if (end == at || (*end && end[*end == ','] != ' ')) return false;
        char name[16] = "off-board";
        if (x >= 0 && x < rules->cols && y >= 0 && y < rules->rows)
            snprintf(name, sizeof name, "%c%d", (int)('a' + x), (int)y + 1);
        append(list, name, (int)strlen(name));
    }
    return true;
}

/* Says whether a word is written as one or more moves are, legal or not. */
static bool is_like_moves(const ttt4_rules *rules, span word) {
    int cells = rules->rows * rules->cols, cols = cells ? rules->cols : TTT4_MAX_SIDE;
    if (span_number(word) >= 0) return rules->variant & TTT4_GRAVITY || cells <= SHORT_NAME_CELLS;
    for (const char *at = word.begin; at < word.end; at = text_skip_digits(at + 1)) {
        int letter = text_lower(*at) - 'a';
        bool is_short = text_is_digit(*at) || (letter >= 0 && letter < cells - 9);
        if (cells && cells <= SHORT_NAME_CELLS && is_short) continue;
        if (letter < 0 || letter >= cols || !text_is_digit(at[1])) return false;
    }
    return word.begin < word.end;
}

/* The moves may be in a link, or be the first column. A test set of Connect Four follows them with
 * a score, which is no column's number or else comes after columns that run together. */
static span find_moves(const ttt4_rules *rules, const char *text) {
    const char *link = strstr(text, "pos=");
    if (link && link > text && strchr("?&", link[-1]))
        return (span){link + 4, link + 4 + strcspn(link + 4, "&#\"" GAPS)};
    column word = ttt4_column_at(text, GAPS), first = ttt4_column_at(text, SEPARATORS);
    char *end = NULL;
    long score = word.next && text_is_digit(*text) ? strtol(word.next, &end, 10) : 0;
    bool is_in_range = !rules->rows || (rules->variant & TTT4_GRAVITY && rules->cols <= 9 &&
                                        2 * labs(score % 1000) <= rules->rows * rules->cols);
    if (end && !*text_skip_space(end) && is_in_range &&
        (span_length(word.text) > 1 || score < 1 || score > rules->cols))
        return word.text;
    bool goes_on = first.next && !first.is_quoted &&
                   (span_length(first.text) < 4 ||
                    is_like_moves(rules, ttt4_column_at(first.next, GAPS).text));
    return goes_on ? span_of_text(text) : first.text;
}

/* False at a word that shows the line to be part of a board. */
static bool read_words(const ttt4_reader *reader, span text, move_list *list) {
    for (const char *at = text.begin; (at += strspn(at, GAPS)) < text.end && *at != '#';) {
        span word = {at, at + 1 + strcspn(at + 1, GAPS "\"")};
        const char *dot = text_skip_digits(at);
        bool is_numbering = dot > at && *dot == '.' && text_is_letter(*text_skip_space(dot + 1));
        at = is_numbering ? dot + 1 : word.end;
        list->goes_on |= is_numbering && !list->length && span_number((span){word.begin, dot}) > 1;
        if (is_numbering) continue;
        token read = ttt4_token_read(&reader->marks, word);
        if (read.number == NO_NUMBER ? read.mark || span_has(word, '|') : read.number < 1)
            return false;
        list->codes += read.mark || read.number == 1;
        list->counting += read.number == list->moves + 1;
        ++*(is_like_moves(&reader->titled_rules, word) ? &list->moves : &list->others);
        append(list, word.begin, span_length(word));
    }
    return list->moves > list->others;
}

/* A row of codes, and the labels of columns, can look like moves. */
static bool is_part_of_board(const ttt4_reader *reader, const move_list *list, span text) {
    int words = list->moves + list->others, cols = reader->rules.cols;
    size_t length = (size_t)span_length(text);
    if (strspn(text.begin, "012") >= length) return span_has(text, '0') || reader->marks.are_given;
    if (!strncmp(text.begin, "123456789", length)) return length == (size_t)cols && cols > 3;
    if (words == cols && (list->codes == cols || list->counting == cols)) return true;
    return strcspn(text.begin, "123456789") >= length ||
           (cols && words >= reader->rules.rows * cols);
}

claim ttt4_take_moves(ttt4_reader *reader, const char *line) {
    const ttt4_rules *rules = &reader->titled_rules;
    bool is_in_block = (reader->block.line && reader->block.written_rows) || reader->header_line;
    if (rules->cols == 1 || is_in_block || !strpbrk(line, "0123456789") || strstr(line, ",,"))
        return NOT_MINE;
    span text = find_moves(rules, text_skip_space(line));
    const char *key = ttt4_find_key(text), *end = text.end;
    if (key) text = span_trimmed((span){text.begin, key});
    move_list list;
    memset(&list, 0, offsetof(move_list, text) + 1);
    bool is_large = rules->rows * rules->cols > SHORT_NAME_CELLS;
    if (!is_large || rules->variant & TTT4_GRAVITY || !read_offsets(rules, text.begin, &list)) {
        list.length = 0;
        if (!read_words(reader, text, &list) || is_part_of_board(reader, &list, text))
            return NOT_MINE;
    }
    uint64_t number = reader->line.number;
    if (!rules->rows && (list.moves > 1 || list.length < 5 || span_has(text, '0'))) return NOT_MINE;
    if (!rules->rows) return ttt4_refuse(reader, number, "these look like moves; give --game NAME");
    if (list.goes_on) return ttt4_refuse(reader, number, "a game's moves must be on one line");
    if (key) append(&list, key, (int)(end - key));
    char position[sizeof list.text + 32];
    snprintf(position, sizeof position, "%dx%d moves=%s", rules->rows, rules->cols, list.text);
    ttt4_block_close(reader);
    reader->allows_prose = false;
    reader->text_line = number;
    return ttt4_report_position(reader, number, 0, position, rules);
}
