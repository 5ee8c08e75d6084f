#ifndef TTT4_CORE_CANCEL_H
#define TTT4_CORE_CANCEL_H

#include <ttt4/limits.h>

/* False for NULL. */
bool ttt4_cancel_is_set(const ttt4_cancel *cancel);

#endif
