/* Public structs that start with their size, so that they can grow. */
#ifndef TTT4_CORE_SIZED_H
#define TTT4_CORE_SIZED_H

#include <ttt4/status.h>

/* Padding after the last field would hide a later version's field from the size check. */
#define ASSERT_ENDS_WITH(type, field)                                                              \
    _Static_assert(offsetof(type, field) + sizeof(((type *)0)->field) == sizeof(type),             \
                   #type " has tail padding")

/* Accepts a caller's struct that has at least our `known` bytes, and only zeros after them. Every
 * struct is still at its first size; one that grows must go on accepting the sizes it had. */
ttt4_status ttt4_sized_check(const void *given, size_t known);

/* Copies a caller's options over `ours`, which NULL leaves at their defaults. */
ttt4_status ttt4_sized_read(void *ours, size_t known, const void *given);

/* Copies our results to a caller's struct that has passed the check, keeping its size. */
void ttt4_sized_write(void *given, const void *ours, size_t known);

#endif
