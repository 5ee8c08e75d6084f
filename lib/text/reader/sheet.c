/* Rows of a spreadsheet with a cell in each column: a whole board, or one of its rows. */
#include <stdio.h>

#include "text/reader/reader.h"

#define OTHER_CODES "give other codes with --marks X,O,FREE"

/* A row is in letters, where an empty column is a free cell, or in the numbers 1, -1 and 0. */
typedef struct {
    bool is_numeric;
    int leading;       /* columns before the first that is no cell */
    int written;       /* of those, up to the last that is not empty */
    int cells, others; /* columns that are not empty */
    int later_cells;   /* of those cells, the ones after the leading columns */
    int codes;         /* of those others, the numbers that could be marks */
    int leading_codes; /* columns before the first that is no such number */
    span stranger;     /* the first column that is no cell */
    grid_cells board;  /* the leading columns */
} sheet_row;

static int side_within(int cells) {
    int side = 0;
    while (side < TTT4_MAX_SIDE && (side + 1) * (side + 1) <= cells)
        side++;
    return side;
}

static char lettered_mark(const mark_codes *marks, span word) {
    if (word.begin == word.end) return '.';
    char mark = (char)(span_length(word) == 1 && !marks->are_given ? text_mark(*word.begin) : 0);
    if (!mark) mark = ttt4_marks_read(marks, word);
    return (char)(!mark && span_spells(word, "b") ? '.' : mark);
}

static void read_columns(const mark_codes *marks, const char *line, bool is_numeric,
                         sheet_row *row) {
    memset(row, 0, offsetof(sheet_row, board));
    row->is_numeric = row->board.is_coded = is_numeric;
    bool is_latin = false;
    for (int index = 0; line; index++) {
        column field = ttt4_column_at(line, SEPARATORS);
        line = field.next;
        char mark = (char)(is_numeric ? 0 : lettered_mark(marks, field.text));
        /* After Latin marks, a look-alike is the start of the labels. */
        if (mark && is_latin && !text_is_ascii(*field.text.begin) && !marks->are_given) mark = 0;
        is_latin |= mark > '.' && text_is_ascii(*field.text.begin);
        int number = mark ? NO_NUMBER : ttt4_marks_number(field.text);
        if (is_numeric) mark = mark_numbered(number);
        bool is_empty = column_is_empty(field), is_leading = row->leading == index;
        if (is_leading && !mark) row->stranger = field.text;
        if (is_leading && mark && index < TTT4_MAX_CELLS) row->board.cells[index] = mark;
        row->leading += is_leading && mark;
        if (is_leading && mark && !is_empty) row->written = index + 1;
        row->cells += mark && !is_empty;
        row->later_cells += mark && !is_empty && !is_leading;
        row->others += !mark && !is_empty;
        row->codes += !mark && is_likely_code(number);
        row->leading_codes += row->leading_codes == index && is_likely_code(number);
    }
}

/* A header such as "0,1" or "0,1,2,3" starts with likely codes too. */
static void read_row(const ttt4_reader *reader, const char *line, sheet_row *row) {
    bool starts_with_number =
        !reader->marks.are_given &&
        is_likely_code(ttt4_marks_number(ttt4_column_at(line, SEPARATORS).text));
    if (starts_with_number) {
        read_columns(&reader->marks, line, true, row);
        int least = reader->rules.cols == 2 ? 2 : 3;
        bool counts_up =
            row->leading == 2 && row->leading_codes == 3 && strncmp(row->board.cells, ".X", 2) == 0;
        if (row->leading_codes >= least && !counts_up) return;
    }
    read_columns(&reader->marks, line, false, row);
}

static void refuse_column(ttt4_reader *reader, const sheet_row *row, const char *opening) {
    const char *cells = row->is_numeric ? "1, -1 or 0" : "x, o, b or empty";
    bool may_be_code = row->is_numeric || is_likely_code(ttt4_marks_number(row->stranger)) ||
                       (span_length(row->stranger) == 1 && text_is_letter(*row->stranger.begin));
    const char *cure = *opening ? "" : "; a row's cells must come first";
    ttt4_report_error(reader, reader->line.number, "%scolumn %d is not %s%s", opening,
                      row->leading + 1, reader->marks.are_given ? "a code of --marks" : cells,
                      may_be_code && !reader->marks.are_given ? "; " OTHER_CODES : cure);
}

/* The first row's cells make a square. Empty columns may follow it, or one that happens to look
 * like a cell, such as the winner; that gets a notice, and anything more doubtful is refused. */
static bool settle_side(ttt4_reader *reader, const sheet_row *row, sheet_shape *shape) {
    uint64_t line = reader->line.number;
    int side = side_within(row->leading), spare = row->leading - side * side;
    bool fits = !spare || row->written <= side * side || (spare == 1 && side > 2);
    bool has_other_codes = row->is_numeric && (side_within(row->leading_codes) > side ||
                                               (row->later_cells > 2 && row->stranger.begin));
    if (has_other_codes || (side < 2 && row->others)) {
        refuse_column(reader, row, "");
        return false;
    }
    if (side < 2 || !fits) {
        ttt4_report_error(reader, line,
                          "the row starts with %d cells (%s), which make no square; give the size "
                          "with --board",
                          row->leading, row->is_numeric ? "1, -1 or 0" : "x, o, b or empty");
        return false;
    }
    if (spare || side == 2)
        ttt4_report_notice(reader, NOTICE_SQUARE, line,
                           "reading the first %d columns as a %dx%d board; --board gives another "
                           "size, also for a board that is drawn a row a line",
                           side * side, side, side);
    *shape = (sheet_shape){side, row->leading};
    return true;
}

