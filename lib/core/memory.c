#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "core/memory.h"

#include <stdint.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { LEAST_ELEMENTS = 64 };

/* Enough for the fixed parts of every search, and for the caller to go on. */
enum { HEADROOM = 10 << 20 };

bool ttt4_memory_can_spare(size_t bytes) {
    /* Without `volatile`, a compiler takes the answer for granted. */
    void *volatile probe = bytes < PTRDIFF_MAX - HEADROOM ? malloc(bytes + HEADROOM) : NULL;
    bool is_there = probe != NULL;
    free(probe);
    return is_there;
}

void *ttt4_enlarge(void *block, size_t *bytes, size_t limit) {
    size_t size = block || limit < SMALL_BLOCK ? limit : SMALL_BLOCK;
    while (block && size > SMALL_BLOCK && !ttt4_memory_can_spare(size))
        size /= 2;
    void *larger = !block || size > *bytes ? realloc(block, size) : NULL;
    if (larger) *bytes = size;
    return larger;
}

void ttt4_memory_expect_scatter(void *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
    /* The block's start keeps small pages, so that a small job still touches little. */
    const size_t huge_page = 2 << 20;
    size_t skipped = huge_page + -(uintptr_t)block % huge_page;
    if (bytes > skipped + huge_page)
        madvise((char *)block + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}

void *ttt4_grow(void *array, size_t *capacity, size_t count, size_t element_size) {
    if (array && count <= *capacity) return array;
    if (count > PTRDIFF_MAX / 2 / element_size) return NULL;
    size_t larger = count < LEAST_ELEMENTS ? LEAST_ELEMENTS : 2 * count;
    void *grown = realloc(array, larger * element_size);
    if (grown) *capacity = larger;
    return grown;
}
