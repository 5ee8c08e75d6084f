/* Drawn boards, arrays and lists of moves: each byte chooses a part of one. */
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
                                     "1,",
                                     "]",
                                     "'",
                                     "3344",
                                     "h8",
                                     "1. ",
                                     "connect4",
                                     "a1,a2,",
                                     "position",
                                     "id,",
                                     "\xD7",
                                     "___|",
                                     "?pos="};
    if (!size || size > 1000) return 0;
    char text[1000 * sizeof *parts], *end = text;
    for (size_t i = 1; i < size; i++)
        end = stpcpy(end, parts[data[i] % (sizeof parts / sizeof *parts)]);
    int32_t rows = data[0] & 3, cols = rows ? (data[0] >> 2 & 3) + 1 : 0;
    ttt4_rules rules = {.size = sizeof rules, .rows = rows, .cols = cols};
    if (data[0] & 64) ttt4_rules_parse_game(data[0] & 32 ? "connect4" : "gomoku", &rules, NULL);
    ttt4_reader_options options = {sizeof options, &rules, data[0] >> 7 ? "1,2,0" : NULL, 0};
    require_steady_reading(&options, "", (const uint8_t *)text, (size_t)(end - text));
    return 0;
}
