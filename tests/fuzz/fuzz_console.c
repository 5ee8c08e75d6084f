/* The moves that the console accepts, typed again by their names, make the same game. */
#include "fuzz.h"

/* Plays all that the text allows, and writes the name of each move on a line. */
static void play(ttt4_game *game, char *text, size_t size, char *names) {
    static FILE *sink;
    if (!sink) sink = fopen("/dev/null", "w");
    FILE *in = fmemopen(text, size, "r");
    ttt4_move move = TTT4_NO_MOVE;
    ttt4_status status = TTT4_OK;
    while (!(status = ttt4_console_input(game, in, sink, &move))) {
        names += ttt4_game_format_cell(game, move, names, TTT4_MAX_CELL_TEXT);
        *names++ = '\n';
    }
    require(status == TTT4_ERR_END_OF_INPUT || status == TTT4_ERR_GAME_OVER);
    fclose(in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 3) return 0;
    ttt4_game *game = board_from(data), *again = board_from(data);
    char *text = string_from(data + 2, size - 2);
    char names[TTT4_MAX_RECORD_TEXT] = "\n", names_again[TTT4_MAX_RECORD_TEXT] = "\n";
    play(game, text, size - 2, names + 1);
    play(again, names, strlen(names), names_again + 1);
    require_same_game(game, again);
    require(strcmp(names, names_again) == 0);
    free(text);
    ttt4_game_free(game);
    ttt4_game_free(again);
    return 0;
}
