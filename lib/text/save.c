/* In a file of its own, so that a program which saves nothing links no writer. */
#include <ttt4/record.h>

#include "core/new_file.h"

ttt4_status ttt4_record_save(const ttt4_record *record, const char *path) {
    if (!record || !path) return TTT4_ERR_ARGUMENT;
    char line[TTT4_MAX_RECORD_TEXT];
    ttt4_record_format(record, line, sizeof line);
    new_file file;
    ttt4_status status = ttt4_new_file_open(&file, path);
    if (status) return status;
    fprintf(file.stream, "%s\n", line);
    return ttt4_new_file_close(&file, true);
}
