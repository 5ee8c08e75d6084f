/* Without libedit, the terminal's own editing has to do. */
#include "line_editor.h"

// NOLINTNEXTLINE(readability-non-const-parameter): the header's
bool edit_line(const char *prompt, char *line, size_t capacity, ttt4_status *status) {
    (void)prompt, (void)line, (void)capacity, (void)status;
    return false;
}
