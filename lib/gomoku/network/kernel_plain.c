#define PLAIN_KERNEL
#include "gomoku/network/kernel.h"

const network_kernel ttt4_plain_kernel = {update, judge, rate};