void ttt4_sheet_end(ttt4_reader *reader) {
    sheet_state *sheet = &reader->sheet;
    int width = sheet->block_width;
    if (width > 4 && sheet->block_last - sheet->block_line + 1 == (uint64_t)width)
        ttt4_report_notice(reader, NOTICE_DRAWN_SHEET, sheet->block_line,
                           "these %d rows were read as a board each; if they are one board, give "
                           "--board %dx%d",
                           width, width, width);
    sheet->block_width = 0;
}

/* As many rows as columns may be one board. */
static void follow_block(ttt4_reader *reader, const sheet_row *row) {
    sheet_state *sheet = &reader->sheet;
    int width = row->others || row->leading > TTT4_MAX_SIDE ? 0 : row->leading;
    if (width != sheet->block_width) {
        ttt4_sheet_end(reader);
        sheet->block_width = width;
        sheet->block_line = reader->line.number;
    }
    sheet->block_last = reader->line.number;
}

/* One column more may be a label that looks like a cell. */
static void notice_more_cells(ttt4_reader *reader, const sheet_row *row, const sheet_shape *shape) {
    const grid_cells *board = &row->board;
    int cells = board->rows * board->cols;
    bool is_longer =
        row->leading > cells + 1 &&
        (row->written > cells + 1 || (shape->side && row->leading > shape->columns + 1));
    if (is_longer || (shape->side && !row->is_numeric && row->later_cells > 2))
        ttt4_report_notice(
            reader, NOTICE_MORE_CELLS, reader->line.number,
            "the row has %d cells, but only the first %d are read, as a %dx%d board; "
            "--board gives another size",
            row->leading + row->later_cells, cells, board->rows, board->cols);
}

static void read_board(ttt4_reader *reader, sheet_row *row) {
    sheet_shape *shape = &reader->sheet.shapes[row->is_numeric];
    const ttt4_rules *rules = &reader->rules;
    if (!rules->rows && !shape->side && !settle_side(reader, row, shape)) return;
    int rows = rules->rows ? rules->rows : shape->side;
    int cols = rules->rows ? rules->cols : shape->side;
    if (row->leading < rows * cols) {
        char lack[80];
        snprintf(lack, sizeof lack, "the row has %d cells, a %dx%d board has %d%s", row->leading,
                 rows, cols, rows * cols, row->stranger.begin ? "; " : "");
        if (row->stranger.begin)
            refuse_column(reader, row, lack);
        else
            ttt4_report_error(reader, reader->line.number, "%s", lack);
        return;
    }
    row->board.rows = rows;
    row->board.cols = cols;
    reader->sheet.has_whole_boards = true;
    notice_more_cells(reader, row, shape);
    ttt4_report_cells(reader, reader->line.number, &row->board, "", &reader->titled_rules);
}

bool ttt4_sheet_take(ttt4_reader *reader, const char *line) {
    sheet_row row;
    read_row(reader, line, &row);
    if (!reader->rules.rows) follow_block(reader, &row);
    if (!row.cells && !row.others) return true;
    bool has_size = reader->rules.rows || reader->sheet.has_whole_boards;
    bool is_all_marks = row.codes == row.others && row.cells + row.codes > 1 &&
                        (row.cells || row.leading || row.leading_codes < row.codes);
    bool is_row = row.is_numeric || row.codes > 4 || row.leading >= 4 || !row.others ||
                  is_all_marks || (row.cells > 1 && row.cells >= row.others) ||
                  (has_size && !takes_prose(reader));
    if (!is_row) return false;
    reader->allows_prose = false;
    reader->last_text_line = reader->line.number;
    read_board(reader, &row);
    return true;
}

/* A row of empty columns is a row of free cells, but right under a title or a whole board it is how
 * a spreadsheet saves a blank line. */
static bool is_gap(ttt4_reader *reader) {
    uint64_t line = reader->line.number;
    if (reader->drawn.line) return !reader->drawn.is_sheet;
    if (!reader->last_text_line || reader->last_text_line + 1 < line) return false;
    if (reader->last_grid_line + 1 == line)
        ttt4_report_notice(reader, NOTICE_EMPTY_ROW, line,
                           "the empty row is taken for a gap after a board; if it is a row of "
                           "one, write . in its cells");
    return true;
}

bool ttt4_sheet_take_grid_row(ttt4_reader *reader, const char *line) {
    int cols = reader->rules.cols, cells = reader->rules.rows * cols;
    if (reader->sheet.has_whole_boards || !strpbrk(line, SEPARATORS)) return false;
    sheet_row row;
    read_row(reader, line, &row);
    column first = ttt4_column_at(line, SEPARATORS);
    int label = row.leading || !first.next ? NO_NUMBER : ttt4_marks_number(first.text);
    if (label >= 0) read_columns(&reader->marks, first.next, false, &row);
    bool is_whole_board = row.leading >= cells;
    if (is_whole_board || row.leading < cols || row.written > cols) return false;
    bool is_written = row.cells || row.others || label >= 0;
    if ((!row.written && row.others && !reader->drawn.line) || (!is_written && is_gap(reader)))
        return false;

    drawn_row drawn = {.last_bar = -1};
    if (label >= 0) drawn.tokens[drawn.count++] = (token){0, 0, (int16_t)label};
    for (int col = 0; col < cols; col++)
        drawn.tokens[drawn.count++] = (token){row.board.cells[col], 0, NO_NUMBER};
    ttt4_grid_add(reader, &drawn, true, is_written);
    return true;
}
