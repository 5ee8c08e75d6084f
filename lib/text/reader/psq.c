/* Gomocup's .psq: "Piskvorky WIDTHxHEIGHT, 11:11, 0", a line "x,y,milliseconds" for each move, from
 * 1, and then the players' names and a result. */
#include "text/parser.h"
#include "text/reader/reader.h"

enum { MAX_TRAILER_LINES = 6 };

static bool read_header(const char *text, int *rows, int *cols) {
    if (text_lower(text[*text == '"']) != 'p') return false;
    column first = ttt4_column_at(text, SEPARATORS);
    span name = span_word(first.text.begin, 0);
    if (!span_spells(name, "piskvorky") || !first.next) return false;
    span size = ttt4_parser_size_at(text_skip_space(name.end));
    if (size.end != first.text.end || size.begin == size.end) return false;
    const char *height = size.end;
    while (text_is_digit(height[-1]))
        height--;
    *cols = span_number((span){size.begin, text_skip_digits(size.begin)});
    *rows = span_number((span){height, size.end});
    return text_is_digit(*ttt4_column_at(first.next, SEPARATORS).text.begin);
}

typedef enum { NO_MOVE, MOVE, DAMAGED_MOVE } psq_line;

/* A last line such as "1,Freestyle15_1" is no move. */
static psq_line read_move(const char *text, int *x, int *y) {
    int columns = 0, numbers = 0;
    for (int index = 0; text; index++) {
        column field = ttt4_column_at(text, SEPARATORS);
        text = field.next;
        if (column_is_empty(field)) continue;
        int number = span_number(field.text);
        if (index < 2) *(index ? y : x) = number;
        numbers += index < 2 && number >= 0;
        columns = index + 1;
    }
    if (numbers == 2) return columns <= 3 ? MOVE : NO_MOVE;
    return numbers && columns == 3 ? DAMAGED_MOVE : NO_MOVE;
}

void ttt4_psq_end(ttt4_reader *reader) {
    if (!reader->psq.is_open) return;
    reader->psq = (psq_state){false, reader->line.number + MAX_TRAILER_LINES - 1};
    ttt4_move_list_end(reader);
}

bool ttt4_psq_take(ttt4_reader *reader, const char *text) {
    int rows = 0, cols = 0, x = 0, y = 0;
    if (read_header(text, &rows, &cols)) {
        ttt4_psq_end(reader);
        ttt4_move_list_start(reader, rows, cols);
        reader->game.first = 'X';
        reader->psq.is_open = true;
        if (rows < 1 || rows > TTT4_MAX_SIDE || cols < 1 || cols > TTT4_MAX_SIDE)
            ttt4_move_list_fail(reader, "%s", ttt4_status_message(TTT4_ERR_BOARD_SIZE));
        return true;
    }
    bool is_open = reader->psq.is_open;
    if (!is_open && reader->line.number > reader->psq.trailer_end) return false;
    psq_line kind = read_move(text, &x, &y);
    if (!is_open && kind == MOVE) {
        reader->psq.is_open = true;
        ttt4_move_list_fail(reader, "a move comes after a line that is none, where the game ended");
    } else if (is_open && kind == DAMAGED_MOVE) {
        ttt4_move_list_fail(reader, "move %d is not x,y,milliseconds", reader->game.length + 1);
    } else if (is_open && kind == MOVE) {
        ttt4_move_list_add(reader, y - 1, x - 1);
    } else if (text[strspn(text, SEPARATORS " ")] && *text != '#') {
        ttt4_psq_end(reader);
        return ttt4_marks_number(ttt4_column_at(text, "").text) != NO_NUMBER; /* the result */
    }
    return reader->psq.is_open;
}
