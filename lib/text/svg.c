/* Drawing a board as SVG. Every number is whole, so that the locale has no say. */
#include <ttt4/svg.h>

#include <stdarg.h>
#include <stdio.h>
#include <ttt4/why.h>

#include "core/budget.h"
#include "core/outcome.h"
#include "text/text.h"

/* In the drawing's units. A letter of the text under the board is at most LETTER wide. */
enum { CELL = 40, EDGE = 6, MARGIN = 22, TEXT_LINE = 16, LETTER = 7, MOST_LETTERS = 200 };

/* Small boards are shown at twice that size. */
enum { SMALL_SIDE = 5 };

/* The hues are told apart under the common kinds of colour blindness, and no fact rests on colour
 * alone. */
#define INK "#222"
#define FAINT "#777"
#define X_COLOUR "#b8400a"
#define O_COLOUR "#0a62a8"
#define LINE_FILL "#ffe680"
#define LAST_FILL "#e8e8e8"
#define WIN_FILL "#9fdcc4"
#define TIE_FILL "#f4efd0"
#define LOSS_FILL "#f2b8c6"

typedef struct {
    char *text;
    size_t capacity, length; /* the length counts what did not fit too */
    const ttt4_game *game;
    int left, top; /* of the first cell */
} canvas;

__attribute__((format(printf, 2, 3))) static void put(canvas *out, const char *format, ...) {
    size_t room = out->length < out->capacity ? out->capacity - out->length : 0;
    va_list arguments;
    va_start(arguments, format);
    out->length +=
        (size_t)vsnprintf(room ? out->text + out->length : NULL, room, format, arguments);
    va_end(arguments);
}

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
            put(out, "&#%d;", *text);
        else if (!length || (unsigned char)*text < ' ')
            put(out, "%c", length ? ' ' : '?');
        else
            put(out, "%.*s", length, text);
        text += length ? length : 1;
    }
}

/* The centre of a cell. */
static int x_of(const canvas *out, ttt4_move cell) {
    return out->left + cell % out->game->cols * CELL + CELL / 2;
}

static int y_of(const canvas *out, ttt4_move cell) {
    return out->top + cell / out->game->cols * CELL + CELL / 2;
}

static const char *colour_of(ttt4_player player) {
    return player == TTT4_X ? X_COLOUR : O_COLOUR;
}

/* Centres text by its baseline, which every converter understands. */
static void put_label(canvas *out, int x, int y, int size, const char *colour, const char *text) {
    put(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">%s</text>\n", x,
        y + size * 7 / 20, size, colour, text);
}

static void put_square(canvas *out, ttt4_move cell, int side, const char *paint) {
    put(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" %s/>\n",
        x_of(out, cell) - side / 2, y_of(out, cell) - side / 2, side, side, paint);
}

static void put_ring(canvas *out, ttt4_move cell, int radius, const char *colour, int width) {
    put(out,
        "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
        x_of(out, cell), y_of(out, cell), radius, colour, width);
}

static void put_grid(canvas *out) {
    int rows = out->game->rows, cols = out->game->cols;
    put(out, "<path fill=\"none\" stroke=\"" FAINT "\" stroke-linecap=\"square\" d=\"");
    for (int row = 0; row <= rows; row++)
        put(out, "M%d %dh%d", out->left, out->top + row * CELL, cols * CELL);
    for (int col = 0; col <= cols; col++)
        put(out, "M%d %dv%d", out->left + col * CELL, out->top, rows * CELL);
    put(out, "\"/>\n");
}

/* In the cells' corners where they have names of their own, and otherwise in the margins. */
static void put_names(canvas *out) {
    const ttt4_game *game = out->game;
    char name[TTT4_MAX_CELL_TEXT];
    for (ttt4_move cell = 0; cell < game->cells; cell++) {
        int x = x_of(out, cell), y = y_of(out, cell);
        ttt4_game_format_cell(game, cell, name, sizeof name);
        if (text_has_short_names(game)) {
            put_label(out, x - CELL / 2 + 5, y - CELL / 2 + 6, 7, FAINT, name);
            continue;
        }
        if (board_has_gravity(game)) {
            if (cell < game->cols) put_label(out, x, MARGIN / 2, 12, FAINT, name);
            continue;
        }
        if (cell % game->cols == 0) put_label(out, out->left - MARGIN / 2, y, 12, FAINT, name + 1);
        if (cell < game->cols) put_label(out, x, MARGIN / 2, 12, FAINT, (char[]){*name, '\0'});
    }
}

