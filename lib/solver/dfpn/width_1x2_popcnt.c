/* width_1x2.c for x86 processors that count bits in one instruction. */
#define WIDTH ttt4_dfpn_1x2_popcnt
#define CELL_WORDS 1
#define LINE_WORDS 2
#define WANTS_POPCNT 1
#include "solver/dfpn/instance.h"
