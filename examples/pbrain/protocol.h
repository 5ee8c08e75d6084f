/* The Gomocup protocol. */
#ifndef PBRAIN_PROTOCOL_H
#define PBRAIN_PROTOCOL_H

#include <stdio.h>

/* Answers the commands of standard input until END or the end of the input. Returns 0, or 1 if it
 * could not read or write. */
int protocol_serve(FILE *out);

#endif
