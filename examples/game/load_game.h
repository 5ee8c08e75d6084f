/* Loading a game from a file. */
#ifndef GAME_LOAD_GAME_H
#define GAME_LOAD_GAME_H

#include "../common/output.h"

/* Returns the file's one game, which the caller frees; or NULL, having added the place and the
 * cause of the fault to `fault`, with a NUL. `rules` and `marks` give what the file leaves out. */
ttt4_record *load_game(const char *path, const ttt4_rules *rules, const char *marks,
                       text_buffer *fault);

/* Says whether the file's first position, read with `rules`, has the size of `game`. It prints
 * nothing, and says no for a pipe, which could not be read again. */
bool file_has_size_of(const ttt4_game *game, const char *path, const ttt4_rules *rules,
                      const char *marks);

/* The game in one line of any form, such as a bare list of moves; or NULL. */
ttt4_record *read_game(const char *text, const ttt4_rules *rules);

#endif
