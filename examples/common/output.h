/* Output that Ctrl-C cannot cut in the middle of a line.
 *
 * Ctrl-C ends the program from the signal handler, wherever it is waiting or working, unless the
 * interrupt is on hold. Then it ends at the release, or at a second Ctrl-C. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <string.h>

#include "cli.h"

/* Catches Ctrl-C, and turns a closed pipe or an oversized file into a failed write. */
void output_catch_signals(void);

/* One thread at a time may hold the interrupt. */
void interrupt_hold(void);
void interrupt_release(void);

/* Sets what Ctrl-C writes to standard error. Call it on hold; the text must stay valid. */
void interrupt_set_farewell(const char *text);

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

/* Adds a quoted JSON string. A byte outside printable ASCII becomes '?', so it is valid UTF-8. */
void buffer_add_json(text_buffer *buffer, const char *text);

/* Writes the buffer's whole lines to a file descriptor, and keeps the rest. A failure ends the
 * program with a message about `name`. */
void buffer_write(text_buffer *buffer, int descriptor, const char *name);

#endif
