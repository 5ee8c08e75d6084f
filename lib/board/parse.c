/* Reading cells and positions. */
#include "board/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/sized.h"

DECLARE_SIZED(ttt4_parse_error, message, message);

typedef struct {
    const char *text;        /* from which offsets count */
    ttt4_parse_error *error; /* or NULL */
} reader;

/* A stretch of the text. */
typedef struct {
    const char *begin, *end;
} span;

/* A span fit to quote in a message: short, and printable ASCII. */
typedef struct {
    char text[24];
} quotation;

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *skip_space(const char *at) {
    while (text_is_space(*at))
        at++;
    return at;
}

/* The characters from `at` up to white space, the end or `stop`. */
static span word_at(const char *at, char stop) {
    span word = {at, at};
    while (*word.end && *word.end != stop && !text_is_space(*word.end))
        word.end++;
    return word;
}

static span trimmed(const char *text) {
    span all = {skip_space(text), text + strlen(text)};
    while (all.end > all.begin && text_is_space(all.end[-1]))
        all.end--;
    return all;
}

static bool spells(span word, const char *lower_case) {
    while (word.begin < word.end && text_lower(*word.begin) == *lower_case)
        word.begin++, lower_case++;
    return word.begin == word.end && !*lower_case;
}

static quotation quote(span word) {
    quotation out = {{0}};
    size_t length = 0;
    for (const char *at = word.begin; at < word.end; at++) {
        unsigned char byte = (unsigned char)*at;
        if (length + sizeof "..." == sizeof out.text) {
            memcpy(out.text + length, "...", sizeof "...");
            break;
        }
        bool continues_utf8 = (byte & 0xC0) == 0x80 && length;
        if (!continues_utf8) out.text[length++] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    }
    return out;
}

__attribute__((format(printf, 3, 4))) static void explain(const reader *in, const char *at,
                                                          const char *format, ...) {
    if (!in->error) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(in->error->message, sizeof in->error->message, format, arguments);
    va_end(arguments);
    in->error->offset = (size_t)(at - in->text);
}

#define FAIL(in, status, at, ...) (explain(in, at, __VA_ARGS__), status)

static ttt4_status start_reading(reader *in, const char *text, ttt4_parse_error *error) {
    *in = (reader){text, error};
    if (!text) return TTT4_ERR_ARGUMENT;
    return error ? SIZED_CHECK(ttt4_parse_error, error) : TTT4_OK;
}

/* The value of a span of digits, capped far above any side; -1 for any other span. */
static int32_t number_in(span digits) {
    int32_t value = digits.begin < digits.end ? 0 : -1;
    for (const char *at = digits.begin; at < digits.end; at++) {
        if (!is_digit(*at)) return -1;
        if (value < 1000) value = value * 10 + (*at - '0');
    }
    return value;
}

static ttt4_move cell_named(const ttt4_game *game, span name) {
    if (name.begin >= name.end) return TTT4_NO_MOVE;
    int first = text_lower(*name.begin);
    if (name.end - name.begin == 1 && game->cells <= SHORT_NAME_CELLS) {
        if (first >= '1' && first <= '9') return first - '1';
        return first >= 'a' ? first - 'a' + 9 : TTT4_NO_MOVE;
    }
    int col = first - 'a', row = number_in((span){name.begin + 1, name.end}) - 1;
    return col >= 0 && col < game->cols && row >= 0 ? row * game->cols + col : TTT4_NO_MOVE;
}

static ttt4_status read_cell(const reader *in, const ttt4_game *game, span name, ttt4_move *cell) {
    ttt4_move found = cell_named(game, name);
    if (board_has_cell(game, found)) {
        *cell = found;
        return TTT4_OK;
    }
    char first[TTT4_MAX_CELL_TEXT], last[TTT4_MAX_CELL_TEXT];
    ttt4_game_format_cell(game, 0, first, sizeof first);
    ttt4_game_format_cell(game, game->cells - 1, last, sizeof last);
    return FAIL(in, TTT4_ERR_NO_SUCH_CELL, name.begin,
                "there is no cell '%s'; the cells are %s to %s", quote(name).text, first, last);
}

