/* The form of a spreadsheet's row with a cell in each column: a whole board, or one of its rows. A
 * header may say that the rows have an index, which column has a position, or the cells' order. */
#include "text/reader/state.h"

#define BY_COLUMNS "; cells that go column by column from the floor need the header a1,a2,..."

/* A row is in letters, where an empty column is a free cell, or in numbers. */
typedef struct {
    bool is_numeric, has_b;
    int leading;              /* columns before the first that is no cell */
    int written;              /* of those, up to the last that is not empty */
    int cells, codes, others; /* columns that are not empty; `codes` are numbers among letters */
} column_census;

static void read_columns(ttt4_reader *reader, const char *line) {
    row_start(&reader->row, SHEET, reader->line.number);
    for (bool is_latin = false; line;) {
        /* A short cut for the commonest column. */
        for (; !reader->marks.are_given && text_mark(*line) && line[1] == ',';
             line += 2, is_latin = true)
            row_add(&reader->row, token_of_mark(text_mark(*line)));
        column field = ttt4_column_at(line, SEPARATORS);
        token word = ttt4_token_read(&reader->marks, field.text);
        /* After Latin marks, a look-alike is the start of the labels. */
        if (is_latin && !word.character && !reader->marks.are_given) word.mark = 0;
        is_latin |= word.mark > '.' && word.character;
        row_add(&reader->row, span_length(field.text) ? word : token_of_mark(BLANK));
        line = field.next;
    }
}

/* A header such as "0,1" or "0,1,2,3" starts with likely codes too. */
static bool is_numeric(const token *words, int count, int least) {
    for (int i = 0; i < least; i++)
        if (i == count || words[i].mark || !is_likely_code(words[i].number)) return false;
    return count < 3 || words[0].number != 0 || words[1].number != 1 || words[2].number != 2;
}

static column_census count_columns(const ttt4_reader *reader, const token *words, int count) {
    column_census found = {.is_numeric = is_numeric(words, count, reader->rules.cols == 2 ? 2 : 3)};
    for (int i = 0; i < count; i++) {
        bool is_code = !words[i].mark && is_likely_code(words[i].number);
        bool is_b = words[i].character == 'b', is_empty = words[i].mark == BLANK;
        bool is_cell = found.is_numeric ? is_code : words[i].mark || is_b;
        if (is_cell && found.leading == i) {
            found.leading++;
            found.has_b |= is_b;
            if (!is_empty) found.written = found.leading;
        }
        if (!is_empty) ++*(is_cell ? &found.cells : is_code ? &found.codes : &found.others);
    }
    return found;
}

/* Puts cells that go column by column from the floor into rows, and says if no mark then floats. */
static bool stand_up(const token *lying, int rows, int cols, token *standing) {
    bool is_stacked = true;
    for (int i = 0; i < rows * cols; i++) {
        standing[(rows - 1 - i % rows) * cols + i / rows] = lying[i];
        is_stacked &= !(i % rows) || lying[i].mark < 'O' || lying[i - 1].mark >= 'O';
    }
    return is_stacked;
}

/* With no size given, the first row's cells make a square. Empty columns may follow it, or one that
 * happens to look like a cell, such as the winner. */
static int cells_wanted(ttt4_reader *reader, column_census row) {
    int *settled = &reader->sheet.leading[row.is_numeric];
    int side = side_within(*settled ? *settled : row.leading), cells = side * side;
    if (reader->rules.rows) return reader->rules.rows * reader->rules.cols;
    if (reader->sheet.is_by_columns) return UCI_CELLS;
    if (*settled) return cells;
    if (side < 2 || row.written > cells + (side > 2) || row.leading == UCI_CELLS) return 0;
    if (row.leading > cells)
        ttt4_notice(reader, NOTICE_CELLS, reader->line.number,
                    "reading the first %d columns as a %dx%d board; --board gives another size",
                    cells, side, side);
    *settled = row.leading;
    return cells;
}

static claim read_board(ttt4_reader *reader, column_census found) {
    token_row *row = &reader->row;
    int cells = cells_wanted(reader, found), settled = reader->sheet.leading[found.is_numeric];
    if (found.leading < (cells ? cells : 4) && found.leading < row->count)
        return ttt4_refuse(reader, row->line,
                           "column %d is not a cell; cells come first, and "
                           "other codes need --marks X,O,FREE",
                           found.leading + 1);
    if (!cells || found.leading < cells)
        return ttt4_refuse(reader, row->line, "the row has %d cells, %s; --board gives the size%s",
                           found.leading, cells ? "too few" : "no square",
                           found.leading == UCI_CELLS ? BY_COLUMNS : "");
    if (found.written > cells + 1 || (settled && found.leading > settled + 1) ||
        (settled && !found.is_numeric && found.cells > found.written + 2))
        ttt4_notice(reader, NOTICE_CELLS, row->line,
                    "the row has more cells, but only the first "
                    "%d are read; --board gives another size",
                    cells);
    token standing[UCI_CELLS];
    bool is_stacked =
        cells == UCI_CELLS && stand_up(row->tokens, UCI_ROWS, cells / UCI_ROWS, standing);
    if (cells == UCI_CELLS && reader->sheet.is_by_columns)
        memcpy(row->tokens, standing, sizeof standing);
    else if (is_stacked && found.has_b && memcmp(row->tokens, standing, sizeof standing) != 0)
        return ttt4_refuse(reader, row->line,
                           "if the cells go row by row, write . for b" BY_COLUMNS);
    row->count = cells;
    row->kind = FLAT;
    reader->sheet.has_whole_boards = true;
    ttt4_block_add(reader, row);
    reader->allows_prose = false;
    return MINE;
}

