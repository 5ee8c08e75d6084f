/* A picture of a board as an SVG file: its options, its frame and its notes. */
#include <ttt4/svg.h>

#include <ttt4/why.h>

#include "core/budget.h"
#include "text/canvas.h"

/* In the drawing's units. A letter of the text under the board is at most LETTER wide. */
enum { TEXT_LINE = 16, LETTER = 7, MOST_LETTERS = 200 };

/* Small boards are shown at twice that size. */
enum { SMALL_SIDE = 5 };

/* The bytes of the character at `text`, or 0 unless it is UTF-8 that XML allows. */
static int character_length(const unsigned char *text) {
    static const uint32_t least_of_length[] = {[2] = 0x80, 0x800, 0x10000};
    if (*text < 0xC0) return *text < 0x80;
    int length = *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    uint32_t code = *text & (0xFFu >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    bool is_barred = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF;
    return code >= least_of_length[length] && code <= 0x10FFFF && !is_barred ? length : 0;
}

/* One bad byte would make a viewer refuse the whole file. */
static void put_escaped(canvas *out, const char *text) {
    while (*text) {
        int length = character_length((const unsigned char *)text);
        if (strchr("<>&", *text))
            ttt4_canvas_put(out, "&#%d;", *text);
        else if (!length || (unsigned char)*text < ' ')
            ttt4_canvas_put(out, "%c", length ? ' ' : '?');
        else
            ttt4_canvas_put(out, "%.*s", length, text);
        text += length ? length : 1;
    }
}

/* Checks the options, and plays their line on `end`. Says in `has_forced` whether a move was. */
static bool check(const ttt4_svg_options *options, ttt4_game *end, bool *has_forced) {
    if (options->last_move && !board_has_cell(end, *options->last_move)) return false;
    if (options->played_count && !options->played) return false;
    for (size_t i = 0; i < options->played_count; i++)
        if (!ttt4_game_cell(end, options->played[i])) return false;
    if (options->line_length && (!options->line || options->score_count)) return false;
    if (options->score_count && SIZED_CHECK(options->scores)) return false;
    for (size_t i = 0; i < options->score_count; i++)
        if (!board_is_legal(end, options->scores[i].move)) return false;
    for (size_t i = 0; i < options->line_length; i++) {
        *has_forced = *has_forced || ttt4_game_is_forced(end, options->line[i]);
        if (ttt4_game_do_move(end, options->line[i])) return false;
    }
    return true;
}

/* Opens the drawing, wide enough for the notes, and writes those under the board. */
static void put_frame(canvas *out, bool has_scores, const char *const *notes, int count) {
    const ttt4_game *game = out->game;
    out->top = text_has_short_names(game) ? EDGE : MARGIN;
    out->left = board_has_gravity(game) ? EDGE : out->top;
    if (has_scores && look_of(game) == DISCS) out->top += CELL;
    int board_width = out->left + game->cols * CELL + EDGE, width = board_width;
    int scale = game->rows <= SMALL_SIDE && game->cols <= SMALL_SIDE ? 2 : 1;
    for (int i = 0; i < count; i++) {
        int needed = (int)strnlen(notes[i], MOST_LETTERS) * LETTER / scale + 2 * EDGE;
        if (needed > width) width = needed;
    }
    out->left += (width - board_width) / 2;
    int bottom = out->top + game->rows * CELL, height = bottom + count * TEXT_LINE / scale + EDGE;

    char position[TTT4_MAX_POSITION_TEXT];
    ttt4_game_format(game, position, sizeof position);
    ttt4_canvas_put(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
        "%d\" "
        "role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n<title>%s</title>\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
        width * scale, height * scale, width, height, position, width, height);
    for (int i = 0; i < count; i++) {
        ttt4_canvas_put(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"" INK "\">",
                        width / 2, bottom + 1 + (i + 1) * TEXT_LINE / scale, 12 / scale);
        put_escaped(out, notes[i]);
        ttt4_canvas_put(out, "</text>\n");
    }
}

size_t ttt4_game_format_svg(const ttt4_game *game, const ttt4_svg_options *options, char *text,
                            size_t capacity) {
    canvas out = {.text = text, .capacity = text ? capacity : 0, .game = game};
    if (out.capacity) *text = '\0';
    ttt4_svg_options own = TTT4_SVG_OPTIONS_INIT;
    if (!game || SIZED_READ(&own, options)) return 0;
    ttt4_game end;
    board_copy(&end, game);
    bool has_forced = false;
    if (!check(&own, &end, &has_forced)) return 0;

    const char *notes[4];
    int count = 0;
    if (own.caption && *own.caption) notes[count++] = own.caption;
    if (look_of(game) == STONES) notes[count++] = "X is black, and O is white.";
    if (has_forced) notes[count++] = "A ring marks a forced move.";
    if (own.score_count) {
        notes[count++] = game->to_move == TTT4_X ? "For X: W win, L loss, in so many"
                                                 : "For O: W win, L loss, in so many";
        notes[count++] = "moves; T tie. The best are framed.";
    }
    put_frame(&out, own.score_count, notes, count);
    ttt4_canvas_put_board(&out, &own, &end);
    ttt4_canvas_put(&out, "</svg>\n");
    return out.length;
}
