/* Every board: 26x26 with k = 1 lists each cell as a line in four directions. */
#define WIDTH ttt4_dfpn_11x43
#define CELL_WORDS 11
#define LINE_WORDS 43
#include "solver/dfpn/instance.h"
