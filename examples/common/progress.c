#include "progress.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <unistd.h>

#include "output.h"

/* Spaces erase the line, since not every terminal knows an escape code for that. */
enum { MAX_WIDTH = 76, ECHO_WIDTH = sizeof "^C" - 1 };

static atomic_int shown_width;

void progress_show(const char *format, ...) {
    static double next_time;
    double now = cli_now();
    if (now < next_time) return;
    next_time = now + 0.1;
    if (!isatty(STDERR_FILENO)) return;
    char text[MAX_WIDTH + 1], line[sizeof text + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    shown_width = snprintf(line, sizeof line, "\r%-*s", (int)shown_width, text) - 1;
    output_write_text(STDERR_FILENO, line);
}

void progress_clear(void) {
    size_t width = (size_t)atomic_exchange(&shown_width, 0);
    if (!width) return;
    char line[MAX_WIDTH + ECHO_WIDTH + sizeof "\r\r"] = "\r";
    memset(line + 1, ' ', width + ECHO_WIDTH);
    line[1 + width + ECHO_WIDTH] = '\r';
    output_write_text(STDERR_FILENO, line);
}
