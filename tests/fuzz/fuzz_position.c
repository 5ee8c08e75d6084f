/* A position that is read, written and read again is the same position. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = string_from(data, size), written[TTT4_MAX_POSITION_TEXT];
    ttt4_parse_error error = TTT4_PARSE_ERROR_INIT;
    ttt4_game *game = NULL, *again = NULL;
    if (ttt4_game_parse(text, 0, &game, &error)) {
        require_explained(&error, text);
    } else {
        require(ttt4_game_format(game, written, sizeof written) < sizeof written);
        require(!ttt4_game_parse(written, 1, &again, NULL));
        require_same_game(game, again);
        require(ttt4_game_reachable(game) == ttt4_game_reachable(again));
    }
    free(text);
    ttt4_game_free(game);
    ttt4_game_free(again);
    return 0;
}
