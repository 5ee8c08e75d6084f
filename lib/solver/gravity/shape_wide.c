#define SHAPE ttt4_gravity_wide
#define WORDS 2
#define MOST_COLS TTT4_MAX_SIDE
#include "solver/gravity/instance.h"
