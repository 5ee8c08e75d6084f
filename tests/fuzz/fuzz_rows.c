/* Each position in a file, written as a spreadsheet row and read again, has the same cells. */
#include <unistd.h>

#include "common/lines.h"
#include "common/positions.h"
#include "fuzz.h"

static void require_row_reads_back(const ttt4_game *game) {
    ttt4_rules rules = TTT4_RULES_INIT;
    require(!ttt4_game_get_rules(game, &rules));
    char row[2 * TTT4_MAX_CELLS + 8], *at = row, expected[TTT4_MAX_POSITION_TEXT];
    for (ttt4_move cell = 0; cell < rules.rows * rules.cols; cell++) {
        *at++ = "obx"[ttt4_game_cell(game, cell) + 1];
        *at++ = ';';
    }
    memcpy(at, "label", sizeof "label");
    position_sifter sifter = {.rows = rules.rows, .cols = rules.cols};
    ttt4_game_format(game, expected, sizeof expected);
    *strchr(expected, ' ') = '\0';
    require(sift_line(&sifter, row) == SIFTED_POSITION && strcmp(sifter.text, expected) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int ends[2];
    require(pipe(ends) == 0 && write(ends[1], data, size) == (ssize_t)size);
    close(ends[1]);
    static line_reader reader;
    reader = (line_reader){.descriptor = ends[0]};
    position_sifter sifter = {.allows_titles = true};
    while (lines_next(&reader, true) == LINE_READ) {
        char *line = string_from((const uint8_t *)reader.line, strlen(reader.line));
        sifted kind = sift_line(&sifter, line);
        ttt4_game *game = NULL;
        require(kind != SIFTED_FAULT || *sifter.message);
        if (kind == SIFTED_POSITION && !ttt4_game_parse(sifter.text, 0, &game, NULL))
            require_row_reads_back(game);
        ttt4_game_free(game);
        free(line);
    }
    close(ends[0]);
    return 0;
}
