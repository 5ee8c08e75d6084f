/* A cell that is read, written and read again is the same cell. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    ttt4_game *game = board_from(data);
    char *text = string_from(data + 2, size - 2), name[TTT4_MAX_CELL_TEXT];
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_move cell = TTT4_NO_MOVE, again = TTT4_NO_MOVE;
    if (ttt4_game_parse_cell(game, text, &cell, &error)) {
        require_explained(&error, text);
    } else {
        ttt4_game_format_cell(game, cell, name, sizeof name);
        require(!ttt4_game_parse_cell(game, name, &again, NULL));
        /* Under gravity the name is the column's, which is another cell if this one would float. */
        require(ttt4_game_do_move(game, cell) == (again == cell ? TTT4_OK : TTT4_ERR_FLOATING));
    }
    free(text);
    ttt4_game_free(game);
    return 0;
}
