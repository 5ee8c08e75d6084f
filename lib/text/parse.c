/* Reading positions. */
#include "text/parser.h"

#include <string.h>
#include <ttt4/review.h>

/* Moves past white space, and past a note, which starts with a '#' after some. */
static const char *skip_space(const char *at) {
    const char *next = text_skip_space(at);
    return next > at && *next == '#' ? next + strlen(next) : next;
}

span ttt4_parser_size_at(const char *at) {
    const char *rows_end = text_skip_digits(at), *next = text_skip_space(rows_end);
    if (rows_end == at || !*next) return (span){at, at};
    uint32_t sign = ttt4_text_decode(&next);
    next = text_skip_space(next);
    bool is_times = sign == 'x' || sign == 'X' || ttt4_text_likeness(sign) == 'X';
    return (span){at, is_times && text_is_digit(*next) ? text_skip_digits(next) : at};
}

static ttt4_status read_size(const parser *in, span word, ttt4_rules *rules) {
    if (word.begin == word.end || ttt4_parser_size_at(word.begin).end != word.end)
        return FAIL(in, TTT4_ERR_SYNTAX, word.begin, "'%s' is not a size such as 4x4",
                    ttt4_span_quote(word).text);
    span last = {word.end, word.end};
    while (text_is_digit(last.begin[-1]))
        last.begin--;
    int32_t rows = span_number((span){word.begin, text_skip_digits(word.begin)});
    int32_t cols = span_number(last);
    if (rows < 1 || rows > TTT4_MAX_SIDE || cols < 1 || cols > TTT4_MAX_SIDE)
        return FAIL(in, TTT4_ERR_BOARD_SIZE, word.begin, "the board is %s, but %s",
                    ttt4_span_quote(word).text, ttt4_status_message(TTT4_ERR_BOARD_SIZE));
    rules->rows = rows;
    rules->cols = cols;
    return TTT4_OK;
}

/* Reads a character that is no plain mark: one that looks like a mark, or an ellipsis, which a word
 * processor makes of three dots. */
static ttt4_status read_likeness(const parser *in, const char **at, int row, char *mark,
                                 int *count) {
    const char *begin = *at;
    uint32_t code_point = ttt4_text_decode(at);
    char likeness = ttt4_text_likeness(code_point);
    *count = likeness == LIKE_THREE_DOTS ? 3 : 1;
    *mark = (char)(likeness == LIKE_THREE_DOTS ? '.' : text_mark(likeness));
    if (*mark) return TTT4_OK;
    if (text_is_ascii(*begin))
        return FAIL(in, TTT4_ERR_SYNTAX, begin, "row %d has '%s' where X, O or . belongs", row,
                    ttt4_span_quote((span){begin, *at}).text);
    return FAIL(in, TTT4_ERR_SYNTAX, begin, "row %d has %s U+%04X where X, O or . belongs", row,
                likeness == LIKE_DASHES ? "the long dash" : "the character", (unsigned)code_point);
}

static ttt4_player player_marked(char mark) {
    return (mark == 'X') - (mark == 'O');
}

/* Reads the row at `*at`, and moves past it. */
static ttt4_status read_row(const parser *in, const char **at, int number, ttt4_player *cells,
                            int32_t *length) {
    const char *next = *at;
    int32_t filled = 0;
    for (;;) {
        char mark;
        for (; (mark = text_mark(*next)) && filled < TTT4_MAX_SIDE; next++)
            cells[filled++] = player_marked(mark);
        if (*next == '/' || !*next || text_is_space(*next)) break;
        const char *character = next;
        int count = 1;
        if (!mark && read_likeness(in, &next, number, &mark, &count)) return TTT4_ERR_SYNTAX;
        if (filled + count > TTT4_MAX_SIDE)
            return FAIL(in, TTT4_ERR_BOARD_SIZE, character, "row %d has more than %d cells", number,
                        TTT4_MAX_SIDE);
        while (count--)
            cells[filled++] = player_marked(mark);
    }
    *at = next;
    *length = filled;
    return TTT4_OK;
}

