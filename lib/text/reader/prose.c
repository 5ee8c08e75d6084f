/* Text that is no position: titles, and what the programs print round a board. */
#include "text/parser.h"
#include "text/reader/reader.h"

/* Counts of characters. */
typedef struct {
    int all, board_like, players, digits, other_letters;
    bool has_slash;
} word_census;

static word_census count_characters(span word) {
    word_census count = {0};
    for (const char *at = word.begin; at < word.end; count.all++) {
        bool is_ascii = text_is_ascii(*at);
        char character = (char)(is_ascii ? *at++ : ttt4_text_likeness(ttt4_text_decode(&at)));
        bool is_dots = !is_ascii && (character == LIKE_THREE_DOTS || character == LIKE_DASHES);
        bool is_board_like = text_mark(character) || character == '/' || is_dots;
        count.board_like += is_board_like;
        count.players += text_mark(character) > '.';
        count.digits += text_is_digit(character);
        count.other_letters += !is_board_like && (text_is_letter(character) || !character);
        count.has_slash |= character == '/';
    }
    return count;
}

static int count_plain_words(span text) {
    int count = 0;
    for (span word = {NULL, text.begin}; word.end < text.end;) {
        word = span_word(text_skip_space(word.end), 0);
        word_census letters = count_characters(word);
        count += letters.all > 1 && letters.other_letters &&
                 letters.other_letters + letters.players == letters.all &&
                 !ttt4_parser_is_key(word.begin);
    }
    return count;
}

/* "3x3 endgames" and "X to move" start as positions do, and go on as titles; "4x4 -k 4" and
 * "4x4 k:4" go on as faulty positions. */
static bool goes_on_as_position(span rest) {
    rest = span_trimmed(rest);
    const char *at = rest.begin;
    if (at == rest.end || *at == '#' || *at == '/') return true;
    if (*at == '-') return text_is_letter(at[1 + (at[1] == '-')]);
    return span_has(rest, '=') || (text_lower(*at) == 'k' && !text_is_letter(at[1]));
}

/* "4*4", "4 by 4", "4x4x4". */
static bool is_faulty_size(span text) {
    const char *rest = text_skip_space(text_skip_digits(text.begin));
    if (rest >= text.end || !text_is_digit(*text.begin) || !text_is_digit(text.end[-1]))
        return false;
    bool has_by = text.end - rest > 2 && span_spells((span){rest, rest + 2}, "by");
    if (!has_by && !strchr("xX*", *rest)) return false;
    rest += 1 + has_by;
    return rest + strspn(rest, "0123456789 xX*") >= text.end;
}

bool ttt4_prose_resembles_position(span text) {
    if (is_faulty_size(text)) return true;
    span word = span_word(text.begin, 0), size = ttt4_parser_size_at(text.begin);
    if (word.end > text.end) word.end = text.end;
    word_census count = count_characters(word);
    if (count.all > 1 && count.board_like == count.all) return true;
    if (size.end >= word.end && size.end <= text.end && size.end > size.begin)
        return goes_on_as_position((span){size.end, text.end});
    if (count.all == 1 && count.board_like) return goes_on_as_position((span){word.end, text.end});

    bool is_mostly_board = 2 * count.board_like > count.all;
    if (is_mostly_board && (span_has(text, '/') || (count.players && !count.other_letters)))
        return true;
    if (count.all >= 9 && text.begin + strspn(text.begin, "012/") == word.end)
        return !count.has_slash ||
               count.all % (int)(strcspn(text.begin, "/") + 1) == (int)strcspn(text.begin, "/");
    bool is_plain_word = count.other_letters + count.players + 1 >= count.all && !count.digits &&
                         count.other_letters + count.players > count.board_like;
    return !is_plain_word && ttt4_find_key(text) && count_plain_words(text) < 2;
}

/* The k and the rules that a title such as "Tic-tac-toe 5x5, k=4, rules=exact: ..." gives; each is
 * zero if it gives none. */
