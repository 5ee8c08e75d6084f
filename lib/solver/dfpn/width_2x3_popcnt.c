/* width_2x3.c for x86 processors that count bits in one instruction. */
#define WIDTH ttt4_dfpn_2x3_popcnt
#define CELL_WORDS 2
#define LINE_WORDS 3
#define WANTS_POPCNT 1
#include "solver/dfpn/instance.h"