static ttt4_status read_size(const reader *in, span word, ttt4_rules *rules) {
    const char *times = word.begin;
    while (times < word.end && text_lower(*times) != 'x')
        times++;
    int32_t rows = number_in((span){word.begin, times});
    int32_t cols = times < word.end ? number_in((span){times + 1, word.end}) : -1;
    if (rows < 0 || cols < 0)
        return FAIL(in, TTT4_ERR_SYNTAX, word.begin, "'%s' is not a size such as 4x4",
                    quote(word).text);
    if (rows < 1 || rows > TTT4_MAX_SIDE || cols < 1 || cols > TTT4_MAX_SIDE)
        return FAIL(in, TTT4_ERR_BOARD_SIZE, word.begin, "the board is %s, but %s",
                    quote(word).text, ttt4_status_message(TTT4_ERR_BOARD_SIZE));
    rules->rows = rows;
    rules->cols = cols;
    return TTT4_OK;
}

static ttt4_status read_row(const reader *in, span row, int number, ttt4_player *cells) {
    for (const char *at = row.begin; at < row.end; at++) {
        int mark = text_lower(*at);
        if (mark != 'x' && mark != 'o' && mark != '.' && mark != '-' && mark != '_')
            return FAIL(in, TTT4_ERR_SYNTAX, at, "row %d has '%s' where X, O or . belongs", number,
                        quote((span){at, at + 1}).text);
        if (at - row.begin == TTT4_MAX_SIDE)
            return FAIL(in, TTT4_ERR_BOARD_SIZE, at, "row %d has more than %d cells", number,
                        TTT4_MAX_SIDE);
        *cells++ = (mark == 'x') - (mark == 'o');
    }
    return TTT4_OK;
}

/* Reads the board at `*at`, by its size or by its rows, and moves past it. */
static ttt4_status read_board(const reader *in, const char **at, ttt4_rules *rules,
                              ttt4_player *cells) {
    if (!**at) return FAIL(in, TTT4_ERR_SYNTAX, *at, "the position is empty");
    if (is_digit(**at)) {
        span word = word_at(*at, 0);
        *at = word.end;
        ttt4_status status = read_size(in, word, rules);
        if (!status) memset(cells, 0, (size_t)(rules->rows * rules->cols) * sizeof *cells);
        return status;
    }
    for (;; *at = skip_space(*at + 1)) {
        span row = word_at(*at, '/');
        if (rules->rows == TTT4_MAX_SIDE)
            return FAIL(in, TTT4_ERR_BOARD_SIZE, *at, "the board has more than %d rows",
                        TTT4_MAX_SIDE);
        ttt4_status status = read_row(in, row, rules->rows + 1, cells + rules->rows * rules->cols);
        if (status) return status;
        int32_t length = (int32_t)(row.end - row.begin);
        if (++rules->rows == 1) rules->cols = length;
        if (!length) return FAIL(in, TTT4_ERR_SYNTAX, *at, "row %d is empty", rules->rows);
        if (length != rules->cols)
            return FAIL(in, TTT4_ERR_SYNTAX, *at, "row %d has %d cell%s, row 1 has %d", rules->rows,
                        length, length == 1 ? "" : "s", rules->cols);
        *at = skip_space(row.end);
        if (**at != '/') return TTT4_OK;
    }
}

enum { KEY_K, KEY_TURN, KEY_MOVES, KEYS };

/* A value runs to white space, but a list may have white space round its commas. */
static span value_at(const char *at) {
    span value = word_at(at, 0);
    while (*skip_space(value.end) == ',' ||
           (value.end > value.begin && value.end[-1] == ',' && *skip_space(value.end)))
        value.end = word_at(skip_space(value.end), 0).end;
    return value;
}

/* Finds the value of each key; one that is absent keeps a NULL span. */
static ttt4_status read_keys(const reader *in, const char *at, span values[KEYS]) {
    static const char names[KEYS][6] = {"k", "turn", "moves"};
    for (at = skip_space(at); *at; at = skip_space(at)) {
        span name = word_at(at, '=');
        const char *equals = skip_space(name.end);
        int key = 0;
        while (key < KEYS && !spells(name, names[key]))
            key++;
        if (key == KEYS || *equals != '=')
            return FAIL(in, TTT4_ERR_SYNTAX, at, "'%s' stands where k=, turn= or moves= belongs",
                        quote(word_at(at, 0)).text);
        if (values[key].begin)
            return FAIL(in, TTT4_ERR_SYNTAX, at, "%s= is given twice", names[key]);
        values[key] = value_at(skip_space(equals + 1));
        bool is_next_key = *skip_space(word_at(values[key].begin, '=').end) == '=';
        if (is_next_key && text_is_space(equals[1])) values[key].end = values[key].begin;
        at = values[key].end;
    }
    return TTT4_OK;
}

