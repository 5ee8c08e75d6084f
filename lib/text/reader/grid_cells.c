/* Finding the cells among the tokens of a finished grid. */
#include "text/reader/reader.h"

/* Some of a grid's columns of tokens. */
typedef struct {
    const grid *drawn;
    int rows, first, cols;
} grid_frame;

static token token_at(grid_frame part, int row, int col) {
    return part.drawn->tokens[row * part.drawn->width + part.first + col];
}

static bool is_blank_column(grid_frame part, int col) {
    for (int row = 0; row < part.rows; row++)
        if (token_at(part, row, col).mark != BLANK) return false;
    return part.drawn->last_bar >= 0;
}

static bool shows_free_cells(grid_frame part) {
    for (int i = 0; i < part.rows * part.cols; i++) {
        token word = token_at(part, i / part.cols, i % part.cols);
        if (word.mark != 'X' && word.mark != 'O' && word.mark != BLANK) return true;
    }
    return false;
}

/* Says whether every token is 1, -1 or 0; with codes that were given, whether it is one of them. */
static bool is_all_codes(const mark_codes *marks, grid_frame part) {
    int count = 0;
    for (int i = 0; i < part.rows * part.cols; i++) {
        token word = token_at(part, i / part.cols, i % part.cols);
        if (word.mark == BLANK && part.drawn->last_bar >= 0) continue;
        if (!(marks->are_given ? word.mark : mark_numbered(word.number))) return false;
        count++;
    }
    return count > 1;
}

/* A row's label as a number; letters count from 1. NO_NUMBER if it has none. */
static int label_of(grid_frame part, int row) {
    token label = token_at(part, row, 0);
    if (token_at(part, 0, 0).number >= 0) return label.number >= 0 ? label.number : NO_NUMBER;
    bool counts_down = token_at(part, 0, 0).character != 'a';
    int place = counts_down ? part.rows - 1 - row : row;
    return label.character == 'a' + place ? place + 1 : NO_NUMBER;
}

/* The first cells of a board with names count in steps of its width, and labels in steps of one. */
static bool has_labels(const mark_codes *marks, grid_frame part, int known_cols) {
    for (int row = 0; row < part.rows; row++)
        if (label_of(part, row) == NO_NUMBER) return false;
    int cols = part.cols - (part.first && is_blank_column(part, part.cols - 1));
    if (cols < 2 || (known_cols && cols <= known_cols)) return false;
    if (part.rows == 1) return known_cols && cols <= known_cols + 3 && !is_all_codes(marks, part);
    bool are_names = label_of(part, 0) == 1 && label_of(part, 1) == cols + 1;
    return known_cols || (!are_names && !is_all_codes(marks, part));
}

static bool repeats_labels(grid_frame labelled, int col) {
    for (int row = 0; row < labelled.rows; row++) {
        token first = token_at(labelled, row, 0), last = token_at(labelled, row, col);
        if (last.mark || last.number != first.number || last.character != first.character)
            return false;
    }
    return true;
}

/* Blanks down a side are either free cells or the outside of a border. */
static grid_frame without_border(grid_frame part, int known_cols, grid_cells *found) {
    const grid *drawn = part.drawn;
    bool left = !found->is_labelled && is_blank_column(part, 0);
    bool right = part.cols > 1 + left && is_blank_column(part, part.cols - 1);
    bool are_cells;
    if (known_cols)
        are_cells = part.cols <= known_cols;
    else if (shows_free_cells(part))
        are_cells = false;
    else if (found->is_labelled)
        are_cells = part.first == 1 &&
                    (drawn->rules ? drawn->rule.end > drawn->last_bar + 2 : drawn->is_padded);
    else if (!left || !right)
        are_cells = true;
    else if (drawn->rules)
        are_cells = drawn->rule.end - drawn->rule.begin > drawn->last_bar - drawn->first_bar + 2;
    else {
        are_cells = drawn->first_bar > 0 && drawn->is_padded;
        found->has_doubtful_edges = drawn->first_bar > 0 && !drawn->is_padded;
    }
    if (are_cells) return part;
    return (grid_frame){drawn, part.rows, part.first + left, part.cols - left - right};
}

/* Gives each line the row that its label names. */
static bool place_rows(grid_frame labelled, int places[TTT4_MAX_SIDE]) {
    int lowest = 1;
    uint32_t taken = 0;
    for (int row = 0; row < labelled.rows; row++)
        if (!label_of(labelled, row)) lowest = 0;
    for (int row = 0; row < labelled.rows; row++) {
        int place = places[row] = label_of(labelled, row) - lowest;
        if (place < 0 || place >= labelled.rows || taken >> place & 1) return false;
        taken |= 1U << place;
    }
    return true;
}

