/* The form of a gomoku game in SGF, "(;GM[4]SZ[15];B[hh];W[hg])". The main line is all that
 * comes before the first closing bracket, so the tree needs no stack, only its depth. */
#include "text/reader/state.h"

enum { MAX_DEPTH = 1000, MAX_BYTES = 16 << 20, LARGEST_WITH_TT_AS_PASS = 19 };

static bool is_named(const sgf_state *sgf, const char *name) {
    return span_spells((span){sgf->name, sgf->name + sgf->name_length}, name);
}

/* A point is two letters, the column first. */
static bool read_point(const char *at, int *row, int *col) {
    if (!text_is_letter(at[0]) || !text_is_letter(at[1])) return false;
    *col = text_lower(at[0]) - 'a';
    *row = text_lower(at[1]) - 'a';
    return true;
}

static void read_size(ttt4_reader *reader, span value) {
    span width = span_word(value.begin, ':');
    span height = *width.end == ':' ? (span){width.end + 1, value.end} : value;
    ttt4_size_game(reader, span_number(height), span_number(width));
}

/* One point, or the corners of a rectangle, "aa:cc". */
static void set_up(ttt4_reader *reader, span value, char mark) {
    int top = 0, left = 0, bottom = 0, right = 0;
    bool is_range = span_length(value) == 5 && value.begin[2] == ':';
    if ((!is_range && span_length(value) != 2) || !read_point(value.begin, &top, &left) ||
        !read_point(value.end - 2, &bottom, &right) || bottom < top || right < left)
        FAIL_GAME(reader, "'%s' is not a point such as hh", ttt4_span_quote(value).text);
    else if (reader->game.length)
        FAIL_GAME(reader, "stones are set up after move %d; only moves can follow moves",
                  reader->game.length);
    else
        for (int row = top; row <= bottom; row++)
            memset(&reader->game.setup[row][left], mark, (size_t)(right - left) + 1);
}

static void play(ttt4_reader *reader, span value, char mark) {
    game_record *game = &reader->game;
    if (game->has_left_board) return;
    int row = 0, col = 0;
    bool is_small = game->rows <= LARGEST_WITH_TT_AS_PASS && game->cols <= LARGEST_WITH_TT_AS_PASS;
    if (value.begin == value.end || (is_small && span_spells(value, "tt"))) {
        reader->sgf.has_pass = true;
        return;
    }
    if (!game->length) game->first = mark;
    if (span_length(value) != 2 || !read_point(value.begin, &row, &col))
        FAIL_GAME(reader, "move %d is '%s', not a point such as hh", game->length + 1,
                  ttt4_span_quote(value).text);
    else if ((mark == game->first) != (game->length % 2 == 0))
        FAIL_GAME(reader, "move %d is out of turn; a player cannot pass", game->length + 1);
    else
        ttt4_add_move(reader, row, col);
}

/* Gomoku programs write the rule by its name, or by its number in Gomocup's protocol. */
static void read_rule(ttt4_reader *reader, span value) {
    bool is_exact = span_spells(value, "1") || span_spells(value, "standard");
    bool is_renju = span_spells(value, "4") || span_spells(value, "renju");
    reader->game.rule = is_exact ? TTT4_EXACT : is_renju ? TTT4_RENJU : 0;
    bool is_plain =
        !span_length(value) || span_spells(value, "0") || span_spells(value, "freestyle");
    if (!is_plain && !reader->game.rule) reader->sgf.rule = ttt4_span_quote(value);
}

static void use_property(ttt4_reader *reader) {
    sgf_state *sgf = &reader->sgf;
    if (sgf->is_past_main_line || reader->game.faults) return;
    sgf->value[sgf->value_length] = '\0';
    span value = span_trimmed((span){sgf->value, sgf->value + sgf->value_length});
    if (is_named(sgf, "b")) play(reader, value, 'X');
    if (is_named(sgf, "w")) play(reader, value, 'O');
    if (is_named(sgf, "ab")) set_up(reader, value, 'X');
    if (is_named(sgf, "aw")) set_up(reader, value, 'O');
    if (is_named(sgf, "ae")) set_up(reader, value, 0);
    if (is_named(sgf, "sz")) read_size(reader, value);
    if (is_named(sgf, "pl") && !reader->game.length)
        reader->game.first = span_spells(value, "w") ? 'O' : 'X';
    if (is_named(sgf, "ru")) read_rule(reader, value);
    if (is_named(sgf, "gm")) sgf->is_gomoku = span_number(value) == 4;
}

static void end_game(ttt4_reader *reader) {
    const sgf_state *sgf = &reader->sgf;
    uint64_t line = reader->game.line;
    if (!sgf->is_gomoku && !(reader->rules.rows && reader->rules.k))
        FAIL_GAME(reader, "the game has no GM[4]; if it is gomoku, give --game gomoku");
    if (reader->game.faults) return;
    if (sgf->has_variations)
        ttt4_notice(reader, NOTICE_SGF, line, "only the main line is read, no variation");
    if (sgf->has_pass) ttt4_notice(reader, NOTICE_SGF, line, "a pass is left out");
    if (*sgf->rule.text)
        ttt4_notice(reader, NOTICE_SGF, line, "the rule RU[%s] is not applied", sgf->rule.text);
    ttt4_end_game(reader);
}