static ttt4_rules rules_in_title(const char *text) {
    ttt4_rules given = TTT4_RULES_INIT;
    span rest = {text, text + strlen(text)};
    for (; (rest.begin = ttt4_find_key(rest)); rest.begin++) {
        const char *value = text_skip_space(strchr(rest.begin, '=') + 1);
        int32_t k = span_number((span){value, text_skip_digits(value)});
        if (text_lower(*rest.begin) == 'k' && !given.k && k >= 1 && k <= TTT4_MAX_SIDE) given.k = k;
        span names = span_word(value, ':');
        while (names.end > names.begin && !text_is_letter(names.end[-1]))
            names.end--;
        if (text_lower(*rest.begin) == 'r')
            ttt4_parser_read_variant(&(parser){0}, names, &given.variant);
    }
    return given;
}

void ttt4_prose_skip(ttt4_reader *reader, uint64_t line, const char *text) {
    if (reader->no_titles) {
        ttt4_report_error(reader, line, "the line is no position, nor part of a board");
        return;
    }
    ttt4_rules title = rules_in_title(text);
    int32_t k = reader->rules.k ? 0 : title.k;
    bool gives_rules = title.variant && !reader->rules.variant;
    /* A title with k= and no rules= starts a plain game, whatever the one before it was. */
    if (!reader->rules.variant && (title.k || title.variant))
        reader->titled_rules.variant = title.variant;
    if (k) reader->titled_rules.k = k;
    if (gives_rules) {
        ttt4_report_notice(reader, NOTICE_TITLE, line,
                           "skipped as a title; its keys hold for the boards below it");
    } else if (k) {
        ttt4_report_notice(reader, NOTICE_TITLE, line,
                           "skipped as a title; its k=%d holds for the boards below it", k);
    } else if (line > reader->psq.trailer_end) {
        ttt4_report_notice(reader, NOTICE_TITLE, line, "skipped as a title or header");
    }
}

/* In place of a side: the one that did not have the move on the board before. */
enum { IN_TURN = 2 };

typedef struct {
    char opening[28];
    ttt4_player turn;
} caption;

static const caption *find_caption(const char *text) {
    static const caption captions[] = {
        {"Player 1 (X) moved", TTT4_O},
        {"Player 2 (O) moved", TTT4_X},
        {"Player 1 (", TTT4_X},
        {"Player 2 (", TTT4_O},
        {"Player 1, make", TTT4_X},
        {"Player 2, make", TTT4_O},
        {"Choose the next move for X", TTT4_X},
        {"Choose the next move for O", TTT4_O},
        {"(for X:", TTT4_X},
        {"(for O:", TTT4_O},
        {"X to move", TTT4_X},
        {"O to move", TTT4_O},
        {"Win for ", IN_TURN},
        {"Tie!", IN_TURN},
        {"Game over: ", TTT4_NOBODY},
    };
    for (size_t i = 0; i < sizeof captions / sizeof *captions; i++)
        if (strncmp(text, captions[i].opening, strlen(captions[i].opening)) == 0)
            return &captions[i];
    return NULL;
}

/* The first line under a position in the answer of `count`, such as "depth 1     9". */
static bool starts_counts(const char *text) {
    if (*text != 'p' && *text != 'd') return false;
    span word = span_word(text, 0);
    return (span_spells(word, "positions") || span_spells(word, "depth")) && *word.end &&
           !word.end[strspn(word.end, " 0123456789")];
}

bool ttt4_prose_take_caption(ttt4_reader *reader, const char *text) {
    uint64_t line = reader->line.number;
    if (reader->last_position_line && reader->last_position_line + 1 == line)
        reader->allows_prose |= starts_counts(text);
    bool is_open = reader->drawn.line || reader->header_line;
    bool is_under_board = is_open || (reader->last_grid_line && reader->last_grid_line + 1 == line);
    const caption *found = is_under_board ? find_caption(text) : NULL;
    if (!found) return false;

    ttt4_player turn = found->turn == IN_TURN ? -reader->captioned_turn : found->turn;
    reader->captioned_turn = found->turn == IN_TURN ? TTT4_NOBODY : turn;
    const ttt4_game *game = reader->reports.last_game;
    if (is_open)
        ttt4_grid_end(reader, AT_CAPTION, turn);
    else if (game && turn == -game->to_move)
        ttt4_report_notice(reader, NOTICE_TURN, line,
                           "the board above was read with %c to move, as --board ends it before "
                           "this line; leave --board out",
                           mark_of(game->to_move));
    reader->last_grid_line = reader->last_text_line = line;
    reader->last_grid_was_labelled = false; /* column labels under a caption head the next board */
    return true;
}