/* A row of empty columns is a row of free cells, but right under a title or a whole board it is how
 * a spreadsheet saves a blank line. */
static bool is_gap(ttt4_reader *reader, uint64_t line) {
    if (reader->block.line) return reader->block.kind != SHEET;
    if (reader->block_line && reader->block_line + 1 == line && reader->rules.rows)
        ttt4_notice(reader, NOTICE_SHAPE, line,
                    "the empty row is taken for a gap after a board; "
                    "if it is a row of one, write . in its cells");
    return reader->text_line && reader->text_line + 1 == line;
}

/* With no size given, a row of a board is one too short for a square of its own. */
static claim add_row(ttt4_reader *reader, bool has_label) {
    token_row *row = &reader->row;
    const ttt4_rules *rules = &reader->titled_rules;
    if (reader->sheet.has_whole_boards) return NOT_MINE;
    column_census found = count_columns(reader, row->tokens + has_label, row->count - has_label);
    int cols = rules->cols ? rules->cols : found.leading, side = side_within(cols);
    bool has_more = found.codes || found.others;
    bool fits = rules->rows ? found.leading >= cols && found.leading < rules->rows * cols
                            : !has_more && cols > 1 && (side < 3 || side < rules->k);
    row->is_unwritten = !found.cells && !has_more && !has_label;
    if (!fits || found.written > cols || (!found.written && has_more && !reader->block.line) ||
        (row->is_unwritten && is_gap(reader, row->line)))
        return NOT_MINE;
    row->count = has_label + cols;
    row->has_label = has_label;
    return ttt4_block_add(reader, row);
}

/* Takes in what a line says if it is a header, and says whether it surely is one. */
static bool read_header(ttt4_reader *reader, const char *line) {
    int count = 0, words = 0, counting = 0, stacked = 0, named = 0;
    reader->sheet.separator[0] = *strpbrk(line, strpbrk(line, ";\t") ? ";\t" : ",");
    span first = ttt4_column_at(line, SEPARATORS).text;
    for (column field = {.next = line}; field.next; count++) {
        span name = (field = ttt4_column_at(field.next, reader->sheet.separator)).text;
        if (span_spells(name, "position") || span_spells(name, "board")) named = count + 1;
        if (span_spells(name, "moves") && !named) named = count + 1;
        words += span_length(name) > 0;
        counting += count && span_number(name) == count - 1;
        stacked += span_length(name) == 2 && text_lower(*name.begin) == 'a' + stacked / UCI_ROWS &&
                   name.begin[1] == '1' + stacked % UCI_ROWS;
    }
    static const char indices[][12] = {"", "id", "index", "unnamed: 0", "class", "label", "winner"};
    reader->sheet.has_index = false;
    for (size_t i = 0; i < sizeof indices / sizeof *indices; i++)
        reader->sheet.has_index |= span_spells(first, indices[i]);
    reader->sheet.has_index &= count == 2 || words > 2;
    reader->sheet.position_column = named ? named - 1 : reader->sheet.has_index && count == 2;
    reader->sheet.is_by_columns = stacked == UCI_CELLS;
    return named || (reader->sheet.has_index && counting > 1);
}

claim ttt4_take_sheet(ttt4_reader *reader, const char *line, column first) {
    if (!strpbrk(line, SEPARATORS)) return NOT_MINE;
    token_row *row = &reader->row;
    bool has_index = reader->sheet.has_index && first.next && span_length(first.text);
    read_columns(reader, line);
    bool has_label = (has_index || reader->rules.rows) && row->tokens->number >= 0;
    if (!row->tokens->mark && row->tokens->number == NO_NUMBER && !has_index &&
        ttt4_resembles_position(first.text))
        return NOT_MINE;
    if ((!has_index && add_row(reader, false)) || (has_label && add_row(reader, true))) return MINE;
    ttt4_block_close(reader);
    if (has_index) read_columns(reader, first.next);
    column_census found = count_columns(reader, row->tokens, row->count);
    int others = found.codes + found.others;
    ttt4_follow_flat_rows(reader, others || has_index || reader->rules.rows ? 0 : found.leading);
    if (!found.cells && !others && !has_index) return MINE;

    bool is_row = found.is_numeric || found.codes > 4 || found.leading >= 4 || !others ||
                  (found.cells > 1 && found.cells >= others);
    if (!is_row && takes_prose(reader) && read_header(reader, line))
        return ttt4_skip_title(reader, reader->text_line = row->line, line);
    bool is_coded = !found.others && found.cells + found.codes > 1 && row->count > found.codes;
    bool has_size = reader->rules.rows || reader->sheet.has_whole_boards;
    if (!is_row && !is_coded && (!has_size || takes_prose(reader))) return NOT_MINE;
    reader->allows_prose = false;
    return read_board(reader, found);
}
