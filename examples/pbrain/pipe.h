/* Standard input, which must be read while the engine thinks too. */
#ifndef PBRAIN_PIPE_H
#define PBRAIN_PIPE_H

#include <stdbool.h>
#include <stddef.h>

/* Says whether a read would return at once. */
bool pipe_is_ready(void);

/* Waits for some bytes, and returns how many; 0 at the end of the input, and -1 on failure. */
long pipe_read(char *bytes, size_t capacity);

#endif
