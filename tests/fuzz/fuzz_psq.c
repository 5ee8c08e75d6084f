/* Whatever follows the start of a .psq file. */
#include "reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ttt4_reader_options options = {sizeof options, .keeps_illegal = size % 3 == 0};
    require_steady_reading(&options, size % 4 ? "Piskvorky 9x8, 11:11, 0\n" : "Piskvorky ", data,
                           size);
    return 0;
}
