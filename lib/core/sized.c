#include "core/sized.h"

#include <string.h>

/* A size further from ours is taken for garbage, and the bytes it claims are not read. */
enum { MAX_GROWTH = 4096 };

static size_t size_of(const void *sized) {
    return *(const size_t *)sized;
}

static void copy_fields(void *to, const void *from, size_t size, size_t other_size) {
    memcpy((char *)to + sizeof size, (const char *)from + sizeof size,
           (size < other_size ? size : other_size) - sizeof size);
}

ttt4_status ttt4_sized_check(const void *given, size_t least, size_t known) {
    if (!given) return TTT4_ERR_ARGUMENT;
    size_t size = size_of(given);
    /* A struct that starts with a size_t is a whole number of them long. */
    if (size < least || size > known + MAX_GROWTH || size % sizeof size)
        return TTT4_ERR_STRUCT_SIZE;
    for (size_t i = known; i < size; i++)
        if (((const unsigned char *)given)[i]) return TTT4_ERR_STRUCT_SIZE;
    return TTT4_OK;
}

ttt4_status ttt4_sized_read(void *ours, size_t least, size_t known, const void *given) {
    if (!given) return TTT4_OK;
    ttt4_status status = ttt4_sized_check(given, least, known);
    if (!status) copy_fields(ours, given, known, size_of(given));
    return status;
}

void ttt4_sized_write(void *given, const void *ours, size_t known) {
    copy_fields(given, ours, known, size_of(given));
}

void ttt4_sized_write_element(void *array, size_t index, const void *ours, size_t known) {
    size_t size = size_of(array);
    char *element = (char *)array + index * size;
    memcpy(element, &size, sizeof size);
    copy_fields(element, ours, known, size);
    if (size > known) memset(element + known, 0, size - known);
}
