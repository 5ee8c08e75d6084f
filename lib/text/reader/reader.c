/* The handle, and the order in which the forms are offered a line. */
#include "text/reader/reader.h"

#include <stdlib.h>

#include "core/sized.h"

static ttt4_status check_rules(ttt4_rules rules) {
    if (!rules.rows != !rules.cols) return TTT4_ERR_BOARD_SIZE;
    if (!rules.rows) rules.rows = rules.cols = TTT4_MAX_SIDE;
    ttt4_game game;
    return ttt4_board_init(&game, &rules);
}

ttt4_status ttt4_reader_new(const ttt4_reader_options *options, ttt4_reader **reader) {
    ttt4_reader_options own = TTT4_READER_OPTIONS_INIT;
    ttt4_rules rules = TTT4_RULES_INIT;
    mark_codes marks = {0};
    ttt4_status status = reader ? SIZED_READ(&own, options) : TTT4_ERR_ARGUMENT;
    if (!status) status = SIZED_READ(&rules, own.rules);
    if (!status) status = check_rules(rules);
    if (status) return status;
    if (own.marks && !ttt4_marks_parse(own.marks, &marks)) return TTT4_ERR_SYNTAX;

    ttt4_reader *made = calloc(1, sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    made->rules = made->titled_rules = rules;
    made->marks = marks;
    made->allows_prose = true;
    made->no_titles = own.no_titles;
    made->keeps_illegal = own.keeps_illegal;
    *reader = made;
    return TTT4_OK;
}

void ttt4_reader_free(ttt4_reader *reader) {
    free(reader);
}

ttt4_status ttt4_reader_push(ttt4_reader *reader, const void *bytes, size_t count) {
    if (!reader || (!bytes && count)) return TTT4_ERR_ARGUMENT;
    return ttt4_lines_push(&reader->source, bytes, count);
}

ttt4_status ttt4_reader_end(ttt4_reader *reader) {
    if (!reader) return TTT4_ERR_ARGUMENT;
    ttt4_lines_end(&reader->source);
    return TTT4_OK;
}

/* Ends whatever was being read from the lines before. */
static void end_forms(ttt4_reader *reader, grid_ending ending) {
    ttt4_psq_end(reader);
    ttt4_sheet_end(reader);
    ttt4_grid_end(reader, ending, TTT4_NOBODY);
}

/* Says whether the line is to be skipped without a word: blank, a comment or a Markdown fence. */
static bool is_silent(const char *text) {
    return !*text || *text == '#' || strncmp(text, "```", 3) == 0;
}

/* So many tabs are a spreadsheet's, and no indent. */
static bool starts_with_empty_cells(const char *line) {
    int tabs = 0;
    for (; text_is_space(*line); line++)
        tabs += *line == '\t';
    return tabs >= 4;
}

/* Offers a line to the forms that span several. */
static bool continues_drawing(ttt4_reader *reader, const char *line, column first) {
    if (span_has(first.text, '/')) return false;
    if (reader->rules.rows && ttt4_sheet_take_grid_row(reader, line)) return true;
    if (starts_with_empty_cells(line)) return false;
    bool has_bar = span_has(first.text, '|') ||
                   (first.next && span_length(first.text) < 2 && *first.next == '|');
    bool is_whole = !first.next || *first.text.begin == '[' || (has_bar && !strpbrk(line, ",;"));
    if ((!is_whole && span_length(first.text) < 2) ||
        (first.is_quoted && span_has(first.text, '\t')))
        return false;
    return ttt4_grid_take(reader, is_whole && !first.is_quoted ? (span){line, line + strlen(line)}
                                                               : first.text);
}

/* Reads a line that stands alone: a row of cells, a position or a title. */
static void read_alone(ttt4_reader *reader, const char *line, column first) {
    bool is_cell = column_is_empty(first) || ttt4_marks_read(&reader->marks, first.text) ||
                   ttt4_marks_number(first.text) != NO_NUMBER;
    bool has_columns = first.next || strpbrk(line, SEPARATORS);
    bool is_in_doubt = has_columns || takes_prose(reader);
    bool is_position = !is_in_doubt || ttt4_prose_resembles_position(first.text);
    if (has_columns && (is_cell || !is_position)) {
        if (ttt4_sheet_take(reader, line)) return;
        first = ttt4_column_at(text_skip_space(line), "");
        is_position = false;
    }
    reader->last_text_line = reader->line.number;
    ttt4_sheet_end(reader);
    if (is_position || !takes_prose(reader))
        ttt4_position_line_read(reader, first);
    else
        ttt4_prose_skip(reader, reader->line.number, line);
}

/* The position in a line of the programs' JSON, if it is one. */
static bool find_in_json(const char *text, column *position) {
    static const char key[] = "\"position\":";
    const char *found = *text == '{' ? strstr(text, key) : NULL;
    const char *opening = found ? text_skip_space(found + strlen(key)) : "";
    const char *closing = *opening == '"' ? strchr(opening + 1, '"') : NULL;
    if (closing) *position = (column){{opening + 1, closing}, NULL, true};
    return closing != NULL;
}

static void read_text(ttt4_reader *reader) {
    ttt4_notes_watch(reader);
    char *line = ttt4_columns_unquote(reader->line.text);
    char *text = line + (text_skip_space(line) - line);
    if (ttt4_psq_take(reader, text)) return;
    ttt4_marks_translate(&reader->marks, text + (*text == '"'), reader->rules.cols == 2 ? 2 : 3);
    column first = ttt4_column_of_position(text);
    bool is_comment = *text && (is_silent(text) || *first.text.begin == '#') &&
                      !ttt4_marks_read(&reader->marks, (span){text, text + 1});
    if (!is_comment && continues_drawing(reader, line, first)) return;
    if (is_comment || !*text) {
        end_forms(reader, AT_OTHER_LINE);
    } else if (!ttt4_prose_take_caption(reader, text)) {
        ttt4_grid_end(reader, AT_OTHER_LINE, TTT4_NOBODY);
        if (find_in_json(text, &first))
            ttt4_position_line_read(reader, first);
        else
            read_alone(reader, line, first);
    }
}

/* A short cut for the commonest line: rows with slashes and no columns, right after a position. */
static bool take_plain_position(ttt4_reader *reader) {
    const text_line *line = &reader->line;
    if (reader->last_position_line + 1 != line->number || reader->allows_prose ||
        reader->marks.are_given)
        return false;
    const char *at = line->text;
    while (text_mark(*at))
        at++;
    if (*at != '/' || at[strcspn(at, SEPARATORS ":")]) return false;
    reader->last_position_line = reader->last_text_line = line->number;
    ttt4_report_position(reader, line->number, 1, line->text,
                         ttt4_position_line_rules(reader, line->text));
    return true;
}

static void read_line(ttt4_reader *reader) {
    const text_line *line = &reader->line;
    if (ttt4_sgf_take(reader) || line->is_rest) return;
    if (!line->is_cut && !line->has_nul) {
        if (!take_plain_position(reader)) read_text(reader);
        return;
    }
    end_forms(reader, AT_OTHER_LINE);
    ttt4_report_error(reader, line->number,
                      line->is_cut ? "the line is longer than the limit of 64 KiB"
                                   : "the line holds a NUL byte; save the file as UTF-8 text");
}

/* Reads on a little, and says whether there was anything to read. */
static bool advance(ttt4_reader *reader) {
    if (reader->sgf.rest || ttt4_notes_next_line(reader)) {
        read_line(reader);
        return true;
    }
    if (!reader->source.at_end || reader->has_ended) return false;
    ttt4_sgf_end(reader);
    end_forms(reader, AT_INPUT_END);
    ttt4_report_counts(reader);
    reader->has_ended = true;
    return true;
}

ttt4_status ttt4_reader_next(ttt4_reader *reader, ttt4_reading *reading) {
    ttt4_status status = reader ? SIZED_CHECK(reading) : TTT4_ERR_ARGUMENT;
    if (status) return status;
    report_queue *reports = &reader->reports;
    if (reports->given == reports->count) reports->given = reports->count = 0;
    while (!reports->count && advance(reader))
        continue;
    ttt4_reading nothing = {.message = "",
                            .kind = reader->has_ended ? TTT4_READ_END : TTT4_READ_MORE};
    *reading = reports->count ? reports->readings[reports->given++] : nothing;
    reading->size = sizeof *reading;
    return TTT4_OK;
}