static ttt4_status set_up(const reader *in, ttt4_rules rules, const ttt4_player *cells,
                          const span values[KEYS], ttt4_game *start) {
    span k = values[KEY_K], turn = values[KEY_TURN];
    if (k.begin) rules.k = number_in(k);
    if (k.begin && rules.k < 0)
        return FAIL(in, TTT4_ERR_SYNTAX, k.begin, "k= takes a number, not '%s'", quote(k).text);
    if ((k.begin && !rules.k) || ttt4_board_init(start, &rules))
        return FAIL(in, TTT4_ERR_K, k.begin ? k.begin : in->text,
                    "k must be from 1 to %d on a %dx%d board",
                    rules.rows > rules.cols ? rules.rows : rules.cols, rules.rows, rules.cols);

    ttt4_player to_move = spells(turn, "x") - spells(turn, "o");
    if (turn.begin && !to_move)
        return FAIL(in, TTT4_ERR_SYNTAX, turn.begin, "turn= takes X or O, not '%s'",
                    quote(turn).text);
    ttt4_status status = ttt4_board_load(start, cells, to_move);
    if (!status) return TTT4_OK;
    return FAIL(in, status, skip_space(in->text), "%s%s", ttt4_status_message(status),
                status == TTT4_ERR_TURN_UNCLEAR ? "; add turn=X or turn=O" : "");
}

static ttt4_status read_moves(const reader *in, span list, board_history *history) {
    for (const char *at = list.begin; at != list.end; at = skip_space(at + 1)) {
        span name = word_at(at, ',');
        ttt4_move cell = TTT4_NO_MOVE;
        int number = (int)history->length + 1;
        if (name.begin == name.end)
            return FAIL(in, TTT4_ERR_SYNTAX, at, "move %d is missing", number);
        ttt4_status status = read_cell(in, &history->game, name, &cell);
        if (status) return status;
        status = ttt4_game_do_move(&history->game, cell);
        if (status)
            return FAIL(in, status, at, "move %d is '%s', but %s", number, quote(name).text,
                        ttt4_status_message(status));
        history->moves[history->length++] = cell;
        if (name.end == list.end) break;
        at = skip_space(name.end);
        if (at + 1 == list.end)
            return FAIL(in, TTT4_ERR_SYNTAX, list.end, "move %d is missing", number + 1);
    }
    return TTT4_OK;
}

ttt4_status ttt4_board_parse(const char *text, int32_t default_k, board_history *history,
                             ttt4_parse_error *error) {
    reader in;
    ttt4_status status = start_reading(&in, text, error);
    if (status) return status;
    ttt4_rules rules = {.size = sizeof rules, .k = default_k};
    ttt4_player cells[TTT4_MAX_CELLS];
    span values[KEYS] = {{0}};
    const char *at = skip_space(text);
    status = read_board(&in, &at, &rules, cells);
    if (!status) status = read_keys(&in, at, values);
    if (!status) status = set_up(&in, rules, cells, values, &history->start);
    if (status) return status;
    board_copy(&history->game, &history->start);
    history->length = 0;
    return read_moves(&in, values[KEY_MOVES], history);
}

ttt4_status ttt4_game_parse(const char *text, int32_t default_k, ttt4_game **game,
                            ttt4_parse_error *error) {
    board_history history;
    ttt4_status status = ttt4_board_parse(text, default_k, &history, error);
    return status ? status : ttt4_game_clone(&history.game, game);
}

ttt4_status ttt4_game_parse_cell(const ttt4_game *game, const char *text, ttt4_move *cell,
                                 ttt4_parse_error *error) {
    reader in;
    ttt4_status status = game && cell ? start_reading(&in, text, error) : TTT4_ERR_ARGUMENT;
    return status ? status : read_cell(&in, game, trimmed(text), cell);
}

ttt4_status ttt4_rules_parse_size(const char *text, ttt4_rules *rules, ttt4_parse_error *error) {
    reader in;
    ttt4_status status = SIZED_CHECK(ttt4_rules, rules);
    if (!status) status = start_reading(&in, text, error);
    return status ? status : read_size(&in, trimmed(text), rules);
}
