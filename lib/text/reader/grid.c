/* Gathering the lines of a drawn board. */
#include <stdio.h>

#include "text/parser.h"
#include "text/reader/reader.h"

/* Says whether a grid is the programs' picture of the position on the line above it. */
static bool is_picture(const ttt4_reader *reader, const grid *drawn, const grid_cells *found) {
    const ttt4_game *game = reader->reports.last_game;
    uint64_t above = drawn->line - 1 - (drawn->header_width > 0);
    if (!game || !above || above != reader->last_position_line) return false;
    if (game->rows != found->rows || game->cols != found->cols) return false;
    for (ttt4_move cell = 0; cell < game->cells; cell++)
        if (found->cells[cell] != "O.X"[board_mark(game, cell) + 1]) return false;
    return found->has_names || found->is_labelled || !game->free_cells;
}

/* Nothing but its shape says that a plain grid is one board. */
static void notice_shape(ttt4_reader *reader, const grid *drawn, const grid_cells *found) {
    bool is_ruled_throughout = drawn->rules && drawn->rules >= found->rows - 1 && found->rows > 1;
    bool is_plain = !found->has_names && !found->is_labelled && !is_ruled_throughout;
    if (found->has_names && found->rows == 1 && found->cols == 3 && !memcmp(found->cells, ".X.", 3))
        ttt4_report_notice(reader, NOTICE_SHAPE, drawn->line,
                           "read as a row with X in its middle; the size is written 1x3");
    else if (is_plain && found->rows == 1 && drawn->last_bar < 0 && !*drawn->keys)
        ttt4_notice_one_row(reader, drawn->line, found->cols);
    else if (found->has_doubtful_edges || (is_plain && found->rows != found->cols))
        ttt4_report_notice(reader, NOTICE_SHAPE, drawn->line,
                           "read as one board of %dx%d; --board gives another size, and a blank "
                           "line parts boards",
                           found->rows, found->cols);
}

static void report_grid(ttt4_reader *reader, const grid *drawn, grid_ending ending,
                        ttt4_player turn) {
    grid_cells found;
    if (!ttt4_grid_find_cells(reader, drawn, &found)) return;
    reader->last_grid_was_labelled = found.is_labelled;
    if (is_picture(reader, drawn, &found)) return;
    if (!reader->rules.rows && ending != AT_CAPTION) notice_shape(reader, drawn, &found);
    const char *turn_key = turn == TTT4_X ? "turn=X" : "turn=O";
    ttt4_report_cells(reader, drawn->line, &found, turn && !*drawn->keys ? turn_key : drawn->keys,
                      &reader->titled_rules);
}

static void add_tokens(grid *drawn, const drawn_row *row, uint64_t line) {
    if (!drawn->line) {
        memset(drawn, 0, offsetof(grid, keys) + 1);
        drawn->line = line;
        drawn->width = row->count;
        drawn->last_bar = -1;
    }
    drawn->last_line = line;
    if (++drawn->rows > TTT4_MAX_SIDE || drawn->uneven_row) return;
    if (row->count != drawn->width) {
        drawn->uneven_row = (int)drawn->rows;
        drawn->uneven_width = row->count;
    } else if (drawn->rows == 1 || row->count <= MAX_ROW_TOKENS) {
        memcpy(drawn->tokens + (drawn->rows - 1) * (size_t)row->count, row->tokens,
               (size_t)row->count * sizeof *row->tokens);
    }
    if (row->last_bar < 0 || row->last_bar < drawn->last_bar) return;
    drawn->first_bar = row->first_bar;
    drawn->last_bar = row->last_bar;
    drawn->is_padded |= row->is_padded;
}

/* The tokens of a row, less any blanks at its ends. */
typedef struct {
    const token *first;
    int count, blanks_before, blanks_after;
} token_run;

static token_run without_blanks(const drawn_row *row) {
    token_run run = {row->tokens, row->count, 0, 0};
    for (; run.count && run.first->mark == BLANK; run.first++, run.count--)
        run.blanks_before++;
    for (; run.count && run.first[run.count - 1].mark == BLANK; run.count--)
        run.blanks_after++;
    return run;
}

/* "1 2 3" is the header of the rows under it, or the first row of a board with named cells. */
static bool may_be_named_row(const drawn_row *header) {
    token_run run = without_blanks(header);
    return run.first->number == 1 && run.blanks_before == run.blanks_after;
}

