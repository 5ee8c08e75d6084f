#include "core/memory.h"

#include <stdint.h>
#include <stdlib.h>

enum { LEAST_RESERVE = 1 << 20, LEAST_ELEMENTS = 64 };

void *ttt4_reserve(size_t *bytes) {
    for (size_t size = *bytes < PTRDIFF_MAX ? *bytes : PTRDIFF_MAX;; size /= 2) {
        void *block = malloc(size);
        if (block) *bytes = size;
        if (block || size / 2 < LEAST_RESERVE) return block;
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
