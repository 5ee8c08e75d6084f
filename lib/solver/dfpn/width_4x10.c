/* Boards such as 15x15 with k = 5. */
#define WIDTH ttt4_dfpn_4x10
#define CELL_WORDS 4
#define LINE_WORDS 10
#include "solver/dfpn/instance.h"
