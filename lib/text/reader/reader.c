/* The handle, and the order in which the forms are offered a line. */
#include "text/reader/state.h"

#include <stdlib.h>

ttt4_status ttt4_reader_new(const ttt4_reader_options *options, ttt4_reader **reader) {
    ttt4_reader_options own = TTT4_READER_OPTIONS_INIT;
    ttt4_rules rules = TTT4_RULES_INIT;
    mark_codes marks = {0};
    ttt4_status status = reader ? SIZED_READ(&own, options) : TTT4_ERR_ARGUMENT;
    if (!status) status = SIZED_READ(&rules, own.rules);
    ttt4_rules widest = rules;
    if (!rules.rows) widest.rows = widest.cols = TTT4_MAX_SIDE;
    if (!status && !rules.rows != !rules.cols) status = TTT4_ERR_BOARD_SIZE;
    if (!status) status = ttt4_board_init(&(ttt4_game){0}, &widest);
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
    reader->source.at_end = true;
    return TTT4_OK;
}

/* The part of a line that matters: the position in the programs' JSON, the column that a header
 * named, or what is in quotes round a whole row, where a spreadsheet did not split it. */
static const char *unwrap(ttt4_reader *reader, const char *line) {
    static const char key[] = "\"position\":";
    const char *found = *text_skip_space(line) == '{' ? strstr(line, key) : NULL;
    const char *opening = found ? text_skip_space(found + strlen(key)) : "";
    const char *closing = *opening == '"' ? strchr(opening + 1, '"') : NULL;
    column whole =
        closing ? (column){{opening + 1, closing}, NULL, true} : ttt4_column_at(line, "");
    if (whole.is_quoted && !whole.next) {
        reader->line.text[whole.text.end - reader->line.text] = '\0';
        line = whole.text.begin;
    }
    reader->allows_prose &= !closing;
    const char *at = closing || *text_skip_space(line) == '#' ? NULL : line;
    for (int skipped = 0; at && skipped < reader->sheet.position_column; skipped++)
        at = ttt4_column_at(at, reader->sheet.separator).next;
    return at ? at : line;
}

static claim read_text(ttt4_reader *reader, const char *line) {
    const char *text = text_skip_space(line);
    column first = ttt4_column_of_position(text);
    bool starts_with_code = *text && ttt4_token_read(&reader->marks, (span){text, text + 1}).mark;
    bool is_comment = (*first.text.begin == '#' && !starts_with_code) || !strncmp(text, "```", 3) ||
                      (reader->position_line == 0 && !strncmp(text, "// ", 3));
    claim said = ttt4_take_psq(reader, line);
    if (!said && !is_comment) said = ttt4_take_moves(reader, line);
    if (!said && !is_comment) said = ttt4_take_drawing(reader, line, first);
    if (!said && !is_comment) said = ttt4_take_caption(reader, line);
    if (!said && !is_comment) said = ttt4_take_sheet(reader, line, first);
    if (said) return said;

    ttt4_block_close(reader);
    if (is_comment || !*text) return MINE;
    /* So start the lines under a position in the answer of `count`. */
    reader->allows_prose |= !strncmp(text, "positions  ", 11) || !strncmp(text, "depth 1 ", 8);
    reader->text_line = reader->line.number;
    if ((starts_with_code && span_has(first.text, '/')) || ttt4_resembles_position(first.text))
        return ttt4_take_position(reader, first);
    return takes_prose(reader) ? ttt4_skip_title(reader, reader->line.number, line)
                               : ttt4_take_position(reader, ttt4_column_at(text, ""));
}

/* A short cut for the commonest line: rows with slashes, right after a position. */
static claim take_plain_position(ttt4_reader *reader, const char *line) {
    size_t length = strspn(line, "XO./");
    bool is_plain = length > 1 && memchr(line, '/', length) && strchr(" ,", line[length]) &&
                    !strpbrk(line, "\"[") && !reader->sheet.position_column;
    if (!is_plain || reader->position_line + 1 != reader->line.number) return NOT_MINE;
    return ttt4_take_position(reader, ttt4_column_of_position(line));
}

