/* Boards such as 8x9 with k = 5, and 10x10 with k = 6. */
#define WIDTH ttt4_dfpn_2x3
#define CELL_WORDS 2
#define LINE_WORDS 3
#include "solver/dfpn/instance.h"
