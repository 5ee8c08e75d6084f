/* Saved games as files. */
#ifndef GAME_SAVED_GAME_H
#define GAME_SAVED_GAME_H

#include <ttt4/ttt4.h>

/* Returns NULL, or why it failed; then any old file is as it was. */
const char *save_game(const ttt4_record *record, const char *path);

/* Returns the file's one game, which the caller frees, or ends the program with the place and the
 * cause of the fault. */
ttt4_record *load_game(const char *path, int32_t default_k);

#endif
