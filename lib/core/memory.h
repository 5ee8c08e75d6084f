#ifndef TTT4_CORE_MEMORY_H
#define TTT4_CORE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

enum { SMALL_BLOCK = 512 << 10 };

/* Says whether the system would give a table this much more, and still have room for the rest. */
bool ttt4_memory_can_spare(size_t bytes);

/* Gives a block more room on the way to `limit` bytes, in two steps: NULL gets a small block, and a
 * small one all the rest, untouched, so that the system backs only the pages in use. So small jobs
 * stay cheap under any allocator, and large ones never pause for a long copy. If the system
 * refuses, it settles for less. Returns the block and updates `*bytes`; or NULL, and leaves both
 * alone. */
void *ttt4_enlarge(void *block, size_t *bytes, size_t limit);

/* Says whether ttt4_enlarge() has a step left. */
static inline bool can_enlarge(size_t bytes, size_t limit) {
    return bytes <= SMALL_BLOCK && bytes < limit;
}

/* Says that a block will be filled from its start and read at random, which large pages make
 * faster. It is a hint, and does nothing outside Linux. */
void ttt4_memory_expect_scatter(void *block, size_t bytes);

/* Returns `array` with room for `count` elements or more, and updates `*capacity`; or NULL, and
 * leaves both as they were. */
void *ttt4_grow(void *array, size_t *capacity, size_t count, size_t element_size);

#endif
