/* Loading a game from a file. */
#ifndef GAME_LOAD_GAME_H
#define GAME_LOAD_GAME_H

#include <ttt4/ttt4.h>

/* Returns the file's one game, which the caller frees, or ends the program with the place and the
 * cause of the fault. `rules` and `marks` give what the file leaves out. */
ttt4_record *load_game(const char *path, const ttt4_rules *rules, const char *marks);

#endif
