/* Writing cells and positions. */
#include "text/text.h"

/* Text that counts its whole length, and keeps what fits. */
typedef struct {
    char *text;
    size_t capacity, length;
} writer;

static writer start_writing(char *text, size_t capacity) {
    return (writer){text, text ? capacity : 0, 0};
}

static void put_char(writer *out, int character) {
    if (out->length < out->capacity) out->text[out->length] = (char)character;
    out->length++;
}

static void put_text(writer *out, const char *text) {
    while (*text)
        put_char(out, *text++);
}

static void put_number(writer *out, int number) {
    if (number >= 10) put_number(out, number / 10);
    put_char(out, '0' + number % 10);
}

static void put_cell(writer *out, const ttt4_game *game, ttt4_move cell) {
    if (board_has_gravity(game)) {
        put_number(out, cell % game->cols + 1);
    } else if (text_has_short_names(game)) {
        put_char(out, cell < 9 ? '1' + cell : 'a' + cell - 9);
    } else {
        put_char(out, 'a' + cell % game->cols);
        put_number(out, cell / game->cols + 1);
    }
}

static void put_variant(writer *out, uint64_t variant) {
    for (int index = 0; variant >> index; index++) {
        if (!(variant & bit(index))) continue;
        if (variant & (bit(index) - 1)) put_char(out, ',');
        put_text(out, rule_name(index));
    }
}

static size_t finish(const writer *out) {
    if (out->capacity) out->text[out->length < out->capacity ? out->length : out->capacity - 1] = 0;
    return out->length;
}

size_t ttt4_game_format_cell(const ttt4_game *game, ttt4_move cell, char *text, size_t capacity) {
    writer out = start_writing(text, capacity);
    if (game && board_has_cell(game, cell)) put_cell(&out, game, cell);
    return finish(&out);
}

size_t ttt4_game_describe_cell(const ttt4_game *game, ttt4_move cell, char *text, size_t capacity) {
    writer out = start_writing(text, capacity);
    if (game && board_has_cell(game, cell)) {
        put_text(&out, "row ");
        put_number(&out, cell / game->cols);
        put_text(&out, " column ");
        put_number(&out, cell % game->cols);
    }
    return finish(&out);
}

size_t ttt4_game_format_variant(const ttt4_game *game, char *text, size_t capacity) {
    writer out = start_writing(text, capacity);
    if (game) put_variant(&out, game->variant);
    return finish(&out);
}

static size_t format_game(const ttt4_game *start, const ttt4_move *moves, size_t length, char *text,
                          size_t capacity) {
    writer out = start_writing(text, capacity);
    if (!start) return finish(&out);
    for (int row = 0; row < start->rows; row++) {
        if (row) put_char(&out, '/');
        for (int col = 0; col < start->cols; col++)
            put_char(&out, "O.X"[board_mark(start, row * start->cols + col) + 1]);
    }
    put_text(&out, " k=");
    put_number(&out, start->k);
    if (ttt4_board_infer_turn(start, TTT4_X) != start->to_move) {
        put_text(&out, " turn=");
        put_char(&out, mark_of(start->to_move));
    }
    if (start->variant) put_text(&out, " rules=");
    put_variant(&out, start->variant);
    for (size_t i = 0; i < length; i++) {
        put_text(&out, i ? "," : " moves=");
        put_cell(&out, start, moves[i]);
    }
    return finish(&out);
}

size_t ttt4_game_format(const ttt4_game *game, char *text, size_t capacity) {
    return format_game(game, NULL, 0, text, capacity);
}

size_t ttt4_record_format(const ttt4_record *record, char *text, size_t capacity) {
    if (!record) return ttt4_game_format(NULL, text, capacity);
    return format_game(&record->start, record->moves, record->length, text, capacity);
}

size_t ttt4_game_format_ruled(const ttt4_game *game, char *text, size_t capacity) {
    writer out = start_writing(text, capacity);
    for (int row = 0; game && row < game->rows; row++) {
        for (int col = 0; row && col < game->cols; col++)
            put_text(&out, col + 1 < game->cols ? "----" : "---\n");
        for (int col = 0; col < game->cols; col++) {
            put_text(&out, col ? "| " : " ");
            put_char(&out, "O X"[board_mark(game, row * game->cols + col) + 1]);
            put_char(&out, ' ');
        }
        put_char(&out, '\n');
    }
    return finish(&out);
}

char ttt4_game_who_won(const ttt4_game *game) {
    return "-XOT"[game ? game->outcome : TTT4_IN_PLAY];
}
