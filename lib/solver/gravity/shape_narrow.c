#define SHAPE ttt4_gravity_narrow
#define WORDS 1
#define MOST_COLS TTT4_MAX_SIDE
#include "solver/gravity/instance.h"
