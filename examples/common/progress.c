#include "progress.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int is_showing;

void progress_show(const char *format, ...) {
    static double next_time;
    double now = cli_now();
    if (now < next_time) return;
    next_time = now + 0.1;
    if (!isatty(STDERR_FILENO)) return;
    char text[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    is_showing = true;
    fprintf(stderr, "\r%s\033[K", text);
}

void progress_clear(void) {
    static const char erase[] = "\r\033[K";
    if (!atomic_exchange(&is_showing, false)) return;
    ssize_t written = write(STDERR_FILENO, erase, sizeof erase - 1);
    (void)written;
}
