#include "planted.h"

#include <stdlib.h>
#include <string.h>

bool is_planted(const char *fault) {
    static const char *chosen;
    if (!chosen) chosen = getenv("FAULT");
    if (!chosen) chosen = "";
    return strcmp(chosen, fault) == 0;
}
