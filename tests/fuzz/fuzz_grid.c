/* Drawn boards: each byte chooses a part of one, so that most lines are rows or rules. */
#include "reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char parts[][16] = {"X ",
                                     "O ",
                                     ". ",
                                     " ",
                                     "|",
                                     "\n",
                                     "\n",
                                     "1 ",
                                     "2 ",
                                     "3 ",
                                     "0 ",
                                     "-1 ",
                                     "a ",
                                     "b ",
                                     "c ",
                                     ",",
                                     "x,",
                                     "---",
                                     "+",
                                     "*W3 ",
                                     "2:T ",
                                     "XO.",
                                     "k=2 ",
                                     "\xE2\x94\x82",
                                     "\t",
                                     "[",
                                     "\"",
                                     "Tie!\n",
                                     "O to move\n",
                                     ". . . . . . . ",
                                     "|\n|\n|\n|\n",
                                     "1,"};
    if (!size || size > 1000) return 0;
    char text[1000 * sizeof *parts], *end = text;
    for (size_t i = 1; i < size; i++)
        end = stpcpy(end, parts[data[i] % (sizeof parts / sizeof *parts)]);
    int32_t rows = data[0] & 3, cols = rows ? (data[0] >> 2 & 3) + 1 : 0;
    ttt4_rules rules = {.size = sizeof rules, .rows = rows, .cols = cols};
    ttt4_reader_options options = {sizeof options, &rules, data[0] >> 7 ? "1,2,0" : NULL, 0};
    require_steady_reading(&options, "", (const uint8_t *)text, (size_t)(end - text));
    return 0;
}
