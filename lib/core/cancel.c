#include "core/cancel.h"

#include <stdatomic.h>
#include <stdlib.h>

struct ttt4_cancel {
    atomic_int is_set;
};

_Static_assert(ATOMIC_INT_LOCK_FREE == 2, "a signal handler may set the flag");

ttt4_status ttt4_cancel_new(ttt4_cancel **cancel) {
    if (!cancel) return TTT4_ERR_ARGUMENT;
    ttt4_cancel *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    atomic_init(&made->is_set, false);
    *cancel = made;
    return TTT4_OK;
}

void ttt4_cancel_free(ttt4_cancel *cancel) {
    free(cancel);
}

void ttt4_cancel_set(ttt4_cancel *cancel, bool cancelled) {
    if (cancel) atomic_store(&cancel->is_set, cancelled);
}

bool ttt4_cancel_is_set(const ttt4_cancel *cancel) {
    return cancel && atomic_load(&cancel->is_set);
}
