/* Boards such as 8x8 with k = 5. */
#define WIDTH ttt4_dfpn_1x2
#define CELL_WORDS 1
#define LINE_WORDS 2
#include "solver/dfpn/instance.h"
