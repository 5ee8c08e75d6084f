/* Finds the cells among the tokens of a finished block: it strips the padding, the labels and the
 * border, settles the size, and reads what is left. */
#include "text/reader/state.h"

/* Some of a block's columns of tokens. */
typedef struct {
    const row_block *drawn;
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
static grid_frame without_border(grid_frame part, int known_cols, cell_grid *found) {
    const row_block *drawn = part.drawn;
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

static claim read_cells(ttt4_reader *reader, grid_frame part, const int *places, cell_grid *found) {
    bool has_dots = false, has_scores = false, has_b = false;
    for (int row = 0, col = 0; row < part.rows && part.cols;
         col = col + 1 < part.cols ? col + 1 : 0, row += !col) {
        int cell = places[row] * part.cols + col;
        token word = token_at(part, row, col);
        bool is_name = !word.mark && !found->is_coded && token_names(word, cell);
        bool is_b = !word.mark && !is_name && word.character == 'b';
        char mark = (char)(found->is_coded ? mark_numbered(word.number) : word.mark);
        if (is_name || is_b || mark == BLANK || (mark == SCORE && found->is_labelled)) mark = '.';
        found->has_names |= is_name;
        has_dots |= word.mark == '.';
        has_scores |= word.mark == SCORE;
        has_b |= is_b;
        /* Black and white are not a free cell and a win, nor is a label a name. */
        if (!text_mark(mark) || (has_b && (has_scores || has_dots)) ||
            (found->has_names && has_dots))
            return ttt4_refuse(reader, part.drawn->line,
                               "cell %d of row %d is not X, O or a free cell; see --marks X,O,FREE",
                               col + 1, row + 1);
        found->cells[cell] = mark;
    }
    return MINE;
}

/* A row may be drawn as two or three lines between rules, with its marks in the second. */
static void drop_padding(row_block *block) {
    int rows = (int)block->rows, kept[MAX_BLOCK_ROWS], count = 0, width = block->width;
    for (int row = 0, height; row < rows; row += height) {
        for (height = 1;
             row + height < rows && block->rules_above[row + height] == block->rules_above[row];)
            height++;
        if (height < 2 || height > 3 || height == rows) return;
        for (int i = 0; i < height * width; i++)
            if (i / width != 1 && block->tokens[row * width + i].mark != BLANK) return;
        kept[count++] = row + 1;
    }
    for (int row = 0; row < count; row++)
        memcpy(block->tokens + row * width, block->tokens + kept[row] * width,
               (size_t)width * sizeof(token));
    block->rows = (uint64_t)count;
}

static claim check_lines(ttt4_reader *reader, row_block *block) {
    int more = block->uneven_width - block->width;
    if (block->uneven_row)
        return ttt4_refuse(
            reader, block->line,
            "row %d of the board has %d cell%s %s than row 1; write . in free cells, "
            "and part boards with a blank line",
            block->uneven_row, more < 0 ? -more : more, more * more == 1 ? "" : "s",
            more < 0 ? "fewer" : "more");
    if (block->rows <= MAX_BLOCK_ROWS && block->width <= MAX_ROW_TOKENS) drop_padding(block);
    if (block->rows <= TTT4_MAX_SIDE && (block->rows == 1 || block->width <= MAX_ROW_TOKENS))
        return MINE;
    return ttt4_refuse(reader, block->line,
                       "these %llu lines make a board with a side over %d; if each is a board, "
                       "give its size with --board",
                       (unsigned long long)block->rows, TTT4_MAX_SIDE);
}

/* One line may hold all the cells: those of the size that was given, or else of a square. */
static claim settle_size(ttt4_reader *reader, grid_frame part, bool is_flat, cell_grid *found) {
    const ttt4_rules *rules = &reader->rules;
    row_kind kind = part.drawn->kind;
    int cells = part.rows * part.cols, side = side_within(cells);
    bool is_square = is_flat && side * side == cells && (side != 2 || kind >= SHEET);
    found->rows = rules->rows    ? rules->rows
                  : is_square    ? side
                  : kind == FLAT ? UCI_ROWS
                                 : part.rows;
    found->cols = rules->rows    ? rules->cols
                  : is_square    ? side
                  : kind == FLAT ? UCI_CELLS / UCI_ROWS
                                 : part.cols;
    if (found->rows * found->cols == cells && (part.rows == 1 || part.rows == found->rows) &&
        found->cols >= 1 && found->cols <= TTT4_MAX_SIDE &&
        (rules->rows || kind != SHEET || found->rows == found->cols))
        return MINE;
    char cure[48] = "; give the size with --board";
    if (rules->rows)
        snprintf(cure, sizeof cure, ", but --board is %dx%d", rules->rows, rules->cols);
    return ttt4_refuse(reader, part.drawn->line, "the board has %d row%s of %d%s%s", part.rows,
                       part.rows == 1 ? "" : "s", part.cols, cure,
                       kind == SHEET ? "; write . in the cells of an empty row" : "");
}

claim ttt4_find_cells(ttt4_reader *reader, row_block *block, bool stays_one_row, cell_grid *found) {
    if (check_lines(reader, block) == FAULTY) return FAULTY;
    memset(found, 0, offsetof(cell_grid, cells));
    int known_cols = reader->rules.cols ? reader->rules.cols : block->header_width;
    int places[TTT4_MAX_SIDE];
    grid_frame part = {block, (int)block->rows, 0, block->width};
    int border = part.cols > 1 && is_blank_column(part, 0);
    grid_frame labelled = {block, part.rows, border, part.cols - border};
    bool may_have_labels = block->kind < ARRAY && (part.rows > 1 || reader->rules.rows < 2);
    found->is_labelled =
        block->has_labels || (may_have_labels && has_labels(&reader->marks, labelled, known_cols));
    if (found->is_labelled) {
        if (!place_rows(labelled, places) && part.rows > 1)
            return ttt4_refuse(
                reader, block->line,
                "the rows start with numbers, but not with each of 1 to %d; a row is "
                "missing, or give --marks X,O,FREE",
                part.rows);
        part = (grid_frame){block, part.rows, border + 1, labelled.cols - 1};
        part.cols -=
            !block->has_labels && part.cols > 1 && repeats_labels(labelled, labelled.cols - 1);
    }
    /* Under gravity the floor is where it is drawn, however the rows are numbered. */
    uint64_t variant = ttt4_find_rules(block->keys).variant;
    bool falls = (variant ? variant : reader->titled_rules.variant) & TTT4_GRAVITY;
    for (int row = 0; row < part.rows && (falls || !found->is_labelled || part.rows == 1); row++)
        places[row] = row;
    part = without_border(part, known_cols, found);
    found->is_coded = !reader->marks.are_given && is_all_codes(&reader->marks, part);
    if (part.rows * part.cols <= TTT4_MAX_CELLS &&
        read_cells(reader, part, places, found) == FAULTY)
        return FAULTY;
    bool is_flat = part.rows == 1 && !stays_one_row && !found->has_names && block->last_bar < 0;
    return settle_size(reader, part, is_flat, found);
}
