/* A network's weights in a file, for train and tune to pass between them on one machine. */
#ifndef TOOLS_NETWORK_FILE_H
#define TOOLS_NETWORK_FILE_H

#include "core/new_file.h"
#include "gomoku/network/weights.h"

static inline bool read_network(const char *name, network_weights *weights) {
    FILE *file = fopen(name, "rb");
    bool is_whole = file && fread(weights, sizeof *weights, 1, file) == 1 && getc(file) == EOF;
    if (file) fclose(file);
    return is_whole;
}

/* Writes it whole or not at all, so that a run can be stopped at any time. */
static inline bool write_network(const char *name, const network_weights *weights) {
    new_file file;
    if (ttt4_new_file_open(&file, name)) return false;
    fwrite(weights, sizeof *weights, 1, file.stream);
    return ttt4_new_file_close(&file, true) == TTT4_OK;
}

#endif
