/* Boards such as 7x7 with k = 5. */
#define WIDTH ttt4_dfpn_1x1
#define CELL_WORDS 1
#define LINE_WORDS 1
#include "solver/dfpn/instance.h"