static void add_to_value(ttt4_reader *reader, char character) {
    sgf_state *sgf = &reader->sgf;
    bool is_literal = sgf->is_escaped || (character != '\\' && character != ']');
    sgf->is_escaped = !is_literal && character == '\\';
    if (is_literal && sgf->value_length + 1 < sizeof sgf->value && character != '\n')
        sgf->value[sgf->value_length++] = character;
    if (is_literal || character != ']') return;
    sgf->in_value = false;
    use_property(reader);
}

/* Old files spell names out, as "AddBlack" for AB; there only the capitals count. */
static void add_to_name(sgf_state *sgf, char letter) {
    bool is_capital = letter <= 'Z';
    if (sgf->name_is_whole) sgf->name_has_capitals = false;
    if (sgf->name_is_whole || (is_capital && !sgf->name_has_capitals)) sgf->name_length = 0;
    sgf->name_is_whole = false;
    sgf->name_has_capitals |= is_capital;
    if (is_capital == sgf->name_has_capitals && sgf->name_length < sizeof sgf->name)
        sgf->name[sgf->name_length++] = letter;
}

/* Reads one character of a game. */
static void step(ttt4_reader *reader, char character) {
    sgf_state *sgf = &reader->sgf;
    if (++sgf->bytes == MAX_BYTES + 1)
        FAIL_GAME(reader, "the SGF game is longer than the limit of 16 MiB");
    if (sgf->in_value) {
        add_to_value(reader, character);
    } else if (text_is_letter(character)) {
        add_to_name(sgf, character);
    } else if (character == '[') {
        if (!sgf->name_length) FAIL_GAME(reader, "an SGF value has no property");
        sgf->in_value = sgf->name_is_whole = true;
        sgf->value_length = 0;
    } else if (character == ';' || character == '(' || character == ')') {
        if (sgf->name_length && !sgf->name_is_whole)
            FAIL_GAME(reader, "an SGF property has no value");
        sgf->name_length = 0;
        sgf->name_is_whole = true;
        sgf->has_node |= character == ';';
        sgf->has_variations |= character == '(' && sgf->is_past_main_line;
        sgf->is_past_main_line |= character == ')';
        if (character == '(' && ++sgf->depth == MAX_DEPTH + 1)
            FAIL_GAME(reader, "the SGF game nests deeper than the limit of %d", MAX_DEPTH);
        if (character == ')' && !--sgf->depth) end_game(reader);
    } else if (!text_is_space(character)) {
        FAIL_GAME(reader, "'%s' stands where an SGF property belongs",
                  ttt4_span_quote((span){&character, &character + 1}).text);
    }
}

static bool starts_game(const char *text) {
    if (*text != '(') return false;
    text = text_skip_space(text + 1);
    return *text == ';' || !*text;
}

/* ";GM[4]" does, and a spreadsheet's ";x;o" does not. */
static bool starts_node(const char *text) {
    if (*text != ';') return false;
    for (text++; text_is_letter(*text) || text_is_space(*text);)
        text++;
    return *text != ';';
}

claim ttt4_take_sgf(ttt4_reader *reader, const char *at) {
    sgf_state *sgf = &reader->sgf;
    const text_line *line = &reader->line;
    const char *first = text_skip_space(at);
    if (sgf->depth && !sgf->has_node && !line->is_rest && *first &&
        !starts_node(first)) { /* just a bracket on a line */
        sgf->depth = 0;
        ttt4_skip_title(reader, reader->game.line, "");
    }
    if (!sgf->depth) {
        if (sgf->line != line->number && (line->is_rest || !starts_game(first))) return NOT_MINE;
        for (at = first; *at && !starts_game(at);)
            at++;
        if (at > first)
            ttt4_notice(reader, NOTICE_SGF, line->number, "text after a game is skipped");
        if (!*at) return MINE;

        ttt4_start_game(reader);
        *sgf = (sgf_state){0};
    }
    sgf->line = line->number;
    if (line->has_nul) FAIL_GAME(reader, "the line holds a NUL byte");
    while (*at) {
        /* In Shift_JIS and GBK, the byte of a backslash may be the second half of a character. */
        if (line->has_stray && !text_is_ascii(*at) && at[1] == '\\') {
            FAIL_GAME(reader, "it is not UTF-8");
            at += 2;
            continue;
        }
        step(reader, *at++);
        if (sgf->depth) continue;
        reader->rest = at;
        return MINE;
    }
    if (!line->is_cut) step(reader, '\n');
    return MINE;
}

void ttt4_end_sgf(ttt4_reader *reader) {
    if (!reader->sgf.depth) return;
    if (reader->game.faults)
        ttt4_notice(reader, NOTICE_SGF, reader->game.line,
                    "the game is never closed, so all after it is skipped");
    else
        ttt4_refuse(reader, reader->game.line, "the SGF game is never closed: a %c is missing",
                    reader->sgf.in_value ? ']' : ')');
}
