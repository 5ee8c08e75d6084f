/* What the reader gives out: positions, notices and errors. */
#include <stdarg.h>

#include "text/reader/state.h"

enum { NOTICES_SHOWN = 3 };

/* Adds a reading, and returns the room for its message. */
static char *add(report_queue *reports, ttt4_reading reading) {
    char *message = reports->messages[reports->count];
    *message = '\0';
    reading.message = message;
    reports->readings[reports->count++] = reading;
    return message;
}

void ttt4_notice(ttt4_reader *reader, notice_kind kind, uint64_t line, const char *format, ...) {
    report_queue *reports = &reader->reports;
    if (reports->notices[kind] == NOTICES_SHOWN) reports->first_held_back[kind] = line;
    if (reports->notices[kind]++ >= NOTICES_SHOWN) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(add(reports, (ttt4_reading){.kind = TTT4_READ_NOTICE, .line = line}), MAX_MESSAGE,
              format, arguments);
    va_end(arguments);
}

void ttt4_report_counts(ttt4_reader *reader) {
    const char *forms = ". What is read: XO./.X./..., rows of cells, drawings, arrays, .psq, SGF";
    report_queue *reports = &reader->reports;
    for (notice_kind kind = 0; kind < NOTICE_KINDS; kind++) {
        if (reports->notices[kind] <= NOTICES_SHOWN) continue;
        ttt4_reading notice = {.kind = TTT4_READ_NOTICE, .line = reports->first_held_back[kind]};
        snprintf(add(reports, notice), MAX_MESSAGE, "from here on, %s: %llu more%s",
                 kind == NOTICE_TITLE ? "lines skipped" : "notices like the last few",
                 (unsigned long long)(reports->notices[kind] - NOTICES_SHOWN),
                 kind == NOTICE_TITLE && !reports->has_had_position ? forms : "");
    }
}

/* Where a faulty position has bytes that are no UTF-8, they are the likely cause. */
static claim add_error(ttt4_reader *reader, ttt4_reading error, const char *message,
                       const char *cure) {
    bool has_stray = reader->stray_line >= error.line ||
                     (reader->line.has_stray && reader->line.number == error.line);
    if (has_stray) {
        message = "the text is not UTF-8";
        cure = "; name its encoding with --encoding, such as UTF-16, CP1252 or SHIFT_JIS";
    }
    error.kind = TTT4_READ_ERROR;
    reader->reports.last_game = NULL;
    snprintf(add(&reader->reports, error), MAX_MESSAGE, "%.180s%s", message, cure);
    return FAULTY;
}

claim ttt4_refuse(ttt4_reader *reader, uint64_t line, const char *format, ...) {
    char message[MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return add_error(reader, (ttt4_reading){.line = line, .status = TTT4_ERR_SYNTAX}, message, "");
}

static const char *cure_for(ttt4_status status, const char *text, ttt4_rules rules,
                            ttt4_record *scratch) {
    if (status == TTT4_ERR_NO_K) return ", or give -k N";
    rules.variant |= TTT4_EXACT;
    bool is_overline =
        status == TTT4_ERR_GAME_OVER && !ttt4_board_parse(text, &rules, scratch, NULL);
    return is_overline ? "; if a longer run does not win, give --rules exact" : "";
}

claim ttt4_report_position(ttt4_reader *reader, uint64_t line, size_t place, const char *text,
                           const ttt4_rules *rules) {
    report_queue *reports = &reader->reports;
    ttt4_record *record = &reports->records[reports->next_record];
    ttt4_status status = ttt4_board_parse(text, rules, record, NULL);
    if (status && !(reader->keeps_illegal && record->refused.status)) {
        ttt4_parse_error why = TTT4_PARSE_ERROR_INIT;
        ttt4_board_parse(text, rules, record, &why); /* a clean file need not pay for a message */
        ttt4_reading error = {
            .line = line, .column = place ? place + why.offset : 0, .status = status};
        return add_error(reader, error, why.message, cure_for(status, text, *rules, record));
    }
    add(reports, (ttt4_reading){.kind = TTT4_READ_POSITION, .line = line, .record = record});
    reports->next_record = (reports->next_record + 1) % MAX_POSITIONS;
    reports->has_had_position = true;
    reports->last_game = &record->game;
    return MINE;
}

claim ttt4_report_cells(ttt4_reader *reader, uint64_t line, const cell_grid *board,
                        const char *keys, const ttt4_rules *rules) {
    char text[TTT4_MAX_POSITION_TEXT + TTT4_MAX_RECORD_TEXT], *at = text;
    size_t length = strlen(keys);
    if (length >= TTT4_MAX_RECORD_TEXT)
        return ttt4_refuse(reader, line, "the keys after the board are longer than 4 KiB");
    for (int row = 0; row < board->rows; row++) {
        memcpy(at, board->cells + row * board->cols, (size_t)board->cols);
        at += board->cols;
        *at++ = row + 1 < board->rows ? '/' : ' ';
    }
    memcpy(at, keys, length + 1);
    ttt4_rules sized = *rules; /* so that one row stays one */
    sized.rows = board->rows;
    sized.cols = board->cols;
    if (ttt4_report_position(reader, line, 0, text, &sized) == MINE) return MINE;
    int last = reader->reports.count - 1;
    ttt4_status status = reader->reports.readings[last].status;
    if (board->is_coded && (status == TTT4_ERR_TURN_UNCLEAR || status == TTT4_ERR_TWO_WINNERS))
        snprintf(reader->reports.messages[last], MAX_MESSAGE,
                 "with 1 for X and -1 for O, %s; other codes need --marks X,O,FREE",
                 ttt4_status_message(status));
    return FAULTY;
}
