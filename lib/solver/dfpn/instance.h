/* Compiles df-pn as WIDTH, for sets of CELL_WORDS and LINE_WORDS words. */
#include <stdlib.h>
#include <string.h>

#include "solver/dfpn/certify.h"

const dfpn_width WIDTH = {
    .most_cells = MOST_CELLS,
    .most_lines = MOST_LINES,
    .position_nodes = NODES_PER_POSITION,
    .key_size = sizeof(position_key),
    .entry_size = sizeof(entry),
    .new_grid = new_grid,
    .answer = answer_question,
    .write_proof = write_proof,
};
