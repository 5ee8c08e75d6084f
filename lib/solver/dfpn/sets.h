/* Sets of cells and sets of lines: cells_and(), lines_and() and so on. */
#ifndef TTT4_SOLVER_DFPN_SETS_H
#define TTT4_SOLVER_DFPN_SETS_H

#include "core/bits.h"

enum { MOST_CELLS = 64 * CELL_WORDS, MOST_LINES = 64 * LINE_WORDS };

#define SET cell_set
#define SET_OP(name) cells_##name
#define SET_WORDS CELL_WORDS
#include "solver/dfpn/set_of.h"

#define SET line_set
#define SET_OP(name) lines_##name
#define SET_WORDS LINE_WORDS
#include "solver/dfpn/set_of.h"

#endif
