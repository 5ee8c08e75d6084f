#include "output.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "interrupt.h"

/* Writes what fits, or waits for room. False only for a real failure. */
static bool write_some(int descriptor, const char *bytes, size_t end, size_t *done) {
    ssize_t written = write(descriptor, bytes + *done, end - *done);
    if (written >= 0)
        *done += (size_t)written;
    else if (errno == EAGAIN)
        poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
    else if (errno != EINTR)
        return false;
    return true;
}

/* Part of a line may read as another board, so a write that failed takes it back. */
static void drop_torn_line(int descriptor, const char *bytes, size_t done) {
    int cause = errno;
    off_t torn = 0, end = lseek(descriptor, 0, SEEK_CUR);
    for (; done && bytes[done - 1] != '\n'; done--)
        torn++;
    if (torn && !ftruncate(descriptor, end - torn)) lseek(descriptor, end - torn, SEEK_SET);
    errno = cause;
}

/* After Ctrl-C it finishes the line that is under way, and no more. */
static bool write_on_hold(int descriptor, const char *bytes, size_t length) {
    /* A signal that kills cuts a write to a file short. Those to a pipe may wait for ever. */
    struct stat file;
    sigset_t all, before;
    bool is_working = true, is_file = !fstat(descriptor, &file) && S_ISREG(file.st_mode);
    sigfillset(&all);
    if (is_file) pthread_sigmask(SIG_BLOCK, &all, &before);
    interrupt_hold();
    for (size_t done = 0, end = length; is_working && done < end;) {
        is_working = write_some(descriptor, bytes, end, &done);
        if (!is_working && is_file) drop_torn_line(descriptor, bytes, done);
        if (!interrupt_is_waiting()) continue;
        for (end = done; end && end < length && bytes[end - 1] != '\n';)
            end++;
    }
    interrupt_release();
    if (is_file) pthread_sigmask(SIG_SETMASK, &before, NULL);
    return is_working;
}

int output_stream_named(const char *path) {
    if (strcmp(path, "/dev/stdout") == 0) return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0) return STDERR_FILENO;
    const char *number = strrchr(path, '/');
    bool is_descriptor = !strncmp(path, "/dev/fd/", 8) || !strncmp(path, "/proc/self/fd/", 14);
    return is_descriptor && number[1] ? (int)strtol(number + 1, NULL, 10) : -1;
}

bool output_write_text(int descriptor, const char *text) {
    for (size_t done = 0, end = strlen(text); done < end;)
        if (!write_some(descriptor, text, end, &done)) return false;
    return true;
}

static struct {
    FILE *stream;
    char *bytes;
    size_t size;
} kept;

FILE *output_stream(void) {
    if (!kept.stream) kept.stream = cli_require_memory(open_memstream(&kept.bytes, &kept.size));
    return kept.stream;
}

bool output_flush(int descriptor) {
    if (!kept.stream) return true;
    long length = fflush(kept.stream) || ferror(kept.stream) ? -1 : ftell(kept.stream);
    bool is_written = length >= 0 && write_on_hold(descriptor, kept.bytes, (size_t)length);
    int error = errno;
    rewind(kept.stream);
    errno = error;
    return is_written;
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

void buffer_vformat(text_buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(buffer_room(buffer, length + 1), length + 1, format, again);
    buffer->length += length;
    va_end(again);
}

void buffer_format(text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

/* The bytes of the character at `text`, or 0 unless it is well-formed and safe to show. */
static size_t harmless_length(const unsigned char *text) {
    static const uint32_t least_of_length[] = {[2] = 0xA0 /* past the controls */, 0x800, 0x10000};
    if (*text < 0xC0) return (*text >= ' ' && *text <= '~') || *text == '\t';
    size_t length = *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    uint32_t code = *text & (0xFFu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    bool is_character =
        code >= least_of_length[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return is_character && !reorders_text ? length : 0;
}

void buffer_add_harmless(text_buffer *buffer, const char *text) {
    while (*text) {
        size_t length = harmless_length((const unsigned char *)text);
        if (length)
            buffer_add_bytes(buffer, text, length);
        else
            buffer_format(buffer, "\\x%02x", (unsigned char)*text);
        text += length ? length : 1;
    }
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
    size_t end = buffer->length;
    while (end && buffer->bytes[end - 1] != '\n')
        end--;
    if (!end) return;
    if (!write_on_hold(descriptor, buffer->bytes, end))
        cli_fail("cannot write %s: %s", name, strerror(errno));
    memmove(buffer->bytes, buffer->bytes + end, buffer->length - end);
    buffer->length -= end;
}
