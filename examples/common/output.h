/* Output that Ctrl-C cannot cut in the middle of a line, and that waits for a full pipe even if it
 * is non-blocking. Stdio would drop text there, so the programs never use `stdout` or `stderr`. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <string.h>

#include "cli.h"

/* Standard output for calls that take a stream. It keeps their text until cli_flush(). */
FILE *output_stream(void);

/* Writes out what that stream has kept. Returns false, with errno set, if it fails. */
bool output_flush(int descriptor);

/* Writes a text at once, and says whether it could; safe in a signal handler. */
bool output_write_text(int descriptor, const char *text);

/* The descriptor that a path such as /dev/stdout or /dev/fd/3 stands for, or -1. */
int output_stream_named(const char *path);

/* Text that grows. A zeroed struct is empty; free `bytes` when done. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} text_buffer;

/* A buffer of this much is worth a write. */
enum { OUTPUT_CHUNK = 1 << 16 };

/* Makes room for `more` bytes, and returns where they go. */
char *buffer_room(text_buffer *buffer, size_t more);

static inline void buffer_add_bytes(text_buffer *buffer, const char *bytes, size_t count) {
    bool fits = buffer->bytes && buffer->capacity - buffer->length >= count;
    memcpy(fits ? buffer->bytes + buffer->length : buffer_room(buffer, count), bytes, count);
    buffer->length += count;
}

static inline void buffer_add(text_buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_number(text_buffer *buffer, uint64_t number);
PRINTF_LIKE(2) void buffer_format(text_buffer *buffer, const char *format, ...);
VPRINTF_LIKE(2) void buffer_vformat(text_buffer *buffer, const char *format, va_list arguments);

/* Adds text from outside, with \xNN for each byte that is not UTF-8 or could steer a terminal. */
void buffer_add_harmless(text_buffer *buffer, const char *text);

/* Adds a quoted JSON string. A byte outside printable ASCII becomes '?', so it is valid UTF-8. */
void buffer_add_json(text_buffer *buffer, const char *text);

/* Writes the buffer's whole lines to a file descriptor, and keeps the rest. A failure ends the
 * program with a message about `name`, and leaves no part of a line in a file. */
void buffer_write(text_buffer *buffer, int descriptor, const char *name);

#endif
