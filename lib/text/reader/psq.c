/* The form of Gomocup's .psq: "Piskvorky WIDTHxHEIGHT, 11:11, 0", a line "x,y,milliseconds" for
 * each move, from 1, and then the players' names and a result. */
#include "text/reader/state.h"

enum { MAX_TRAILER_LINES = 6 };

static bool read_header(const char *text, int *rows, int *cols) {
    if (text_lower(text[*text == '"']) != 'p') return false;
    column first = ttt4_column_at(text, SEPARATORS);
    span name = span_word(first.text.begin, 0);
    if (!span_spells(name, "piskvorky") || !first.next) return false;
    span size = ttt4_parser_size_at(text_skip_space(name.end)), height = {size.end, size.end};
    if (size.end != first.text.end || size.begin == size.end) return false;
    while (text_is_digit(height.begin[-1]))
        height.begin--;
    *cols = span_number((span){size.begin, text_skip_digits(size.begin)});
    *rows = span_number(height);
    return text_is_digit(*ttt4_column_at(first.next, SEPARATORS).text.begin);
}

typedef enum { NO_MOVE, MOVE, DAMAGED_MOVE } psq_line;

/* A last line such as "1,Freestyle15_1" is no move. */
static psq_line read_move(const char *text, int *x, int *y) {
    int columns = 0, numbers = 0;
    for (int index = 0; text; index++) {
        column field = ttt4_column_at(text, SEPARATORS);
        text = field.next;
        if (!span_length(field.text)) continue;
        int number = span_number(field.text);
        if (index < 2) *(index ? y : x) = number;
        numbers += index < 2 && number >= 0;
        columns = index + 1;
    }
    if (numbers == 2) return columns <= 3 ? MOVE : NO_MOVE;
    return numbers && columns == 3 ? DAMAGED_MOVE : NO_MOVE;
}

void ttt4_end_psq(ttt4_reader *reader) {
    if (!reader->in_psq) return;
    reader->in_psq = false;
    reader->psq_trailer_line = reader->line.number + MAX_TRAILER_LINES - 1;
    ttt4_end_game(reader);
}

claim ttt4_take_psq(ttt4_reader *reader, const char *line) {
    const char *text = text_skip_space(line);
    int rows = 0, cols = 0, x = 0, y = 0;
    if (read_header(text, &rows, &cols)) {
        ttt4_end_psq(reader);
        ttt4_start_game(reader);
        ttt4_size_game(reader, rows, cols);
        reader->game.first = 'X';
        reader->in_psq = true;
        return MINE;
    }
    if (!reader->in_psq && reader->line.number > reader->psq_trailer_line) return NOT_MINE;
    psq_line kind = read_move(text, &x, &y);
    if (!reader->in_psq && kind == MOVE) {
        reader->in_psq = true;
        return FAIL_GAME(reader, "a move comes after a line that is none, where the game ended");
    }
    if (reader->in_psq && kind == DAMAGED_MOVE)
        return FAIL_GAME(reader, "move %d is not x,y,milliseconds", reader->game.length + 1);
    if (kind == MOVE) {
        ttt4_add_move(reader, y - 1, x - 1);
    } else if (text[strspn(text, SEPARATORS " ")] && *text != '#') {
        ttt4_end_psq(reader);
        bool is_result = ttt4_token_read(&reader->marks, span_of_text(text)).number != NO_NUMBER;
        return is_result ? MINE : NOT_MINE;
    }
    return reader->in_psq ? MINE : NOT_MINE;
}