static bool has_unnamed_free_cell(const drawn_row *row) {
    token_run run = without_blanks(row);
    for (int i = 0; i < run.count; i++)
        if (run.first[i].mark == '.' || run.first[i].mark == BLANK) return true;
    return !run.count;
}

void ttt4_grid_end(ttt4_reader *reader, grid_ending ending, ttt4_player turn) {
    grid *drawn = &reader->drawn;
    if (reader->header_line) {
        bool is_row = ending != AT_OTHER_LINE && may_be_named_row(&reader->header);
        if (is_row) {
            add_tokens(drawn, &reader->header, reader->header_line);
            drawn->is_written = true;
        } else {
            ttt4_prose_skip(reader, reader->header_line, "");
        }
        reader->header_line = 0;
    }
    if (!drawn->line) return;
    reader->last_grid_was_labelled = false;
    if (drawn->is_written) {
        reader->allows_prose = true;
        reader->last_grid_line = reader->last_text_line = drawn->last_line;
        reader->last_grid_was_ruled = drawn->last_bar >= 0;
        report_grid(reader, drawn, ending, turn);
    }
    drawn->line = 0;
}

static void keep_keys(grid *drawn, span keys) {
    if (keys.begin == keys.end) return;
    size_t length = strlen(drawn->keys), room = sizeof drawn->keys - length;
    if ((size_t)snprintf(drawn->keys + length, room, " %.*s", span_length(keys), keys.begin) >=
        room)
        drawn->has_too_long_keys = true;
}

void ttt4_grid_add(ttt4_reader *reader, const drawn_row *row, bool is_sheet, bool is_written) {
    grid *drawn = &reader->drawn;
    const drawn_row *header = reader->header_line ? &reader->header : NULL;
    bool follows_names = header && may_be_named_row(header) && header->count == row->count &&
                         !has_unnamed_free_cell(row);
    if (follows_names) add_tokens(drawn, header, reader->header_line);
    add_tokens(drawn, row, reader->line.number);
    if (header && !follows_names) drawn->header_width = without_blanks(header).count;
    reader->header_line = 0;
    keep_keys(drawn, row->keys);
    drawn->is_sheet = is_sheet;
    drawn->is_written |= is_written;

    const ttt4_rules *rules = &reader->rules;
    bool is_whole_board = drawn->rows == 1 && row->count == rules->rows * rules->cols &&
                          row->last_bar < 0 && !header && !is_sheet;
    if (is_whole_board || drawn->rows == (uint64_t)rules->rows)
        ttt4_grid_end(reader, AT_OTHER_LINE, TTT4_NOBODY);
}

/* Column letters from a, where Go's boards leave out i; or numbers from 0 or 1, or the names of a
 * whole row of cells. */
static bool is_header(const drawn_row *row) {
    token_run run = without_blanks(row);
    if (!run.count || row->is_run) return false;
    int start = run.first->number, skipped = 0;
    bool are_letters = true, are_numbers = (start == 0 || start == 1) && run.count > 1;
    bool are_marks = true;
    for (int i = 0; i < run.count; i++) {
        token word = run.first[i];
        skipped |= i == 'i' - 'a' && word.character == 'j';
        are_letters &= word.character == 'a' + i + skipped;
        are_numbers &= word.number == start + i || (start == 1 && token_names(word, i));
        are_marks &= word.mark || mark_numbered(word.number);
    }
    return !are_marks && (are_letters || are_numbers);
}

/* Says whether a line that starts no grid yet is a row, even a faulty one, and so is no title. */
static bool resembles_row(const drawn_row *row) {
    int marks = 0, blanks = 0, names = 0, codes = 0, strangers = 0;
    int first = row->tokens[0].mark == BLANK;
    bool has_label = first < row->count && row->tokens[first].number >= 0;
    for (int i = 0; i < row->count; i++) {
        token word = row->tokens[i];
        bool is_name = token_names(word, i - first);
        bool is_mark = word.mark && word.mark != BLANK && (word.mark != SCORE || has_label);
        marks += is_mark;
        blanks += word.mark == BLANK;
        names += is_name;
        codes += is_likely_code(word.number);
        strangers += !is_mark && !is_name && word.mark != BLANK && word.number == NO_NUMBER &&
                     word.character != 'b';
    }
    if (marks) return strangers <= 1;
    int words = row->count - blanks;
    return names == words || codes == words || (words == 1 && has_label && blanks > 1) ||
           (has_label && codes >= words - 1 && words > 2);
}

