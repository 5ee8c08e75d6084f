#include "core/sized.h"

#include <string.h>

/* A size further from ours is taken for garbage, and the bytes it claims are not read. */
enum { MAX_GROWTH = 4096 };

ttt4_status ttt4_sized_check(const void *given, size_t known) {
    if (!given) return TTT4_ERR_ARGUMENT;
    size_t size = *(const size_t *)given;
    if (size < known || size > known + MAX_GROWTH) return TTT4_ERR_STRUCT_SIZE;
    for (size_t i = known; i < size; i++)
        if (((const unsigned char *)given)[i]) return TTT4_ERR_STRUCT_SIZE;
    return TTT4_OK;
}

ttt4_status ttt4_sized_read(void *ours, size_t known, const void *given) {
    if (!given) return TTT4_OK;
    ttt4_status status = ttt4_sized_check(given, known);
    if (!status) ttt4_sized_write(ours, given, known);
    return status;
}

void ttt4_sized_write(void *given, const void *ours, size_t known) {
    memcpy((size_t *)given + 1, (const size_t *)ours + 1, known - sizeof(size_t));
}
