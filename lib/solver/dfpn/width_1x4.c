/* Every board of up to 64 cells. */
#define WIDTH ttt4_dfpn_1x4
#define CELL_WORDS 1
#define LINE_WORDS 4
#include "solver/dfpn/instance.h"