/* A rule is part of a grid with bars. Hyphens alone are otherwise a row of free cells. */
static bool take_rule(ttt4_reader *reader, const drawn_rule *rule) {
    grid *drawn = &reader->drawn;
    const ttt4_rules *rules = &reader->rules;
    uint64_t line = reader->line.number;
    int length = rule->end - rule->begin;
    if (drawn->line && (drawn->last_bar >= 0 || (rules->cols == 1 && length == 3))) {
        drawn->rule = *rule;
        drawn->rules++;
        drawn->last_line = line;
        return true;
    }
    if (reader->last_grid_was_ruled && reader->last_grid_line + 1 == line) {
        reader->last_grid_line = line;
        return true;
    }
    bool fits = !rules->rows || length == rules->cols || length == rules->rows * rules->cols;
    if (rule->is_plain && fits && (!reader->header_line || !rule->begin)) return false;
    if (drawn->line && !rules->rows) ttt4_grid_end(reader, AT_OTHER_LINE, TTT4_NOBODY);
    return true;
}

static bool take_header(ttt4_reader *reader, const drawn_row *row) {
    ttt4_grid_end(reader, AT_OTHER_LINE, TTT4_NOBODY);
    uint64_t line = reader->line.number;
    bool is_footer = reader->last_grid_was_labelled && reader->last_grid_line + 1 == line;
    if (is_footer) {
        reader->last_grid_line = line;
    } else {
        reader->header = *row;
        reader->header_line = line;
    }
    return true;
}

/* One word of marks is position text, unless it is a row of the size that was given. */
static bool is_position_text(const ttt4_reader *reader, const drawn_row *row) {
    if (row->last_bar >= 0 || (row->is_run ? !row->tokens[0].mark : row->count > 1)) return false;
    const ttt4_rules *rules = &reader->rules;
    bool has_keys = row->keys.begin < row->keys.end;
    if (rules->rows < 2 || (has_keys && !reader->drawn.line)) return rules->cols != 1 || has_keys;
    bool is_faulty_row =
        reader->drawn.line && row->is_run && row->count != rules->rows * rules->cols;
    return row->count != rules->cols && !is_faulty_row;
}

/* "4 x 4" is a size, but "1 x 3" is also how a board with named cells may start. */
static bool is_size(const ttt4_reader *reader, span text, const drawn_row *row) {
    span size = ttt4_parser_size_at(text_skip_space(text.begin));
    if (row->count != 3 || size.begin == size.end || reader->header_line) return false;
    return row->tokens[0].number != 1 || row->tokens[2].number != 3 || !row->tokens[1].character ||
           row->keys.begin < row->keys.end;
}

bool ttt4_grid_take(ttt4_reader *reader, span text) {
    grid *drawn = &reader->drawn;
    drawn_row row;
    drawn_rule rule;
    drawn_kind kind = ttt4_drawn_row_read(&reader->marks, text, &row, &rule);
    if (kind == NO_DRAWING) return false;
    if (kind == DRAWN_RULE && take_rule(reader, &rule)) return true;
    if (!row.count && row.keys.begin < row.keys.end && drawn->line) {
        keep_keys(drawn, row.keys);
        drawn->last_line = reader->line.number;
        return true;
    }
    /* The free cell of a ruled board of one column. */
    if (!row.count && reader->rules.cols == 1 && span_spells(text, "   "))
        row.tokens[row.count++] = (token){'.', 0, NO_NUMBER};
    if (!row.count) return false;

    bool fits = drawn->line && row.count == drawn->width;
    /* "a b c" also names the cells from the tenth on. */
    token_run words = without_blanks(&row);
    bool may_be_cells = fits && words.count &&
                        (words.first->character != 'a' || drawn->rows * (uint64_t)words.count == 9);
    if (!may_be_cells && is_header(&row)) return take_header(reader, &row);
    if (is_position_text(reader, &row)) return false;
    if (!fits && (is_size(reader, text, &row) || !(reader->header_line || resembles_row(&row))))
        return false;
    ttt4_grid_add(reader, &row, false, true);
    return true;
}
