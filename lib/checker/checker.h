/* Checks a certificate as docs/certificates.md defines it. The library and ttt4-check both compile
 * this source, but it uses nothing of theirs: a fault in the solver cannot hide in it too. */
#ifndef TTT4_CHECKER_CHECKER_H
#define TTT4_CHECKER_CHECKER_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char position[768], winner[4]; /* what it proves, if it is valid */
    const char *fault;             /* why it is not, or NULL */
    size_t offset;                 /* how many bytes had been read by then */
} verdict;

/* Takes any bytes. False means that there was no memory to check them. */
bool ttt4_checker_run(const unsigned char *bytes, size_t size, verdict *found);

/* The same for the rest of a file. False means a failed read or no memory, as errno says. */
bool ttt4_checker_read(FILE *file, verdict *found);

#endif
