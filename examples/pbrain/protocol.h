/* The Gomocup protocol. */
#ifndef PBRAIN_PROTOCOL_H
#define PBRAIN_PROTOCOL_H

#include <stdio.h>

/* Answers commands until END or the end of the input. Returns 0, or 1 if it could not read, write
 * or start. */
int protocol_serve(FILE *in, FILE *out);

#endif
