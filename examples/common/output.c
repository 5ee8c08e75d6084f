#include "output.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "progress.h"

enum { HELD = 1, INTERRUPTED = 2 };

static atomic_int interrupt_flags;
static const char *_Atomic farewell = "";

static _Noreturn void leave_interrupted(void) {
    progress_clear();
    const char *text = farewell;
    ssize_t written = write(STDERR_FILENO, text, strlen(text));
    (void)written;
    _exit(EXIT_INTERRUPTED);
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    if (atomic_fetch_or(&interrupt_flags, INTERRUPTED) != HELD) leave_interrupted();
}

void output_catch_signals(void) {
    struct sigaction action = {.sa_handler = on_interrupt};
    sigaction(SIGINT, &action, NULL);
    action.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

void interrupt_hold(void) {
    if (atomic_fetch_or(&interrupt_flags, HELD) & INTERRUPTED) _exit(EXIT_INTERRUPTED);
}

void interrupt_release(void) {
    if (atomic_fetch_and(&interrupt_flags, ~HELD) & INTERRUPTED) leave_interrupted();
}

void interrupt_set_farewell(const char *text) {
    farewell = text;
}

char *buffer_room(text_buffer *buffer, size_t more) {
    if (!buffer->bytes || buffer->capacity - buffer->length < more) {
        buffer->capacity = 2 * (buffer->length + more) + 256;
        buffer->bytes = cli_require_memory(realloc(buffer->bytes, buffer->capacity));
    }
    return buffer->bytes + buffer->length;
}

void buffer_add_number(text_buffer *buffer, uint64_t number) {
    size_t count = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        count++;
    char *digits = buffer_room(buffer, count);
    for (size_t i = count; i > 0; i--, number /= 10)
        digits[i - 1] = (char)('0' + number % 10);
    buffer->length += count;
}

void buffer_format(text_buffer *buffer, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(buffer_room(buffer, length + 1), length + 1, format, again);
    buffer->length += length;
    va_end(again);
    va_end(arguments);
}

void buffer_add_json(text_buffer *buffer, const char *text) {
    char *at = buffer_room(buffer, 2 * strlen(text) + 2);
    *at++ = '"';
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') *at++ = '\\';
        *at++ = (char)(*text >= ' ' && *text <= '~' ? *text : '?');
    }
    *at++ = '"';
    buffer->length = (size_t)(at - buffer->bytes);
}

void buffer_write(text_buffer *buffer, int descriptor, const char *name) {
    size_t end = buffer->length, done = 0;
    while (end && buffer->bytes[end - 1] != '\n')
        end--;
    if (!end) return;
    interrupt_hold();
    while (done < end) {
        ssize_t written = write(descriptor, buffer->bytes + done, end - done);
        if (written < 0 && errno != EINTR) cli_fail("cannot write %s: %s", name, strerror(errno));
        if (written > 0) done += (size_t)written;
        if (!(interrupt_flags & INTERRUPTED)) continue;
        /* Finish the line that is under way, and no more. */
        for (end = done; end && buffer->bytes[end - 1] != '\n';)
            end++;
    }
    interrupt_release();
    memmove(buffer->bytes, buffer->bytes + end, buffer->length - end);
    buffer->length -= end;
}
