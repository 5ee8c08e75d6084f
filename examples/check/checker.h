/* Checks a certificate as docs/certificates.md defines it. It uses nothing of the library. */
#ifndef TTT4_CHECK_CHECKER_H
#define TTT4_CHECK_CHECKER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char position[768], winner[4]; /* what it proves, if it is valid */
    const char *fault;             /* why it is not, or NULL */
    size_t offset;                 /* how many bytes had been read by then */
} verdict;

/* Takes any bytes. False means that there was no memory to check them. */
bool check_certificate(const unsigned char *bytes, size_t size, verdict *found);

#endif
