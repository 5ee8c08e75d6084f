/* The names of the rules, and of well-known games. */
#include "text/parser.h"

static uint64_t rule_named(span name) {
    for (int index = 0; KNOWN_VARIANTS >> index; index++)
        if (span_spells(name, rule_name(index))) return bit(index);
    bool has_accent = span_spells(name, "mis\xC3\xA8re") || span_spells(name, "mis\xC3\x88re");
    return has_accent ? TTT4_MISERE : 0;
}

ttt4_status ttt4_parser_read_variant(const parser *in, span list, uint64_t *variant) {
    uint64_t named = 0;
    for (const char *at = list.begin;;) {
        const char *comma = memchr(at, ',', (size_t)(list.end - at));
        span name = span_trimmed((span){at, comma ? comma : list.end});
        if (name.begin == name.end)
            return FAIL(in, TTT4_ERR_SYNTAX, at,
                        "a rule is missing; the rules are misere, exact, gravity and renju");
        if (!rule_named(name))
            return FAIL(in, TTT4_ERR_NO_SUCH_RULE, name.begin,
                        "there is no rule '%s'; the rules are misere, exact, gravity and renju",
                        ttt4_span_quote(name).text);
        named |= rule_named(name);
        if (!comma) break;
        at = comma + 1;
    }
    *variant = named;
    return TTT4_OK;
}

static ttt4_status start_on_rules(parser *in, const char *text, const ttt4_rules *rules,
                                  ttt4_parse_error *error) {
    ttt4_status status = SIZED_CHECK(rules);
    return status ? status : ttt4_parser_start(in, text, error);
}

ttt4_status ttt4_rules_parse_variant(const char *text, ttt4_rules *rules, ttt4_parse_error *error) {
    parser in;
    ttt4_status status = start_on_rules(&in, text, rules, error);
    return status ? status : ttt4_parser_read_variant(&in, span_of_text(text), &rules->variant);
}

const ttt4_rules *ttt4_parser_game_at(const char *at) {
    static const struct {
        char name[12];
        ttt4_rules rules;
    } games[] = {{"tictactoe", {.rows = 3, .cols = 3, .k = 3}},
                 {"connect4", {.rows = 6, .cols = 7, .k = 4, .variant = TTT4_GRAVITY}},
                 {"gomoku", {.rows = 15, .cols = 15, .k = 5}},
                 {"renju", {.rows = 15, .cols = 15, .k = 5, .variant = TTT4_RENJU}}};
    if (!text_is_letter(*at) || text_mark(*at)) return NULL;
    span name = span_word(at, 0);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        if (span_spells(name, games[i].name)) return &games[i].rules;
    return NULL;
}

ttt4_status ttt4_rules_parse_game(const char *text, ttt4_rules *rules, ttt4_parse_error *error) {
    parser in;
    ttt4_status status = start_on_rules(&in, text, rules, error);
    if (status) return status;
    span name = span_of_text(text);
    const ttt4_rules *named = ttt4_parser_game_at(name.begin);
    if (named && span_word(name.begin, 0).end == name.end) {
        *rules = (ttt4_rules){sizeof *rules, named->rows,  named->cols,
                              named->k,      rules->first, named->variant};
        return TTT4_OK;
    }
    return FAIL(&in, TTT4_ERR_SYNTAX, name.begin,
                "there is no game '%s'; the games are tictactoe, connect4, gomoku and renju",
                ttt4_span_quote(name).text);
}
