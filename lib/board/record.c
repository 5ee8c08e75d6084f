#include "board/record.h"

#include <stdlib.h>

ttt4_status ttt4_record_new(const ttt4_game *start, ttt4_record **record) {
    if (!start || !record) return TTT4_ERR_ARGUMENT;
    ttt4_record *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = (ttt4_record){.start = *start, .game = *start};
    *record = made;
    return TTT4_OK;
}

ttt4_status ttt4_record_copy(ttt4_record *record, const ttt4_record *source) {
    if (!record || !source) return TTT4_ERR_ARGUMENT;
    if (record == source) return TTT4_OK;
    board_copy(&record->start, &source->start);
    board_copy(&record->game, &source->game);
    record->length = source->length;
    record->refused = source->refused;
    memcpy(record->moves, source->moves, source->length * sizeof *source->moves);
    return TTT4_OK;
}

void ttt4_record_free(ttt4_record *record) {
    free(record);
}

const ttt4_game *ttt4_record_start(const ttt4_record *record) {
    return record ? &record->start : NULL;
}

const ttt4_game *ttt4_record_game(const ttt4_record *record) {
    return record ? &record->game : NULL;
}

size_t ttt4_record_get_moves(const ttt4_record *record, ttt4_move *moves, size_t capacity) {
    if (!record) return 0;
    for (size_t i = 0; moves && i < record->length && i < capacity; i++)
        moves[i] = record->moves[i];
    return record->length;
}

ttt4_status ttt4_record_do_move(ttt4_record *record, ttt4_move move) {
    if (!record) return TTT4_ERR_ARGUMENT;
    ttt4_status status = ttt4_game_do_move(&record->game, move);
    if (status) return status;
    record->moves[record->length++] = move;
    record->refused.status = TTT4_OK;
    return TTT4_OK;
}

ttt4_status ttt4_record_undo_last(ttt4_record *record) {
    if (!record) return TTT4_ERR_ARGUMENT;
    if (!record->length) return TTT4_ERR_NO_HISTORY;
    record->refused.status = TTT4_OK;
    return ttt4_game_undo_move(&record->game, record->moves[--record->length]);
}
