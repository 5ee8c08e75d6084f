#define SHAPE ttt4_gravity_connect4
#include "solver/gravity/connect4.h"
#include "solver/gravity/instance.h"
