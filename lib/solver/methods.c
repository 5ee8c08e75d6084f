#include "solver/methods.h"

extern const solver_method ttt4_dfpn_method, ttt4_threat_method, ttt4_gravity_method,
    ttt4_renju_method, ttt4_generic_method;

static const solver_method *const methods[MOST_METHODS] = {
    &ttt4_generic_method, /* only for a game that no other serves in full */
    &ttt4_dfpn_method,    &ttt4_threat_method, &ttt4_gravity_method, &ttt4_renju_method,
};

enum { ONLY_GENERIC = 1 };

const solver_method *ttt4_method_at(int index) {
    return methods[index];
}

unsigned ttt4_methods_for(const ttt4_game *game) {
    unsigned serving = ONLY_GENERIC;
    for (int index = 1; methods[index]; index++) {
        if (!methods[index]->serves(game)) continue;
        serving |= 1U << index;
        if (!methods[index]->is_partial) serving &= ~(unsigned)ONLY_GENERIC;
    }
    return serving;
}

bool ttt4_methods_outreach_search(const ttt4_game *game) {
    return ttt4_methods_for(game) != ONLY_GENERIC;
}

int ttt4_method_of_distances(const ttt4_game *game) {
    for (int index = 0; methods[index]; index++)
        if (methods[index]->measure && methods[index]->serves(game)) return index;
    return NO_METHOD;
}

bool ttt4_methods_can_certify(const ttt4_game *game) {
    for (unsigned rest = ttt4_methods_for(game); rest; rest &= rest - 1)
        if (!methods[lowest_bit(rest)]->certify) return false;
    return true;
}
