#include "lines.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { BYTE_ORDER_MARK = 0xFEFF, NO_BREAK_SPACE = 0xA0, NOT_ASCII = 0xFF, DOS_END_OF_FILE = 0x1A };

static text_encoding detect(const line_reader *reader) {
    const unsigned char *bytes = reader->chunk;
    if (reader->end < 2) return reader->at_end || bytes[0] < 0xFE ? BYTES : UNDETECTED;
    if (bytes[0] == 0xFF && bytes[1] == 0xFE) return UTF16_LITTLE;
    return bytes[0] == 0xFE && bytes[1] == 0xFF ? UTF16_BIG : BYTES;
}

/* Narrows UTF-16 in place. A byte that is left over stays behind the result. */
static void narrow(line_reader *reader) {
    unsigned char *bytes = reader->chunk;
    size_t high = reader->encoding == UTF16_LITTLE, count = 0, i = 0;
    for (; i + 1 < reader->end; i += 2) {
        int unit = bytes[i + high] << 8 | bytes[i + !high];
        if (unit == NO_BREAK_SPACE) unit = ' ';
        if (unit != BYTE_ORDER_MARK)
            bytes[count++] = (unsigned char)(unit < 0x80 ? unit : NOT_ASCII);
    }
    reader->decoded = count;
    if (i < reader->end) bytes[count++] = reader->at_end ? NOT_ASCII : bytes[i];
    if (reader->at_end) reader->decoded = count;
    reader->end = count;
}

static void refill(line_reader *reader) {
    reader->end -= reader->decoded;
    memmove(reader->chunk, reader->chunk + reader->decoded, reader->end);
    reader->next = reader->decoded = 0;
    ssize_t count;
    do
        count = read(reader->descriptor, reader->chunk + reader->end,
                     sizeof reader->chunk - reader->end);
    while (count < 0 && errno == EINTR);
    if (count < 0) reader->read_error = errno;
    reader->at_end = count <= 0;
    reader->end += count > 0 ? (size_t)count : 0;

    if (reader->encoding == UNDETECTED) reader->encoding = detect(reader);
    if (reader->encoding == BYTES)
        reader->decoded = reader->end;
    else if (reader->encoding != UNDETECTED)
        narrow(reader);
}

/* Moves what is read ahead to the line, up to a line end, and says whether it met one. */
static bool take_to_line_end(line_reader *reader) {
    if (reader->follows_cr && reader->chunk[reader->next] == '\n') reader->next++;
    const unsigned char *begin = reader->chunk + reader->next,
                        *end = reader->chunk + reader->decoded;
    const unsigned char *at = begin;
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    size_t count = (size_t)(at - begin);
    reader->is_too_long |= count > MAX_LINE - reader->length;
    if (!reader->is_too_long) {
        memcpy(reader->line + reader->length, begin, count);
        reader->length += count;
    }
    reader->next += count + (at < end);
    reader->follows_cr = at < end && *at == '\r';
    return at < end;
}

/* Drops UTF-8 byte-order marks, which joined files have in their middle too, and turns what looks
 * like a space into one. */
static void finish_line(line_reader *reader) {
    char *line = reader->line;
    size_t kept = 0;
    line[reader->length] = '\0';
    reader->fault = NULL;
    for (size_t i = 0; i < reader->length; i++) {
        if (!line[i]) reader->fault = "the line holds a NUL byte; save the file as UTF-8 text";
        if (line[i] == '\xEF' && strncmp(line + i, "\xEF\xBB\xBF", 3) == 0) {
            i += 2;
            continue;
        }
        i += line[i] == '\xC2' && (unsigned char)line[i + 1] == NO_BREAK_SPACE;
        bool is_space = (unsigned char)line[i] == NO_BREAK_SPACE || line[i] == DOS_END_OF_FILE;
        line[kept++] = (char)(is_space ? ' ' : line[i]);
    }
    if (reader->is_too_long) reader->fault = "the line is longer than the limit of 64 KiB";
    line[reader->fault ? 0 : kept] = '\0';
    reader->number++;
    reader->length = 0;
    reader->is_too_long = false;
}

line_state lines_next(line_reader *reader, bool may_wait) {
    while (reader->next == reader->decoded || !take_to_line_end(reader)) {
        if (reader->at_end) {
            if (reader->read_error || (!reader->length && !reader->is_too_long)) return LINE_END;
            break;
        }
        if (!may_wait && poll(&(struct pollfd){reader->descriptor, POLLIN, 0}, 1, 0) < 1)
            return LINE_PENDING;
        refill(reader);
    }
    finish_line(reader);
    return LINE_READ;
}

bool lines_has_more(const line_reader *reader) {
    for (size_t i = reader->next; i < reader->decoded; i++)
        if (reader->chunk[i] > ' ') return true;
    return false;
}
