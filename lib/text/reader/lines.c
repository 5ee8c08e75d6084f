#include "text/reader/lines.h"

#include "text/span.h"

enum { ESCAPE = 0x1B, DOS_END_OF_FILE = 0x1A, BYTE_ORDER_MARK = 0xFEFF, UNREADABLE = 0xFFFD };

static void put(line_source *source, unsigned byte) {
    source->input[source->end++] = (char)byte;
}

/* No mark lies beyond 16 bits, so the halves of a surrogate pair need not be joined. */
static void put_unit(line_source *source, unsigned unit) {
    int more = (unit >= 0x80) + (unit >= 0x800);
    put(source, more ? 0xFF80U >> more | unit >> 6 * more : unit);
    while (more--)
        put(source, 0x80 | (unit >> 6 * more & 0x3F));
}

static void put_pair(line_source *source, unsigned first, unsigned second) {
    unsigned big = first << 8 | second, little = second << 8 | first;
    if (source->encoding != UNDETECTED) {
        put_unit(source, source->encoding == UTF16_BIG ? big : little);
    } else if (big == BYTE_ORDER_MARK || little == BYTE_ORDER_MARK) {
        source->encoding = big == BYTE_ORDER_MARK ? UTF16_BIG : UTF16_LITTLE;
    } else {
        source->encoding = BYTES;
        put(source, first);
        put(source, second);
    }
}

ttt4_status ttt4_lines_push(line_source *source, const unsigned char *bytes, size_t count) {
    if (source->at_end) return TTT4_ERR_END_OF_INPUT;
    if (!count) return TTT4_OK;
    if (count > TTT4_MAX_PUSH || source->next < source->end) return TTT4_ERR_CAPACITY;
    source->next = source->end = 0;
    if (source->encoding == UNDETECTED && !source->has_odd_byte && *bytes < 0xFE)
        source->encoding = BYTES;
    for (; count && source->encoding != BYTES; bytes++, count--) {
        if (source->has_odd_byte) put_pair(source, source->odd_byte, *bytes);
        source->has_odd_byte = !source->has_odd_byte;
        source->odd_byte = *bytes;
    }
    memcpy(source->input + source->end, bytes, count);
    source->end += count;
    return TTT4_OK;
}

void ttt4_lines_end(line_source *source) {
    if (source->has_odd_byte) put_unit(source, UNREADABLE);
    source->has_odd_byte = false;
    source->at_end = true;
}

static bool is_invisible(uint32_t code_point) {
    enum { ZERO_WIDTH_SPACE = 0x200B, RIGHT_TO_LEFT_MARK = 0x200F, AS_EMOJI = 0xFE0F };
    return code_point == BYTE_ORDER_MARK || code_point == AS_EMOJI ||
           (code_point >= ZERO_WIDTH_SPACE && code_point <= RIGHT_TO_LEFT_MARK);
}

static bool looks_like_space(uint32_t code_point) {
    return code_point == DOS_END_OF_FILE || code_point == 0xA0 || code_point == 0x202F ||
           code_point == 0x3000 || (code_point >= 0x2000 && code_point <= 0x200A);
}

/* The end of the terminal's control sequence that starts at `at`, or `at` if none does. */
static const char *skip_colour(const char *at) {
    if (at[0] != ESCAPE || at[1] != '[') return at;
    const char *last = at + 2 + strspn(at + 2, "0123456789;?");
    return text_is_letter(*last) ? last + 1 : at;
}

static void clean(char *text) {
    for (const char *at = text, *next; *at; at = next) {
        next = skip_colour(at);
        if (next > at) continue;
        uint32_t code_point = ttt4_text_decode(&next);
        if (looks_like_space(code_point))
            *text++ = ' ';
        else if (!is_invisible(code_point))
            while (at < next)
                *text++ = *at++;
    }
    *text = '\0';
}

/* Moves input to the line, and says whether that met its end or filled it. */
static bool fill_line(line_source *source, bool *is_cut) {
    if (source->follows_cr && source->input[source->next] == '\n') source->next++;
    const char *begin = source->input + source->next, *end = source->input + source->end;
    size_t room = MAX_LINE - source->length;
    const char *at = begin, *stop = (size_t)(end - begin) > room ? begin + room : end;
    for (; at < stop; at++) {
        if ((signed char)*at >= ' ') continue;
        if (*at == '\n' || *at == '\r') break;
        source->needs_cleaning |= *at != '\t';
    }
    bool has_ended = at < end && (*at == '\n' || *at == '\r');
    memcpy(source->line + source->length, begin, (size_t)(at - begin));
    source->length += (size_t)(at - begin);
    source->next += (size_t)(at - begin) + has_ended;
    source->follows_cr = has_ended && *at == '\r';
    *is_cut = at < end && !has_ended;
    return at < end;
}

bool ttt4_lines_next(line_source *source, text_line *line) {
    bool is_cut = false, is_whole = source->next < source->end && fill_line(source, &is_cut);
    if (!is_whole && !(source->at_end && source->length)) return false;
    source->line[source->length] = '\0';
    source->number += !source->was_cut;
    *line = (text_line){source->line, source->number, is_cut, source->was_cut, false};
    if (source->needs_cleaning) {
        line->has_nul = strlen(source->line) < source->length;
        clean(source->line);
    }
    source->length = 0;
    source->was_cut = is_cut;
    source->needs_cleaning = false;
    return true;
}