/* Reads the board at `*at`, by its size or by its rows, and moves past it. */
static ttt4_status read_board(const parser *in, const char **at, ttt4_rules *rules,
                              ttt4_player *cells) {
    if (!**at) return FAIL(in, TTT4_ERR_SYNTAX, *at, "the position is empty");
    if (text_is_digit(**at)) {
        span word = {*at, span_word(ttt4_parser_size_at(*at).end, 0).end};
        *at = word.end;
        ttt4_status status = read_size(in, word, rules);
        if (!status) memset(cells, 0, (size_t)(rules->rows * rules->cols) * sizeof *cells);
        return status;
    }
    for (;; *at = skip_space(*at + 1)) {
        const char *end = *at;
        if (rules->rows == TTT4_MAX_SIDE)
            return FAIL(in, TTT4_ERR_BOARD_SIZE, *at, "the board has more than %d rows",
                        TTT4_MAX_SIDE);
        int32_t length = 0;
        ttt4_status status =
            read_row(in, &end, rules->rows + 1, cells + rules->rows * rules->cols, &length);
        if (status) return status;
        if (++rules->rows == 1) rules->cols = length;
        if (!length) return FAIL(in, TTT4_ERR_SYNTAX, *at, "row %d is empty", rules->rows);
        if (length != rules->cols)
            return FAIL(in, TTT4_ERR_SYNTAX, *at, "row %d has %d cell%s, row 1 has %d", rules->rows,
                        length, length == 1 ? "" : "s", rules->cols);
        *at = skip_space(end);
        if (**at != '/') return TTT4_OK;
    }
}

enum { KEY_K, KEY_TURN, KEY_RULES, KEY_MOVES, KEYS };

static const char key_names[KEYS][6] = {"k", "turn", "rules", "moves"};

static bool is_before_equals(const char *word) {
    return *text_skip_space(span_word(word, '=').end) == '=';
}

/* The key that starts at `at`, or KEYS. */
static int key_at(const char *at) {
    span name = {at, at};
    while (text_is_letter(*name.end))
        name.end++;
    int key = 0;
    while (key < KEYS && !span_spells(name, key_names[key]))
        key++;
    return *text_skip_space(name.end) == '=' ? key : KEYS;
}

bool ttt4_parser_is_key(const char *at) {
    return key_at(at) != KEYS;
}

/* A value runs to white space, unless that is round a comma. Moves may be parted by spaces too, but
 * not by a tab, which starts another column. */
static span value_at(const char *at, int key) {
    span value = span_word(at, 0);
    for (const char *next; *(next = skip_space(value.end)); value.end = span_word(next, 0).end) {
        bool has_comma = *next == ',' || value.end[-1] == ',';
        bool is_move =
            key == KEY_MOVES && !span_has((span){value.end, next}, '\t') && !is_before_equals(next);
        if (!has_comma && !is_move) break;
    }
    return value;
}

static ttt4_status refuse_word(const parser *in, span word) {
    uint64_t variant;
    bool is_about_rules =
        (span_length(word) >= 4 && span_spells((span){word.begin, word.begin + 4}, "rule")) ||
        !ttt4_parser_read_variant(&(parser){0}, word, &variant);
    return FAIL(in, TTT4_ERR_SYNTAX, word.begin, "'%s' stands where %s belongs",
                ttt4_span_quote(word).text,
                is_about_rules ? "a key such as rules=misere,exact" : "k=, turn= or moves=");
}

