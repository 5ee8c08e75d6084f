/* Boards such as 20x20 with k = 5. */
#define WIDTH ttt4_dfpn_7x18
#define CELL_WORDS 7
#define LINE_WORDS 18
#include "solver/dfpn/instance.h"
