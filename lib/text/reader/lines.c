#include "text/reader/lines.h"

#include "text/span.h"

enum { ESCAPE = 0x1B, DOS_END_OF_FILE = 0x1A, BYTE_ORDER_MARK = 0xFEFF };

ttt4_status ttt4_lines_push(line_source *source, const char *bytes, size_t count) {
    if (source->at_end) return TTT4_ERR_END_OF_INPUT;
    if (!count) return TTT4_OK;
    if (count > TTT4_MAX_PUSH || (source->at.next < source->end && !source->is_hungry))
        return TTT4_ERR_CAPACITY;
    size_t done = source->has_mark ? source->mark.next : source->at.next;
    if (done) memmove(source->input, source->input + done, source->end -= done);
    source->at.next -= done;
    source->mark.next = 0;
    memcpy(source->input + source->end, bytes, count);
    source->end += count;
    source->is_hungry = false;
    return TTT4_OK;
}

static bool is_invisible(uint32_t code) {
    enum { ZERO_WIDTH_SPACE = 0x200B, RIGHT_TO_LEFT_MARK = 0x200F, AS_EMOJI = 0xFE0F };
    return code == BYTE_ORDER_MARK || code == AS_EMOJI ||
           (code >= ZERO_WIDTH_SPACE && code <= RIGHT_TO_LEFT_MARK);
}

static bool looks_like_space(uint32_t code) {
    return code == DOS_END_OF_FILE || code == 0xA0 || code == 0x202F || code == 0x3000 ||
           (code >= 0x2000 && code <= 0x200A);
}

/* The end of the terminal's control sequence that starts at `at`, or `at` if none does. */
static const char *skip_colour(const char *at) {
    if (at[0] != ESCAPE || at[1] != '[') return at;
    const char *last = at + 2 + strspn(at + 2, "0123456789;?");
    return text_is_letter(*last) ? last + 1 : at;
}

static void clean(text_line *line) {
    char *text = line->text;
    for (const char *at = text, *next; *at; at = next) {
        next = skip_colour(at);
        if (next > at) continue;
        uint32_t code_point = ttt4_text_decode(&next);
        line->has_stray |= code_point == STRAY_BYTE;
        if (looks_like_space(code_point))
            *text++ = ' ';
        else if (!is_invisible(code_point))
            while (at < next)
                *text++ = *at++;
    }
    *text = '\0';
}

bool ttt4_lines_next(line_source *source, text_line *line) {
    line_place *at = &source->at;
    if (at->follows_cr && at->next < source->end) {
        at->next += source->input[at->next] == '\n';
        at->follows_cr = false;
    }
    const char *begin = source->input + at->next;
    size_t unread = source->end - at->next, length = source->scanned;
    for (size_t most = unread < MAX_LINE ? unread : MAX_LINE; length < most; length++) {
        if ((signed char)begin[length] >= ' ') continue;
        if (begin[length] == '\n' || begin[length] == '\r') break;
        source->needs_cleaning |= begin[length] != '\t';
    }
    source->is_hungry = length == unread && !(source->at_end && length);
    source->scanned = source->is_hungry ? length : 0;
    if (source->is_hungry) return false;

    bool has_break = length < unread && (begin[length] == '\n' || begin[length] == '\r');
    memcpy(source->line, begin, length);
    source->line[length] = '\0';
    *line = (text_line){.text = source->line,
                        .number = at->number + !at->was_cut,
                        .is_cut = length < unread && !has_break,
                        .is_rest = at->was_cut};
    *at = (line_place){at->next + length + has_break, line->number,
                       has_break && begin[length] == '\r', line->is_cut};
    if (source->needs_cleaning) {
        line->has_nul = strlen(line->text) < length;
        clean(line);
    }
    source->needs_cleaning = false;
    return true;
}