/* Finds the value of each key; one that is absent keeps a NULL span. */
static ttt4_status read_keys(const parser *in, const char *at, span values[KEYS]) {
    for (at = skip_space(at); *at; at = skip_space(at)) {
        int key = key_at(at);
        if (key == KEYS) return refuse_word(in, span_word(at, 0));
        if (values[key].begin)
            return FAIL(in, TTT4_ERR_SYNTAX, at, "%s= is given twice", key_names[key]);
        const char *after_equals = strchr(at, '=') + 1, *value = skip_space(after_equals);
        bool is_next_key = value > after_equals && is_before_equals(value);
        values[key] = is_next_key ? (span){value, value} : value_at(value, key);
        at = values[key].end;
    }
    return TTT4_OK;
}

static ttt4_status refuse_board(const parser *in, const ttt4_game *start, ttt4_status status) {
    const char *at = skip_space(in->text);
    if (status != TTT4_ERR_FLOATING)
        return FAIL(in, status, at, "%s%s", ttt4_status_message(status),
                    status == TTT4_ERR_TURN_UNCLEAR ? "; add turn=X or turn=O" : "");
    ttt4_move cell = ttt4_board_first_floating(start);
    return FAIL(in, status, at,
                "the mark in row %d, column %d floats above a free cell; the last row is the floor",
                cell / start->cols + 1, cell % start->cols + 1);
}

static ttt4_status set_up(const parser *in, ttt4_rules rules, const ttt4_player *cells,
                          const span values[KEYS], ttt4_game *start) {
    span k = values[KEY_K], turn = values[KEY_TURN];
    if (k.begin) rules.k = span_number(k);
    if (k.begin && rules.k < 0)
        return FAIL(in, TTT4_ERR_SYNTAX, k.begin, "k= takes a number, not '%s'",
                    ttt4_span_quote(k).text);
    if (!k.begin && ttt4_rules_require_k(&rules))
        return FAIL(in, TTT4_ERR_NO_K, skip_space(in->text),
                    "the %dx%d board needs k, the marks in a row that win; add k=N after it",
                    rules.rows, rules.cols);
    ttt4_status status = k.begin && !rules.k ? TTT4_ERR_K : ttt4_board_init(start, &rules);
    if (status == TTT4_ERR_RENJU)
        return FAIL(in, status, skip_space(in->text), "%s", ttt4_status_message(status));
    if (status)
        return FAIL(in, TTT4_ERR_K, k.begin ? k.begin : in->text,
                    "k must be from 1 to %d on a %dx%d board",
                    rules.rows > rules.cols ? rules.rows : rules.cols, rules.rows, rules.cols);

    ttt4_player to_move = span_spells(turn, "x") - span_spells(turn, "o");
    if (turn.begin && !to_move)
        return FAIL(in, TTT4_ERR_SYNTAX, turn.begin, "turn= takes X or O, not '%s'",
                    ttt4_span_quote(turn).text);
    status = ttt4_board_load(start, cells, to_move);
    return status ? refuse_board(in, start, status) : TTT4_OK;
}

/* The defaults' k and rules vary the named game, unless they come with another game's size. */
static void take_named_game(const ttt4_rules *named, const ttt4_rules *defaults, const char **at,
                            ttt4_rules *rules, ttt4_player *cells) {
    bool is_other =
        defaults->rows && (defaults->rows != named->rows || defaults->cols != named->cols);
    if (is_other || !rules->k) rules->k = named->k;
    if (is_other) rules->variant = 0;
    rules->rows = named->rows;
    rules->cols = named->cols;
    memset(cells, 0, (size_t)(rules->rows * rules->cols) * sizeof *cells);
    *at = span_word(*at, 0).end;
}

/* One row of 9, 16 or 25 cells is a square, if k fits that. */
static void fold_square(ttt4_rules *rules) {
    for (int side = 3; side <= 5 && rules->rows == 1; side++)
        if (rules->cols == side * side && rules->k <= side) rules->rows = rules->cols = side;
}

