/* Boards such as 7x7 with k = 5. */
#define ENGINE ttt4_engine_1x1
#define CELL_WORDS 1
#define LINE_WORDS 1
#define WANTS_POPCNT 0
#include "solver/engine/instance.h"
