/* Whatever follows the start of a game in SGF. */
#include "reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ttt4_reader_options options = {sizeof options, .keeps_illegal = size % 3 == 0};
    require_steady_reading(&options, "(;GM[4]", data, size);
    return 0;
}
