/* Reading cells, and lists of them. */
#include "text/parser.h"

static bool is_column(const ttt4_game *game, span name) {
    return board_has_gravity(game) && text_is_digit(*name.begin);
}

/* A full column gives its top cell. */
static ttt4_move cell_in_column(const ttt4_game *game, int32_t number) {
    if (number < 1 || number > game->cols) return TTT4_NO_MOVE;
    ttt4_move landing = ttt4_board_landing(game, number - 1);
    return landing == TTT4_NO_MOVE ? number - 1 : landing;
}

static ttt4_move cell_named(const ttt4_game *game, span name) {
    if (name.begin >= name.end) return TTT4_NO_MOVE;
    if (is_column(game, name)) return cell_in_column(game, span_number(name));
    int first = text_lower(*name.begin);
    if (name.end - name.begin == 1 && text_has_short_names(game)) {
        if (first >= '1' && first <= '9') return first - '1';
        return first >= 'a' ? first - 'a' + 9 : TTT4_NO_MOVE;
    }
    int col = first - 'a', row = span_number((span){name.begin + 1, name.end}) - 1;
    return col >= 0 && col < game->cols && row >= 0 ? row * game->cols + col : TTT4_NO_MOVE;
}

static ttt4_status refuse_name(const parser *in, const ttt4_game *game, span name) {
    if (board_has_gravity(game))
        return FAIL(in, TTT4_ERR_NO_SUCH_CELL, name.begin,
                    "there is no column '%s'; the columns are 1 to %d", ttt4_span_quote(name).text,
                    game->cols);
    char first[TTT4_MAX_CELL_TEXT], last[TTT4_MAX_CELL_TEXT];
    ttt4_game_format_cell(game, 0, first, sizeof first);
    ttt4_game_format_cell(game, game->cells - 1, last, sizeof last);
    return FAIL(in, TTT4_ERR_NO_SUCH_CELL, name.begin,
                "there is no cell '%s'; the cells are %s to %s", ttt4_span_quote(name).text, first,
                last);
}

ttt4_status ttt4_parser_read_cell(const parser *in, const ttt4_game *game, span name,
                                  ttt4_move *cell) {
    ttt4_move found = cell_named(game, name);
    if (!board_has_cell(game, found)) return refuse_name(in, game, name);
    if (is_column(game, name) && !board_is_free(game, found))
        return FAIL(in, TTT4_ERR_COLUMN_FULL, name.begin, "column %d is full", found + 1);
    *cell = found;
    return TTT4_OK;
}

static ttt4_status keep_refused(ttt4_record *record, ttt4_status status, span name,
                                ttt4_move cell) {
    _Static_assert(sizeof record->refused.name == sizeof(quotation), "a quotation is a name");
    record->refused = (refused_move){.status = status, .cell = cell};
    quotation quoted = ttt4_span_quote(name);
    memcpy(record->refused.name, quoted.text, strlen(quoted.text));
    return status;
}

static ttt4_status play(const parser *in, span name, ttt4_move cell, ttt4_record *record) {
    ttt4_status status = ttt4_game_do_move(&record->game, cell);
    if (status == TTT4_ERR_CELL_TAKEN && is_column(&record->game, name))
        status = TTT4_ERR_COLUMN_FULL;
    if (status) {
        keep_refused(record, status, name, status == TTT4_ERR_COLUMN_FULL ? TTT4_NO_MOVE : cell);
        return FAIL(in, status, name.begin, "move %d is '%s', but %s%s", (int)record->length + 1,
                    ttt4_span_quote(name).text, ttt4_status_message(status),
                    status == TTT4_ERR_FLOATING
                        ? "; row 1 is the top, and a column's number alone will do"
                        : "");
    }
    record->moves[record->length++] = cell;
    return TTT4_OK;
}

/* Names that run together are all of one kind: "h8h7", or "9a5". */
typedef enum { COLUMN_AND_ROW, ONE_CHARACTER } name_kind;

static span name_at(const char *at, name_kind kind) {
    return (span){at, kind == ONE_CHARACTER ? at + 1 : text_skip_digits(at + 1)};
}

/* How many pairs of a letter and a number make up a word; 0 if it holds anything else. */
static int count_pairs(span word) {
    int count = 0;
    for (const char *at = word.begin; at < word.end; at = name_at(at, COLUMN_AND_ROW).end, count++)
        if (!text_is_letter(*at) || !text_is_digit(at[1])) return 0;
    return count;
}

static bool names_cells(const ttt4_game *game, span word, name_kind kind) {
    for (const char *at = word.begin; at < word.end; at = name_at(at, kind).end)
        if (!board_has_cell(game, cell_named(game, name_at(at, kind)))) return false;
    return true;
}

/* Plays a word that is no single cell. Short names run together only as the whole list, and not
 * where they may be a slip for one cell: on 4x4, "12" or "a5". Columns do so only where each has
 * one digit. */
static ttt4_status play_run(const parser *in, span word, bool is_whole_list, ttt4_record *record) {
    const ttt4_game *game = &record->game;
    int pairs = count_pairs(word), number = span_number(word);
    bool may_be_one = board_has_gravity(game)
                          ? game->cols > 9
                          : pairs == 1 || (number >= 0 && number <= game->cells);
    bool is_short = is_whole_list && !may_be_one && names_cells(game, word, ONE_CHARACTER);
    if (is_short && pairs && names_cells(game, word, COLUMN_AND_ROW))
        return FAIL(in, TTT4_ERR_SYNTAX, word.begin,
                    "'%s' may start with the cell %.2s or the cell %c; put commas between moves",
                    ttt4_span_quote(word).text, word.begin, *word.begin);

    ttt4_status status = TTT4_OK;
    for (span name = {NULL, word.begin}; !status && name.end < word.end;) {
        name =
            is_short || pairs ? name_at(name.end, is_short ? ONE_CHARACTER : COLUMN_AND_ROW) : word;
        ttt4_move cell = cell_named(game, name);
        status = board_has_cell(game, cell)
                     ? play(in, name, cell, record)
                     : keep_refused(record, refuse_name(in, game, name), name, TTT4_NO_MOVE);
    }
    return status;
}

ttt4_status ttt4_parser_read_moves(const parser *in, span list, ttt4_record *record) {
    if (list.begin == list.end) return TTT4_OK;
    for (const char *at = list.begin;;) {
        span word = span_word(at, ',');
        if (at >= list.end || word.begin == word.end)
            return FAIL(in, TTT4_ERR_SYNTAX, at < list.end ? at : list.end, "move %d is missing",
                        (int)record->length + 1);
        ttt4_move cell = cell_named(&record->game, word);
        ttt4_status status =
            board_has_cell(&record->game, cell)
                ? play(in, word, cell, record)
                : play_run(in, word, at == list.begin && word.end == list.end, record);
        if (status || word.end == list.end) return status;
        at = text_skip_space(word.end);
        if (*at == ',') at = text_skip_space(at + 1);
    }
}
