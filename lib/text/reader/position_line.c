/* A line of position text, as a file has it. */
#include <stdio.h>

#include "text/parser.h"
#include "text/reader/reader.h"

void ttt4_notice_one_row(ttt4_reader *reader, uint64_t line, int cells) {
    int side = 1;
    while (side * side < cells)
        side++;
    if (side * side != cells) side = cells;
    if (cells == 1)
        ttt4_report_notice(reader, NOTICE_ONE_ROW, line,
                           "read as a board of one cell; for a column, give its size with --board");
    else
        ttt4_report_notice(
            reader, NOTICE_ONE_ROW, line,
            "read as a board of one row, 1x%d; for a square, give --board %dx%d or join "
            "the rows with /",
            cells, side, side);
}

static bool gives_k(const char *keys) {
    span rest = {keys, keys + strlen(keys)};
    for (; (rest.begin = ttt4_find_key(rest)); rest.begin++)
        if (text_lower(*rest.begin) == 'k') return true;
    return false;
}

const ttt4_rules *ttt4_position_line_rules(const ttt4_reader *reader, const char *text) {
    const ttt4_rules *given = &reader->rules, *titled = &reader->titled_rules;
    bool has_title = titled->k != given->k || titled->variant != given->variant;
    return has_title && !gives_k(text) ? titled : given;
}

/* Cells with no slash among them are a board of one row, unless the size that was given says
 * otherwise. Says whether it has reported them. */
static bool take_one_row(ttt4_reader *reader, const char *text) {
    const ttt4_rules *rules = &reader->rules;
    span word = span_word(text, '/');
    const char *keys = text_skip_space(word.end);
    if (*keys == '/') return false;
    grid_cells board;
    int cells = ttt4_marks_read_run(word, board.cells);
    if (!cells || (*keys && *keys != '#' && !ttt4_parser_is_key(keys))) return false;

    uint64_t line = reader->line.number;
    if (cells == rules->rows * rules->cols) {
        board.rows = rules->rows;
        board.cols = rules->cols;
        board.is_coded = false;
        ttt4_report_cells(reader, line, &board, keys, ttt4_position_line_rules(reader, keys));
        return true;
    }
    if (gives_k(keys)) return false;
    if (rules->rows)
        ttt4_report_error(reader, line,
                          "the line has %d cell%s, but the %dx%d of --board has %d in a row and %d "
                          "in all",
                          cells, cells == 1 ? "" : "s", rules->rows, rules->cols, rules->cols,
                          rules->rows * rules->cols);
    else if (cells > TTT4_MAX_SIDE)
        ttt4_report_error(reader, line,
                          "row 1 has more than %d cells; if the line is a whole board, give its "
                          "size with --board",
                          TTT4_MAX_SIDE);
    else
        ttt4_notice_one_row(reader, line, cells);
    return rules->rows || cells > TTT4_MAX_SIDE;
}

/* Digits such as "120010000" or "120/010/000". */
static bool take_digits(ttt4_reader *reader, const char *text) {
    size_t length = strspn(text, "012/");
    if (length < 9 || (text[length] && !text_is_space(text[length]))) return false;
    ttt4_report_error(reader, reader->line.number,
                      "the cells are digits; say which is which with --marks X,O,FREE, such as "
                      "--marks 1,2,0");
    return true;
}

/* "moves=9;a;5" ends at its first column. A tab after a list with commas is plainly meant so. */
static void notice_more_moves(ttt4_reader *reader, const char *text, const char *next,
                              char separator, const ttt4_game *game) {
    const char *last_value = strrchr(text, '=');
    if (!last_value || (separator == '\t' && strchr(last_value, ','))) return;
    span name = ttt4_column_at(next, SEPARATORS).text;
    bool ends_with_moves =
        last_value - text > 5 && span_spells((span){last_value - 5, last_value}, "moves");
    ttt4_move cell;
    if (ends_with_moves && !ttt4_parser_read_cell(&(parser){0}, game, name, &cell))
        ttt4_report_notice(reader, NOTICE_MORE_MOVES, reader->line.number,
                           "'%s' is in another column, so it is not played; part moves with commas "
                           "or spaces",
                           ttt4_span_quote(name).text);
}

/* Where the programs' answer starts in "XO./.X./... k=3: X wins", or NULL. */
static const char *find_answer(span text) {
    const char *colon = memchr(text.begin, ':', (size_t)span_length(text));
    if (!colon || colon[1] != ' ') return NULL;
    const char *key = ttt4_find_key((span){text.begin, colon});
    return key && !span_has((span){text.begin, colon}, '#') ? colon : NULL;
}

void ttt4_position_line_read(ttt4_reader *reader, column field) {
    char *line = reader->line.text;
    const char *text = field.text.begin, *answer = find_answer(field.text);
    char separator = (char)(field.next && !field.is_quoted && !answer ? field.next[-1] : 0);
    line[(answer ? answer : field.text.end) - line] = '\0';
    reader->allows_prose = false;
    reader->last_position_line = reader->line.number;
    if (text_is_digit(*text) ? take_digits(reader, text) : take_one_row(reader, text)) return;
    const ttt4_game *game =
        ttt4_report_position(reader, reader->line.number, (size_t)(text - line) + 1, text,
                             ttt4_position_line_rules(reader, text));
    reader->allows_prose = game && answer;
    if (game && separator) notice_more_moves(reader, text, field.next, separator, game);
}
