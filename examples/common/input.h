/* Feeding the library's reader of positions from a file descriptor. */
#ifndef COMMON_INPUT_H
#define COMMON_INPUT_H

#include <sys/types.h>

#include "cli.h"

#define ENCODING_HELP                                                                              \
    "  --encoding NAME    the file's encoding, if it is not UTF-8, such as UTF-16\n"

/* Sets the encoding of the files that are fed from now on; NULL is UTF-8. A name that iconv does
 * not know is bad usage. */
void input_use_encoding(const char *name);

/* The caller frees it. Marks that it refuses are bad usage. */
ttt4_reader *input_new_reader(const ttt4_rules *rules, const char *marks, bool no_titles,
                              bool keeps_illegal);

/* Says whether input_feed() would return without waiting. */
bool input_is_ready(int descriptor);

/* Waits for more of a file, even a non-blocking one, and gives that or its end to the reader.
 * Returns how many bytes it read, or -1 with errno set: EILSEQ if they are not in the encoding. */
ssize_t input_feed(ttt4_reader *reader, int descriptor);

/* Says why input_feed() failed. */
const char *input_error(int number);

#endif
