/* Saving a game to a file. */
#ifndef GAME_SAVED_GAME_H
#define GAME_SAVED_GAME_H

#include <ttt4/ttt4.h>

/* Says whether saving would replace a file that holds anything but one saved game. */
bool would_lose_file(const char *path);

/* Returns NULL, or why it failed; then the file is whole, and the old one unless the very last
 * step failed, the sync of its folder. */
const char *save_game(const ttt4_record *record, const char *path);

#endif
