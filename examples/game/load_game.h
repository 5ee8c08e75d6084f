/* Loading a game from a file. */
#ifndef GAME_LOAD_GAME_H
#define GAME_LOAD_GAME_H

#include "../common/output.h"

/* Returns the file's one game, which the caller frees; or NULL, having added the place and the
 * cause of the fault to `fault`, with a NUL. `rules` and `marks` give what the file leaves out. */
ttt4_record *load_game(const char *path, const ttt4_rules *rules, const char *marks,
                       text_buffer *fault);

#endif
