#include "input.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "pipe.h"

/* Adds to the bytes that are still to be read, and says whether it could. */
static bool fetch(input *self) {
    self->count -= self->next;
    memmove(self->bytes, self->bytes + self->next, self->count);
    self->next = 0;
    if (self->is_drained || self->count == sizeof self->bytes) return false;
    long count = pipe_read(self->bytes + self->count, sizeof self->bytes - self->count);
    self->is_drained = count <= 0;
    self->has_failed = count < 0;
    if (count > 0) self->count += (size_t)count;
    return count > 0;
}

static int next_byte(input *self) {
    return self->next < self->count || fetch(self) ? (unsigned char)self->bytes[self->next++] : EOF;
}

bool input_read_line(input *self) {
    size_t length = 0;
    for (int byte; (byte = next_byte(self)) != EOF;) {
        bool ends_line = byte == '\n' || byte == '\r';
        if (ends_line && length) break;
        if (isspace(byte) && (!length || self->line[length - 1] == ' ')) continue;
        if (length == MAX_LINE - 1) {
            self->line[length - 1] = '?';
            continue;
        }
        if (isspace(byte)) byte = ' ';
        self->line[length++] = (char)(isprint(byte) ? tolower(byte) : '?');
    }
    if (length && self->line[length - 1] == ' ') length--;
    self->line[length] = '\0';
    self->has_ended = !length || !strcmp(self->line, "end");
    return !self->has_ended;
}

bool input_has_stop(input *self) {
    while (pipe_is_ready() && fetch(self)) {
    }
    input ahead = *self;
    ahead.is_drained = true;
    while (input_read_line(&ahead))
        if (!strcmp(ahead.line, "yxstop")) return true;
    return false;
}
