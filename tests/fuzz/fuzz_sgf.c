/* Whatever follows the start of a game in SGF. */
#include "reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    require_steady_reading(NULL, "(;GM[4]", data, size);
    return 0;
}
