/* Compiles df-pn as WIDTH, for sets of CELL_WORDS and LINE_WORDS words. */
#include <stdlib.h>
#include <string.h>

#include "core/pool.h"
#include "solver/dfpn/width.h"

/* Only x86 has twins. */
#if POPCNT_IS_OPTIONAL || !WANTS_POPCNT

#if WANTS_POPCNT && defined(__clang__)
#pragma clang attribute push(__attribute__((target("popcnt"))), apply_to = function)
#elif WANTS_POPCNT
#pragma GCC target("popcnt")
#endif

#include "solver/dfpn/certify.h"

#if WANTS_POPCNT && defined(__clang__)
#pragma clang attribute pop
#endif

const dfpn_width WIDTH = {
    .most_cells = MOST_CELLS,
    .most_lines = MOST_LINES,
    .needs_popcnt = WANTS_POPCNT,
    .position_nodes = NODES_PER_POSITION,
    .key_size = sizeof(position_key),
    .entry_size = sizeof(entry),
    .new_grid = new_grid,
    .answer = answer_question,
    .write_proof = write_proof,
};

#endif
