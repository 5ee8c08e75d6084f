/* Tells a title from a faulty position, and takes in a title's keys. */
#include "text/reader/state.h"

/* Counts of characters. */
typedef struct {
    int all, board_like, players, digits, other_letters;
} word_census;

static word_census count_characters(span word) {
    word_census count = {0};
    for (const char *at = word.begin; at < word.end; count.all++) {
        bool is_ascii = text_is_ascii(*at);
        char character = text_next_likeness(&at);
        bool is_dots = !is_ascii && (character == LIKE_THREE_DOTS || character == LIKE_DASHES);
        bool is_board_like = text_mark(character) || character == '/' || is_dots;
        count.board_like += is_board_like;
        count.players += text_mark(character) > '.';
        count.digits += text_is_digit(character);
        count.other_letters += !is_board_like && (text_is_letter(character) || !character);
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

bool ttt4_resembles_position(span text) {
    if (is_faulty_size(text)) return true;
    span word = span_word(text.begin, 0), size = ttt4_parser_size_at(text.begin);
    if (word.end > text.end) word.end = text.end;
    word_census count = count_characters(word);
    if (count.all > 1 && count.board_like == count.all) return true;
    if (size.end >= word.end && size.end <= text.end && size.end > size.begin)
        return goes_on_as_position((span){size.end, text.end});
    if (ttt4_parser_game_at(text.begin) || (count.all == 1 && count.board_like))
        return goes_on_as_position((span){word.end, text.end});

    bool is_mostly_board = 2 * count.board_like > count.all;
    if (is_mostly_board && (span_has(text, '/') || (count.players && !count.other_letters)))
        return true;
    int width = (int)strspn(text.begin, "012");
    if (count.all >= 9 && text.begin + strspn(text.begin, "012/") == word.end)
        return count.all % (width + 1) == width;
    bool is_plain_word = count.other_letters + count.players + 1 >= count.all && !count.digits &&
                         count.other_letters + count.players > count.board_like;
    const char *key = ttt4_find_key(text);
    return !is_plain_word && key && key <= text_skip_space(word.end);
}

claim ttt4_skip_title(ttt4_reader *reader, uint64_t line, const char *text) {
    if (reader->no_titles)
        return ttt4_refuse(reader, line, "the line is no position, nor part of a board");
    ttt4_rules title = ttt4_find_rules(text);
    int32_t k = reader->rules.k ? 0 : title.k;
    /* A title with k= and no rules= starts a plain game, whatever the one before it was. */
    if (!reader->rules.variant && (title.k || title.variant))
        reader->titled_rules.variant = title.variant;
    if (k) reader->titled_rules.k = k;
    reader->title_line = line;
    if (k || (title.variant && !reader->rules.variant))
        ttt4_notice(reader, NOTICE_TITLE, line, "skipped as a title; its keys hold below it");
    else if (line > reader->psq_trailer_line)
        ttt4_notice(reader, NOTICE_TITLE, line, "skipped as a title or header");
    return MINE;
}
