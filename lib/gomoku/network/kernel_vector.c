#include "gomoku/network/state.h"

#ifndef VECTORS_NONE
#include "gomoku/network/kernel.h"

const network_kernel ttt4_vector_kernel = {update, judge, rate};
#endif
