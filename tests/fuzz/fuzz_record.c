/* A record that is read, written and read again has the same positions, back to its start. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = string_from(data, size), written[TTT4_MAX_RECORD_TEXT];
    ttt4_record *record = NULL, *again = NULL;
    /* A review's reader takes all that the usual one does, and ends the game at an illegal move. */
    bool is_legal = !ttt4_record_parse(text, 0, &record, NULL);
    bool is_reviewable =
        !ttt4_record_parse_for_review(text, NULL, is_legal ? &again : &record, NULL);
    if (is_legal) {
        require(is_reviewable);
        require_same_game(ttt4_record_game(record), ttt4_record_game(again));
        ttt4_record_free(again);
    }
    if (is_reviewable) {
        require(ttt4_record_format(record, written, sizeof written) < sizeof written);
        require(!ttt4_record_parse(written, 1, &again, NULL));
        for (ttt4_status status = TTT4_OK; !status;) {
            require_same_game(ttt4_record_game(record), ttt4_record_game(again));
            status = ttt4_record_undo_last(record);
            require(ttt4_record_undo_last(again) == status);
        }
        require_same_game(ttt4_record_game(record), ttt4_record_start(again));
    }
    free(text);
    ttt4_record_free(record);
    ttt4_record_free(again);
    return 0;
}
