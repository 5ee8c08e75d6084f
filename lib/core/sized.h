/* Public structs that start with their size, so that they can grow. The library works on a whole
 * copy of its own, and touches a caller's struct only through the calls below. */
#ifndef TTT4_CORE_SIZED_H
#define TTT4_CORE_SIZED_H

#include <ttt4/status.h>

#define END_OF(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

/* Names the field that a struct ended with when it was first released, which never changes, and the
 * one that it ends with now. Padding after that would hide a later field from the size check. */
#define DECLARE_SIZED(type, first_end, end)                                                        \
    enum { least_size_of_##type = END_OF(type, first_end) };                                       \
    _Static_assert(END_OF(type, end) == sizeof(type), #type " has tail padding")

/* Accepts a caller's struct of any size from its first release's on; past ours, only zeros. */
#define SIZED_CHECK(type, given) ttt4_sized_check(given, least_size_of_##type, sizeof(type))

/* Copies a caller's options over `ours`. What they lack, or all if they are NULL, stays as it is.
 */
#define SIZED_READ(type, ours, given)                                                              \
    ttt4_sized_read(ours, least_size_of_##type, sizeof(type), given)

ttt4_status ttt4_sized_check(const void *given, size_t least, size_t known);
ttt4_status ttt4_sized_read(void *ours, size_t least, size_t known, const void *given);

/* Copies as much of our results as fits to a caller's checked struct, keeping its size. */
void ttt4_sized_write(void *given, const void *ours, size_t known);

/* The same for an element of an array, whose first element is checked and gives the size of all. */
void ttt4_sized_write_element(void *array, size_t index, const void *ours, size_t known);

#endif
