#ifndef TTT4_CORE_MEMORY_H
#define TTT4_CORE_MEMORY_H

#include <stddef.h>

/* Allocates `*bytes` untouched, so that the system backs only the pages that get used. Where that
 * is refused it settles for less, and lowers `*bytes`. NULL if not even a little can be had. */
void *ttt4_reserve(size_t *bytes);

/* Returns `array` with room for `count` elements or more, and updates `*capacity`; or NULL, and
 * leaves both as they were. */
void *ttt4_grow(void *array, size_t *capacity, size_t count, size_t element_size);

#endif
