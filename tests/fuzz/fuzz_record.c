/* A record that is read, written and read again has the same positions, back to its start. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = string_from(data, size), written[TTT4_MAX_RECORD_TEXT];
    ttt4_record *record = NULL, *again = NULL;
    if (!ttt4_record_parse(text, 0, &record, NULL)) {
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