ttt4_status ttt4_board_parse(const char *text, const ttt4_rules *defaults, ttt4_record *record,
                             ttt4_parse_error *error) {
    parser in;
    record->refused = (refused_move){0};
    ttt4_status status = ttt4_parser_start(&in, text, error);
    if (status) return status;
    ttt4_rules rules = *defaults;
    rules.rows = rules.cols = 0;
    ttt4_player cells[TTT4_MAX_CELLS];
    span values[KEYS] = {{0}};
    const char *at = skip_space(text);
    const ttt4_rules *named = ttt4_parser_game_at(at);
    if (named)
        take_named_game(named, defaults, &at, &rules, cells);
    else
        status = read_board(&in, &at, &rules, cells);
    if (!status) status = read_keys(&in, at, values);
    if (!status && values[KEY_RULES].begin)
        status = ttt4_parser_read_variant(&in, values[KEY_RULES], &rules.variant);
    if (named) rules.variant |= named->variant;
    if (!values[KEY_K].begin && !text_is_digit(*skip_space(text)) && defaults->rows != 1)
        fold_square(&rules);
    if (!status) status = set_up(&in, rules, cells, values, &record->start);
    if (status) return status;
    board_copy(&record->game, &record->start);
    record->length = 0;
    return ttt4_parser_read_moves(&in, values[KEY_MOVES], record);
}

ttt4_status ttt4_game_parse(const char *text, int32_t default_k, ttt4_game **game,
                            ttt4_parse_error *error) {
    ttt4_record record;
    ttt4_rules defaults = {.size = sizeof defaults, .k = default_k};
    ttt4_status status = ttt4_board_parse(text, &defaults, &record, error);
    return status ? status : ttt4_game_clone(&record.game, game);
}

static ttt4_status parse_record(const char *text, const ttt4_rules *defaults, bool keeps_illegal,
                                ttt4_record **record, ttt4_parse_error *error) {
    ttt4_record own;
    ttt4_rules rules = TTT4_RULES_INIT;
    ttt4_status status = SIZED_READ(&rules, defaults);
    if (!status && rules.first && !is_player(rules.first)) status = TTT4_ERR_NO_SUCH_PLAYER;
    if (!status && rules.variant > KNOWN_VARIANTS) status = TTT4_ERR_NO_SUCH_RULE;
    if (!status && error) status = SIZED_CHECK(error);
    if (status) return status;
    if (ttt4_board_parse(text, &rules, &own, NULL) && !(keeps_illegal && own.refused.status))
        return ttt4_board_parse(text, &rules, &own, error); /* again, for the message */
    status = ttt4_record_new(&own.start, record);
    return status ? status : ttt4_record_copy(*record, &own);
}

ttt4_status ttt4_record_parse_with(const char *text, const ttt4_rules *defaults,
                                   ttt4_record **record, ttt4_parse_error *error) {
    return parse_record(text, defaults, false, record, error);
}

ttt4_status ttt4_record_parse_for_review(const char *text, const ttt4_rules *defaults,
                                         ttt4_record **record, ttt4_parse_error *error) {
    return parse_record(text, defaults, true, record, error);
}

ttt4_status ttt4_record_parse(const char *text, int32_t default_k, ttt4_record **record,
                              ttt4_parse_error *error) {
    ttt4_rules defaults = {.size = sizeof defaults, .k = default_k};
    return ttt4_record_parse_with(text, &defaults, record, error);
}

ttt4_status ttt4_game_parse_cell(const ttt4_game *game, const char *text, ttt4_move *cell,
                                 ttt4_parse_error *error) {
    parser in;
    ttt4_status status = game && cell ? ttt4_parser_start(&in, text, error) : TTT4_ERR_ARGUMENT;
    return status ? status : ttt4_parser_read_cell(&in, game, span_of_text(text), cell);
}

ttt4_status ttt4_rules_parse_size(const char *text, ttt4_rules *rules, ttt4_parse_error *error) {
    parser in;
    ttt4_status status = SIZED_CHECK(rules);
    if (!status) status = ttt4_parser_start(&in, text, error);
    return status ? status : read_size(&in, span_of_text(text), rules);
}
