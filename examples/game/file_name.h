/* A file name that is typed at the prompt. */
#ifndef GAME_FILE_NAME_H
#define GAME_FILE_NAME_H

#include "../common/output.h"

/* Adds the name that a shell would make of `typed`, and a NUL: with ~, variables, quotes and
 * backslashes resolved. Spaces need no quotes. Returns NULL, or what is wrong with it. */
const char *expand_file_name(const char *typed, text_buffer *name);

#endif
