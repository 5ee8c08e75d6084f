#include "core/memory.h"

#include <stdint.h>
#include <stdlib.h>

enum { LEAST_ELEMENTS = 64 };

void *ttt4_enlarge(void *block, size_t *bytes, size_t limit) {
    size_t most = block ? PTRDIFF_MAX : SMALL_BLOCK;
    for (size_t size = limit < most ? limit : most;; size /= 2) {
        void *larger = realloc(block, size);
        if (larger) *bytes = size;
        if (larger || size / 2 <= SMALL_BLOCK) return larger;
    }
}

void *ttt4_grow(void *array, size_t *capacity, size_t count, size_t element_size) {
    if (array && count <= *capacity) return array;
    if (count > PTRDIFF_MAX / 2 / element_size) return NULL;
    size_t larger = count < LEAST_ELEMENTS ? LEAST_ELEMENTS : 2 * count;
    void *grown = realloc(array, larger * element_size);
    if (grown) *capacity = larger;
    return grown;
}
