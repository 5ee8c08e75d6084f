#include "board/record.h"

#include <stdlib.h>
#include <ttt4/review.h>

static ttt4_status move_to_heap(const ttt4_record *own, ttt4_record **record) {
    if (!record) return TTT4_ERR_ARGUMENT;
    ttt4_record *made = malloc(sizeof *made);
    if (!made) return TTT4_ERR_NO_MEMORY;
    *made = *own;
    *record = made;
    return TTT4_OK;
}

ttt4_status ttt4_record_new(const ttt4_game *start, ttt4_record **record) {
    if (!start) return TTT4_ERR_ARGUMENT;
    return move_to_heap(&(ttt4_record){{.start = *start, .game = *start}}, record);
}

static ttt4_status parse(const char *text, const ttt4_rules *defaults, bool keeps_illegal,
                         ttt4_record **record, ttt4_parse_error *error) {
    ttt4_record own;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_status status = SIZED_READ(&rules, defaults);
    if (!status && rules.first && !is_player(rules.first)) status = TTT4_ERR_NO_SUCH_PLAYER;
    if (!status && rules.variant > KNOWN_VARIANTS) status = TTT4_ERR_NO_SUCH_RULE;
    if (!status && error) status = SIZED_CHECK(error);
    if (status) return status;
    if (ttt4_board_parse(text, &rules, &own.history, NULL) &&
        !(keeps_illegal && own.history.refused.status))
        return ttt4_board_parse(text, &rules, &own.history, error); /* again, for the message */
    return move_to_heap(&own, record);
}

ttt4_status ttt4_record_parse_with(const char *text, const ttt4_rules *defaults,
                                   ttt4_record **record, ttt4_parse_error *error) {
    return parse(text, defaults, false, record, error);
}

ttt4_status ttt4_record_parse_for_review(const char *text, const ttt4_rules *defaults,
                                         ttt4_record **record, ttt4_parse_error *error) {
    return parse(text, defaults, true, record, error);
}

ttt4_status ttt4_record_parse(const char *text, int32_t default_k, ttt4_record **record,
                              ttt4_parse_error *error) {
    ttt4_rules defaults = {.size = sizeof defaults, .k = default_k};
    return ttt4_record_parse_with(text, &defaults, record, error);
}

ttt4_status ttt4_record_copy(ttt4_record *record, const ttt4_record *source) {
    if (!record || !source) return TTT4_ERR_ARGUMENT;
    if (record == source) return TTT4_OK;
    board_history *to = &record->history;
    const board_history *from = &source->history;
    board_copy(&to->start, &from->start);
    board_copy(&to->game, &from->game);
    to->length = from->length;
    to->refused = from->refused;
    memcpy(to->moves, from->moves, from->length * sizeof *from->moves);
    return TTT4_OK;
}

void ttt4_record_free(ttt4_record *record) {
    free(record);
}

const ttt4_game *ttt4_record_start(const ttt4_record *record) {
    return record ? &record->history.start : NULL;
}

const ttt4_game *ttt4_record_game(const ttt4_record *record) {
    return record ? &record->history.game : NULL;
}

size_t ttt4_record_get_moves(const ttt4_record *record, ttt4_move *moves, size_t capacity) {
    if (!record) return 0;
    for (size_t i = 0; moves && i < record->history.length && i < capacity; i++)
        moves[i] = record->history.moves[i];
    return record->history.length;
}

ttt4_status ttt4_record_do_move(ttt4_record *record, ttt4_move move) {
    if (!record) return TTT4_ERR_ARGUMENT;
    board_history *history = &record->history;
    ttt4_status status = ttt4_game_do_move(&history->game, move);
    if (status) return status;
    history->moves[history->length++] = move;
    history->refused.status = TTT4_OK;
    return TTT4_OK;
}

ttt4_status ttt4_record_undo_last(ttt4_record *record) {
    if (!record) return TTT4_ERR_ARGUMENT;
    board_history *history = &record->history;
    if (!history->length) return TTT4_ERR_NO_HISTORY;
    history->refused.status = TTT4_OK;
    return ttt4_game_undo_move(&history->game, history->moves[--history->length]);
}

size_t ttt4_record_format(const ttt4_record *record, char *text, size_t capacity) {
    if (!record) return ttt4_game_format(NULL, text, capacity);
    const board_history *history = &record->history;
    return ttt4_board_format(&history->start, history->moves, history->length, text, capacity);
}
