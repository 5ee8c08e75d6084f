/* A line of progress that rewrites itself on standard error, if that is a terminal. */
#ifndef COMMON_PROGRESS_H
#define COMMON_PROGRESS_H

#include "cli.h"

/* Shows the text, at most ten times a second. One thread at a time may call it. */
PRINTF_LIKE(1) void progress_show(const char *format, ...);

/* Removes the line, if it is showing; safe in a signal handler. */
void progress_clear(void);

#endif
