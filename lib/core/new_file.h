/* A file that appears whole or not at all: it is written out of sight, and then takes its name. */
#ifndef TTT4_CORE_NEW_FILE_H
#define TTT4_CORE_NEW_FILE_H

#include <stdio.h>
#include <ttt4/status.h>

typedef struct {
    FILE *stream;
    char *path; /* with links followed; NULL for a pipe or a device, which is written at once */
    char *temporary; /* a name beside it */
    bool is_named;   /* the file has that name now */
} new_file;

/* These fail with TTT4_ERR_WRITE and the cause in errno, or with TTT4_ERR_NO_MEMORY. */
ttt4_status ttt4_new_file_open(new_file *file, const char *path);

/* Closes it, and with `keeps` puts it in place of any older file. Otherwise errno stays as it is.
 */
ttt4_status ttt4_new_file_close(new_file *file, bool keeps);

#endif