/* A game's name is its empty board, or else the title of what follows. */
static void end_name(ttt4_reader *reader, const char *next_line) {
    reader->allows_prose = next_line && !ttt4_parser_game_at(next_line);
    if (reader->allows_prose)
        ttt4_skip_title(reader, reader->name_line, reader->name);
    else
        ttt4_report_position(reader, reader->name_line, 1, reader->name, &reader->rules);
    reader->name_line = 0;
}

static void end_forms(ttt4_reader *reader, block_ending ending) {
    ttt4_end_psq(reader);
    if (reader->name_line) end_name(reader, NULL);
    ttt4_block_end(reader, ending, TTT4_NOBODY);
}

/* In UTF-16 nearly every line has a NUL, and one message serves for all. */
static void refuse_line(ttt4_reader *reader, const text_line *line) {
    end_forms(reader, AT_OTHER_LINE);
    if (reader->is_wide_text) return;
    reader->is_wide_text = line->number == 1 && (line->has_nul || line->has_stray);
    reader->line.has_stray |= line->has_nul; /* which makes the message one about encodings */
    ttt4_refuse(reader, line->number, "the line is longer than the limit of 64 KiB");
}

static void read_line(ttt4_reader *reader) {
    const text_line *line = &reader->line;
    const char *text = reader->rest ? reader->rest : line->text;
    reader->rest = NULL;
    bool has_wide_mark =
        line->number == 1 && (!strncmp(text, "\xFF\xFE", 2) || !strncmp(text, "\xFE\xFF", 2));
    bool is_binary = has_wide_mark || (line->has_nul && !reader->sgf.depth);
    char first = *text_skip_space(text);
    if (reader->name_line && first && first != '#') end_name(reader, text_skip_space(text));
    if (first == '(' || first == '[') ttt4_end_psq(reader);
    if (!is_binary && !line->is_cut && take_plain_position(reader, text)) return;
    if (!is_binary && !reader->array.depth && ttt4_take_sgf(reader, text)) return;
    if (!is_binary && ttt4_take_array(reader, text)) return;
    if (line->is_rest) return;
    if (is_binary || line->is_cut) {
        refuse_line(reader, line);
        return;
    }
    /* A quoted column may hold line breaks (RFC 4180), and then its lines are no positions. */
    reader->source.mark = reader->source.at;
    reader->source.has_mark = strchr(text, '"') && !strchr("#{", first) &&
                              ttt4_columns_follow_quotes(text, false) == QUOTE_OPEN;
    read_text(reader, unwrap(reader, text));
}

/* Skips the further lines of a quoted column. If the quote is a stray, it goes back to them. */
static bool next_line(ttt4_reader *reader) {
    line_source *source = &reader->source;
    text_line *line = &reader->line;
    if (line->has_stray) reader->stray_line = line->number;
    while (source->has_mark) {
        bool has_line = ttt4_lines_next(source, line);
        if (!has_line && !source->at_end) return false;
        bool is_fit = has_line && !line->has_nul && source->at.next - source->mark.next < MAX_LINE;
        quote_state state = is_fit ? ttt4_columns_follow_quotes(line->text, true) : QUOTE_STRAY;
        line->has_stray = false;
        source->has_mark = state == QUOTE_OPEN;
        if (state != QUOTE_STRAY) continue;
        source->at = source->mark;
        ttt4_notice(reader, NOTICE_QUOTE, source->mark.number,
                    "a quote is never closed, so the lines after it are read on their own");
    }
    return ttt4_lines_next(source, line);
}

/* Reads on a little, and says whether there was anything to read. */
static bool advance(ttt4_reader *reader) {
    if (reader->rest || next_line(reader)) {
        read_line(reader);
        return true;
    }
    if (!reader->source.at_end || reader->has_ended) return false;
    ttt4_end_sgf(reader);
    if (reader->array.depth) {
        reader->block.line = 0;
        ttt4_refuse(reader, reader->line.number, "the array is never closed: a ] is missing");
    }
    end_forms(reader, AT_INPUT_END);
    ttt4_follow_flat_rows(reader, 0);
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
