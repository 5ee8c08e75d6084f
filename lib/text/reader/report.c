/* What the reader gives out: positions, notices and errors. */
#include <stdarg.h>
#include <stdio.h>

#include "text/reader/reader.h"

enum { NOTICES_SHOWN = 3 };

/* Adds a reading, and returns the room for its message. */
static char *add(report_queue *reports, ttt4_reading reading) {
    char *message = reports->messages[reports->count];
    *message = '\0';
    reading.message = message;
    reports->readings[reports->count++] = reading;
    return message;
}

void ttt4_report_counts(ttt4_reader *reader) {
    static const char subjects[NOTICE_ONCE][48] = {
        [NOTICE_TITLE] = "lines skipped",
        [NOTICE_MORE_CELLS] = "rows with cells that were left out",
        [NOTICE_MORE_MOVES] = "lines with a cell after their moves",
        [NOTICE_QUOTE] = "quotes that are never closed",
        [NOTICE_SHAPE] = "boards whose size is in doubt",
        [NOTICE_TURN] = "boards read with the other side to move",
        [NOTICE_SGF] = "parts of SGF that were left out",
    };
    report_queue *reports = &reader->reports;
    static const char forms[] =
        ". What is read: XO./.X./..., 4x4 moves=9,a, a row of cells (x,o,b or "
        "1,-1,0; other codes by --marks), a drawn board, .psq and SGF";
    for (notice_kind kind = 0; kind < NOTICE_ONCE; kind++) {
        uint64_t count = reports->notices[kind].count;
        if (count <= NOTICES_SHOWN) continue;
        ttt4_reading notice = {.kind = TTT4_READ_NOTICE,
                               .line = reports->notices[kind].first_held_back};
        snprintf(add(reports, notice), MAX_MESSAGE, "from here on, %.47s: %llu more%s",
                 subjects[kind], (unsigned long long)(count - NOTICES_SHOWN),
                 kind == NOTICE_TITLE && !reports->has_had_position ? forms : "");
    }
}

void ttt4_report_notice(ttt4_reader *reader, notice_kind kind, uint64_t line, const char *format,
                        ...) {
    report_queue *reports = &reader->reports;
    uint64_t count = ++reports->notices[kind].count;
    if (count == NOTICES_SHOWN + 1) reports->notices[kind].first_held_back = line;
    if (count > (kind < NOTICE_ONCE ? NOTICES_SHOWN : 1)) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(add(reports, (ttt4_reading){.kind = TTT4_READ_NOTICE, .line = line}), MAX_MESSAGE,
              format, arguments);
    va_end(arguments);
}

static char *add_error(ttt4_reader *reader, uint64_t line, size_t place, ttt4_status status) {
    reader->reports.last_game = NULL;
    return add(
        &reader->reports,
        (ttt4_reading){.kind = TTT4_READ_ERROR, .line = line, .column = place, .status = status});
}

void ttt4_report_error(ttt4_reader *reader, uint64_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(add_error(reader, line, 0, TTT4_ERR_SYNTAX), MAX_MESSAGE, format, arguments);
    va_end(arguments);
}

const ttt4_game *ttt4_report_position(ttt4_reader *reader, uint64_t line, size_t place,
                                      const char *text, const ttt4_rules *rules) {
    report_queue *reports = &reader->reports;
    ttt4_record *record = &reports->records[reports->next_record];
    ttt4_status status = ttt4_board_parse(text, rules, record, NULL);
    if (reader->keeps_illegal && record->refused.status) status = TTT4_OK;
    if (status) { /* again, for the message that a clean file need not pay for */
        ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
        ttt4_board_parse(text, rules, record, &error);
        snprintf(add_error(reader, line, place ? place + error.offset : 0, status), MAX_MESSAGE,
                 "%s%s", error.message, status == TTT4_ERR_NO_K ? ", or give -k N" : "");
        return NULL;
    }
    add(reports, (ttt4_reading){.kind = TTT4_READ_POSITION, .line = line, .record = record});
    reports->next_record = (reports->next_record + 1) % MAX_POSITIONS;
    reports->has_had_position = true;
    reports->last_game = &record->game;
    return reports->last_game;
}

const ttt4_game *ttt4_report_cells(ttt4_reader *reader, uint64_t line, const grid_cells *board,
                                   const char *keys, const ttt4_rules *rules) {
    char text[TTT4_MAX_POSITION_TEXT + TTT4_MAX_RECORD_TEXT], *at = text;
    size_t length = strlen(keys);
    if (length >= TTT4_MAX_RECORD_TEXT) {
        ttt4_report_error(reader, line, "the keys after the board are longer than 4 KiB");
        return NULL;
    }
    for (int row = 0; row < board->rows; row++) {
        memcpy(at, board->cells + row * board->cols, (size_t)board->cols);
        at += board->cols;
        *at++ = row + 1 < board->rows ? '/' : ' ';
    }
    memcpy(at, keys, length + 1);
    const ttt4_game *game = ttt4_report_position(reader, line, 0, text, rules);
    if (game || !board->is_coded) return game;

    int last = reader->reports.count - 1;
    ttt4_status status = reader->reports.readings[last].status;
    if (status == TTT4_ERR_TURN_UNCLEAR || status == TTT4_ERR_TWO_WINNERS)
        snprintf(reader->reports.messages[last], MAX_MESSAGE,
                 "with 1 for X, -1 for O and 0 for a free cell, %s; give other codes with --marks "
                 "X,O,FREE",
                 ttt4_status_message(status));
    return NULL;
}
