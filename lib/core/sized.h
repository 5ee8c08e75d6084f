/* A public struct starts with its size, which catches one that was never filled, or that was
 * compiled against other headers. */
#ifndef TTT4_CORE_SIZED_H
#define TTT4_CORE_SIZED_H

#include <string.h>
#include <ttt4/status.h>

#define SIZED_CHECK(given) sized_check(given, sizeof *(given))

/* Copies a caller's options over `*ours`, which stays as it is if they are NULL. */
#define SIZED_READ(ours, given) sized_read(ours, given, sizeof *(ours))

static inline ttt4_status sized_check(const void *given, size_t size) {
    if (!given) return TTT4_ERR_ARGUMENT;
    return *(const size_t *)given == size ? TTT4_OK : TTT4_ERR_STRUCT_SIZE;
}

static inline ttt4_status sized_read(void *ours, const void *given, size_t size) {
    if (!given) return TTT4_OK;
    ttt4_status status = sized_check(given, size);
    if (!status) memcpy(ours, given, size);
    return status;
}

#endif
