/* Saving a game to a file. */
#ifndef GAME_SAVED_GAME_H
#define GAME_SAVED_GAME_H

#include <ttt4/ttt4.h>

/* Returns NULL, or why it failed; then any old file is as it was. */
const char *save_game(const ttt4_record *record, const char *path);

#endif