static void put_marks(canvas *out) {
    for (ttt4_move cell = 0; cell < out->game->cells; cell++) {
        ttt4_player mark = board_mark(out->game, cell);
        if (mark == TTT4_O) put_ring(out, cell, 11, O_COLOUR, 4);
        if (mark == TTT4_X)
            put(out,
                "<path d=\"M%d %dl20 20m0-20l-20 20\" stroke=\"" X_COLOUR
                "\" stroke-width=\"4\" stroke-linecap=\"round\"/>\n",
                x_of(out, cell) - 10, y_of(out, cell) - 10);
    }
}

static void put_line(canvas *out, const ttt4_svg_options *options) {
    ttt4_game game;
    board_copy(&game, out->game);
    for (size_t i = 0; i < options->line_length; i++) {
        ttt4_move cell = options->line[i];
        char label[16];
        snprintf(label, sizeof label, "%c%d", mark_of(game.to_move), (int)i + 1);
        put(out, "<circle cx=\"%d\" cy=\"%d\" r=\"14\" fill=\"%s\"/>\n", x_of(out, cell),
            y_of(out, cell), colour_of(game.to_move));
        if (ttt4_game_is_forced(&game, cell)) put_ring(out, cell, 17, INK, 2);
        put_label(out, x_of(out, cell), y_of(out, cell), 17 - 2 * (int)strlen(label), "#fff",
                  label);
        board_play(&game, cell);
    }
}

static void put_score(canvas *out, ttt4_score score) {
    if (score.winner != TTT4_UNKNOWN) {
        static const char fills[][16] = {"fill=\"" LOSS_FILL "\"", "fill=\"" TIE_FILL "\"",
                                         "fill=\"" WIN_FILL "\""};
        int result = winner_of(score.winner) * out->game->to_move + 1;
        char label[16] = {"LTW"[result]};
        if (score.winner != TTT4_TIE && score.plies > 0)
            snprintf(label + 1, sizeof label - 1, "%d", (int)score.plies);
        put_square(out, score.move, CELL, fills[result]);
        put_label(out, x_of(out, score.move), y_of(out, score.move), 13, INK, label);
    }
    if (score.best == 1)
        put_square(out, score.move, CELL - 2,
                   "fill=\"none\" stroke=\"" INK "\" stroke-width=\"2\"");
}

/* Checks the options, and plays their line on `end`. Says in `has_forced` whether a move was. */
static bool check(const ttt4_svg_options *options, ttt4_game *end, bool *has_forced) {
    if (options->last_move && !board_has_cell(end, *options->last_move)) return false;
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
static void put_frame(canvas *out, const char *const *notes, int count) {
    const ttt4_game *game = out->game;
    out->top = text_has_short_names(game) ? EDGE : MARGIN;
    out->left = board_has_gravity(game) ? EDGE : out->top;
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
    put(out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
        "%d\" "
        "role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n<title>%s</title>\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
        width * scale, height * scale, width, height, position, width, height);
    for (int i = 0; i < count; i++) {
        put(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"" INK "\">", width / 2,
            bottom + 1 + (i + 1) * TEXT_LINE / scale, 12 / scale);
        put_escaped(out, notes[i]);
        put(out, "</text>\n");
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

    const char *notes[3];
    int count = 0;
    if (own.caption && *own.caption) notes[count++] = own.caption;
    if (has_forced) notes[count++] = "A ring marks a forced move.";
    if (own.score_count) {
        notes[count++] = game->to_move == TTT4_X ? "For X: W win, L loss, in so many"
                                                 : "For O: W win, L loss, in so many";
        notes[count++] = "moves; T tie. The best are framed.";
    }
    put_frame(&out, notes, count);

    if (own.last_move) put_square(&out, *own.last_move, CELL, "fill=\"" LAST_FILL "\"");
    ttt4_move winning[TTT4_MAX_CELLS];
    size_t winning_count = ttt4_game_winning_cells(&end, winning, TTT4_MAX_CELLS);
    for (size_t i = 0; i < winning_count; i++)
        put_square(&out, winning[i], CELL, "fill=\"" LINE_FILL "\"");
    for (size_t i = 0; i < own.score_count; i++)
        put_score(&out, own.scores[i]);
    put_grid(&out);
    put_names(&out);
    put_marks(&out);
    put_line(&out, &own);
    put(&out, "</svg>\n");
    return out.length;
}
