/* The one writer of files. A file appears whole or not at all: it is written out of sight, and then
 * takes the name at the end of any links, with the older file's mode. What is no regular file, or
 * stands for an open descriptor as /dev/stdout does, is appended to at once. */
#ifndef TTT4_CORE_NEW_FILE_H
#define TTT4_CORE_NEW_FILE_H

#include <stdio.h>
#include <ttt4/status.h>

typedef struct {
    FILE *stream;
    char *path;       /* with links followed */
    char *temporary;  /* a name beside it, in the same block */
    unsigned mode;    /* that it is made with */
    bool is_named;    /* the file has the temporary name now */
    bool is_in_place; /* it is appended to */
} new_file;

/* These fail with TTT4_ERR_WRITE and the cause in errno, or with TTT4_ERR_NO_MEMORY. */
ttt4_status ttt4_new_file_open(new_file *file, const char *path);

/* Closes it, and with `keeps` puts it in place of any older file. Otherwise errno stays as it is.
 */
ttt4_status ttt4_new_file_close(new_file *file, bool keeps);

#endif
