/* Any file, under options that its first two bytes choose. */
#include "reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int32_t sides[] = {1, 2, 3, TTT4_MAX_SIDE};
    static const char *const marks[] = {NULL, "1,2,0", "x,0,", "#,-1,free"};
    if (size < 2) return 0;
    ttt4_rules rules = TTT4_RULES_INIT;
    if (data[0] & 1) {
        rules.rows = sides[data[0] >> 1 & 3];
        rules.cols = sides[data[0] >> 3 & 3];
    }
    ttt4_reader_options options = {sizeof options, &rules, marks[data[1] & 3], data[1] >> 7,
                                   data[1] >> 6 & 1};
    require_steady_reading(&options, "", data + 2, size - 2);
    return 0;
}
