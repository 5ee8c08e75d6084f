#include "prompt.h"

#include <unistd.h>

#include "../common/output.h"
#include "line_editor.h"

bool has_terminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* The prompt must be out before the answer is awaited, and the echo before any message. */
ttt4_status read_answer(const char *prompt, char *answer) {
    ttt4_status status = TTT4_OK;
    if (!output_flush(STDOUT_FILENO)) return TTT4_ERR_WRITE;
    if (edit_line(prompt, answer, MAX_ANSWER, &status)) return status;
    cli_print("%s", prompt);
    if (!output_flush(STDOUT_FILENO)) return TTT4_ERR_WRITE;
    status = ttt4_console_prompt("", stdin, output_stream(), answer, MAX_ANSWER);
    return status == TTT4_ERR_READ || output_flush(STDOUT_FILENO) ? status : TTT4_ERR_WRITE;
}
