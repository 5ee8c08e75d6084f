#include "text/span.h"

static bool continues_utf8(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

quotation ttt4_span_quote(span text) {
    quotation out = {{0}};
    size_t length = 0;
    for (const char *at = text.begin; at < text.end; at++) {
        if (length + sizeof "..." == sizeof out.text) {
            memcpy(out.text + length, "...", sizeof "...");
            break;
        }
        if (!continues_utf8(*at) || !length)
            out.text[length++] = (char)(*at >= ' ' && *at <= '~' ? *at : '?');
    }
    return out;
}

uint32_t ttt4_text_decode(const char **at) {
    uint32_t first = (unsigned char)*(*at)++;
    int more = (first >= 0xC2) + (first >= 0xE0) + (first >= 0xF0), found = 0;
    uint32_t code_point = first & 0x3FU >> more;
    while (found < more && continues_utf8((*at)[found]))
        code_point = code_point << 6 | ((unsigned char)(*at)[found++] & 0x3F);
    if (more && found == more) {
        *at += more;
        return code_point;
    }
    return first < 0x80 ? first : STRAY_BYTE;
}

char ttt4_text_likeness(uint32_t code_point) {
    /* Cyrillic, Greek and full-width letters first, then signs. */
    static const struct {
        char likeness;
        uint16_t code_points[12];
    } groups[] = {
        {'X', {0x425, 0x445, 0x3A7, 0x3C7, 0xFF38, 0xFF58, 0xD7, 0x2715, 0x2716, 0x2717, 0x274C}},
        {'O', {0x41E, 0x43E, 0x39F, 0x3BF, 0xFF2F, 0xFF4F, 0x25CB, 0x25EF, 0x2B55, 0x3007}},
        {'.', {0xFF0E, 0xB7, 0x25A1, 0x2B1C, 0x30FB}},
        {'-', {0x2212}},
        {LIKE_THREE_DOTS, {0x2026}},
        {LIKE_DASHES, {0x2013, 0x2014}},
        {LIKE_RULE, {0x2500, 0x2501, 0x2550}},
        {LIKE_BAR, {0x2502, 0x2503, 0x2551}},
    };
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        for (const uint16_t *known = groups[i].code_points; *known; known++)
            if (*known == code_point) return groups[i].likeness;
    bool draws_a_box = code_point >= 0x2500 && code_point < 0x2580;
    return draws_a_box ? LIKE_CROSSING : LIKE_NOTHING;
}
