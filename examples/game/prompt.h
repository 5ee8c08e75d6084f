/* Asking the player for a line. */
#ifndef GAME_PROMPT_H
#define GAME_PROMPT_H

#include <ttt4/ttt4.h>

enum { MAX_ANSWER = 4200 }; /* "save" and the longest path */

/* Says whether a person is there to be asked, and not a script. */
bool has_terminal(void);

/* Reads a line into MAX_ANSWER bytes. Fails as ttt4_console_prompt() does. */
ttt4_status read_answer(const char *prompt, char *answer);

#endif