static bool read_cells(ttt4_reader *reader, grid_frame part, const int *places, grid_cells *found) {
    bool has_dots = false, has_scores = false, has_b = false;
    for (int i = 0; i < part.rows * part.cols; i++) {
        int row = i / part.cols, cell = places[row] * part.cols + i % part.cols;
        token word = token_at(part, row, i % part.cols);
        bool is_name = !word.mark && !found->is_coded && token_names(word, cell);
        bool is_b = !word.mark && !is_name && word.character == 'b';
        char mark = (char)(found->is_coded ? mark_numbered(word.number) : word.mark);
        if (is_name || is_b || mark == BLANK || (mark == SCORE && found->is_labelled)) mark = '.';
        found->has_names |= is_name;
        has_dots |= word.mark == '.';
        has_scores |= word.mark == SCORE;
        has_b |= is_b;
        /* Black and white are not a free cell and a win, nor is a label a name. */
        if (!text_mark(mark) || (has_b && has_scores) || (found->has_names && has_dots)) {
            ttt4_report_error(reader, part.drawn->line,
                              "cell %d of row %d is not X, O or a free cell like the others; give "
                              "other codes with --marks X,O,FREE",
                              i % part.cols + 1, row + 1);
            return false;
        }
        found->cells[cell] = mark;
    }
    return true;
}

static bool check_lines(ttt4_reader *reader, const grid *drawn) {
    int more = drawn->uneven_width - drawn->width;
    if (drawn->has_too_long_keys)
        ttt4_report_error(reader, drawn->line, "the keys after the board are longer than 4 KiB");
    else if (drawn->uneven_row)
        ttt4_report_error(reader, drawn->line,
                          "row %d of the board has %d cell%s %s than row 1; write . in free cells, "
                          "and part boards with a blank line",
                          drawn->uneven_row, more < 0 ? -more : more, more * more == 1 ? "" : "s",
                          more < 0 ? "fewer" : "more");
    else if (drawn->rows > TTT4_MAX_SIDE || (drawn->rows > 1 && drawn->width > MAX_ROW_TOKENS))
        ttt4_report_error(reader, drawn->line,
                          "these %llu lines make a board with a side over %d; if each is a board, "
                          "give its size with --board",
                          (unsigned long long)drawn->rows, TTT4_MAX_SIDE);
    else
        return true;
    return false;
}

/* Settles the size: a single line may hold all the cells of the size that was given. */
static bool check_size(ttt4_reader *reader, grid_frame part, grid_cells *found) {
    const ttt4_rules *rules = &reader->rules;
    bool is_one_line = part.rows == 1 && part.cols == rules->rows * rules->cols;
    found->rows = is_one_line ? rules->rows : part.rows;
    found->cols = is_one_line ? rules->cols : part.cols;
    if (rules->rows && (found->rows != rules->rows || found->cols != rules->cols))
        ttt4_report_error(reader, part.drawn->line,
                          "the board has %d row%s of %d, but --board is %dx%d%s", part.rows,
                          part.rows == 1 ? "" : "s", part.cols, rules->rows, rules->cols,
                          part.drawn->is_sheet ? "; write . in the cells of an empty row" : "");
    else if (found->cols < 1 || found->cols > TTT4_MAX_SIDE)
        ttt4_report_error(reader, part.drawn->line,
                          "a row has %d cells; if it is a whole board, give its size with --board",
                          found->cols);
    else
        return true;
    return false;
}

bool ttt4_grid_find_cells(ttt4_reader *reader, const grid *drawn, grid_cells *found) {
    if (!check_lines(reader, drawn)) return false;
    memset(found, 0, offsetof(grid_cells, cells));
    int known_cols = reader->rules.cols ? reader->rules.cols : drawn->header_width;
    int places[TTT4_MAX_SIDE];
    for (int row = 0; row < TTT4_MAX_SIDE; row++)
        places[row] = row;

    grid_frame part = {drawn, (int)drawn->rows, 0, drawn->width};
    int border = part.cols > 1 && is_blank_column(part, 0);
    grid_frame labelled = {drawn, part.rows, border, part.cols - border};
    bool is_one_line = part.rows == 1 && reader->rules.rows > 1;
    found->is_labelled = !is_one_line && has_labels(&reader->marks, labelled, known_cols);
    if (found->is_labelled) {
        if (!place_rows(labelled, places)) {
            ttt4_report_error(reader, drawn->line,
                              "the rows start with numbers, but not with each of 1 to %d; a row "
                              "is missing, or other codes need --marks X,O,FREE",
                              part.rows);
            return false;
        }
        part = (grid_frame){drawn, part.rows, border + 1, labelled.cols - 1};
        part.cols -= part.cols > 1 && repeats_labels(labelled, labelled.cols - 1);
    }
    part = without_border(part, known_cols, found);
    found->is_coded = !reader->marks.are_given && is_all_codes(&reader->marks, part);
    return check_size(reader, part, found) && read_cells(reader, part, places, found);
}
