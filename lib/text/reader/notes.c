/* A quoted column may hold line breaks (RFC 4180), and then its lines are no positions. */
#include "text/reader/reader.h"

typedef enum { CLOSED, OPEN, STRAY } quote_state;

/* Says how a line leaves its quotes, given that it starts within them or not. */
static quote_state follow_quotes(const char *at, bool is_open) {
    for (bool is_first = is_open;; is_first = is_open = false) {
        at += strspn(at, " ");
        if (is_open || *at == '"') {
            at = strchr(at + !is_open, '"');
            while (at && at[1] == '"')
                at = strchr(at + 2, '"');
            if (!at) return OPEN;
            at += 1 + strspn(at + 1, " ");
            if (*at && !is_separator(*at)) return is_first ? STRAY : CLOSED;
        }
        at += strcspn(at, SEPARATORS);
        if (!*at++) return CLOSED;
    }
}

void ttt4_notes_watch(ttt4_reader *reader) {
    quoted_note *note = &reader->note;
    const char *text = reader->line.text;
    if (!strchr(text, '"') || note->is_replaying) return;
    const char *first = text_skip_space(text);
    if (*first == '#' || *first == '{' || follow_quotes(text, false) != OPEN) return;
    note->line = reader->line.number;
    note->length = 0;
}

/* Takes a line into the open note, unless it shows the quote to have been a stray. */
static bool keep(quoted_note *note, const text_line *line) {
    if (line->is_cut || line->has_nul) return false;
    quote_state state = follow_quotes(line->text, true);
    size_t size = strlen(line->text) + 1;
    if (state == CLOSED) note->line = 0;
    if (state != OPEN || size > sizeof note->lines - note->length) return state == CLOSED;
    memcpy(note->lines + note->length, line->text, size);
    note->length += size;
    return true;
}

static bool replay(quoted_note *note, text_line *line) {
    if (note->replayed < note->length) {
        *line = (text_line){.text = note->lines + note->replayed, .number = ++note->replay_line};
        note->replayed += strlen(line->text) + 1;
        return true;
    }
    note->is_replaying = false;
    if (note->has_waiting_line) *line = note->waiting;
    return note->has_waiting_line;
}

bool ttt4_notes_next_line(ttt4_reader *reader) {
    quoted_note *note = &reader->note;
    if (note->is_replaying) return replay(note, &reader->line);
    while (note->line) {
        note->has_waiting_line = ttt4_lines_next(&reader->source, &note->waiting);
        if (!note->has_waiting_line && !reader->source.at_end) return false;
        if (note->has_waiting_line && keep(note, &note->waiting)) continue;
        ttt4_report_notice(reader, NOTICE_QUOTE, note->line,
                           "a quote is never closed, so the lines after it are read on their own");
        note->replay_line = note->line;
        note->line = note->replayed = 0;
        note->is_replaying = true;
        return replay(note, &reader->line);
    }
    return ttt4_lines_next(&reader->source, &reader->line);
}
