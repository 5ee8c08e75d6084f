/* Line editing and history at the prompt: line_editor.c with libedit, else no_line_editor.c. */
#ifndef GAME_LINE_EDITOR_H
#define GAME_LINE_EDITOR_H

#include <ttt4/ttt4.h>

/* As ttt4_console_prompt() on the standard streams, with its result in `status`. Returns false,
 * having done nothing, unless there is an editor and a terminal that can show it. */
bool edit_line(const char *prompt, char *line, size_t capacity, ttt4_status *status);

#endif
